// A plain form that is sent offline would end on the browser's error page. Here it waits instead.

import { warn, words } from "./speech.js";

export function holdFormsWhileOffline() {
  let waiting = null;
  document.addEventListener("submit", (event) => {
    // htmx has taken its own forms by now.
    if (navigator.onLine || event.defaultPrevented) return;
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
