import { BEING_NOTES } from "./beings.ts";
import { DICE_NOTES } from "./dice.ts";
import { FIGHT_NOTES } from "./fights.ts";
import { GHOST_NOTES } from "./ghosts.ts";
import { REALM_NOTES } from "./realms.ts";
import { COURSE_NOTES } from "./stories.ts";
import { TIME_NOTES } from "./time.ts";

export const NOTES = {
  ...DICE_NOTES,
  ...GHOST_NOTES,
  ...REALM_NOTES,
  ...FIGHT_NOTES,
  ...BEING_NOTES,
  ...TIME_NOTES,
  ...COURSE_NOTES,
};

declare module "../../../engine/notes.ts" {
  interface RuleIds {
    ghostlight: keyof typeof NOTES;
  }
}
