// A review asks for its next positions by itself. If the server is busy or away, it asks again,
// each time a little later.

const LONGEST_WAIT_SECONDS = 15;
let refusals = 0;

document.addEventListener("htmx:beforeOnLoad", ({ detail: { elt, xhr } }) => {
  if (elt.id === "progress" && xhr.status === 200) refusals = 0;
});

document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  if (elt.id !== "progress" || successful || [403, 404].includes(xhr.status)) return;
  const asked = Number(xhr.getResponseHeader("Retry-After")) || 3;
  const seconds = Math.max(asked, Math.min(1.5 ** refusals++, LONGEST_WAIT_SECONDS));
  // The jitter keeps many waiting reviews from all coming back at once.
  setTimeout(() => htmx.trigger(elt, "retry"), (seconds + Math.random() / 2) * 1000);
});
