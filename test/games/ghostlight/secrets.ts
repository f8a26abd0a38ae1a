import type { Die } from "../../../src/dice/die.ts";
import { BEINGS } from "../../../src/games/ghostlight/catalogue/beings.ts";
import { PLACES } from "../../../src/games/ghostlight/catalogue/places.ts";
import { beingOf } from "../../../src/games/ghostlight/sheets/being.ts";
import { placeOf } from "../../../src/games/ghostlight/sheets/place.ts";
import type { State } from "../../../src/games/ghostlight/state/state.ts";
import { isAway } from "../../../src/games/ghostlight/state/stats.ts";
import { disguiseStory, storySecrets } from "../../adventure/secrets.ts";

export function disguise(state: State, seat: string, die: Die) {
  const lingering = state.ghosts.filter(({ fate }) => fate === "here" || fate === "last-minutes");
  const me = lingering.find((ghost) => seat !== "" && ghost.seat === seat);
  const room = me?.realm === "ego" ? me.host || me.id : "";
  const scramble = (emotions: { rank: number; spent: number }[]) => {
    for (const emotion of emotions) Object.assign(emotion, { rank: die(9), spent: die(3) });
  };

  for (const ghost of state.ghosts) {
    if (seat !== "" && ghost.seat === seat) continue;
    if (ghost.id !== room) ghost.ego = `Secret ${die(99)}`;
    if (state.options.openSheets && ghost.seat !== "gm") continue;
    if (ghost.id !== room) {
      scramble(ghost.emotions);
      for (const emotion of ghost.emotions) Object.assign(emotion, { first: die(9), forged: die(2), kind: "object" });
    }
    Object.assign(ghost, { intensity: die(9), will: die(9), idle: die(9), rested: die(2), calling: "", haunts: [] });
    Object.assign(ghost, { opponents: [], heldBack: die(2) === 1 });
    // Everybody can see that a ghost is trapped.
    if (ghost.integrity > 0 && ghost.vitality > 0) Object.assign(ghost, { integrity: die(9), vitality: die(9) });
    ghost.drives = [{ id: "secret", goal: `Secret ${die(99)}`, emotion: "e1", fulfilled: false }];
    ghost.stimuli = [{ id: "secret", name: `Secret ${die(99)}`, emotion: "e1", present: die(2) === 1 }];
  }

  state.beings = state.beings.filter(({ present }) => present || die(2) === 1);
  state.beings.push(beingOf(BEINGS[die(5)]!, "secret"));
  for (const being of state.beings) {
    const sharing = state.options.openSheets ? lingering : me ? [me] : [];
    const kept = sharing.some(({ id }) => id === being.bond?.ghost || id === being.inside);
    const shown = being.known && (!being.inside || being.inside === room || state.options.openSheets);
    if (being.present && (kept || shown || sharing.some(({ cairn }) => cairn === being.id))) continue;
    // Everybody can see that an artifact is out of reach.
    const metres = isAway(being) ? 1000 * die(9) : die(2) - 1;
    scramble(being.emotions);
    Object.assign(being, { integrity: die(9), vitality: die(9), will: die(9), age: die(9), stimuli: [] });
    being.dugIn = die(2) === 1;
    if (being.bond)
      Object.assign(being.bond, {
        emotion: "e9",
        integrity: die(9),
        metres,
        eager: die(2) === 1,
        withheld: die(2) === 1,
      });
    if (!being.present || (being.inside && being.inside !== room)) {
      Object.assign(being, { name: `Secret ${die(99)}`, look: `Secret ${die(99)}`, hostile: die(2) === 1 });
      for (const emotion of being.emotions) emotion.name = `Secret ${die(99)}`;
    }
  }

  const hidden = state.places.filter(({ id, explored }) => !explored && id !== state.scene.place);
  for (const place of hidden) Object.assign(place, placeOf(PLACES[die(8)]!, place.id));
  state.places.push(placeOf(PLACES[die(8)]!, "secret"));
  const unkept = { human: false, emotional: false, related: false, fading: null, keeper: "", follower: "", upkeeps: 0 };
  state.things.push({
    id: "secret",
    name: `Secret ${die(99)}`,
    place: "secret",
    hours: die(99),
    generated: false,
    ...unkept,
  });
  if (state.plot) Object.assign(state.plot, { ease: die(4), stern: die(2) === 1, foe: `Secret ${die(99)}` });
  disguiseStory(state, die);
}

export function secretTexts(state: State, seat: string) {
  const lingering = state.ghosts.filter(({ fate }) => fate === "here" || fate === "last-minutes");
  const me = lingering.find((ghost) => seat !== "" && ghost.seat === seat);
  const room = me?.realm === "ego" ? me.host || me.id : "";
  const paths: string[][] = storySecrets(state);
  const each = (path: string[], items: { id: string }[], text = "name") =>
    paths.push(...items.map(({ id }) => [...path, id, text]));

  for (const ghost of state.ghosts) {
    if (seat !== "" && ghost.seat === seat) continue;
    const path = ["ghosts", ghost.id];
    const splitOff = state.beings.some(({ kind, look }) => kind === "cairn" && look === ghost.ego);
    if (ghost.id !== room && !splitOff) paths.push([...path, "ego"]);
    if (state.options.openSheets && ghost.seat !== "gm") continue;
    each([...path, "stimuli"], ghost.stimuli);
    // A Drive is said aloud when it is fulfilled, and by a story that is about it.
    const unsaid = ghost.drives.filter(({ fulfilled }) => !fulfilled && !state.story);
    each([...path, "drives"], unsaid, "goal");
  }

  for (const being of state.beings) {
    const path = ["beings", being.id];
    const sharing = state.options.openSheets
      ? lingering.filter((one) => one.seat && one.seat !== "gm")
      : me
        ? [me]
        : [];
    const kept = sharing.some(({ id }) => id === being.bond?.ghost || id === being.inside);
    if (being.present && sharing.some(({ cairn }) => cairn === being.id)) continue;
    const met = !being.inside || sharing.some((one) => one.realm === "ego" && (one.host || one.id) === being.inside);
    if (being.present && (kept || (being.known && met))) continue;
    each([...path, "stimuli"], being.stimuli);
    if (being.present && (!being.inside || being.inside === room)) continue;
    paths.push([...path, "name"], [...path, "look"]);
    each([...path, "emotions"], being.emotions);
  }

  for (const { id, explored, pathos, folds } of state.places) {
    if (explored || id === state.scene.place) continue;
    paths.push(...["name", "look", "logos"].map((text) => ["places", id, text]));
    paths.push(...folds.map((_, at) => ["places", id, "folds", String(at)]));
    each(["places", id, "pathos"], pathos);
    each(
      ["things"],
      state.things.filter(({ place }) => place === id),
    );
  }
  return paths;
}
