import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { pickField, picksField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, idsOf } from "../../../../engine/lists.ts";
import { type Forecast, forecast } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import {
  afterPaying,
  asForecast,
  type Boosts,
  boostsForm,
  driveWarning,
  finishStatRoll,
  intensitySide,
  type Live,
  sideOf,
  spendWill,
  tellTugs,
  tugsOn,
  willSide,
} from "../../checks/boosts.ts";
import { contest, difficulty, OUTCOMES, oddsAgainst, outcomeOf, type Result, won } from "../../checks/contest.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Known, State } from "../../state/state.ts";
import { corpusOf, egoPenalty, isAtHome, roomOf } from "../../state/stats.ts";
import { knowersOf, type View } from "../../view/view.ts";
import {
  actor,
  confide,
  endGo,
  freedom,
  inScene,
  isPlayed,
  mine,
  needs,
  notFighting,
  theId,
  unthreatened,
} from "../acting.ts";
import { boundTo } from "../beings/chimera.ts";
import { moveTo } from "../harm.ts";
import { report } from "../rolls/attempt.ts";
import { holding, live } from "../rolls/will.ts";
import { corpusSide } from "./reach.ts";

export function viewingOdds(view: View, ghost: Ghost, boosts: Boosts) {
  return oddsAgainst("", corpusSide(corpusOf(view)), (corpus) =>
    contest(willSide(view, ghost, "", boosts), corpus, view.options, "viewing"),
  );
}

/** Will against Corpus. */
export function* tryViewing(play: Play<State>, ghost: Ghost, boosts: Boosts): Rule<boolean> {
  const { state } = play;
  const side = live(play, ghost)(willSide(state, ghost, "looks into the World", boosts));
  const result = yield* contest(side, corpusSide(corpusOf(state)), state.options, "viewing");
  finishStatRoll(play, ghost, boosts);
  report(play, ghost, `${ghost.name} tries to View the World`, result, true, "viewing");
  if (won(result)) moveTo(play.state, ghost, "world");
  return won(result);
}

export const viewWorld: Action<State, View, Boosts> = {
  id: "view-world",
  label: "View the World",
  hint: "See the living clearly. You only watch.",
  by: "anyone",
  rule: "viewing",
  blocked: needs(freedom, theId, (_, me) => me.realm === "world" && "You are Viewing the World already."),
  form: (seen) => boostsForm(seen.view, mine(seen)),
  odds: (seen, boosts) => viewingOdds(seen.view, mine(seen), boosts),
  stakes: (seen) => tugsOn(seen.view, mine(seen)),
  confirm: (seen, boosts) => driveWarning(mine(seen), boosts),
  *run(play, boosts) {
    yield* tryViewing(play, actor(play), boosts);
    endGo(play);
  },
};

/** Whether the ghost is in its own Ego, and too thin to leave it at will. */
export function isClungTo(known: Known, ghost: Ghost): boolean {
  return isAtHome(ghost) && ghost.vitality < known.house.leavingTheEgo;
}

function leaving(known: Known, ghost: Ghost, boosts: Boosts, playing: Live): Rule<Result> {
  const side = sideOf(known, ghost, "pulls at its Ego", [{ label: "Vitality", value: ghost.vitality }], boosts);
  return contest(playing(side), difficulty("The Ego clings", known.house.leavingTheEgo), known.options, "leaving-ego");
}

export function leavingOdds(view: View, ghost: Ghost, boosts: Boosts): Forecast[] {
  if (!isClungTo(view, ghost)) return [];
  return [forecast(() => outcomeOf(leaving(view, ghost, boosts, asForecast)), OUTCOMES, "Vitality against the Ego")];
}

/** Whether the ghost's own Ego lets it go. Only a thin ghost has to roll. */
export function* getsOut(play: Play<State>, ghost: Ghost, boosts: Boosts): Rule<boolean> {
  if (!isClungTo(play.state, ghost)) return true;
  const result = yield* leaving(play.state, ghost, boosts, live(play, ghost));
  finishStatRoll(play, ghost, boosts);
  report(play, ghost, `${ghost.name} tries to leave its Ego`, result, true, "leaving-ego");
  ghost.heldBack = !won(result);
  return won(result);
}

export const returnToId: Action<State, View, Boosts> = {
  id: "return",
  label: "Return to the Id",
  by: "anyone",
  rule: "id",
  blocked: needs(
    freedom,
    (_, me) => me.realm === "id" && !me.fled && !me.cairn && "You are in the Id already.",
    (view, me) => me.realm === "ego" && notFighting(view, me),
    (view, me) => me.heldBack && isClungTo(view, me) && "Your Ego holds you until the next scene.",
  ),
  form: (seen) => (isClungTo(seen.view, mine(seen)) ? boostsForm(seen.view, mine(seen)) : {}),
  odds: (seen, boosts) => leavingOdds(seen.view, mine(seen), boosts),
  stakes: (seen) =>
    isClungTo(seen.view, mine(seen))
      ? ["Unless you win, your Ego holds you until the next scene.", ...tugsOn(seen.view, mine(seen))]
      : [],
  confirm: (seen, boosts) => driveWarning(mine(seen), boosts),
  *run(play, boosts) {
    const ghost = actor(play);
    if (!(yield* getsOut(play, ghost, boosts))) return;
    moveTo(play.state, ghost, "id");
    ghost.fled = false;
    play.say(ALL, `${ghost.name} is back in the Id.`);
  },
};

