import { useStored } from "./use-stored.ts";

/** What a person may switch on for their own device. */
export const PREFERENCES = {
  sums: "Always show the sums and the rules",
  sounds: "Play quiet sounds",
} as const;

export type Preference = keyof typeof PREFERENCES;

export function usePreference(name: Preference): [boolean, (on: boolean) => void] {
  const [on = false, set] = useStored<boolean>(`prefers:${name}`);
  return [on, set];
}
