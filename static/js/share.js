// Print, and Copy and Share, each shown only where the browser can do it. The text is always selectable.

import { announce, words } from "./speech.js";

export function offerSharing() {
  const reveal = () => {
    document.querySelectorAll("[data-copy]").forEach((button) => (button.hidden = !navigator.clipboard));
    document.querySelectorAll("[data-share]").forEach((button) => (button.hidden = !navigator.share));
  };
  reveal();
  htmx.onLoad(reveal);

  document.addEventListener("click", ({ target }) => target.closest("#print") && print());

  // A link that carries its text shares it at once. Where that cannot be done, its page shows the text.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-shares]");
    if (!link || !(navigator.share || navigator.clipboard)) return;
    event.preventDefault();
    send(link, link.dataset.shares, navigator.share, () => location.assign(link.href));
  });

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy], [data-share]");
    if (!button) return;
    const source = button.closest(".share").querySelector("p");
    send(button, source.textContent.trim(), "share" in button.dataset, () => getSelection().selectAllChildren(source));
  });
}

async function send(control, text, bySheet, otherwise) {
  try {
    if (bySheet) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    control.lastElementChild.textContent = words.copied;
    announce(words.copied);
  } catch (error) {
    if (error.name !== "AbortError") otherwise();
  }
}
