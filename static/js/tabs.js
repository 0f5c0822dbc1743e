// When a browser passes to another player, its other tabs must not go on showing the last one.

export function clearOtherTabsOnNewPlayer() {
  const channel = new BroadcastChannel("new player");
  channel.addEventListener("message", () => location.replace(document.querySelector(".brand").href));
  if (document.querySelector(".new-player")) channel.postMessage("");
}
