import { Refusal } from "../refusal.ts";

/** Reads an option's value, such as `--runs 1000`, as a whole number. */
export function wholeNumber(option: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new Refusal(`${option} takes a whole number from ${min} to ${max}, not "${text}".`, "malformed");
  };
}
