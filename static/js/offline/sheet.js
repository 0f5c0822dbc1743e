// The New game sheet, while there is no server.

import { isPossible, variantOf } from "../twin/starts.js";

/** Put the kept sheet into its dialog, which opens by that, and return its form. */
export function openSheet(template, choices, kit) {
  const holder = document.getElementById("choices");
  htmx.swap(holder, template.innerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
  const form = holder.querySelector("form");
  for (const [name, value] of Object.entries(choices)) {
    if (form.elements[name]) form.elements[name].value = value;
  }
  // After the page's own listener, which may step down from a level that the rules do not have.
  form.addEventListener("change", () => markWhatNeedsServer(form, kit));
  form.dispatchEvent(new Event("change", { bubbles: true }));
  return form;
}

function markWhatNeedsServer(form, kit) {
  const levels = kit.offline_levels[form.elements.rules.value];
  for (const field of form.querySelectorAll("[name=level], [name=opponent][value=friend]")) {
    field.closest("label").classList.toggle("needs-server", !levels.includes(field.value));
  }
  const isBarred = !canPlay(Object.fromEntries(new FormData(form)), kit);
  form.querySelector("#needs-server").hidden = !isBarred;
  form.querySelector("#start").setAttribute("aria-disabled", isBarred);
}

function canPlay({ opponent, rules, level }, kit) {
  return opponent === "shared" || (opponent === "computer" && kit.offline_levels[rules].includes(level));
}

/** Return the choices and their variant, or null if the sheet says why they cannot be played. */
export function readSheet(form, kit) {
  const { nickname, ...choices } = Object.fromEntries(new FormData(form));
  const variant = variantOf(choices);
  return canPlay(choices, kit) && isPossible(variant) ? { choices, variant } : null;
}
