// A review asks for its next positions by itself. If the server is busy or away, it asks again.

document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  if (elt.id !== "progress" || successful || [403, 404].includes(xhr.status)) return;
  const seconds = Number(xhr.getResponseHeader("Retry-After")) || 3;
  // The jitter keeps many waiting reviews from all coming back at once.
  setTimeout(() => htmx.trigger(elt, "retry"), (seconds + Math.random() / 2) * 1000);
});
