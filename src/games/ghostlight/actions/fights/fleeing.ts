import type { Action } from "../../../../engine/action.ts";
import { pickAmong } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { contest, won } from "../../checks/contest.ts";
import { afterDeclaring, type Declaration, type Fighter, lastingBoosts } from "../../checks/fight.ts";
import type { Push } from "../../checks/push.ts";
import type { Boosts } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { State } from "../../state/state.ts";
import { ghostOrBeing, isAtHome, isGhost, lingering } from "../../state/whereabouts.ts";
import { type Figure, isStanding, type View } from "../../view/view.ts";
import { atLeastOne, endGo, freedom, ghostAction, theId } from "../acting.ts";
import { leavingOdds, tryLeavingEgo } from "../realms/ego.ts";
import { moveTo } from "../realms/moving.ts";
import { tryViewing, viewingOdds } from "../realms/world.ts";
import { onlyWhen, pushForm } from "../rolls/fields.ts";
import { driveWarning, tugsOn } from "../rolls/playing.ts";
import { readyRival, strive, strivingOdds } from "../rolls/striving.ts";
import { askWill } from "../rolls/will.ts";
import { confide } from "../telling.ts";

const WHERE = { id: "away through the Id", world: "into the World", ego: "into its Ego" };

export function flightOdds(view: View, ghost: Ghost, declared: Declaration): Forecast[] {
  const left = afterDeclaring(ghost, declared);
  const boosts = lastingBoosts(declared);
  if (declared.way !== "world") return leavingOdds(view, left, boosts);
  return viewingOdds(view, left, boosts).map((odds) => ({ ...odds, title: "Then, to slip into the World" }));
}

function* tryFleeing(play: Play<State>, ghost: Ghost, way: Ghost["realm"], boosts: Boosts): Rule<boolean> {
  if (way === "world") {
    const will = yield* askWill(play, ghost, "You are clear of the fight. Now to slip into the World.");
    return yield* tryViewing(play, ghost, { ...boosts, will });
  }
  if (!(yield* tryLeavingEgo(play, ghost, boosts))) return false;
  moveTo(play.state, ghost, way);
  return true;
}

/** The rest of a flight, once the fighter is clear of the blows. */
export function* flee(play: Play<State>, fighter: Fighter, declared: Declaration): Rule {
  const { way = "id" } = declared;
  if (!isGhost(fighter)) fighter.inside = "";
  else if (!(yield* tryFleeing(play, fighter, way, lastingBoosts(declared)))) return;
  fighter.fled = true;
  play.say(ALL, `${fighter.name} gets ${WHERE[way]}.`, { rule: "fleeing" });
}

function runaways(view: View, me: Ghost): Figure[] {
  return view.figures.filter((one) => one.fled && !one.bond && !one.room && one.id !== me.id && isStanding(one));
}

function tellChase(play: Play<State>, chaser: Fighter, quarry: Fighter, caught: boolean): void {
  play.say(ALL, `${chaser.name} ${caught ? "catches up with" : "loses"} ${quarry.name}.`, { rule: "pursuit" });
}

/** One who has fled into the World is followed with no Emotion, by Viewing it. */
export const pursue = ghostAction<Push & { quarry: string }>({
  id: "pursue",
  label: "Pursue",
  hint: "To follow a ghost into its Ego, enter that Ego instead.",
  rule: "pursuit",
  needs: [freedom, theId, atLeastOne(runaways, "Nobody has fled.")],
  form(view, me) {
    const isInId = ({ quarry }: { quarry: string }) => findById(view.figures, quarry)?.ghost?.realm !== "world";
    const push = pushForm(view, me);
    const { will, drive, circumstance } = push;
    return { quarry: pickAmong("Whom?", runaways(view, me)), ...onlyWhen(isInId, push), will, drive, circumstance };
  },
  odds: (view, me, input) =>
    input.emotion === undefined ? viewingOdds(view, me, input) : strivingOdds(view, me, input, input.quarry),
  stakes: tugsOn,
  confirm: driveWarning,
  *run(play, ghost, input) {
    const quarry = ghostOrBeing(play.state, input.quarry);
    if (!quarry) return;
    const chase = input.emotion === undefined ? tryViewing(play, ghost, input) : strive(play, ghost, input, quarry);
    const caught = yield* chase;
    if (caught) {
      quarry.fled = false;
      ghost.fled = false;
    }
    tellChase(play, ghost, quarry, caught);
    endGo(play);
  },
});

/** No being can enter the World, and only a chimera can follow a ghost into its Ego. */
function mayHunt(being: Being, ghost: Ghost): boolean {
  if (isAtHome(ghost)) return being.kind === "chimera";
  return (being.kind === "chimera" || being.kind === "spectre") && ghost.fled && ghost.realm === "id";
}

function preyOf(view: View, being: Being): Ghost[] {
  return lingering(view).filter((ghost) => !ghost.elsewhere && mayHunt(being, ghost));
}

function hunters(view: View): Being[] {
  const loose = view.beings.filter(({ present, bond, inside }) => present && !bond && !inside);
  return loose.filter((being) => preyOf(view, being).length > 0);
}

function infest(play: Play<State>, chimera: Being, ghost: Ghost): void {
  play.say(ALL, `${chimera.name} follows ${ghost.name} into its Ego.`, { rule: "infesting" });
  chimera.inside = ghost.id;
  confide(play, ghost, () => `It will drag on all ${ghost.name}'s rolls until it is expelled.`, "infesting");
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
    const being = byId(play.state.beings, input.being);
    const ghost = byId(play.state.ghosts, input.ghost);
    if (isAtHome(ghost)) return infest(play, being, ghost);
    const hunter = yield* readyRival(play, being, ghost.name);
    const quarry = yield* readyRival(play, ghost, being.name);
    const caught = won(yield* contest(hunter, quarry, play.state.options, "pursuit"));
    if (caught) ghost.fled = false;
    tellChase(play, being, ghost, caught);
  },
};
