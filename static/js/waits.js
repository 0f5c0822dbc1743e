// A long wait shows on the control that caused it.

export const PATIENCE_MS = 300;
// Nothing tells a page that the visitor has stopped the next one from loading.
const LONGEST_LOAD_MS = 20_000;

/** Mark what `find` gives, until the result is called. It is asked often, as swaps replace controls. */
export function showWait(find) {
  let marked, timer;
  function end() {
    clearTimeout(timer);
    marked?.removeAttribute("aria-busy");
  }
  function mark() {
    end();
    (marked = find())?.setAttribute("aria-busy", "true");
    timer = setTimeout(mark, 50);
  }
  timer = setTimeout(mark, PATIENCE_MS);
  return end;
}

export function watchWaits() {
  let opener;
  let stay = () => {};

  const waitOn = (control) => showWait(() => {
    const shown = control.closest("dialog:not([open])") ? opener : control;
    return shown?.id ? document.getElementById(shown.id) : shown;
  });

  function leave(control) {
    stay();
    setTimeout((stay = waitOn(control)), LONGEST_LOAD_MS);
  }

  document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, requestConfig } }) => {
    const { type, submitter, target } = requestConfig.triggeringEvent ?? {};
    // The table marks a pit, once its seeds have landed.
    if (!["click", "submit", "input"].includes(type) || submitter?.dataset.play) return;
    const control = submitter ?? target.closest("a, button, form");
    xhr.addEventListener("loadend", waitOn(control));
    xhr.addEventListener("load", () => xhr.getResponseHeader("HX-Redirect") && leave(control));
  });
  document.addEventListener("click", (event) => {
    const { target } = event;
    if (!target.closest("dialog")) opener = target.closest("a, button, .plate");
    const link = target.closest("a[href]:not([download], [target])");
    if (link && !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) leave(link);
  });
  document.addEventListener("submit", (event) => event.defaultPrevented || event.target.method === "dialog" || leave(event.submitter ?? event.target));
  // Back from the browser's cache, or only gone to another part of this page.
  for (const name of ["pageshow", "popstate"]) addEventListener(name, () => stay());
}
