import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formOf, whyBlocked } from "../../../src/engine/action.ts";
import { fillForm } from "../../../src/engine/forms.ts";
import { randomInput } from "../../../src/engine/random-input.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { RandomPlay } from "../../conformance/random-play.ts";

const INTERNAL = /\b[a-z]+[A-Z]\w*|\w\.\w+\.\w|\bx\d+-\d|undefined|null|NaN|\[object|[Ii]nvalid|expected /;

test.each([1, 2, 3])("in random game %i, no refusal, label or warning has an internal word", (seed) => {
  const play = new RandomPlay(game, seed);
  const shown = new Set<string | undefined>();
  for (let step = 0; step < 150; step++) {
    play.step();
    const seen = play.seen(play.seats[step % play.seats.length]!);
    for (const action of game.actions) {
      const blocked = whyBlocked(action, seen);
      shown.add(blocked);
      const input = blocked ? undefined : randomInput(formOf(action, seen), play.choice);
      if (!input) continue;
      shown.add(action.objection?.(seen, input)).add(action.confirm?.(seen, input));
      for (const { field } of fillForm(formOf(action, seen), (_, key) => input[key]).filled)
        for (const choice of "choices" in field ? field.choices : []) shown.add(choice.label).add(choice.blocked);
    }
  }
  expect(shown.size).toBeGreaterThan(100);
  expect([...shown].filter((words) => words && INTERNAL.test(words))).toEqual([]);
});

/** The first cells of the table under a heading of the game's page. */
function listedUnder(heading: string) {
  const section = readFileSync("docs/games/new-busters.md", "utf8").split(`\n## ${heading}\n`)[1]!.split("\n## ")[0]!;
  return [...section.matchAll(/^\| ([^|]+) \|/gm)].slice(1).flatMap(([, cell]) => cell!.split("; "));
}

/** These stand in the docs as one row each. */
const GROUPS = {
  "Merits and flaws": (_, topic) => topic === "Merits and flaws",
  "The seven classes": (title) => /^Class [IV]+$/.test(title),
};

test.each([
  ["ruling", "Rulings"],
  ["stand-in", "Stand-ins"],
])("every %s at the table is one in the docs, and the other way round", (origin, heading) => {
  const titles = Object.values(game.rules)
    .filter((note) => note.origin === origin)
    .map(({ title, topic }) => Object.keys(GROUPS).find((group) => GROUPS[group](title, topic)) ?? title);
  expect(new Set(listedUnder(heading))).toEqual(new Set(titles));
});
