// The page that stands in for another while the site cannot be reached. It gives way by itself.

const EVERY_MS = 2000;
const { health, ownAddress, home } = document.querySelector("main").dataset;

const leave = () => (location.pathname === ownAddress ? location.replace(home) : location.reload());

async function look() {
  const answer = await fetch(health, { signal: AbortSignal.timeout(5 * EVERY_MS) }).catch(() => null);
  if (answer?.ok) leave();
  else setTimeout(look, EVERY_MS);
}

document.querySelector("button").addEventListener("click", leave);
setTimeout(look, EVERY_MS);
