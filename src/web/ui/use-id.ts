import { useState } from "preact/hooks";

let made = 0;

/** Preact's own repeats its ids in a second tree, such as a print sheet, and under an element that is kept between drawings. */
export function useId(): string {
  return useState(() => `id-${++made}`)[0];
}
