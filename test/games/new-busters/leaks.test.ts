import { expect, test } from "vitest";
import { NOBODY } from "../../../src/engine/seat.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import type { State } from "../../../src/games/new-busters/state/schema.ts";
import { drawCase } from "../../../src/games/new-busters/story/library.ts";
import type { View } from "../../../src/games/new-busters/view/view.ts";
import { linesOf } from "../../../src/table/log.ts";
import { RandomPlay } from "../../conformance/random-play.ts";

/** No roll of a player's has this many dice, and no TN is near it. */
const POWER = 47;

function marked(seed: number) {
  const play = new RandomPlay(game, seed, 6);
  for (const seat of play.seats.filter((id) => id !== "gm")) play.act(seat, "ready-made");
  const file = structuredClone(drawCase(play.choice, play.sight("gm").view as View).adventure);
  const ghost = {
    name: "§name",
    looks: "§looks",
    mood: "§mood",
    motive: "§motive",
    source: "§source",
    notes: "§notes",
  };
  Object.assign(file.foes[0], ghost, { power: POWER });
  for (const [at, clue] of file.clues.entries()) clue.text = `§clue${at}.`;
  for (const person of file.people) person.thoughts = "§thoughts";
  play.act("gm", "begin-story", { adventure: file, automatic: seed % 2 === 0 });
  return play;
}

test.each([1, 2, 3, 4, 5, 6])("in random game %i, no player or spectator gets a secret that was not earned", (seed) => {
  const play = marked(seed);
  const { id } = (play.state as State).hidden.ghosts[0]!;
  const earned = new Set<string>();
  for (let step = 0; step < 120; step++) {
    const from = play.entries.length;
    play.step();
    const { sightings, story } = play.state as State;
    const known = sightings.find((one) => one.id === id);
    const { identified, seen, mood, motive, source, power } = known ?? {};
    const facts = { "§name": identified, "§looks": seen, "§mood": mood, "§motive": motive, "§source": source };
    for (const [marker, is] of Object.entries(facts)) if (is) earned.add(marker);
    for (const { text } of story?.clues ?? []) earned.add(text);
    for (const seat of [...play.seats.filter((one) => one !== "gm"), NOBODY]) {
      const lines = play.entries.slice(from).flatMap((entry) => linesOf(entry, play.table.room, seat));
      const all = JSON.stringify([play.sight(seat), lines.filter(({ rule }) => rule !== "empathy" || seat === NOBODY)]);
      expect(all.match(/§\w+\.?/g)?.filter((one) => !earned.has(one) && !earned.has(one.slice(0, -1))) ?? []).toEqual(
        [],
      );
      const dice = [...all.matchAll(/"faces":\[([^\]]*)/g)].map(([, faces]) => faces!.split(",").length);
      if (!power)
        expect([dice.includes(POWER), new RegExp(`"(target|value)":-?${POWER}\\b`).test(all)]).toEqual([false, false]);
    }
  }
});
