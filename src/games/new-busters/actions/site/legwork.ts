import type { Action } from "../../../../engine/action.ts";
import { pickAmong, toggleField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById, pushCapped } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { EFFECTS } from "../../catalogue/effects.ts";
import { adjust, rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf, skillOf, skillTest } from "../../checks/tests.ts";
import { traitOf } from "../../state/derived.ts";
import { minutesToWalk } from "../../state/distance.ts";
import { effectOn, secretOn } from "../../state/effects.ts";
import { ghostOf, myBuster, nameOf, nextTo, waysFrom, whereIs } from "../../state/lookup.ts";
import type { Buster, Person } from "../../state/people.ts";
import type { ActiveEffect, Clue, PublicState, SiteRoom, State, View } from "../../state/schema.ts";
import { clueFor, locate, uncover } from "../../state/sightings.ts";
import { conditionOf, whyStuck, whyUnable } from "../crew/condition.ts";
import { forewarn } from "../crew/danger.ts";
import { endGo } from "../fight/flow.ts";
import { isActive, whyNotNow } from "../fight/order.ts";
import { passTime } from "../time.ts";

const attempt = ({ room }: Buster, what: string): string => `${room} ${what}`;

export function noteTried({ job }: State, buster: Buster, what: string): void {
  if (job && !job.tried.includes(attempt(buster, what))) pushCapped(job.tried, attempt(buster, what), 60);
}

export function hasTried({ job }: PublicState, buster: Buster, what: string): boolean {
  return job?.tried.includes(attempt(buster, what)) ?? false;
}

/** In a fight, only next door. */
export function roomsToGoTo(table: PublicState, from: string | null): SiteRoom[] {
  const ways = waysFrom(table, from);
  return table.fight ? nextTo(table, from) : table.rooms.filter(({ id }) => ways.get(id)?.length);
}

export const go: Action<State, View, { room: string; together?: boolean }> = {
  id: "go",
  label: "Go to a room",
  by: "player",
  starts: "A move through the site",
  reveals: true,
  blocked: (seen) => whyNotNow(seen, "move", "site"),
  form({ view, seat }) {
    const { room } = myBuster(view, seat);
    return {
      room: pickAmong("To", roomsToGoTo(view, room)),
      together: () => (view.fight ? undefined : toggleField("The others here come too", { initial: true })),
    };
  },
  *run(play, { room, together }) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const minutes = minutesToWalk(state, buster.room, room);
    const follows = (one: Buster): boolean =>
      one.room === buster.room && !whyUnable(state, one) && !whyStuck(state, one);
    const party = state.busters.filter((one) => one === buster || (together && isActive(one) && follows(one)));
    for (const one of party) one.room = room;
    play.say(
      party.length === 1 && secretOn(state, buster.id, "concealed") ? [play.seat] : ALL,
      () => `${party.length > 1 ? `${buster.name} leads the way` : `${buster.name} goes`} to ${whereIs(state, room)}.`,
    );
    forewarn(play, room, party);
    if (state.fight) yield* endGo(play, buster);
    else passTime(play, minutes);
  },
};

/** With nothing to find the roll looks the same, so that failing tells nothing. */
export function* lookFor(
  play: Play<State>,
  test: (tn: number) => Test,
  clue: Clue | undefined,
  otherwise: string,
  veil?: ActiveEffect,
): Rule {
  const made = test(clue?.tn ?? 4);
  made.blind = true;
  if (veil) adjust(made, EFFECTS[veil.kind], "target", veil.amount, true);
  if ((yield* rollSuccesses(made)) > 0 && clue) uncover(play, clue);
  else play.say(ALL, otherwise, { rule: made.rule });
}

const overTns = (test: (tn: number) => Test) =>
  [4, 6].map((tn) => chanceOf(() => rollSuccesses(test(tn)), `If TN ${tn}:`));

