import type { Die } from "../../../src/dice/die.ts";
import { findById } from "../../../src/engine/lists.ts";
import { readyGhosts } from "../../../src/games/new-busters/catalogue/ready-ghosts.ts";
import { ghostFrom } from "../../../src/games/new-busters/sheets/convert-ghost.ts";
import { additionSchema } from "../../../src/games/new-busters/sheets/parts.ts";
import { effectOn } from "../../../src/games/new-busters/state/condition.ts";
import { busterAt } from "../../../src/games/new-busters/state/roster.ts";
import type { State } from "../../../src/games/new-busters/state/schema.ts";
import { allRooms } from "../../../src/games/new-busters/state/script.ts";
import { glimpsesOf, hasSecondSight, SPIRITS_SHOW } from "../../../src/games/new-busters/view/view.ts";
import { disguiseStory, storySecrets } from "../../adventure/secrets.ts";

export function disguise(state: State, seat: string, die: Die) {
  const { hidden } = state;
  const buster = busterAt(state, seat);
  // Goggles and a trance show which ghosts are in this one room, and nothing else about them.
  const watched = buster && hasSecondSight(state, buster) ? buster.room : undefined;
  const elsewhere = allRooms(state).filter(({ id }) => id !== watched);
  const another = (id: string) => {
    const file = readyGhosts()[die(readyGhosts().length) - 1]!;
    return ghostFrom({ ...file, power: die(30) }, id, elsewhere[die(6) - 1]?.id ?? null, state);
  };
  const glimpsed = hidden.ghosts.filter(({ room }) => room === watched);
  // Everybody sees where a manifest ghost is.
  const shown = hidden.ghosts.filter(
    (ghost) => !glimpsed.includes(ghost) && findById(state.sightings, ghost.id)?.manifest,
  );
  // One that the team has a file on is known to exist.
  const known = hidden.ghosts.filter(
    (ghost) => ![...glimpsed, ...shown].includes(ghost) && (findById(state.sightings, ghost.id) || die(2) === 1),
  );
  hidden.ghosts = [
    ...glimpsed.map(({ id, alias, room }) => ({ ...another(id), alias, room })),
    ...shown.map(({ id, room }) => ({ ...another(id), room })),
    ...known.map(({ id }) => another(id)),
    another("unknown"),
  ];
  hidden.effects = hidden.effects.filter(
    // What is concealed is plainly gone, and a possession that shows is seen to end.
    ({ kind, on, from }) => kind === "concealed" || effectOn(state, on, kind) || glimpsed.some(({ id }) => id === from),
  );
  for (const { id: on } of [...state.busters, ...state.people, ...state.rooms]) {
    const kind = (["possessed", "influenced", "probed", "marked", "static", "dreaming"] as const)[die(12) - 1];
    if (kind)
      hidden.effects.push({ id: `on-${on}`, kind, on, from: "unknown", amount: die(5), unit: "scene", left: 0 });
  }
  state.customs = state.customs.filter(({ kind }) => kind !== "ghost-power");
  state.customs.push({ id: "secret", ...additionSchema.parse({ kind: "ghost-power", name: `Secret ${die(99)}` }) });
  hidden.spots = allRooms(state).map(({ id }) => ({
    id,
    power: id === watched ? SPIRITS_SHOW : die(7),
    residue: die(9),
  }));
  disguiseStory(state, die);
  if (!state.script) return;
  const { people, clues } = state.script;
  state.script = {
    ...state.script,
    people: people.map((one) => ({ ...one, thoughts: `Secret ${die(99)}`, story: "lying" })),
    clues: clues.map((one) => ({ ...one, tn: 1 + die(9) })),
  };
}

/** A ghost's texts are the GM's until the team has them in its file, or in a clue that it has found. */
export function secretTexts(state: State, seat: string) {
  const { hidden, customs, story, script } = state;
  const buster = busterAt(state, seat);
  const ofGhosts = hidden.ghosts.flatMap((ghost) => {
    const sighting = findById(state.sightings, ghost.id);
    const known = {
      name: sighting?.name === ghost.name,
      alias:
        sighting?.name === ghost.alias ||
        sighting?.identified ||
        (buster && findById(glimpsesOf(state, buster), ghost.id)),
      looks: sighting?.seen,
      mood: sighting?.mood === ghost.mood,
      motive: sighting?.motive === ghost.motive,
      source: sighting?.source === ghost.source,
      notes: false,
    };
    return Object.keys(known)
      .filter((key) => !known[key] && !story?.clues.some(({ text }) => text.includes(ghost[key])))
      .map((key) => ["hidden", "ghosts", ghost.id, key]);
  });
  const readsMinds = buster?.powers.some(({ name }) => name === "Empathy");
  return [
    ...ofGhosts,
    ...storySecrets(state),
    ...(script?.people ?? []).flatMap(({ id, thoughts }) =>
      thoughts && !readsMinds ? [["script", "people", id, "thoughts"]] : [],
    ),
    ...customs
      .filter(({ kind }) => kind === "ghost-power")
      .flatMap(({ id }) => ["name", "text"].map((key) => ["customs", id, key])),
  ];
}

/** A ghost that is on the site gives signs and can be glimpsed, and the team's files may say more before it is met. */
export function toldByRules({ script, sightings, hidden }: State) {
  const traces = script.foes
    .filter(({ id }) => hidden.raised.includes(id))
    .map(({ alias, looks, signs, lines }) => [alias, looks, signs, lines]);
  const filed = sightings.map((file) => {
    const ghost = findById(hidden.ghosts, file.id);
    const facts = ["mood", "motive", "source"].filter((fact) => file[fact] !== null);
    return [file.identified && ghost?.name, ...facts.map((fact) => ghost?.[fact])];
  });
  return [traces, filed];
}
