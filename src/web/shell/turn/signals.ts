import { playNotes } from "../../ui/audio.ts";
import notifier from "./worker.ts?worker&url";

export { wakeAudio } from "../../ui/audio.ts";

const NOTES_HZ = [659, 988];
const VIBRATION_MS = [120, 80, 120];

export function chime(): void {
  playNotes(NOTES_HZ.map((hertz, i) => ({ after: i * 0.16, seconds: 0.9, hertz, volume: 0.2 })));
}

export function vibrate(): void {
  navigator.vibrate(VIBRATION_MS);
}

async function registered(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(notifier);
  const { installing } = registration;
  while (installing && !["activated", "redundant"].includes(installing.state)) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}

/** It says nothing of the story, since a locked screen shows it. Gives what takes it down. */
export async function notify(table: string): Promise<() => Promise<void>> {
  const registration = await registered();
  const tag = location.pathname;
  await registration.showNotification("Your move", { body: `${table} is waiting for you.`, tag, data: location.href });
  return async () => {
    for (const shown of await registration.getNotifications({ tag })) shown.close();
  };
}
