// Telling the player things outside the board: aloud for a screen reader, or in a toast.

const announcer = document.getElementById("announcer");
const toast = document.getElementById("toast");
const LINES_KEPT = 12;

/** What scripts say by themselves. The page supplies it, in its own language. */
export const words = document.getElementById("words").dataset;

export function announce(line) {
  if (!line) return;
  // A new element each time, as the same words twice would otherwise be read only once.
  announcer.append(Object.assign(document.createElement("p"), { textContent: line }));
  if (announcer.children.length > LINES_KEPT) announcer.firstElementChild.remove();
}

toast.addEventListener("click", () => warn(""));

export function warn(line) {
  if (toast.textContent !== line) toast.textContent = line;
}
