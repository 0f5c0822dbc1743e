// Copy and Share, each shown only where the browser can do it. The text is always selectable.

import { announce, words } from "./speech.js";

export function offerSharing() {
  const reveal = () => {
    document.querySelectorAll("[data-copy]").forEach((button) => (button.hidden = !navigator.clipboard));
    document.querySelectorAll("[data-share]").forEach((button) => (button.hidden = !navigator.share));
  };
  reveal();
  htmx.onLoad(reveal);

  document.addEventListener("click", async ({ target }) => {
    const button = target.closest("[data-copy], [data-share]");
    if (!button) return;
    const source = button.closest(".share").querySelector("p");
    const text = source.textContent.trim();
    try {
      if ("share" in button.dataset) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      button.lastElementChild.textContent = words.copied;
      announce(words.copied);
    } catch (error) {
      if (error.name !== "AbortError") getSelection().selectAllChildren(source);
    }
  });
}
