import { DICE, GHOSTS, TIME } from "./ghosts.ts";
import { BEINGS, FIGHTS, REALMS } from "./realms.ts";

export const NOTES = { ...DICE, ...GHOSTS, ...REALMS, ...FIGHTS, ...BEINGS, ...TIME };

declare module "../../../engine/notes.ts" {
  interface RuleIds {
    ghostlight: keyof typeof NOTES;
  }
}
