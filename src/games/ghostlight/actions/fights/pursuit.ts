import type { Action } from "../../../../engine/action.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { afterPaying, CIRCUMSTANCE, driveField, driveWarning, tugsOn, willField } from "../../checks/boosts.ts";
import { contest, won } from "../../checks/contest.ts";
import type { Push } from "../../checks/push.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { isAtHome } from "../../state/stats.ts";
import type { Figure, View } from "../../view/view.ts";
import { actor, anyone, confide, endGo, freedom, isStanding, lingering, mine, needs, theId } from "../acting.ts";
import { tryViewing, viewingOdds } from "../realms/moving.ts";
import { resisting, strive, strivingOdds } from "../rolls/attempt.ts";
import { pushForm } from "../rolls/push-form.ts";

function runaways(view: View, me: Ghost): Figure[] {
  return view.figures.filter((one) => one.fled && !one.bond && !one.room && one.id !== me.id && isStanding(one));
}

function isInWorld(view: View, id: string): boolean {
  return findById(view.figures, id)?.ghost?.realm === "world";
}

interface Pursuit extends Partial<Push> {
  quarry: string;
}

export const pursue: Action<State, View, Pursuit> = {
  id: "pursue",
  label: "Pursue",
  hint: "To follow a ghost into its Ego, enter that Ego instead.",
  by: "anyone",
  rule: "pursuit",
  blocked: needs(freedom, theId, (view, me) => whyNone(runaways(view, me), "Nobody has fled.")),
  form(seen) {
    const { view } = seen;
    const me = mine(seen);
    return {
      quarry: pickAmong("Whom?", runaways(view, me)),
      ...pushForm<Pursuit>(view, me, "id", ({ quarry }) => !isInWorld(view, quarry)),
      will: ({ loanWill }) => willField(view, loanWill ? afterPaying(me) : me),
      drive: () => driveField(me),
      circumstance: CIRCUMSTANCE,
    };
  },
  odds: (seen, { emotion, ...input }) =>
    emotion === undefined
      ? viewingOdds(seen.view, mine(seen), input)
      : strivingOdds(seen.view, mine(seen), { ...input, emotion }, input.quarry),
  stakes: (seen, { emotion }) => tugsOn(seen.view, mine(seen), emotion),
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, { emotion, ...input }) {
    const ghost = actor(play);
    const quarry = anyone(play.state, input.quarry);
    if (!quarry) return;
    const caught =
      emotion === undefined
        ? yield* tryViewing(play, ghost, input)
        : won(yield* strive(play, ghost, { ...input, emotion }, quarry));
    if (caught) {
      quarry.fled = false;
      ghost.fled = false;
    }
    play.say(ALL, `${ghost.name} ${caught ? "catches up with" : "loses"} ${quarry.name}.`, { rule: "pursuit" });
    endGo(play);
  },
};

/** No being can enter the World, and only a chimera can follow a ghost into its Ego. */
function preyOf(view: View, being: Being): Ghost[] {
  return lingering(view).filter(
    (ghost) => !ghost.elsewhere && (isAtHome(ghost) ? being.kind === "chimera" : ghost.fled && ghost.realm === "id"),
  );
}

function hunters(view: View): Being[] {
  const loose = view.beings.filter(({ present, bond, inside }) => present && !bond && !inside);
  return loose.filter((being) => (being.kind === "chimera" || being.kind === "spectre") && preyOf(view, being).length);
}

export const hunt: Action<State, View, { being: string; ghost: string }> = {
  id: "hunt",
  label: "Hunt a ghost",
  hint: "Chase one that has fled, or follow one into its Ego and feed there.",
  by: "gm",
  rule: "pursuit",
  blocked: ({ view }) => whyNone(hunters(view), "No being here has a ghost to chase."),
  form: ({ view }) => ({
    being: pickAmong("Who hunts?", hunters(view)),
    ghost: ({ being }) =>
      pickAmong("Whom?", preyOf(view, byId(view.beings, being)), (ghost) => ({
        hint: isAtHome(ghost) ? "Infests its Ego" : "A contest of Emotions",
      })),
  }),
  *run(play, input) {
    const { state } = play;
    const being = byId(state.beings, input.being);
    const ghost = byId(state.ghosts, input.ghost);
    if (isAtHome(ghost)) {
      play.say(ALL, `${being.name} follows ${ghost.name} into its Ego.`, { rule: "infesting" });
      being.inside = ghost.id;
      confide(play, ghost, () => `It will drag on all ${ghost.name}'s rolls until it is expelled.`, "infesting");
      return;
    }
    const hunter = yield* resisting(play, being, ghost.name);
    const theirs = yield* resisting(play, ghost, being.name);
    const caught = won(yield* contest(hunter, theirs, state.options, "pursuit"));
    if (caught) ghost.fled = false;
    play.say(ALL, `${being.name} ${caught ? "catches up with" : "loses"} ${ghost.name}.`, { rule: "pursuit" });
  },
};
