// The position editor: its plus and minus buttons, and an address that follows the board.

const form = document.getElementById("editor");
const fields = [...form.querySelectorAll(".editor input")];
const count = (field) => parseInt(field.value, 10) || 0;
const total = () => fields.reduce((sum, field) => sum + count(field), 0);
const showTotal = () => (form.querySelector("output").value = total());

// Back and Reload ask for this page anew, so the address has to hold what was tapped in.
function changed() {
  showTotal();
  history.replaceState(null, "", `${form.dataset.address}?${new URLSearchParams(new FormData(form))}`);
}

form.addEventListener("click", ({ target }) => {
  const step = Number(target.dataset.step);
  if ("clear" in target.dataset) {
    fields.forEach((field) => (field.value = 0));
    changed();
  } else if (step < 0 || (step > 0 && total() < form.dataset.mostSeeds)) {
    const field = target.parentElement.querySelector("input");
    field.value = Math.max(count(field) + step, 0);
    changed();
  }
});
form.addEventListener("input", changed);
// Not in the markup: without this script, only the browser's own memory of the form survives Back.
form.autocomplete = "off";
showTotal();
