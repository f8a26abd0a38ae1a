import { choicesAmong, type PickField } from "../../../../engine/fields.ts";
import { pickAmong, picksField } from "../../../../engine/kit/fields.ts";
import { byId, findById, idsOf } from "../../../../engine/lists.ts";
import type { Forecast } from "../../../../engine/odds.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { type ContestSide, contestOdds, difficultySide } from "../../checks/contest.ts";
import { afterPaying, type Boosts, intensityOdds, intensitySide, vitalitySide } from "../../checks/sides.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { Facts, State } from "../../state/state.ts";
import { boundTo, egoPenalty } from "../../state/stats.ts";
import { isAtHome, roomOf } from "../../state/whereabouts.ts";
import { type Figure, isPlayed, type View } from "../../view/view.ts";
import { atLeastOne, endGo, freedom, ghostAction, inScene, notFighting, unthreatened } from "../acting.ts";
import { boostsForm, onlyWhen } from "../rolls/fields.ts";
import { driveWarning, playStatRoll, readyHolder, tellTugs, tugsOn } from "../rolls/playing.ts";
import { spendWill } from "../rolls/will.ts";
import { confide } from "../telling.ts";
import { moveTo } from "./moving.ts";

function isThin({ house }: Facts, ghost: Ghost): boolean {
  return ghost.vitality < house.leavingTheEgo;
}

/** Whether the ghost is in its own Ego, and too thin to leave it at will. */
export function isClungTo(facts: Facts, ghost: Ghost): boolean {
  return isAtHome(ghost) && isThin(facts, ghost);
}

function clingingSide({ house }: Facts): ContestSide {
  return difficultySide("The Ego clings", house.leavingTheEgo);
}

export function leavingOdds(view: View, ghost: Ghost, boosts: Boosts): Forecast[] {
  if (!isClungTo(view, ghost)) return [];
  return [contestOdds(view, vitalitySide(view, ghost, "", boosts), clingingSide(view), "Vitality against the Ego")];
}

/** Whether the ghost's own Ego lets it go. Only a thin ghost has to roll. */
export function* tryLeavingEgo(play: Play<State>, ghost: Ghost, boosts: Boosts): Rule<boolean> {
  if (!isClungTo(play.state, ghost)) return true;
  const out = yield* playStatRoll(play, ghost, boosts, {
    mine: vitalitySide(play.state, ghost, "pulls at its Ego", boosts),
    theirs: clingingSide(play.state),
    what: `${ghost.name} tries to leave its Ego`,
    rule: "leaving-ego",
    open: true,
  });
  ghost.heldBack = !out;
  return out;
}

export const returnToId = ghostAction<Boosts>({
  id: "return",
  label: "Return to the Id",
  rule: "id",
  needs: [
    freedom,
    (_, me) => me.realm === "id" && !me.fled && !me.cairn && "You are in the Id already.",
    (view, me) => me.realm === "ego" && notFighting(view, me),
    (view, me) => me.heldBack && isClungTo(view, me) && "Your Ego holds you until the next scene.",
  ],
  form: (view, me) => (isClungTo(view, me) ? boostsForm(view, me) : {}),
  odds: leavingOdds,
  stakes: (view, me) =>
    isClungTo(view, me) ? ["Unless you win, your Ego holds you until the next scene.", ...tugsOn(view, me)] : [],
  confirm: driveWarning,
  *run(play, ghost, boosts) {
    if (!(yield* tryLeavingEgo(play, ghost, boosts))) return;
    moveTo(play.state, ghost, "id");
    ghost.fled = false;
    play.say(ALL, `${ghost.name} is back in the Id.`);
  },
});

export const withdraw = ghostAction({
  id: "withdraw",
  label: "Withdraw into your Ego",
  hint: "Each sunrise and sunset there costs 1 Integrity.",
  rule: "ego",
  needs: [(_, me) => isAtHome(me) && "You are in your Ego already.", inScene, unthreatened],
  confirm: (view, me) =>
    isThin(view, me) ? `With Vitality ${me.vitality}, it will take a roll to come out again.` : undefined,
  apply(play, ghost) {
    moveTo(play.state, ghost, "ego");
    play.say(ALL, `${ghost.name} withdraws into its Ego.`, { rule: "ego" });
    for (const chimera of boundTo(play.state, ghost).filter((one) => egoPenalty(one) > 0)) {
      const text = (): string => `${chimera.name} comes too, and takes ${egoPenalty(chimera)} off every roll here.`;
      confide(play, ghost, text, "bound-in-ego");
    }
  },
});

