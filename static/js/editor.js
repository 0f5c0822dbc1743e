// The position editor: typing from hole to hole, its buttons, and an address that follows the board.

const form = document.getElementById("editor");
const within = (kind) => [...form.querySelectorAll(`${kind} input`)];
const fields = within(".bowl");
const count = (field) => parseInt(field.value, 10) || 0;
const total = () => fields.reduce((sum, field) => sum + count(field), 0);
const showTotal = () => (form.querySelector("output").value = total());
/** Whether the focus has just moved on by itself, so that a Tab or a comma has nothing to add. */
let hasMovedOn = false;

// Back and Reload ask for this page anew, so the address has to hold what was tapped in.
function changed() {
  showTotal();
  history.replaceState(null, "", `${form.dataset.address}?${new URLSearchParams(new FormData(form))}`);
}

function add(field, seeds) {
  if (seeds < 0 || total() + seeds <= form.dataset.mostSeeds) field.value = Math.max(count(field) + seeds, 0);
}

function moveOn(field) {
  (fields[fields.indexOf(field) + 1] ?? field).focus();
}

form.addEventListener("click", ({ target }) => {
  hasMovedOn = false;
  const { step, clear, mirror } = target.dataset;
  if (fields.includes(target)) target.select();
  if (step) add(target.parentElement.querySelector("input"), Number(step));
  if (clear !== undefined) fields.forEach((field) => (field.value = 0));
  if (mirror !== undefined) within(".pit.far").forEach((field, pit) => (field.value = fields[pit].value));
  changed();
});

form.addEventListener("focusin", ({ target }) => fields.includes(target) && target.select());

form.addEventListener("input", ({ target, data }) => {
  changed();
  if (!fields.includes(target)) return;
  // A second digit is waited for where it is likely: up to 19 in a pit, and 39 in a store.
  const mayGoOn = (target.closest(".store") ? /^[1-3]$/ : /^1$/).test(target.value);
  hasMovedOn = /^\d$/.test(data) && !mayGoOn && target !== fields.at(-1);
  if (hasMovedOn) moveOn(target);
});

form.addEventListener("keydown", (event) => {
  const { target, key, shiftKey } = event;
  if (!fields.includes(target) || shiftKey || ![" ", ",", "Tab"].includes(key)) return;
  if (hasMovedOn || key !== "Tab") event.preventDefault();
  if (!hasMovedOn && key !== "Tab") moveOn(target);
  hasMovedOn = false;
});

// Not in the markup: without this script, only the browser's own memory of the form survives Back.
form.autocomplete = "off";
showTotal();
