import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import type { GhostSheet } from "../../../src/games/kitbash/sheets/schemas.ts";
import type { State } from "../../../src/games/kitbash/state/schema.ts";
import { drawJob } from "../../../src/games/kitbash/story/library.ts";
import { SERVER } from "../../../src/table/decide.ts";
import { linesOf } from "../../../src/table/log.ts";
import { RandomPlay } from "../../conformance/random-play.ts";

const MARKER = /zq\d+z/g;
const markersIn = (value: unknown) => JSON.stringify(value).match(MARKER) ?? [];

/** What the rules let the crew know by now. */
function earned({ ghosts, job, script, story, progress }: State) {
  return markersIn([
    ghosts.map((ghost) => [
      // To reveal anything of a hidden ghost is to name it.
      (ghost.motiveKnown || ghost.returnsKnown || ghost.abilities.some(({ known }) => known)) && ghost.name,
      ghost.status !== "hidden" && [ghost.name, ghost.record],
      ghost.abilities.filter(({ known }) => known),
      ghost.motiveKnown && ghost.motive,
      ghost.returnsKnown && ghost.returns,
    ]),
    script?.clues.map(({ id, text, scare }) =>
      story.clues.some((found) => found.id === id) ? text : job?.followed.includes(id) && scare,
    ),
    script?.foes.map(({ id, text }) => progress.faced.includes(id) && text),
    ghosts.some(({ status }) => status === "at-peace") && script?.foes.map(({ farewell }) => farewell),
    job?.sprung && script?.complication,
  ]);
}

test.each([1, 2, 3, 4, 5, 6])("no secret word reaches a player or a spectator before its time (seed %i)", (seed) => {
  const play = new RandomPlay(game, seed, seed % 2 ? 9 : 5);
  const die = seededDie(seed);
  let made = 0;
  const word = () => `zq${++made}z`;
  const marked = (sheet: GhostSheet) => ({
    ...sheet,
    name: word(),
    designation: word(),
    motive: word(),
    returns: word(),
    abilities: sheet.abilities.map((ability) => ({ ...ability, name: word(), text: word() })),
  });
  const markedJob = () => {
    const { adventure } = drawJob(die, play.state as State);
    return {
      ...adventure,
      complication: { attribute: "contact", text: word(), passed: word(), failed: word() },
      clues: adventure.clues.map((clue) => ({ ...clue, text: word(), scare: word() })),
      foes: adventure.foes.map((foe) => ({ ...marked(foe), text: word(), farewell: word() })),
    };
  };
  play.send(SERVER, { type: "join", name: "Sam", role: "spectator" });
  const onlookers = play.table.room.seats.map(({ id }) => id).filter((id) => id !== "gm");
  if (seed > 3) for (const seat of play.seats) play.send(seat, { type: "realDice", on: true });
  const allowed = new Set<string>();
  const told = new Set<string>();
  for (let i = 0; i < 200; i++) {
    const { seat, command } = play.nextStep();
    if (command.type === "act") {
      const input = command.input as { adventure: unknown; sheet: GhostSheet };
      if (command.action === "begin-story") input.adventure = markedJob();
      if (command.action === "add-ghost") input.sheet = marked(input.sheet);
    }
    const { entries } = play.take({ seat, command });
    for (const marker of earned(play.state as State)) allowed.add(marker);
    for (const id of onlookers) {
      const got = markersIn([play.sight(id), entries.map((entry) => linesOf(entry, play.table.room, id))]);
      expect(got.filter((marker) => !allowed.has(marker))).toEqual([]);
      for (const marker of got) told.add(marker);
    }
  }
  expect(told.size).toBeGreaterThan(3);
  expect(made).toBeGreaterThan(told.size);
});