function otherGhosts(view: View, me: Ghost): Figure[] {
  return view.figures.filter((figure) => figure.id !== me.id && isPlayed(figure));
}

export const invite = ghostAction<{ guests: string[] }>({
  id: "invite",
  label: "Open your Ego to others",
  rule: "other-ego",
  needs: [atLeastOne(otherGhosts, "There is no other ghost.")],
  form(view, me) {
    const others = otherGhosts(view, me);
    const initial = idsOf(others).filter((id) => me.invited.includes(id));
    return { guests: picksField("Who may come in freely?", choicesAmong(others), { initial }) };
  },
  apply(play, ghost, { guests }) {
    for (const id of guests.filter((guest) => !ghost.invited.includes(guest))) {
      play.say(ALL, `${ghost.name} opens its Ego to ${byId(play.state.ghosts, id).name}.`, { rule: "other-ego" });
    }
    ghost.invited = guests;
  },
});

function hosts(view: View, me: Ghost): Figure[] {
  return otherGhosts(view, me).filter(({ id, elsewhere }) => id !== roomOf(me) && !elsewhere);
}

function isInvited(view: View, me: Ghost, host: string): boolean {
  return findById(view.figures, host)?.ghost?.invited.includes(me.id) === true;
}

function hostField(view: View, me: Ghost): PickField {
  const uninvited = { hint: "1 Will and a roll", blocked: me.will < 1 ? "You have no Will to force it." : undefined };
  return pickAmong("Whose?", hosts(view, me), ({ id }) =>
    isInvited(view, me, id) ? { hint: "You are invited" } : uninvited,
  );
}

function* forceEntry(play: Play<State>, ghost: Ghost, host: Ghost, boosts: Boosts): Rule<boolean> {
  spendWill(ghost);
  const mine = intensitySide(play.state, ghost, "forces a way in", boosts);
  const theirs = yield* readyHolder(play, host, `${ghost.name} is forcing a way into ${host.name}'s Ego.`);
  const what = `${ghost.name} tries to force a way into ${host.name}'s Ego`;
  const open = theirs.knownTo === ALL;
  return yield* playStatRoll(play, ghost, boosts, { mine, theirs, what, rule: "other-ego", open });
}

export const enterEgo = ghostAction<Boosts & { host: string }>({
  id: "enter-ego",
  label: "Enter another's Ego",
  hint: "Inside, you have only your host's Emotions.",
  rule: "other-ego",
  reveals: true,
  needs: [
    freedom,
    atLeastOne(hosts, "There is no other Ego to enter."),
    unthreatened,
    (view, me) => isClungTo(view, me) && "You must get out of your own Ego first.",
    (view, me) =>
      me.will < 1 && !hosts(view, me).some(({ id }) => isInvited(view, me, id)) && "Uninvited, it costs 1 Will.",
  ],
  form: (view, me) => ({
    host: hostField(view, me),
    ...onlyWhen(({ host }: { host: string }) => !isInvited(view, me, host), boostsForm(view, afterPaying(me))),
  }),
  odds(view, me, input) {
    if (isInvited(view, me, input.host)) return [];
    const host = findById(view.ghosts, input.host);
    return intensityOdds(view, afterPaying(me), input, host && intensitySide(view, host, ""));
  },
  stakes: tugsOn,
  confirm: driveWarning,
  *run(play, ghost, input) {
    const host = byId(play.state.ghosts, input.host);
    endGo(play);
    if (host.invited.includes(ghost.id)) tellTugs(play, ghost);
    else if (!(yield* forceEntry(play, ghost, host, input))) return;
    moveTo(play.state, ghost, "ego", host.id);
    ghost.fled = false;
    if (isAtHome(host)) host.fled = false;
    play.say(ALL, `${ghost.name} enters ${host.name}'s Ego.`, { rule: "other-ego" });
  },
});
