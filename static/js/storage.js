// The browser's storage, as JSON. Where that is blocked or full, things last as long as the page.

const unsaved = new Map();

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const read = (key) => JSON.parse(unsaved.get(key) ?? attempt(() => localStorage.getItem(key), null));

/** Say whether it will outlast the page. */
export function write(key, value) {
  unsaved.set(key, JSON.stringify(value));
  return attempt(() => {
    localStorage.setItem(key, unsaved.get(key));
    return unsaved.delete(key);
  }, false);
}

export function remove(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function keysFrom(prefix) {
  const keys = new Set([...unsaved.keys(), ...attempt(() => Object.keys(localStorage), [])]);
  return [...keys].filter((key) => key.startsWith(prefix));
}
