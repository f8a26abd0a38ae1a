import type { Rule } from "../../../engine/rule.ts";
import { adjust, successes, type Test } from "../checks.ts";
import { conditionOf, whyStuck, whyUnable } from "../crew/condition.ts";
import { traitOf } from "../crew/derived.ts";
import { carried, chanceOf, minutesWith, skillOf, skillTest } from "../crew/tests.ts";
import { endGo } from "../fight/flow.ts";
import { isActive, whyNotNow } from "../fight/order.ts";
import { capsOf } from "../sheets/building.ts";
import { EFFECTS } from "../table/effect-kinds.ts";
import { effectOn, passTime, secretOn } from "../table/effects.ts";
import {
  choices,
  find,
  ghostOf,
  keep,
  looseGhosts,
  mine,
  nameOf,
  nextTo,
  pick,
  route,
  seatOf,
  whereIs,
} from "../table/lookup.ts";
import type { Buster, Person } from "../table/people.ts";
import { MOST_HARM } from "../table/shapes.ts";
import { clueFor, locate, uncover } from "../table/sightings.ts";
import type { Act, Clue, Effect, Go, State, Table } from "../table/state.ts";

const attempt = ({ room }: Buster, what: string): string => `${room} ${what}`;

export function noteTried({ job }: State, buster: Buster, what: string): void {
  if (job && !job.tried.includes(attempt(buster, what))) keep(job.tried, attempt(buster, what), 60);
}

export function hasTried({ job }: Table, buster: Buster, what: string): boolean {
  return job?.tried.includes(attempt(buster, what)) ?? false;
}

export const go: Act<{ room: string; together?: boolean }> = {
  id: "go",
  label: "Go to a room",
  by: "player",
  starts: "A move through the site",
  reveals: true,
  blocked: (seen) => whyNotNow(seen, "move", "site"),
  form({ view, seat }) {
    const { room } = mine(view, seat);
    const rooms = view.fight ? nextTo(view, room) : view.rooms.filter(({ id }) => route(view, room, id)?.length);
    return {
      room: pick("To", choices(rooms)),
      together: () => (view.fight ? undefined : { type: "toggle", label: "The others here come too", initial: true }),
    };
  },
  *run(play, { room, together }) {
    const { state } = play;
    const buster = mine(state, play.seat);
    const minutes = route(state, buster.room, room)?.length ?? 1;
    const follows = (one: Buster): boolean =>
      one.room === buster.room && !whyUnable(state, one) && !whyStuck(state, one);
    const party = state.busters.filter((one) => one === buster || (together && isActive(one) && follows(one)));
    for (const one of party) one.room = room;
    play.say(
      () => `${party.length > 1 ? `${buster.name} leads the way` : `${buster.name} goes`} to ${whereIs(state, room)}.`,
    );
    const lurking = looseGhosts(state).some(
      (ghost) => ghost.room === room && !find(state.sightings, ghost.id)?.manifest,
    );
    for (const one of party) {
      if (lurking && traitOf(state, one, "Danger Sense"))
        play.say(() => `The hair rises on ${one.name}'s neck.`, { rule: "danger-sense", to: [seatOf(one)] });
    }
    if (state.fight) yield* endGo(play, buster);
    else passTime(play, minutes);
  },
};

/** With nothing to find the roll looks the same, so that failing tells nothing. */
function* lookFor(
  play: Go,
  test: (tn: number) => Test,
  clue: Clue | undefined,
  otherwise: string,
  veil?: Effect,
): Rule {
  const made = test(clue?.tn ?? 4);
  made.blind = true;
  if (veil) adjust(made, EFFECTS[veil.kind], "target", veil.amount, true);
  if ((yield* successes(made)) > 0 && clue) uncover(play, clue);
  else play.say(otherwise, { rule: made.rule });
}

const overTns = (test: (tn: number) => Test) => [4, 6].map((tn) => chanceOf(() => successes(test(tn)), `If TN ${tn}:`));

function searching(table: Table, buster: Buster): (tn: number) => Test {
  const when = traitOf(table, buster, "Blind") ? (["smell"] as const) : (["sight", buster.sense] as const);
  return (tn) =>
    skillTest(table, buster, { skill: "brains", tn, when, what: `${buster.name} searches`, rule: "clues" });
}

