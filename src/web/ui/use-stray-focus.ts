import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useFrameEffect } from "./frame.ts";
import { takeStrayFocus } from "./keyboard.ts";

/** For an element that takes a lost focus when it appears, and again at each `change`. */
export function useStrayFocus(change?: unknown): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  useFrameEffect(() => takeStrayFocus(ref.current), [change]);
  return ref;
}
