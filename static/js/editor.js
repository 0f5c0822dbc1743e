// The plus and minus buttons of the position editor.

const form = document.getElementById("editor");
const fields = [...form.querySelectorAll(".editor input")];
const count = (field) => parseInt(field.value, 10) || 0;
const total = () => fields.reduce((sum, field) => sum + count(field), 0);
const showTotal = () => (form.querySelector("output").value = total());

form.addEventListener("click", ({ target }) => {
  if ("clear" in target.dataset) fields.forEach((field) => (field.value = 0));
  const step = Number(target.dataset.step);
  if (step < 0 || (step > 0 && total() < form.dataset.mostSeeds)) {
    const field = target.parentElement.querySelector("input");
    field.value = Math.max(count(field) + step, 0);
  }
  showTotal();
});
form.addEventListener("input", showTotal);
showTotal();
