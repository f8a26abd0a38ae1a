import { choicesOf } from "../../../engine/fields.ts";
import type { Named } from "../../../engine/names.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { capitalised } from "../../../engine/words.ts";
import { namesOf } from "../catalogue/entries.ts";
import { WEAPONS, type WeaponName } from "../catalogue/skills.ts";
import { choices, drop, find, nameOf, nextTo, number, onSite, pick, text, whereIs, whyFull } from "../table/lookup.ts";
import { MOST, MOST_POWER } from "../table/shapes.ts";
import { spotOf } from "../table/sightings.ts";
import {
  type Act,
  type Clue,
  FACTS,
  MEANS,
  MOST_YARDS,
  type Room,
  type Sees,
  type State,
  type View,
} from "../table/state.ts";
import { personOf, roomOf } from "./job.ts";

export const NOWHERE = "nowhere";

export const whyNoSite = ({ view }: Sees): string | undefined =>
  onSite(view) && view.rooms.length > 0 ? undefined : "Open a job first.";

const roomField = (view: View, label = "In") => pick(label, choices(view.rooms), view.busters[0]?.room);

/** The free square of the map that is nearest to a room. */
function squareNear(rooms: readonly Room[], near: Room | undefined): [x: number, y: number] {
  const far = ([x, y]: [number, number]): number =>
    Math.abs(x - (near?.x ?? 0)) + Math.abs(y - (near?.y ?? 0)) + (x > 2 ? 3 : 0);
  const squares = Array.from({ length: 36 }, (_, at): [number, number] => [at % 6, Math.floor(at / 6)]);
  return (
    squares
      .filter(([x, y]) => !rooms.some((room) => room.x === x && room.y === y))
      .sort((a, b) => far(a) - far(b))[0] ?? [0, 0]
  );
}

export const addRoom: Act<{ name: string; doors: string[]; dark: boolean; away: number }> = {
  id: "add-room",
  label: "Add a room",
  by: "gm",
  blocked: ({ view }) => (onSite(view) ? whyFull(view.rooms, MOST.rooms, "rooms") : "Open a job first."),
  form: ({ view }) => ({
    name: text("Name", 80, true),
    doors: {
      type: "picks",
      label: "With doors to",
      choices: choices(view.rooms),
      initial: view.rooms.slice(-1).map(({ id }) => id),
    },
    dark: { type: "toggle", label: "It is dark", rule: "darkness" },
    away: { ...number("Yards from the rest of the site", 0, MOST_YARDS), rule: "distances", advanced: true },
  }),
  apply(play, { name, doors, dark, away }) {
    const { rooms } = play.state;
    rooms.push({ ...roomOf(play.newId(), name, ...squareNear(rooms, find(rooms, doors[0])), [...doors]), dark, away });
    play.say(ALL, `The map gains ${name}.`);
  },
};

export const setDoors: Act<{ room: string; doors: string[] }> = {
  id: "set-doors",
  label: "Change a room's doors",
  by: "gm",
  blocked: whyNoSite,
  form: ({ view }) => ({
    room: roomField(view, "Room"),
    doors: ({ room }) => ({
      type: "picks",
      label: "It opens onto",
      choices: choices(view.rooms.filter(({ id }) => id !== room)),
      initial: nextTo(view, room).map(({ id }) => id),
    }),
  }),
  edits: ({ view }, { room }) => ({ doors: nextTo(view, room).map(({ id }) => id) }),
  apply(play, { room, doors }) {
    for (const one of play.state.rooms)
      one.doors = one.id === room ? [...doors] : one.doors.filter((id) => id !== room);
    play.say(ALL, `The doors of ${nameOf(play.state, room)} are redrawn.`);
  },
};

export const chargeRoom: Act<{ room: string; power: number; residue: number }> = {
  id: "charge-room",
  label: "Make a place of power",
  by: "gm",
  rule: "places",
  blocked: whyNoSite,
  form: ({ view }) => ({
    room: roomField(view, "Room"),
    power: {
      ...number("Rating", 0, MOST_POWER, 1),
      hint: "1: one bad memory. 5: notorious. 8: spirits show. 9 and up: a legend ended here.",
    },
    residue: number("The Power of whatever left residue here", 0, MOST_POWER),
  }),
  edits({ view }, { room }) {
    const { power = 0, residue = 0 } = find(view.hidden?.spots ?? [], room) ?? {};
    return { power, residue };
  },
  apply(play, { room, power, residue }) {
    const { state } = play;
    Object.assign(spotOf(state, room), { power, residue });
    play.say(GM_ONLY, `${nameOf(state, room)} is a place of power ${power}, with residue ${residue}.`, {
      rule: "places",
    });
  },
};

