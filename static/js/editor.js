// The position editor: typing from hole to hole, its buttons, and an address that follows the board.

const form = document.getElementById("editor");
const within = (kind) => [...form.querySelectorAll(`${kind} input`)];
const fields = within(".bowl");
const count = (field) => parseInt(field.value, 10) || 0;
const total = () => fields.reduce((sum, field) => sum + count(field), 0);
const showTotal = () => (form.querySelector("output").value = total());
const SEPARATOR = /\s*[,;]\s*|\s+/;
/** Whether the last thing typed went on to the next hole, so that “4, 4” does not skip one. */
let hasMovedOn = false;

// Back and Reload ask for this page anew, so the address has to hold what was tapped in.
function changed() {
  showTotal();
  history.replaceState(null, "", `${form.dataset.address}?${new URLSearchParams(new FormData(form))}`);
}

function add(field, seeds) {
  if (seeds < 0 || total() + seeds <= form.dataset.mostSeeds) field.value = Math.max(count(field) + seeds, 0);
}

/** Put counts into a hole and those after it, and go to the last. An empty one leaves its hole alone. */
function fillFrom(field, counts) {
  const first = fields.indexOf(field);
  counts.forEach((count, ahead) => {
    const hole = fields[first + ahead];
    if (hole && count) hole.value = count;
    hole?.focus();
  });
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

// Only the player knows whether 2 is the beginning of 21, so only a separator ends a number.
form.addEventListener("beforeinput", (event) => {
  const { target, data } = event;
  if (!fields.includes(target)) return;
  const counts = (data ?? "").split(SEPARATOR);
  const isSpare = hasMovedOn && data?.trim() === "";
  hasMovedOn = counts.length > 1;
  // More than the holes can take is left as it is, for the server to refuse.
  if (!hasMovedOn || fields.indexOf(target) + counts.filter(Boolean).length > fields.length) return;
  event.preventDefault();
  if (!isSpare) fillFrom(target, counts);
  changed();
});

form.addEventListener("input", changed);

// Not in the markup: without this script, only the browser's own memory of the form survives Back.
form.autocomplete = "off";
showTotal();
