// The position editor: typing from hole to hole, its buttons, and an address that follows the board.

const form = document.getElementById("editor");
const within = (kind) => [...form.querySelectorAll(`${kind} input`)];
// The stores come last, as nothing tells whether a first digit there is the whole count.
const fields = [...within(".pit"), ...within(".store")];
const count = (field) => parseInt(field.value, 10) || 0;
const total = () => fields.reduce((sum, field) => sum + count(field), 0);
const showTotal = () => (form.querySelector("output").value = total());
let [latest] = fields;

// Back and Reload ask for this page anew, so the address has to hold what was tapped in.
function changed() {
  showTotal();
  history.replaceState(null, "", `${form.dataset.address}?${new URLSearchParams(new FormData(form))}`);
}

function add(field, seeds) {
  if (seeds < 0 || total() + seeds <= form.dataset.mostSeeds) field.value = Math.max(count(field) + seeds, 0);
  latest = field;
}

function moveOn(field) {
  (fields[fields.indexOf(field) + 1] ?? field).focus();
}

form.addEventListener("click", ({ target }) => {
  const { step, clear, mirror, addTen } = target.dataset;
  if (fields.includes(target)) (latest = target).select();
  if (step) add(target.parentElement.querySelector("input"), Number(step));
  if (addTen !== undefined) add(latest, 10);
  if (clear !== undefined) fields.forEach((field) => (field.value = 0));
  if (mirror !== undefined) within(".pit.far").forEach((field, pit) => (field.value = fields[pit].value));
  changed();
});

// The keyboard of a phone stays up, and typing goes on where it was.
form.querySelector("[data-add-ten]").addEventListener("mousedown", (event) => event.preventDefault());
form.addEventListener("focusin", ({ target }) => fields.includes(target) && target.select());

form.addEventListener("input", ({ target, data }) => {
  changed();
  if (!fields.includes(target)) return;
  latest = target;
  const digits = target.closest(".store") && data !== "0" ? 2 : 1;
  if (/^\d$/.test(data) && target.value.length >= digits) moveOn(target);
});

form.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!fields.includes(target) || ![" ", ","].includes(key)) return;
  // A separator ends a store's count. After a pit's, the focus has moved on already.
  event.preventDefault();
  if (target === latest) moveOn(target);
});

// Not in the markup: without this script, only the browser's own memory of the form survives Back.
form.autocomplete = "off";
showTotal();