const taintable = (view: View): Named[] => [...view.things, ...view.people, ...view.busters.filter(({ room }) => room)];

export const taint: Act<{ on: string; residue: number }> = {
  id: "taint",
  label: "Leave residue on somebody or something",
  by: "gm",
  rule: "residue",
  blocked: (seen) => whyNoSite(seen) ?? (taintable(seen.view).length ? undefined : "The site is empty."),
  form: ({ view }) => ({
    on: pick("On", choices(taintable(view))),
    residue: number("The Power of whatever left it", 0, MOST_POWER, 5),
  }),
  apply(play, { on, residue }) {
    spotOf(play.state, on).residue = residue;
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

export const addPerson: Act<Extra> = {
  id: "add-person",
  label: "Add a person",
  by: "gm",
  blocked: (seen) => whyNoSite(seen) ?? whyFull(seen.view.people, MOST.people, "people"),
  form: ({ view }) => ({
    name: text("Name", 80, true),
    role: text("Who they are", 400),
    room: roomField(view),
    rating: { ...number("Every attribute and fighting skill", 1, 8, 3), advanced: true },
    weapon: {
      ...pick(
        "Armed with",
        namesOf(WEAPONS).map((value) => ({ value, label: value })),
      ),
      advanced: true,
    },
    official: { type: "toggle", label: "An official", advanced: true },
    story: {
      ...pick(
        "Their story (secret)",
        choicesOf({ true: "True", lying: "A lie", mistaken: "False, but they believe it" }),
      ),
      advanced: true,
    },
    thoughts: { ...text("What is on their mind (secret)", 400), advanced: true },
  }),
  apply(play, { name, role, room, rating, weapon, official, story, thoughts }) {
    const { people, hidden } = play.state;
    const id = play.newId();
    people.push({ ...personOf(id, name, room, rating), role, weapon, official });
    drop(hidden.minds, (mind) => !find(people, mind.id));
    hidden.minds.push({ id, story, thoughts });
    play.say(ALL, `${name}${role && `, ${role},`} is in ${whereIs(play.state, room)}.`);
    // The site is cleared after the job, and the log keeps what was written.
    if (thoughts) play.say(GM_ONLY, `On ${name}'s mind: ${thoughts}`);
  },
};

export const addThing: Act<{ name: string; room: string }> = {
  id: "add-thing",
  label: "Add an object",
  by: "gm",
  blocked: (seen) => whyNoSite(seen) ?? whyFull(seen.view.things, MOST.things, "objects"),
  form: ({ view }) => ({ name: text("Name", 80, true), room: roomField(view) }),
  apply(play, { name, room }) {
    play.state.things.push({ id: play.newId(), name, room, damage: 0 });
    play.say(ALL, `${capitalised(name)} is in ${whereIs(play.state, room)}.`);
  },
};

/** Where a clue that is found this way can be. */
function holdersOf(view: View, means: Clue["means"]): Named[] {
  if (means === "interview") return view.people;
  return means === "moment" || means === "photo" ? [...view.rooms, ...taintable(view)] : view.rooms;
}

export const addClue: Act<Pick<Clue, "text" | "means" | "tn" | "tells"> & { at: string; ghost?: string }> = {
  id: "add-clue",
  label: "Hide a clue",
  by: "gm",
  rule: "clues",
  blocked: (seen) => whyNoSite(seen) ?? whyFull(seen.view.hidden?.clues, MOST.clues, "clues"),
  form({ view }) {
    const ghosts = view.hidden?.ghosts ?? [];
    const facts = choicesOf(FACTS).filter(({ value }) => value === "nothing" || ghosts.length > 0);
    return {
      text: text("What they learn", 400, true),
      means: pick("Found by", choicesOf(MEANS)),
      at: ({ means }) => pick("Where", [{ value: NOWHERE, label: "Anywhere" }, ...choices(holdersOf(view, means))]),
      tn: number("Target number", 2, 20, 4),
      tells: pick("It tells them", facts),
      ghost: ({ tells }) => (tells === "nothing" ? undefined : pick("Of", choices(ghosts))),
    };
  },
  apply(play, { at, ghost = null, ...clue }) {
    play.state.hidden.clues.push({ ...clue, id: play.newId(), at: at === NOWHERE ? null : at, ghost });
    play.say(GM_ONLY, `A clue is hidden: ${clue.text}`);
  },
};