export const search: Act = {
  id: "search",
  label: "Search the room",
  hint: "Brains, and ten minutes.",
  by: "player",
  rule: "clues",
  blocked: (seen) => whyNotNow(seen, "other", "calm site"),
  odds: ({ view, seat }) => overTns(searching(view, mine(view, seat))),
  *run(play) {
    const { state } = play;
    const buster = mine(state, play.seat);
    const room = find(state.rooms, buster.room);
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

export function witnesses(table: Table, { room }: Buster): Person[] {
  return table.people.filter((one) => one.room === room && !conditionOf(table, one));
}

/** Anybody can ask questions: Negotiation if it is the better, or else plain Cool. */
export function talent(buster: Buster, skill: string, attribute: "cool" | "brains"): string {
  return skillOf(buster, skill) >= buster.attributes[attribute] ? skill : attribute;
}

function asking(table: Table, buster: Buster, id: string): (tn: number) => Test {
  const when = find(table.people, id)?.official ? (["charm", "officials"] as const) : (["charm"] as const);
  const what = `${buster.name} questions ${nameOf(table, id)}`;
  return (tn) =>
    skillTest(table, buster, { skill: talent(buster, "Negotiation", "cool"), tn, when, what, rule: "clues" });
}

export const interview: Act<{ person: string }> = {
  id: "interview",
  label: "Question somebody",
  hint: "Negotiation or Cool, and ten minutes.",
  by: "player",
  rule: "clues",
  blocked(seen) {
    const reason = whyNotNow(seen, "other", "calm site");
    if (reason) return reason;
    const buster = mine(seen.view, seen.seat);
    if (effectOn(seen.view, buster.room, "silence")) return "There is no sound here at all.";
    return witnesses(seen.view, buster).length === 0 ? "There is nobody here to ask." : undefined;
  },
  form: ({ view, seat }) => ({ person: pick("Who", choices(witnesses(view, mine(view, seat)))) }),
  odds: ({ view, seat }, { person }) => overTns(asking(view, mine(view, seat), person)),
  *run(play, { person }) {
    const { state } = play;
    const buster = mine(state, play.seat);
    const witness = find(state.people, person);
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

type Study = "books" | "specimen";

function studying(table: Table, buster: Buster, means: Study): (tn: number) => Test {
  const skill =
    means === "specimen" && skillOf(buster, "Chemistry") > skillOf(buster, "Research") ? "Chemistry" : "Research";
  const gear = means === "books" ? carried(table, buster, "Laptop") : undefined;
  return (tn) =>
    skillTest(table, buster, { skill, tn, gear, what: `${buster.name} does the research`, rule: "research" });
}

function studyTime(table: Table, buster: Buster, means: Study): number {
  if (means === "specimen") return carried(table, buster, "Portable Lab") ? 30 : 120;
  const laptop = carried(table, buster, "Laptop");
  return Math.ceil((laptop ? minutesWith(laptop, 30) : 60) / Math.max(1, traitOf(table, buster, "Fast Reader")));
}

const capFor = ({ franchise }: Table, means: Study): number =>
  capsOf(franchise.building)[means === "books" ? "books" : "specimens"];

export const research: Act<{ means: Study }> = {
  id: "research",
  label: "Research",
  hint: "Your headquarters limits how deep you can go.",
  by: "player",
  rule: "research",
  blocked: (seen) => whyNotNow(seen, "other", "calm site"),
  form({ view, seat }) {
    const option = (value: Study, label: string) => {
      return {
        value,
        label,
        hint: `Up to TN ${capFor(view, value)}; ${studyTime(view, mine(view, seat), value)} minutes.`,
      };
    };
    return { means: pick("In", [option("books", "Books and records"), option("specimen", "A specimen")]) };
  },
  odds({ view, seat }, { means }) {
    const tn = capFor(view, means);
    return [chanceOf(() => successes(studying(view, mine(view, seat), means)(tn)), `If there is a clue at TN ${tn}`)];
  },
  *run(play, { means }) {
    const { state } = play;
    const buster = mine(state, play.seat);
    const minutes = studyTime(state, buster, means);
    const all = state.hidden.clues.filter((clue) => clue.means === means);
    const clue = all.find(({ tn }) => tn <= capFor(state, means));
    const beyond = `${buster.name} would need a better ${means === "books" ? "library" : "laboratory"} to get any further.`;
    noteTried(state, buster, means);
    yield* lookFor(play, studying(state, buster, means), clue, all.length > 0 && !clue ? beyond : "Nothing turns up.");
    const laptop = means === "books" && carried(state, buster, "Laptop");
    if (laptop) laptop.drain = Math.min(MOST_HARM, laptop.drain + minutes);
    yield* endGo(play, buster, minutes);
  },
};

export const pointOut: Act<{ ghost: string }> = {
  id: "point-out",
  label: "Point it out",
  hint: "Tell the team what only you can see.",
  by: "player",
  rule: "invisibility",
  reveals: true,
  blocked: ({ view }) => (view.glimpses.length === 0 ? "You see nothing that the others do not." : undefined),
  form: ({ view }) => ({ ghost: pick("Ghost", choices(view.glimpses)) }),
  apply(play, input) {
    const ghost = ghostOf(play.state, input.ghost);
    if (!ghost) return;
    const sighting = locate(play.state, ghost);
    sighting.seen = true;
    play.say(() => `${mine(play.state, play.seat).name} points: ${sighting.name} is here. ${ghost.looks}`.trim());
  },
};
