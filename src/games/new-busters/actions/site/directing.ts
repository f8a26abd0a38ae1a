import { dismiss } from "../../../../adventure/running/people.ts";
import { chart } from "../../../../adventure/running/places.ts";
import { thePlace } from "../../../../adventure/running/text.ts";
import { isRunning, type Running, storyUnderWay } from "../../../../adventure/state.ts";
import type { Action } from "../../../../engine/action.ts";
import { nameField, numberField, pickAmong, pickField, pickOf, proseField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { unplayed } from "../../../../engine/kit/seats.ts";
import { findById, removeById, removeWhere } from "../../../../engine/lists.ts";
import { foldName, type Named } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised, plural } from "../../../../engine/words.ts";
import { EFFECTS } from "../../catalogue/effects.ts";
import { rollSum } from "../../checks/dice.ts";
import type { Mortal } from "../../state/characters.ts";
import { secretOn } from "../../state/condition.ts";
import { allGhosts, ghostOf } from "../../state/ghosts.ts";
import { onSite } from "../../state/job.ts";
import { busterOf } from "../../state/lookups.ts";
import { trueName, whereIs } from "../../state/names.ts";
import { mortalOf, mortalOrThing, mortalsOf } from "../../state/roster.ts";
import type { ActiveEffect, State, WithSecrets } from "../../state/schema.ts";
import { allRooms, bookAt } from "../../state/script.ts";
import { jobOf } from "../../state/setup.ts";
import { dialect } from "../../story/dialect.ts";
import type { View } from "../../view/view.ts";
import { refreshScene } from "../crew/recovery.ts";
import { endEffectOn, endEffects } from "../effects.ts";
import { endBeat, proceed } from "../fight/flow.ts";
import { whyFighting } from "../gates.ts";
import { hurt, loseCool } from "../harm.ts";
import { carry, moveGhost } from "../moving.ts";
import { placeThoseSeen, release } from "../sightings.ts";
import { passTime } from "../time.ts";
import { whyNoSite } from "./staging.ts";

/** Makes what the table sees agree with the GM's secrets, after something has been moved, removed or overridden. */
export function settle(play: Play<State>): void {
  const { state } = play;
  placeThoseSeen(state);
  for (const sighting of state.sightings) if (sighting.fate || !sighting.manifest) release(sighting);
  for (const met of storyUnderWay(state)?.people ?? []) met.at = findById(state.people, met.id)?.room ?? "";
  const script = bookAt(state)?.script;
  if (script && isRunning(state) && !onSite(state)) state.job = { ...(state.job ?? jobOf(script)), ending: null };
  if (state.job && !storyUnderWay(state)) state.job.ending ??= "The job is over.";
  if (state.job?.ending === null) removeWhere(state.sightings, ({ id }) => !ghostOf(state, id));
}

export const narration: Action<State, View, { words: string }> = {
  id: "narrate",
  label: "Narrate",
  by: "gm",
  form: () => ({ words: proseField("What happens", { required: true }) }),
  apply(play, { words }) {
    narrate(play, words);
    if (!play.state.fight) endBeat(play.state);
  },
};

export const newScene: Action<State, View, { title: string }> = {
  id: "new-scene",
  label: "New scene",
  hint: "Power Pools refresh.",
  by: "gm",
  rule: "pools",
  starts: "A scene",
  blocked: ({ view }) => whyFighting(view),
  form: () => ({ title: nameField("Title", { initial: "Later" }) }),
  apply(play, { title }) {
    play.say(ALL, title, { voice: "scene" });
    refreshScene(play);
  },
};

export const wait: Action<State, View, { minutes: number }> = {
  id: "pass-time",
  label: "Let time pass",
  by: "gm",
  starts: "A wait",
  blocked: ({ view }) => whyFighting(view),
  form: () => ({ minutes: numberField("Minutes", 1, 100_000, { initial: 10 }) }),
  *run(play, { minutes }) {
    play.say(ALL, `${plural(minutes, "minute")} later.`);
    passTime(play, minutes);
    yield* proceed(play);
  },
};

const movable = (view: WithSecrets) => [...mortalsOf(view), ...allGhosts(view), ...view.things];

export const putInRoom: Action<State, View, { who: string; room: string }> = {
  id: "place",
  label: "Put somebody in a room",
  by: "gm",
  blocked: (seen) => whyNoSite(seen) ?? whyNone(movable(seen.view), "There is nobody to move."),
  form: ({ view }) => ({
    who: pickAmong("Who or what", movable(view)),
    room: pickAmong("In", allRooms(view)),
  }),
  *run(play, { who, room }) {
    const { state } = play;
    const [ghost, moved] = [ghostOf(state, who), mortalOrThing(state, who)];
    if (ghost) moveGhost(play, ghost, room);
    if (moved) {
      carry(play, moved, room);
      // A buster is about to see the room.
      const where = busterOf(state, who)?.seat ? thePlace(trueName(state, room)) : whereIs(state, room);
      const to = secretOn(state, who, "concealed") ? GM_ONLY : ALL;
      play.say(to, `${capitalised(moved.name)} is in ${where}.`);
    }
    yield* proceed(play);
  },
};

