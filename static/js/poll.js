// Asks whether a friend's game has changed: often while someone is looking, seldom otherwise.

import { tables } from "./site.js";

const [table] = tables;
const MINUTE = 60_000;
let activeAt = Date.now();
let timer;

function interval() {
  const idle = Date.now() - activeAt;
  if (document.hidden || idle > 15 * MINUTE) return 20_000;
  return idle > 3 * MINUTE ? 5000 : 1000;
}

function poll() {
  clearTimeout(timer);
  timer = setTimeout(poll, interval());
  const address = table.view.dataset.poll;
  if (address && !table.isBusy) table.refresh(address);
}

function wake() {
  const wasSlow = interval() > 1000;
  activeAt = Date.now();
  if (wasSlow) poll();
}

for (const name of ["pointerdown", "pointermove", "keydown", "table:idle"]) addEventListener(name, wake);
addEventListener("online", poll);
document.addEventListener("visibilitychange", () => {
  activeAt = Date.now();
  poll();
});
timer = setTimeout(poll, interval());