export const withdraw: Action<State, View, object> = {
  id: "withdraw",
  label: "Withdraw into your Ego",
  hint: "Each sunrise and sunset there costs 1 Integrity.",
  by: "anyone",
  rule: "ego",
  blocked: needs((_, me) => isAtHome(me) && "You are in your Ego already.", inScene, unthreatened),
  confirm: (seen) =>
    mine(seen).vitality < seen.view.house.leavingTheEgo
      ? `With Vitality ${mine(seen).vitality}, it will take a roll to come out again.`
      : undefined,
  apply(play) {
    const ghost = actor(play);
    moveTo(play.state, ghost, "ego");
    play.say(ALL, `${ghost.name} withdraws into its Ego.`, { rule: "ego" });
    for (const chimera of boundTo(play.state, ghost).filter((one) => egoPenalty(one) > 0)) {
      const text = (): string => `${chimera.name} comes too, and takes ${egoPenalty(chimera)} off every roll here.`;
      confide(play, ghost, text, "bound-in-ego");
    }
  },
};

function otherGhosts(view: View, me: Ghost) {
  return view.figures.filter((figure) => figure.id !== me.id && isPlayed(figure));
}

export const invite: Action<State, View, { guests: string[] }> = {
  id: "invite",
  label: "Open your Ego to others",
  by: "anyone",
  rule: "other-ego",
  blocked: needs((view, me) => whyNone(otherGhosts(view, me), "There is no other ghost.")),
  form(seen) {
    const others = otherGhosts(seen.view, mine(seen));
    const initial = idsOf(others).filter((id) => mine(seen).invited.includes(id));
    return { guests: picksField("Who may come in freely?", choicesAmong(others), { initial }) };
  },
  apply(play, { guests }) {
    const ghost = actor(play);
    for (const id of guests.filter((guest) => !ghost.invited.includes(guest))) {
      play.say(ALL, `${ghost.name} opens its Ego to ${byId(play.state.ghosts, id).name}.`, { rule: "other-ego" });
    }
    ghost.invited = guests;
  },
};

function hosts(view: View, me: Ghost) {
  return otherGhosts(view, me).filter(({ id, elsewhere }) => id !== roomOf(me) && !elsewhere);
}

function isInvited(view: View, me: Ghost, host: string): boolean {
  return findById(view.figures, host)?.ghost?.invited.includes(me.id) === true;
}

interface Entering extends Boosts {
  host: string;
}

export const enterEgo: Action<State, View, Entering> = {
  id: "enter-ego",
  label: "Enter another's Ego",
  hint: "Inside, you have only your host's Emotions.",
  by: "anyone",
  rule: "other-ego",
  reveals: true,
  blocked: needs(
    freedom,
    (view, me) => whyNone(hosts(view, me), "There is no other Ego to enter."),
    unthreatened,
    (view, me) => isClungTo(view, me) && "You must get out of your own Ego first.",
    (view, me) =>
      me.will < 1 && !hosts(view, me).some(({ id }) => isInvited(view, me, id)) && "Uninvited, it costs 1 Will.",
  ),
  form(seen) {
    const { view } = seen;
    const me = mine(seen);
    const choices = choicesAmong(hosts(view, me), ({ id }) =>
      isInvited(view, me, id)
        ? { hint: "You are invited" }
        : { hint: "1 Will and a roll", blocked: me.will < 1 ? "You have no Will to force it." : undefined },
    );
    const boosts = boostsForm(view, afterPaying(me));
    return {
      host: pickField("Whose?", choices),
      will: ({ host }) => (isInvited(view, me, host) ? undefined : boosts.will()),
      drive: ({ host }) => (isInvited(view, me, host) ? undefined : boosts.drive()),
      circumstance: ({ host }) => (isInvited(view, me, host) ? undefined : boosts.circumstance()),
    };
  },
  odds(seen, input) {
    const { view } = seen;
    if (isInvited(view, mine(seen), input.host)) return [];
    const host = findById(view.ghosts, input.host);
    const side = intensitySide(view, afterPaying(mine(seen)), "", input);
    return oddsAgainst("its Intensity", host && intensitySide(view, host, ""), (theirs) =>
      contest(side, theirs, view.options, "other-ego"),
    );
  },
  stakes: (seen) => tugsOn(seen.view, mine(seen)),
  confirm: (seen, input) => driveWarning(mine(seen), input),
  *run(play, input) {
    const { state } = play;
    const ghost = actor(play);
    const host = byId(state.ghosts, input.host);
    endGo(play);
    if (host.invited.includes(ghost.id)) tellTugs(play, ghost);
    else {
      spendWill(ghost);
      const side = live(play, ghost)(intensitySide(state, ghost, "forces a way in", input));
      const theirs = yield* holding(play, host, `${ghost.name} is forcing a way into ${host.name}'s Ego.`);
      const result = yield* contest(side, theirs, state.options, "other-ego");
      finishStatRoll(play, ghost, input);
      report(
        play,
        ghost,
        `${ghost.name} against ${host.name}'s Ego`,
        result,
        knowersOf(state, host) === ALL,
        "other-ego",
      );
      if (!won(result)) return;
    }
    moveTo(play.state, ghost, "ego", host.id);
    ghost.fled = false;
    if (isAtHome(host)) host.fled = false;
    play.say(ALL, `${ghost.name} enters ${host.name}'s Ego.`, { rule: "other-ego" });
  },
};
