import { proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { ghostAction } from "../acting.ts";
import { unbind } from "../beings/bonds.ts";
import { moveTo } from "../realms/moving.ts";

const ENDS = {
  fulfilled: "is finished at last, and fades. Compleo ipse.",
  "let-go": "lets go, with its business unfinished. Inanio ipse.",
  taken: "is taken by Death.",
};

export function endGhost(play: Play<State>, ghost: Ghost, fate: keyof typeof ENDS): void {
  ghost.fate = fate;
  ghost.calling = "";
  play.say(ALL, `${ghost.name} ${ENDS[fate]}`, { rule: "endings", voice: "story" });
  releaseAll(play, ghost);
}

/** Lets go of all that a ghost that has ended was holding. */
export function releaseAll(play: Play<State>, ghost: Ghost): void {
  const { state } = play;
  for (const being of state.beings) {
    if (being.inside === ghost.id) being.inside = "";
    if (being.follows === ghost.id) being.follows = "";
    if (being.bond?.ghost === ghost.id) unbind(play, being, "with nobody left to hold it");
  }
  for (const thing of state.things) {
    if (thing.keeper === ghost.id) thing.keeper = "";
    if (thing.follower === ghost.id) thing.follower = "";
  }
  for (const guest of state.ghosts) if (guest.host === ghost.id) moveTo(state, guest, "id");
}

export const farewell = ghostAction<{ words: string }>({
  id: "farewell",
  label: "Say goodbye",
  rule: "last-minutes",
  needs: [(_, me) => me.fate !== "last-minutes" && "Your Drive is not yet fulfilled."],
  form: () => ({ words: proseField("Your last words, or your last act") }),
  apply(play, ghost, { words }) {
    narrate(play, words);
    endGhost(play, ghost, "fulfilled");
  },
});

export const letGo = ghostAction<{ words: string }>({
  id: "let-go",
  label: "Let go",
  hint: "End, with your Drive unfulfilled.",
  rule: "endings",
  needs: [(_, me) => me.fate === "last-minutes" && "You are going already."],
  form: () => ({ words: proseField("Your last words") }),
  confirm: () => "Your ghost ends for good.",
  apply(play, ghost, { words }) {
    narrate(play, words);
    endGhost(play, ghost, "let-go");
  },
});
