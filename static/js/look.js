// Settings that act at once. Each is an attribute of <html>, and the server only remembers it.

import { previewSound } from "./sound.js";
import { warn, words } from "./speech.js";
import { read, write } from "./storage.js";

const SWITCHES = ["sound", "vibration", "one_tap", "row_on_right"];
const WHEN_DARK = { auto: "screen and (prefers-color-scheme: dark)", dark: "screen", light: "not all" };
const page = document.documentElement;
let saved = Promise.resolve();

const attributeOf = (name) => `data-${name.replaceAll("_", "-")}`;

/** `value` is a word, or whether a switch is on. */
function apply(name, value) {
  if (typeof value === "boolean") page.toggleAttribute(attributeOf(name), value);
  else page.setAttribute(attributeOf(name), value);
  if (name === "theme") document.getElementById("dark-styles").media = WHEN_DARK[value];
}

/** The pages that are kept for offline are the same for everyone, and take their look from this. */
function keepLook() {
  const switches = SWITCHES.map((name) => [name, page.hasAttribute(attributeOf(name))]);
  write("look", { theme: page.dataset.theme, speed: page.dataset.speed, ...Object.fromEntries(switches) });
}

async function save(name, value, form) {
  const body = new URLSearchParams({ [name]: value, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  const answer = await fetch(document.body.dataset.saveAt, { method: "post", body, keepalive: true }).catch(() => null);
  if (!answer?.ok) warn(words.notSaved);
}

function change(name, value, form) {
  apply(name, value);
  if (name === "sound") previewSound();
  keepLook();
  if (!form.elements.csrfmiddlewaretoken) return; // The board is playing without the server.
  // One after another, so that the last choice is the one that is kept.
  saved = saved.then(() => save(name, value, form));
}

function chooseLanguage(code) {
  const form = document.getElementById("choose-language");
  form.elements.language.value = code;
  saved.then(() => form.requestSubmit());
}

export function applySettingsAtOnce() {
  if (document.body.dataset.owners) keepLook();
  else Object.entries(read("look") ?? {}).forEach(([name, value]) => apply(name, value));
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("#sound");
    if (button) change("sound", !("sound" in page.dataset), button.form);
  });
  document.addEventListener("change", ({ target: field }) => {
    if (!field.closest("[data-acts-at-once]")) return;
    if (field.name === "language") chooseLanguage(field.value);
    else change(field.name, field.type === "checkbox" ? field.checked : field.value, field.form);
  });
}
