import { type Inputs, useLayoutEffect } from "preact/hooks";

/**
 * An effect that measures, scrolls or moves the focus. Each of those lays the page out, so it waits for the frame, which
 * has to do that anyway, and by when all that one update sets off has been drawn.
 */
export function useFrameEffect(effect: () => void, inputs: Inputs): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(effect);
    return () => cancelAnimationFrame(frame);
  }, inputs);
}