function searching(table: PublicState, buster: Buster): (tn: number) => Test {
  const when = traitOf(table, buster, "Blind") ? (["smell"] as const) : (["sight", buster.sense] as const);
  return (tn) =>
    skillTest(table, buster, { skill: "brains", tn, when, what: `${buster.name} searches`, rule: "clues" });
}

export const search: Action<State, View, object> = {
  id: "search",
  label: "Search the room",
  hint: "Brains, and ten minutes.",
  by: "player",
  rule: "clues",
  blocked: (seen) => whyNotNow(seen, "other", "calm site"),
  odds: ({ view, seat }) => overTns(searching(view, myBuster(view, seat))),
  *run(play) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const room = findById(state.rooms, buster.room);
    if (room) room.searched = true;
    yield* lookFor(
      play,
      searching(state, buster),
      clueFor(state, "search", buster.room),
      `${buster.name} turns up nothing, this time.`,
      secretOn(state, buster.room, "concealed"),
    );
    yield* endGo(play, buster, 10);
  },
};

export function witnesses(table: PublicState, { room }: Buster): Person[] {
  return table.people.filter((one) => one.room === room && !conditionOf(table, one));
}

/** Anybody can ask questions: Negotiation if it is the better, or else plain Cool. */
export function talent(buster: Buster, skill: string, attribute: "cool" | "brains"): string {
  return skillOf(buster, skill) >= buster.attributes[attribute] ? skill : attribute;
}

function asking(table: PublicState, buster: Buster, id: string): (tn: number) => Test {
  const when = findById(table.people, id)?.official ? (["charm", "officials"] as const) : (["charm"] as const);
  const what = `${buster.name} questions ${nameOf(table, id)}`;
  return (tn) =>
    skillTest(table, buster, { skill: talent(buster, "Negotiation", "cool"), tn, when, what, rule: "clues" });
}

export const interview: Action<State, View, { person: string }> = {
  id: "interview",
  label: "Question somebody",
  hint: "Negotiation or Cool, and ten minutes.",
  by: "player",
  rule: "clues",
  blocked(seen) {
    const reason = whyNotNow(seen, "other", "calm site");
    if (reason) return reason;
    const buster = myBuster(seen.view, seen.seat);
    if (effectOn(seen.view, buster.room, "silence")) return "There is no sound here at all.";
    return whyNone(witnesses(seen.view, buster), "There is nobody here to ask.");
  },
  form: ({ view, seat }) => ({ person: pickAmong("Who", witnesses(view, myBuster(view, seat))) }),
  odds: ({ view, seat }, { person }) => overTns(asking(view, myBuster(view, seat), person)),
  *run(play, { person }) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const witness = findById(state.people, person);
    if (witness) witness.questioned = true;
    const test = asking(state, buster, person);
    const name = nameOf(state, person);
    // A ghost has its host's voice, but none of their memories.
    if (secretOn(state, person, "possessed"))
      yield* lookFor(play, test, undefined, `${name} answers a moment too late, and never once blinks.`);
    else {
      const clue = clueFor(state, "interview", person);
      yield* lookFor(play, test, clue, `${name} gives nothing away, this time.`, secretOn(state, person, "influenced"));
    }
    yield* endGo(play, buster, 10);
  },
};

export const pointOut: Action<State, View, { ghost: string }> = {
  id: "point-out",
  label: "Point it out",
  hint: "Tell the team what only you can see.",
  by: "player",
  rule: "invisibility",
  reveals: true,
  blocked: ({ view }) => whyNone(view.glimpses, "You see nothing that the others do not."),
  form: ({ view }) => ({ ghost: pickAmong("Ghost", view.glimpses) }),
  apply(play, input) {
    const ghost = ghostOf(play.state, input.ghost);
    if (!ghost) return;
    const sighting = locate(play.state, ghost);
    sighting.seen = true;
    play.say(ALL, () =>
      `${myBuster(play.state, play.seat).name} points: ${sighting.name} is here. ${ghost.looks}`.trim(),
    );
  },
};
