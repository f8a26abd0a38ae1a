import { askToMove, mustAskToMove } from "../../../../adventure/running/legwork.ts";
import type { Action } from "../../../../engine/action.ts";
import { pickAmong, toggleField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById, idsOf, namesOf, removeWhere } from "../../../../engine/lists.ts";
import { dependingOn } from "../../../../engine/odds.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import { rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { betterOf, skillTest } from "../../checks/tests.ts";
import type { Buster, Person } from "../../state/characters.ts";
import { conditionOf, secretOn, whySilent, whyStuck, whyUnable } from "../../state/condition.ts";
import { traitOf } from "../../state/derived.ts";
import { atLarge, ghostOf } from "../../state/ghosts.ts";
import { noteTried } from "../../state/job.ts";
import { minutesToWalk, roomsToGoTo } from "../../state/map.ts";
import { nameOf, whereIs } from "../../state/names.ts";
import { isActive, myBuster } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { memberOf } from "../../story/teller.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";
import { forewarn } from "../moving.ts";
import { behold, locate } from "../sightings.ts";
import { passTime } from "../time.ts";
import { clueFor, lookFor } from "./clues.ts";

/** Nobody else sees those who are concealed go. */
function tellOfMove(play: Play<State>, leader: Buster, party: readonly Buster[], where: string): void {
  const seen = party.filter(({ id }) => !secretOn(play.state, id, "concealed"));
  const followers = seen.filter((one) => one !== leader);
  const told = `${leader.name} ${followers.length > 0 ? "leads the way" : "goes"} to ${where}.`;
  if (seen.includes(leader)) {
    play.say(ALL, told);
    return;
  }
  const others = `${listed(namesOf(followers))} ${followers.length > 1 ? "go" : "goes"} to ${where}.`;
  play.say([play.seat], told, { others: followers.length > 0 ? others : undefined });
}

/** Outside a fight it takes as long as the first of them needs. */
export function walk(play: Play<State>, party: readonly Buster[], room: string): void {
  const { state } = play;
  const [first] = party;
  if (!first) return;
  const minutes = minutesToWalk(state, first.room, room);
  for (const one of party) one.room = room;
  if (state.story) removeWhere(state.story.asked, ({ members }) => party.some(({ id }) => members.includes(id)));
  forewarn(play, room, party);
  if (state.fight) return;
  if (atLarge(state).some((ghost) => ghost.room === room)) noteTried(state, first, "approach");
  passTime(play, minutes);
}

export const go = busterAction<{ room: string; together?: boolean }>({
  id: "go",
  label: "Go to a room",
  rule: "story-map",
  starts: "A move through the site",
  alone: ({ together }) => !together,
  reveals: true,
  blocked: (view, buster) => whyNotNow(view, buster, "site", "move"),
  form: (view, buster) => ({
    room: pickAmong("To", roomsToGoTo(view, buster.room)),
    together: () => (view.fight ? undefined : toggleField("The others here come too", { initial: true })),
  }),
  *run(play, buster, { room, together }) {
    const { state } = play;
    const follows = (one: Buster): boolean =>
      isActive(one) && one.room === buster.room && !whyUnable(state, one) && !whyStuck(state, one);
    const party = state.busters.filter((one) => one === buster || (together && follows(one)));
    if (state.story && mustAskToMove(state.story, room, party.length > 1)) {
      askToMove(play, memberOf(buster), room, idsOf(party));
    } else {
      tellOfMove(play, buster, party, whereIs(state, room));
      if (state.story && !secretOn(state, buster.id, "concealed")) state.story.here = room;
      walk(play, party, room);
    }
    if (state.fight) yield* endGo(play, buster);
  },
});

/** A clue's TN is a secret, so its odds are given at these. */
const LIKELY_TNS = { "An easy clue:": 4, "A hard one:": 6 };

const overTns = (test: (tn: number) => Test) =>
  dependingOn(
    "the clue",
    Object.entries(LIKELY_TNS).map(([title, tn]) => chanceOf(() => rollSuccesses(test(tn)), title)),
  );

function searchTest(table: PublicState, buster: Buster): (tn: number) => Test {
  const when = traitOf(table, buster, "Blind") ? (["smell"] as const) : (["sight", buster.sense] as const);
  return (tn) =>
    skillTest(table, buster, { skill: "brains", tn, when, what: `${buster.name} searches`, rule: "clues" });
}

export const search = busterAction({
  id: "search",
  label: "Search the room",
  hint: "Ten minutes' hunt for a clue.",
  rule: "clues",
  blocked: (view, buster) => whyNotNow(view, buster, "calm site"),
  odds: (view, buster) => overTns(searchTest(view, buster)),
  *run(play, buster) {
    const { state } = play;
    const room = findById(state.rooms, buster.room);
    if (room) room.searched = true;
    const clue = clueFor(state, "search", buster.room);
    const veil = secretOn(state, buster.room, "concealed");
    yield* lookFor(play, buster, searchTest(state, buster), clue, `${buster.name} turns up nothing, this time.`, veil);
    yield* endGo(play, buster, 10);
  },
});

export function witnesses(table: PublicState, { room }: Buster): Person[] {
  return table.people.filter((one) => one.room === room && !conditionOf(table, one));
}

function interviewTest(table: PublicState, buster: Buster, id: string): (tn: number) => Test {
  const when = findById(table.people, id)?.official ? (["charm", "officials"] as const) : (["charm"] as const);
  const what = `${buster.name} questions ${nameOf(table, id)}`;
  return (tn) =>
    skillTest(table, buster, { skill: betterOf(buster, "Negotiation", "cool"), tn, when, what, rule: "clues" });
}

export const interview = busterAction<{ person: string }>({
  id: "interview",
  label: "Question somebody",
  hint: "Ten minutes' talk may bring out a clue.",
  rule: "clues",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "calm site") ??
    whySilent(view, buster.room) ??
    whyNone(witnesses(view, buster), "There is nobody here to ask."),
  form: (view, buster) => ({ person: pickAmong("Who", witnesses(view, buster)) }),
  odds: (view, buster, { person }) => overTns(interviewTest(view, buster, person)),
  *run(play, buster, { person }) {
    const { state } = play;
    const witness = byId(state.people, person);
    witness.questioned = true;
    const test = interviewTest(state, buster, person);
    // A ghost has its host's voice, but none of their memories.
    if (secretOn(state, person, "possessed"))
      yield* lookFor(
        play,
        buster,
        test,
        undefined,
        `${witness.name} answers a moment too late, and never once blinks.`,
      );
    else {
      const clue = clueFor(state, "interview", person);
      const veil = secretOn(state, person, "influenced");
      yield* lookFor(play, buster, test, clue, `${witness.name} gives nothing away, this time.`, veil);
    }
    yield* endGo(play, buster, 10);
  },
});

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
    behold(play.state, ghost, sighting);
    play.say(ALL, () =>
      `${myBuster(play.state, play.seat).name} points: ${sighting.name} is here. ${ghost.looks}`.trim(),
    );
  },
};
