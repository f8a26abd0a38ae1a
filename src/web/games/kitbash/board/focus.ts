import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useFrameEffect } from "../../../ui/frame.ts";
import { takeStrayFocus } from "../../../ui/keyboard.ts";

export function useStrayFocus(change?: unknown): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  useFrameEffect(() => takeStrayFocus(ref.current), [change]);
  return ref;
}
