// Phones show a notification only through a service worker. This one does nothing else, and controls no page.

interface Click extends Event {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

declare const clients: {
  matchAll(which: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};

async function showTable(url: string): Promise<unknown> {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find((one) => one.url === url)?.focus() ?? clients.openWindow(url);
}

addEventListener("notificationclick", (event) => {
  const click = event as Click;
  click.notification.close();
  click.waitUntil(showTable(click.notification.data));
});

export {};
