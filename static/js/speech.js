// Telling the player things outside the board: aloud for a screen reader, or in a toast.

const announcer = document.getElementById("announcer");
const toast = document.getElementById("toast");
const LINES_KEPT = 12;

export function announce(words) {
  if (!words) return;
  // A new element each time, as the same words twice would otherwise be read only once.
  announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (announcer.children.length > LINES_KEPT) announcer.firstElementChild.remove();
}

export function warn(words) {
  if (toast.textContent !== words) toast.textContent = words;
}