/** A room can go when nothing is in it, now or in the adventure. */
function emptyRooms(view: WithSecrets): Named[] {
  const book = bookAt(view);
  if (!book) return [];
  const { places, people, clues, foes, scenes } = book.script;
  const used = new Set([
    ...[...people, ...clues, ...foes, ...scenes].map((part) => book.placeOf(part)),
    ...movable(view).map(({ room }) => room),
  ]);
  return places.slice(1).filter(({ id }) => !used.has(id) && id !== view.story?.here);
}

function unreached(view: WithSecrets): Named[] {
  const { people = [], clues = [] } = bookAt(view)?.script ?? {};
  const known = [...(view.story?.people ?? []), ...(view.story?.clues ?? [])];
  const isAsked = ({ name }: Named): boolean => clues.some(({ from }) => from && foldName(from) === foldName(name));
  const parts = [
    ...people.filter((one) => !isAsked(one)),
    ...clues.map(({ id, name }) => ({ id, name: `Clue: ${name}` })),
  ];
  return parts.filter(({ id }) => !findById(known, id));
}

const removable = (view: WithSecrets): Named[] => [
  ...view.people,
  ...allGhosts(view),
  ...view.things,
  ...unplayed(view.busters),
  ...view.customs,
  ...(onSite(view) ? [...emptyRooms(view), ...unreached(view)] : []),
];

/** Somebody who has been met stays in the story, as gone. */
function strikeOut(play: Play<State>, what: string): void {
  const { state } = play;
  if (!isRunning(state)) return;
  const { story, script, progress } = state;
  const named = bookAt(state)?.any(what);
  if (named?.kind === "people" && findById(story.people, what))
    dismiss(dialect, play as Play<Running<State>>, named.part);
  else if (named) {
    removeById(progress.finds, what);
    removeById(story.places, what);
    removeWhere(story.asked, ({ place }) => place === what);
    if (story.hint === what) story.hint = "";
    const parts: readonly Named[] = script[named.kind];
    state.script = { ...script, [named.kind]: parts.filter(({ id }) => id !== what) };
    chart(dialect, play as Play<Running<State>>);
  }
}

export const remove: Action<State, View, { what: string }> = {
  id: "remove",
  label: "Remove something",
  by: "gm",
  blocked: ({ view }) => whyNone(removable(view), "There is nothing to remove."),
  form: ({ view }) => ({ what: pickAmong("What", removable(view)) }),
  confirm({ view }, { what }) {
    const bare = findById(view.things, what) ?? ghostOf(view, what)?.drawn;
    return bare ? undefined : `${findById(removable(view), what)?.name} will be gone, with all that is written there.`;
  },
  *run(play, { what }) {
    const { state } = play;
    const { hidden } = state;
    play.say(GM_ONLY, `Taken off the table: ${findById(removable(state), what)?.name}`);
    endEffects(play, ({ on, from }) => on === what || from === what);
    const lists = [state.people, state.things, state.busters, state.customs, state.rooms, state.sightings];
    for (const list of [...lists, hidden.ghosts, hidden.spots]) removeById(list, what);
    strikeOut(play, what);
    yield* proceed(play);
  },
};

const allEffects = ({ effects, hidden }: WithSecrets): ActiveEffect[] => [...effects, ...(hidden?.effects ?? [])];

export const cancelEffect: Action<State, View, { effect: string }> = {
  id: "end-effect",
  label: "End an effect",
  by: "gm",
  blocked: ({ view }) => whyNone(allEffects(view), "Nothing is in effect."),
  form: ({ view }) => ({
    effect: pickField(
      "Effect",
      allEffects(view).map(({ id, kind, on }) => ({ value: id, label: `${EFFECTS[kind]}: ${trueName(view, on)}` })),
    ),
  }),
  apply(play, input) {
    const ended = findById(allEffects(play.state), input.effect);
    if (ended) endEffectOn(play, ended.on, ended.kind);
  },
};

const HARMS = { physical: "Physical damage", mental: "Mental damage", fall: "A fall or an impact", cool: "Lost Cool" };

export const harm: Action<State, View, { who: string; kind: keyof typeof HARMS; amount: number }> = {
  id: "harm",
  label: "Deal harm",
  by: "gm",
  rule: "damage",
  blocked: ({ view }) => whyNone(mortalsOf(view), "There is nobody to harm."),
  form: ({ view }) => ({
    who: pickAmong("To", mortalsOf(view)),
    kind: pickOf("Harm", HARMS),
    amount: ({ kind }) =>
      kind === "fall"
        ? numberField("Feet, or mph", 1, 300, { initial: 10 })
        : numberField(kind === "cool" ? "Points" : "Dice", 1, 30),
  }),
  *run(play, { who, kind, amount }) {
    const victim = mortalOf(play.state, who) as Mortal;
    if (kind === "cool") loseCool(play, victim, amount, "tracks");
    else {
      const damage = yield* rollSum(GM, HARMS[kind], "damage", kind === "fall" ? Math.ceil(amount / 10) : amount, ALL);
      yield* hurt(play, victim, damage, kind !== "mental");
    }
    yield* proceed(play);
  },
};
