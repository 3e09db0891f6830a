// The system's notifications, for a player who has asked for them.

import { ROOT } from "./address.ts";
import { recall, remember } from "./saved.ts";

/** Browsers offer them only over HTTPS, or on localhost. */
export const CAN_NOTIFY = "Notification" in window && "serviceWorker" in navigator;

export const wantsNotifications = () =>
  CAN_NOTIFY && recall("notify") === "on" && Notification.permission === "granted";

/** Says whether the browser has agreed. */
export async function setNotifications(isWanted: boolean) {
  remember("notify", "");
  if (!isWanted) return true;
  if ((await Notification.requestPermission()) !== "granted") return false;
  // Phones show a notification only through a service worker.
  const worker = await navigator.serviceWorker.register(`${ROOT}static/notifier.js`).catch(() => undefined);
  if (worker) remember("notify", "on");
  return Boolean(worker);
}

/** Gives a function that takes it away. */
export async function showNotification(title: string, body: string) {
  const worker = wantsNotifications() && (await navigator.serviceWorker.getRegistration(`${ROOT}static/`));
  if (!worker) return () => {};
  const tag = location.href;
  // The worker shows it, since only the worker can learn which tab has asked.
  worker.active?.postMessage({ title, options: { body, tag, icon: `${ROOT}static/icon-192.png` } });
  return async () => {
    for (const shown of await worker.getNotifications({ tag })) shown.close();
  };
}
