// Counts down from the seconds that the server gave, so a wrong clock on the phone does no harm.

const ends = new WeakMap();
const twoDigits = (number) => String(Math.floor(number)).padStart(2, "0");

function tick() {
  for (const clock of document.querySelectorAll("[data-seconds-left]")) {
    if (!ends.has(clock)) ends.set(clock, Date.now() + clock.dataset.secondsLeft * 1000);
    const left = Math.max((ends.get(clock) - Date.now()) / 1000, 0);
    clock.querySelector("b").textContent = [left / 3600, (left / 60) % 60, left % 60].map(twoDigits).join(":");
    clock.querySelector("a").hidden = left > 0;
  }
}

tick();
setInterval(tick, 1000);
