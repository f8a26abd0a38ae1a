import type { Action, OfferContext } from "../../../../engine/action.ts";
import { choicesAmong, choicesFrom, choicesOf } from "../../../../engine/fields.ts";
import {
  nameField,
  numberField,
  pickAmong,
  pickField,
  pickOf,
  picksField,
  textField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { findById, idsOf, removeWhere } from "../../../../engine/lists.ts";
import type { Named } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { LONGEST_LINE, MOST, MOST_POWER } from "../../catalogue/limits.ts";
import { WEAPONS, type WeaponName } from "../../catalogue/skills.ts";
import { allGhosts, spotAt } from "../../state/ghosts.ts";
import { onSite } from "../../state/job.ts";
import { nextTo } from "../../state/map.ts";
import { nameOf, whereIs } from "../../state/names.ts";
import type { State } from "../../state/schema.ts";
import { personOf, roomOf } from "../../state/setup.ts";
import { type Clue, FACTS, MEANS, MOST_YARDS, type SiteRoom } from "../../state/site.ts";
import type { View } from "../../view.ts";
import { markSpot } from "../sightings.ts";

export const NOWHERE = "nowhere";

export const whyNoSite = ({ view }: OfferContext<View>): string | undefined =>
  onSite(view) && view.rooms.length > 0 ? undefined : "Open a job first.";

const roomField = (view: View, label = "In") =>
  pickField(label, choicesAmong(view.rooms), { initial: view.busters[0]?.room ?? undefined });

/** The free square of the map that is nearest to a room. */
function squareNear(rooms: readonly SiteRoom[], near: SiteRoom | undefined): [x: number, y: number] {
  const far = ([x, y]: [number, number]): number =>
    Math.abs(x - (near?.x ?? 0)) + Math.abs(y - (near?.y ?? 0)) + (x > 2 ? 3 : 0);
  const squares = Array.from({ length: 36 }, (_, at): [number, number] => [at % 6, Math.floor(at / 6)]);
  return (
    squares
      .filter(([x, y]) => !rooms.some((room) => room.x === x && room.y === y))
      .sort((a, b) => far(a) - far(b))[0] ?? [0, 0]
  );
}

export const addRoom: Action<State, View, { name: string; doors: string[]; dark: boolean; away: number }> = {
  id: "add-room",
  label: "Add a room",
  by: "gm",
  blocked: ({ view }) => (onSite(view) ? whyFull(view.rooms, MOST.rooms, "rooms") : "Open a job first."),
  form: ({ view }) => ({
    name: nameField("Name"),
    doors: picksField("With doors to", choicesAmong(view.rooms), { initial: idsOf(view.rooms.slice(-1)) }),
    dark: toggleField("It is dark", { rule: "darkness" }),
    away: numberField("Yards from the rest of the site", 0, MOST_YARDS, { rule: "distances", advanced: true }),
  }),
  apply(play, { name, doors, dark, away }) {
    const { rooms } = play.state;
    rooms.push({
      ...roomOf(play.newId(), name, ...squareNear(rooms, findById(rooms, doors[0])), [...doors]),
      dark,
      away,
    });
    play.say(ALL, `The map gains ${name}.`);
  },
};

export const setDoors: Action<State, View, { room: string; doors: string[] }> = {
  id: "set-doors",
  label: "Change a room's doors",
  by: "gm",
  blocked: whyNoSite,
  form: ({ view }) => ({
    room: roomField(view, "Room"),
    doors: ({ room }) =>
      picksField("It opens onto", choicesAmong(view.rooms.filter(({ id }) => id !== room)), {
        initial: idsOf(nextTo(view, room)),
      }),
  }),
  edits: ({ view }, { room }) => ({ doors: idsOf(nextTo(view, room)) }),
  apply(play, { room, doors }) {
    for (const one of play.state.rooms)
      one.doors = one.id === room ? [...doors] : one.doors.filter((id) => id !== room);
    play.say(ALL, `The doors of ${nameOf(play.state, room)} are redrawn.`);
  },
};

export const chargeRoom: Action<State, View, { room: string; power: number; residue: number }> = {
  id: "charge-room",
  label: "Make a place of power",
  by: "gm",
  rule: "places",
  blocked: whyNoSite,
  form: ({ view }) => ({
    room: roomField(view, "Room"),
    power: numberField("Rating", 0, MOST_POWER, {
      initial: 1,
      hint: "1: one bad memory. 5: notorious. 8: spirits show. 9 and up: a legend ended here.",
    }),
    residue: numberField("The Power of whatever left residue here", 0, MOST_POWER),
  }),
  edits({ view }, { room }) {
    const { power = 0, residue = 0 } = spotAt(view, room) ?? {};
    return { power, residue };
  },
  apply(play, { room, power, residue }) {
    const { state } = play;
    Object.assign(markSpot(state, room), { power, residue });
    play.say(GM_ONLY, `${nameOf(state, room)} is a place of power ${power}, with residue ${residue}.`, {
      rule: "places",
    });
  },
};

const taintable = (view: View): Named[] => [...view.things, ...view.people, ...view.busters.filter(({ room }) => room)];

export const taint: Action<State, View, { on: string; residue: number }> = {
  id: "taint",
  label: "Leave residue on somebody or something",
  by: "gm",
  rule: "residue",
  blocked: (seen) => whyNoSite(seen) ?? whyNone(taintable(seen.view), "The site is empty."),
  form: ({ view }) => ({
    on: pickAmong("On", taintable(view)),
    residue: numberField("The Power of whatever left it", 0, MOST_POWER, { initial: 5 }),
  }),
  apply(play, { on, residue }) {
    markSpot(play.state, on).residue = residue;
    play.say(GM_ONLY, `${capitalised(nameOf(play.state, on))} carries residue of Power ${residue}.`, {
      rule: "residue",
    });
  },
};

type Mind = State["hidden"]["minds"][number];

interface Extra extends Omit<Mind, "id"> {
  name: string;
  role: string;
  room: string;
  rating: number;
  weapon: WeaponName;
  official: boolean;
}

export const addPerson: Action<State, View, Extra> = {
  id: "add-person",
  label: "Add a person",
  by: "gm",
  blocked: (seen) => whyNoSite(seen) ?? whyFull(seen.view.people, MOST.people, "people"),
  form: ({ view }) => ({
    name: nameField("Name"),
    role: textField("Who they are", LONGEST_LINE),
    room: roomField(view),
    rating: numberField("Every attribute and fighting skill", 1, 8, { initial: 3, advanced: true }),
    weapon: pickField("Armed with", choicesFrom(keysOf(WEAPONS)), { advanced: true }),
    official: toggleField("An official", { advanced: true }),
    story: pickOf(
      "Their story (secret)",
      { true: "True", lying: "A lie", mistaken: "False, but they believe it" },
      { advanced: true },
    ),
    thoughts: textField("What is on their mind (secret)", LONGEST_LINE, { advanced: true }),
  }),
  apply(play, { name, role, room, rating, weapon, official, story, thoughts }) {
    const { people, hidden } = play.state;
    const id = play.newId();
    people.push({ ...personOf(id, name, room, rating), role, weapon, official });
    removeWhere(hidden.minds, (mind) => !findById(people, mind.id));
    hidden.minds.push({ id, story, thoughts });
    play.say(ALL, `${name}${role && `, ${role},`} is in ${whereIs(play.state, room)}.`);
    // The site is cleared after the job, and the log keeps what was written.
    if (thoughts) play.say(GM_ONLY, `On ${name}'s mind: ${thoughts}`);
  },
};

export const addThing: Action<State, View, { name: string; room: string }> = {
  id: "add-thing",
  label: "Add an object",
  by: "gm",
  blocked: (seen) => whyNoSite(seen) ?? whyFull(seen.view.things, MOST.things, "objects"),
  form: ({ view }) => ({ name: nameField("Name"), room: roomField(view) }),
  apply(play, { name, room }) {
    play.state.things.push({ id: play.newId(), name, room, damage: 0 });
    play.say(ALL, `${capitalised(name)} is in ${whereIs(play.state, room)}.`);
  },
};

/** Where a clue that is found this way can be. */
function hidingPlaces(view: View, means: Clue["means"]): Named[] {
  if (means === "interview") return view.people;
  return means === "moment" || means === "photo" ? [...view.rooms, ...taintable(view)] : view.rooms;
}

interface NewClue extends Pick<Clue, "text" | "means" | "tn" | "tells"> {
  at: string;
  ghost?: string;
}

export const addClue: Action<State, View, NewClue> = {
  id: "add-clue",
  label: "Hide a clue",
  by: "gm",
  rule: "clues",
  blocked: (seen) => whyNoSite(seen) ?? whyFull(seen.view.hidden?.clues, MOST.clues, "clues"),
  form({ view }) {
    const ghosts = allGhosts(view);
    const facts = choicesOf(FACTS).filter(({ value }) => value === "nothing" || ghosts.length > 0);
    return {
      text: textField("What they learn", LONGEST_LINE, { required: true }),
      means: pickOf("Found by", MEANS),
      at: ({ means }) =>
        pickField("Where", [{ value: NOWHERE, label: "Anywhere" }, ...choicesAmong(hidingPlaces(view, means))]),
      tn: numberField("Target number", 2, 20, { initial: 4 }),
      tells: pickField("It tells them", facts),
      ghost: ({ tells }) => (tells === "nothing" ? undefined : pickAmong("Of", ghosts)),
    };
  },
  apply(play, { at, ghost = null, ...clue }) {
    play.state.hidden.clues.push({ ...clue, id: play.newId(), at: at === NOWHERE ? null : at, ghost });
    play.say(GM_ONLY, `A clue is hidden: ${clue.text}`);
  },
};
