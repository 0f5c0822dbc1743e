// When a browser passes to another player, nothing of it must go on showing the last one.

import { keysFrom, remove } from "./storage.js";

async function endNotifications() {
  const worker = await navigator.serviceWorker?.getRegistration();
  (await worker?.getNotifications?.())?.forEach((notification) => notification.close());
  await (await worker?.pushManager?.getSubscription())?.unsubscribe();
}

export function clearOtherTabsOnNewPlayer() {
  const channel = new BroadcastChannel("new player");
  channel.addEventListener("message", () => location.replace(document.querySelector(".brand").href));
  const news = document.querySelector(".new-player");
  if (news) remove("current");
  if (news?.matches(".forgotten")) keysFrom("").forEach(remove);
  if (news) channel.postMessage("");
  if (news && !("isSubscribed" in news.dataset)) endNotifications().catch(() => {});
}
