import { useEffect, useLayoutEffect } from "preact/hooks";
import { useStored } from "../../ui/use-stored.ts";
import logo from "../logo.svg";
import logoTurn from "./logo-turn.svg";

/** How this device calls its person. All are off until asked for. */
export interface Signals {
  chime?: boolean;
  vibration?: boolean;
  notification?: boolean;
}

export function useSignals(): [Signals, (signals: Signals) => void] {
  const [signals = {}, setSignals] = useStored<Signals>("signals");
  return [signals, setSignals];
}

async function call(signals: Signals, title: string): Promise<(() => unknown) | undefined> {
  const { chime, vibrate, notify } = await import("./signals.ts");
  if (signals.chime) chime();
  if (signals.vibration) vibrate();
  return signals.notification && !document.hasFocus() ? notify(title) : undefined;
}

/** Calls the person at the screen when the table begins to wait for them, and again at each new `nudge`. */
export function useTurn(mine: boolean, nudge: number | undefined, title: string): void {
  const [signals] = useSignals();
  useLayoutEffect(() => {
    const icon = document.querySelector("link[rel=icon]");
    icon?.setAttribute("href", mine ? logoTurn : logo);
    return () => icon?.setAttribute("href", logo);
  }, [mine]);
  // A hidden tab has no frames, which a plain effect would wait for.
  useLayoutEffect(() => {
    // A question that follows their own tap needs no announcing.
    const attending = document.hasFocus() && navigator.userActivation?.isActive && nudge === undefined;
    if (!mine || attending || !Object.values(signals).includes(true)) return;
    // The title has said it too, so a call that the browser forbids is no loss.
    const called = call(signals, title).catch(() => undefined);
    return () => void called.then((takeDown) => takeDown?.());
  }, [mine, nudge]);
  useEffect(() => {
    if (!signals.chime) return;
    const loaded = import("./signals.ts");
    const wake = (): unknown => loaded.then(({ wakeAudio }) => wakeAudio());
    addEventListener("click", wake, { once: true });
    return () => removeEventListener("click", wake);
  }, [signals.chime]);
}
