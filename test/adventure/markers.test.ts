import { describe, expect, test } from "vitest";
import { bookOf } from "../../src/adventure/book.ts";
import { MOST } from "../../src/adventure/format.ts";
import { seededDie } from "../../src/dice/die.ts";
import { NOBODY } from "../../src/engine/seat.ts";
import { botsDue, chooseBotTurn } from "../../src/table/bot-turn.ts";
import { linesOf } from "../../src/table/log.ts";
import { RandomPlay } from "../conformance/random-play.ts";
import { arbitraryAdventure } from "./arbitrary.ts";
import { STORY_GAMES, seeds } from "./games.ts";

const markersIn = (value): string[] =>
  JSON.stringify(value ?? "")
    .toLowerCase()
    .match(/zq\d+z/g) ?? [];

/** Without the notes, and the fields that only name other parts. A `go` tells where it goes, though the party may not stay. */
function wordsOf({ notes, when, then = [], doors, at, from, choices, ...words }) {
  return JSON.parse(
    JSON.stringify({ ...words, goes: then.map(({ go }) => go) }, (key, value) => (key === "when" ? undefined : value)),
  );
}

/** What the players may know of a part by now. It goes by the script, so the runner's own fog has no say in it. */
function due(state, dialect, kind, part) {
  const { story, script, progress } = state;
  const { revealed, times } = progress;
  const book = bookOf(script);
  const has = (list) => list.some(({ id }) => id === part.id);
  const visited = story.places.filter(({ visited }) => visited);
  const isOpen = !part.secret || revealed.includes(part.id);
  const { name, ...unnamed } = wordsOf(part);
  if (kind === "places") {
    const isShown = ({ to, secret }) => !secret || revealed.includes(to) || revealed.includes(part.id);
    const doors = (book.ways.get(part.id) ?? []).filter(
      (way) => visited.some(({ id }) => id === way.to) && isShown(way),
    );
    const isSeen = book.ways.size === 0 ? dialect.travel !== "led" : doors.length > 0;
    return has(visited) ? wordsOf(part) : (revealed.includes(part.id) || (isOpen && isSeen)) && name;
  }
  if (kind === "people") return has(story.people) && wordsOf(part);
  if (kind === "clues") return has(story.clues) && wordsOf(part);
  if (kind === "foes") return (progress.faced.includes(part.id) || revealed.includes(part.id)) && wordsOf(part);
  if (kind === "clocks")
    return [
      (revealed.includes(part.id) || (isOpen && part.id in times)) && name,
      times[part.id] >= part.size && unnamed,
    ];
  if (kind === "endings") return story.ending?.name === name && wordsOf(part);
  if (!(part.id in times)) return undefined;
  const results = (choice, at) =>
    `${part.id}.${at + 1}` in times && [choice.success, choice.failure].map((one) => wordsOf(one ?? {}));
  return [unnamed, part.choices.map((choice, at) => [choice.label, choice.stakes, results(choice, at)])];
}

/** A table at which every byte for a player or a spectator is searched. */
class WatchedPlay extends RandomPlay {
  readonly allowed = new Set<string>();
  readonly received = new Set<string>();

  watch(adventure, from: number) {
    const { state, table, game } = this;
    if (state.script?.name === adventure.name) {
      const heading = Object.fromEntries(Object.entries(state.script).filter(([key]) => !(key in MOST)));
      const parts = Object.keys(MOST).flatMap((kind) =>
        state.script[kind].map((part) => due(state, game.dialect, kind, part)),
      );
      for (const marker of markersIn([wordsOf(heading), parts, this.toldByRules?.(state)])) this.allowed.add(marker);
    }
    for (const seat of ["p1", NOBODY]) {
      const sent = [this.sight(seat), ...this.entries.slice(from).flatMap((entry) => linesOf(entry, table.room, seat))];
      for (const marker of markersIn(sent)) {
        this.received.add(marker);
        if (this.allowed.has(marker)) continue;
        const around = (value) => new RegExp(`.{0,200}${marker}.{0,60}`, "i").exec(JSON.stringify(value))[0];
        expect.fail(`Seed ${this.seed}: ${marker}\nis written as ${around(adventure)}\nand is sent as ${around(sent)}`);
      }
    }
  }

  botMoves() {
    for (const seat of botsDue(this.game, this.table)) {
      const turn = chooseBotTurn(this.game, this.table, seat, this.die);
      if (turn) return this.send(turn.actor, turn.command);
    }
  }
}

function watched(game, toldByRules, seed: number, begin, move) {
  const adventure = arbitraryAdventure(game, seededDie(seed));
  const play = Object.assign(new WatchedPlay(game, seed), { seed, toldByRules });
  let from = 0;
  begin(play, adventure);
  for (let steps = 0; steps < 80 && !play.state.story?.ending; steps++) {
    play.watch(adventure, from);
    from = play.entries.length;
    if (!move(play)) break;
  }
  play.watch(adventure, from);
  return play.received.size;
}

describe.each(STORY_GAMES)("%s: a marker word in every field reaches no player before its time", async (id, game) => {
  // What a game's own rules give away sooner, such as the way to a clue.
  const { toldByRules } = await import(`../games/${id}/secrets.ts`);

  test("when bots play", () => {
    const begin = (play, adventure) => {
      play.act("gm", "plan-season", { season: { name: "Zq0z", adventures: [adventure] } });
      for (const seat of play.seats) play.send("gm", { type: "seatBot", seat });
    };
    const told = seeds(6).map((seed) => watched(game, toldByRules, seed, begin, (play) => play.botMoves()));
    expect(Math.max(...told)).toBeGreaterThan(8);
  });

  test("when people play at random, and the GM runs it by hand", () => {
    const begin = (play, adventure) => play.act("gm", "begin-story", { adventure });
    const told = seeds(6).map((seed) => watched(game, toldByRules, seed, begin, (play) => play.step()));
    expect(Math.max(...told)).toBeGreaterThan(8);
  });
});
