// Forms: keeping up with what is chosen in them, and waiting while the browser is offline.

import { warn, words } from "./speech.js";

/** Styles show the fields and words that fit a form's `data-chosen`, which the server fills in first. */
export function followChoices() {
  function follow(form) {
    const chosen = [...form.querySelectorAll("[type=radio]:checked")].map(({ name, value }) => `${name}:${value}`);
    form.dataset.chosen = chosen.join(" ");
    // Other rules may have taken the chosen opponent off the ladder. The one below steps in.
    const rung = form.querySelector(".rungs :checked")?.parentElement;
    if (rung && getComputedStyle(rung).display === "none") rung.previousElementSibling.control.checked = true;
    form.classList.toggle("is-unfolded", Boolean(form.querySelector("details[open]")));
  }
  const followAll = () => document.querySelectorAll("form[data-chosen]").forEach(follow);
  for (const name of ["change", "toggle"]) addEventListener(name, followAll, true);
  // The browser puts back or resets a form's choices with no event, and not before these have run.
  for (const name of ["pageshow", "reset"]) addEventListener(name, () => setTimeout(followAll));
  document.addEventListener("htmx:load", followAll);
}

/** A plain form that is sent offline would end on the browser's error page. */
export function holdFormsWhileOffline() {
  let waiting = null;
  document.addEventListener("submit", (event) => {
    // htmx has taken its own forms by now.
    if (navigator.onLine || event.defaultPrevented || event.target.method === "dialog") return;
    event.preventDefault();
    waiting = event;
    warn(words.formWaits);
  });
  addEventListener("online", () => {
    const { target, submitter } = waiting ?? {};
    waiting = null;
    if (target?.isConnected) target.requestSubmit(submitter);
  });
}
