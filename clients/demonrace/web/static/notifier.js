// A service worker with one job: it shows a tab's notification, and a tap on that brings the tab back.

/** The page's types do not cover a worker's globals. @type {any} */
const worker = self;

worker.addEventListener("message", (/** @type {any} */ event) => {
  const { title, options } = event.data;
  event.waitUntil(worker.registration.showNotification(title, { ...options, data: event.source.id }));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification));
});

/** @param {Notification} notification Its data is the tab's id, and its tag the tab's address. */
async function returnTo({ data, tag }) {
  const tab = await worker.clients.get(data);
  await (tab ? tab.focus() : worker.clients.openWindow(tag));
}
