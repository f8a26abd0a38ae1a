import notifier from "./worker.ts?worker&url";

const NOTES_HZ = [659, 988];
const VIBRATION_MS = [120, 80, 120];

let audio: AudioContext | undefined;

/** Safari makes no sound unless this has been called during a tap. */
export function wakeAudio(): AudioContext {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

export function chime(): void {
  const context = wakeAudio();
  for (const [i, frequency] of NOTES_HZ.entries()) {
    const at = context.currentTime + i * 0.16;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.9);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 0.9);
  }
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
