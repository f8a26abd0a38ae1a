import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seated } from "../../../../client/seated.ts";
import { lazy } from "../../../ui/loading.tsx";
import { usePreference } from "../../../ui/preferences.ts";
import { type Due, withBeats } from "./due.ts";

// A beat that cannot be fetched is no loss: the log has its line.
const Beat = lazy(async () => (await import("./Beat.tsx").catch(() => ({ Beat: () => null }))).Beat, true);
const loadSounds = (): Promise<typeof import("./sounds.ts") | undefined> =>
  import("./sounds.ts").catch(() => undefined);

/** Gives each moment that arrives live its beat, one after another, and its sound for those who want sounds. */
export function Moments({ seated: { lines, liveAfter } }: { seated: Seated }): JSX.Element | null {
  const [sounds] = usePreference("sounds");
  const [due, setDue] = useState<readonly Due[]>([]);
  const last = lines.at(-1)?.seq ?? 0;
  const heard = useRef(last);
  useEffect(() => {
    const fresh = lines.slice(lines.findLastIndex(({ seq }) => seq <= Math.max(heard.current, liveAfter)) + 1);
    heard.current = last;
    if (document.hidden) return;
    if (sounds && fresh.some(({ roll, freeRoll }) => (roll ?? freeRoll) && !(roll?.typed ?? freeRoll?.typed)))
      loadSounds().then((loaded) => loaded?.playSound("dice"));
    setDue((was) => withBeats(was, fresh));
  }, [last]);
  useEffect(() => {
    if (!sounds) return;
    const loaded = loadSounds();
    const wake = (): unknown => loaded.then((module) => module?.wakeAudio());
    addEventListener("click", wake, { once: true });
    return () => removeEventListener("click", wake);
  }, [sounds]);
  const [now] = due;
  useEffect(() => {
    if (now && sounds) loadSounds().then((loaded) => loaded?.playSound(now.kind));
  }, [now]);
  if (!now) return null;
  return (
    <Beat
      key={`${now.kind} ${now.line.seq}`}
      {...now}
      onDone={() => setDue((was) => was.filter((one) => one !== now))}
    />
  );
}
