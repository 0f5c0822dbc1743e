// Keeping a keyboard's place, and telling a screen reader, when one board replaces another.

import { announce } from "./speech.js";

const FOCUS_GOES_TO = [".over-board[tabindex]", "[data-play]", "button.hole", ".controls .button"];
const LINES = ".status:not(.opposite) :is(.prompt, .notice, .spoken), .score";

/** htmx keeps the focus on a control with the same id. If that is gone, this finds the next best. */
export function keepingFocus(root, hasEnded, swap) {
  const hadFocus = root.contains(document.activeElement);
  swap();
  if (!hadFocus) return;
  if (hasEnded) root.querySelector(".over-board")?.focus({ preventScroll: true });
  if (root.contains(document.activeElement)) return;
  const next = FOCUS_GOES_TO.map((kind) => root.querySelector(kind)).find(Boolean);
  next?.focus({ preventScroll: true });
}

export function announceBoard(root) {
  const lines = [...root.querySelectorAll(LINES)].map((line) => line.textContent.trim().replace(/\s+/g, " "));
  // A heading gets a full stop, so that a voice pauses before the next line.
  announce(lines.join("\n").replace(/([^.!?…])\n/g, "$1. "));
}
