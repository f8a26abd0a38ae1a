import { LIMITS } from "../../../../adventure/format.ts";
import { doorsOf } from "../../../../adventure/layout.ts";
import { chart } from "../../../../adventure/running/places.ts";
import { thePlace } from "../../../../adventure/running/text.ts";
import { isRunning, type Running } from "../../../../adventure/state.ts";
import type { Action, OfferContext } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import {
  nameField,
  numberField,
  pickAmong,
  pickField,
  picksField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { whyFull, whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Named } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { MOST, MOST_POWER } from "../../catalogue/limits.ts";
import { spotAt } from "../../state/ghosts.ts";
import { onSite } from "../../state/job.ts";
import { nameOf, trueName } from "../../state/names.ts";
import { thingsIn } from "../../state/roster.ts";
import type { State } from "../../state/schema.ts";
import { allRooms, bookAt } from "../../state/script.ts";
import { MOST_YARDS } from "../../state/site.ts";
import { dialect } from "../../story/dialect.ts";
import type { Room } from "../../story/fields.ts";
import type { View } from "../../view/view.ts";
import { markSpot } from "../sightings.ts";

// What a GM changes on a site in play. Rooms, people and clues are added as any adventure's are.

export const NOWHERE = "nowhere";

export const whyNoSite = ({ view }: OfferContext<View>): string | undefined =>
  onSite(view) && allRooms(view).length > 0 ? undefined : "Open a job first.";

const roomField = (view: View, label = "In") =>
  pickField(label, choicesAmong(allRooms(view)), { initial: view.busters[0]?.room ?? undefined });

/** Replaces the adventure's rooms, and brings the players' map up to date. */
function redraw(play: Play<State>, change: (room: Room) => Room): void {
  const { state } = play;
  const script = bookAt(state)?.script;
  if (!script || !isRunning(state)) return;
  state.script = { ...script, places: script.places.map(change) };
  chart(dialect, play as Play<Running<State>>);
}

function doorsFrom(view: View, room: string): string[] {
  return (bookAt(view)?.ways.get(room) ?? []).map(({ to }) => to);
}

export const setDoors: Action<State, View, { room: string; doors: string[] }> = {
  id: "set-doors",
  label: "Change a room's doors",
  hint: "On a site with no doors at all, every room leads to every other.",
  by: "gm",
  blocked: whyNoSite,
  form: ({ view }) => ({
    room: roomField(view, "Room"),
    doors: ({ room }) =>
      picksField("It opens onto", choicesAmong(allRooms(view).filter(({ id }) => id !== room)), {
        initial: doorsFrom(view, room).slice(0, LIMITS.doors),
        max: LIMITS.doors,
      }),
  }),
  edits: ({ view }, { room }) => ({ doors: doorsFrom(view, room) }),
  apply(play, { room, doors }) {
    const { state } = play;
    const book = bookAt(state);
    // A door that stays is as secret and as locked as it was.
    const drawn = doors.map((id) => ({
      ...book?.ways.get(room)?.find(({ to }) => to === id),
      to: trueName(state, id),
    }));
    redraw(play, (one) => ({
      ...one,
      doors: one.id === room ? drawn : doorsOf(one).filter(({ to }) => book?.find("places", to)?.id !== room),
    }));
    play.say(GM_ONLY, `The doors of ${thePlace(trueName(state, room))} are redrawn.`);
  },
};

export const dressRoom: Action<State, View, { room: string; dark: boolean; away: number }> = {
  id: "dress-room",
  label: "Darken a room, or set it apart",
  by: "gm",
  blocked: whyNoSite,
  form({ view }) {
    const now = (room: string) => findById(view.rooms, room) ?? bookAt(view)?.get("places", room);
    return {
      room: roomField(view, "Room"),
      dark: ({ room }) => toggleField("It is dark", { rule: "darkness", initial: now(room)?.dark }),
      away: ({ room }) =>
        numberField("Yards from the rest of the site", 0, MOST_YARDS, { rule: "distances", initial: now(room)?.away }),
    };
  },
  apply(play, { room, dark, away }) {
    const entered = findById(play.state.rooms, room);
    if (entered) Object.assign(entered, { dark, away });
    else redraw(play, (one) => (one.id === room ? { ...one, dark, away } : one));
    const told = `${trueName(play.state, room)} is ${dark ? "dark" : "lit"}${away > 0 ? `, and ${away} yards off` : ""}.`;
    play.say(entered ? ALL : GM_ONLY, told);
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
    play.say(GM_ONLY, `${trueName(state, room)} is a place of power ${power}, with residue ${residue}.`, {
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

export const addThing: Action<State, View, { name: string; room: string }> = {
  id: "add-thing",
  label: "Add an object",
  by: "gm",
  blocked: whyNoSite,
  form: ({ view }) => ({ name: nameField("Name"), room: roomField(view) }),
  objection({ view }, { room }) {
    const there = findById(view.rooms, room) ? thingsIn(view, room) : bookAt(view)?.get("places", room)?.things;
    return (there?.length ?? 0) >= MOST.thingsInARoom
      ? `A room holds at most ${MOST.thingsInARoom} objects.`
      : whyFull(view.things, MOST.things, "objects");
  },
  apply(play, { name, room }) {
    const { state } = play;
    const entered = findById(state.rooms, room);
    if (entered) state.things.push({ id: play.newId(), name, room, damage: 0 });
    else redraw(play, (one) => (one.id === room ? { ...one, things: [...one.things, name] } : one));
    play.say(entered ? ALL : GM_ONLY, `${capitalised(name)} is in ${thePlace(trueName(state, room))}.`);
  },
};
