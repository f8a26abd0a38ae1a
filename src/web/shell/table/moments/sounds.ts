import { type Note, playNotes } from "../../../ui/audio.ts";
import type { BeatKind } from "./due.ts";

export { wakeAudio } from "../../../ui/audio.ts";

/** Knocks that come faster and softer, as a die settles. */
const DICE: Note[] = [0, 0.09, 0.16, 0.21, 0.245].map((after, i) => ({
  after,
  seconds: 0.04,
  hertz: 900 + 170 * ((i * 3) % 5),
  to: 400,
  volume: 0.1 - 0.015 * i,
  wave: "triangle",
}));

const SOUNDS: Readonly<Record<BeatKind | "dice", readonly Note[]>> = {
  dice: DICE,
  // A heartbeat. A phone's speaker has nothing lower.
  deciding: [0.35, 0.57].map((after) => ({ after, seconds: 0.25, hertz: 190, to: 90, volume: 0.2, wave: "triangle" })),
  // A whine that climbs, and a lid.
  caught: [
    { seconds: 0.34, hertz: 240, to: 1400, volume: 0.04, wave: "sawtooth" },
    { after: 0.32, seconds: 0.05, hertz: 1800, to: 500, volume: 0.06, wave: "square" },
    { after: 0.33, seconds: 0.3, hertz: 180, to: 60, volume: 0.22, wave: "triangle" },
  ],
  // Neither major nor minor, since it does not know how things ended.
  ending: [294, 440, 587, 659].map((hertz, i) => ({ after: i * 0.24, seconds: 2, hertz, volume: 0.07 })),
};

export function playSound(name: keyof typeof SOUNDS): void {
  // Until a tap has let it start, a context would keep its sounds and play them all at once.
  if (navigator.userActivation?.hasBeenActive !== false) playNotes(SOUNDS[name]);
}
