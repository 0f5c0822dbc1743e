// Safari throws after 100 changes of address in 10 s, which a held key or a slider can reach.

const BETWEEN_CHANGES_MS = 150;
let changedAt = -Infinity;
let timer = 0;

export function replaceAddress(address) {
  function change() {
    changedAt = performance.now();
    history.replaceState(null, "", address);
  }
  const wait = changedAt + BETWEEN_CHANGES_MS - performance.now();
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(change, wait);
  else change();
}
