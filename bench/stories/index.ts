import type { Season } from "../../src/adventure/format.ts";
import { type AdventureGame, requireAdventures } from "../../src/adventure/library.ts";
import { type PlayedStory, playSitting } from "../../src/adventure/playtest.ts";
import { sum } from "../../src/engine/lists.ts";
import { GAMES } from "../../src/games/index.ts";
import { loadGame } from "../../src/games/load.ts";
import type { Result } from "../measure.ts";
import { fillingsOf, type Reading, readInTurn } from "./repetition.ts";

const SEEDS = [1, 2, 3, 4, 5];
const SEASONS_PLAYED = 200;
const SEASONS_ALONE = 20;

const percent = (name: string, share: number): Result => ({ name, unit: "%", ours: share * 100 });

function readTwelve(game: AdventureGame, seed: number, fillings: ReadonlySet<string>): Reading[] {
  const stories = playSitting(game, { stories: 12, tell: true }, seed);
  const narrated = stories.map(({ lines }) => lines.filter(({ voice }) => voice).map(({ text }) => text));
  return readInTurn(narrated, fillings);
}

function freshness(game: AdventureGame, tells: boolean): Result[] {
  const fillings = fillingsOf(game.id);
  const tables = SEEDS.map((seed) => readTwelve(game, seed, fillings));
  for (const [i, { words, readBefore, stale }] of tells ? (tables[0] ?? []).entries() : []) {
    console.error(
      [`Story ${i + 1}: ${words} words, ${Math.round(readBefore * 100)}% read before`, ...stale].join("\n  "),
    );
  }
  const worst = (from: number): number =>
    Math.max(...tables.flatMap((all) => all.slice(from, from + 6)).map((one) => one.readBefore));
  const words = Math.min(...tables.map((all) => sum(all.map((one) => one.words)) / all.length));
  return [
    percent(`${game.id} read before, stories 1 to 6`, worst(0)),
    percent(`${game.id} read before, stories 7 to 12`, worst(6)),
    { name: `${game.id} words a story`, unit: "words", ours: words },
  ];
}

/** Whether it ended in the upper half of its adventure's ranks. */
function endedWell({ adventures }: Season, { title, ending }: PlayedStory): boolean {
  const ranks = adventures.find(({ name }) => name === title)?.endings.map(({ rank }) => rank) ?? [];
  return ending !== null && ending.rank > (Math.min(...ranks) + Math.max(...ranks)) / 2;
}

function consequence(game: AdventureGame, season: Season): Result[] {
  const played = (temperament?: string): PlayedStory[] =>
    Array.from({ length: SEASONS_PLAYED }, (_, run) =>
      playSitting(game, { season, ...(temperament && { temperament }) }, 1, run),
    ).flat();
  const [attentive, careless] = [played(), played("careless")];
  const all = [...attentive, ...careless];
  const share = (stories: PlayedStory[], is: (story: PlayedStory) => boolean): number =>
    stories.filter(is).length / stories.length;
  // The worst endings need a party that loses its fights, so each temperament also plays alone.
  const alone = game.bots.player.flatMap(({ id: temperament }) =>
    Array.from({ length: SEASONS_ALONE }, (_, run) =>
      playSitting(game, { season, temperament, players: 1 }, 2, run),
    ).flat(),
  );
  const reached = new Set([...all, ...alone].map(({ title, ending }) => `${title}: ${ending?.name}`));
  const written = season.adventures.flatMap(({ name, endings }) => endings.map((ending) => `${name}: ${ending.name}`));
  const missed = written.filter((one) => !reached.has(one));
  for (const one of missed) console.error(`Never reached: ${one}`);
  return [
    percent(
      `${game.id} ends well, attentive`,
      share(attentive, (story) => endedWell(season, story)),
    ),
    percent(
      `${game.id} ends well, careless`,
      share(careless, (story) => endedWell(season, story)),
    ),
    percent(
      `${game.id} withdraws`,
      share(all, ({ ending }) => ending?.outcome === "withdrew"),
    ),
    { name: `${game.id} stuck`, unit: "stories", ours: [...all, ...alone].filter(({ ending }) => !ending).length },
    { name: `${game.id} endings never reached`, unit: `of ${written.length}`, ours: missed.length },
  ];
}

/** With a game's id, only that game, and the lines that its first seed reads again. */
export async function measure([only]: string[]): Promise<Result[]> {
  const games = (await Promise.all((only ? [only] : Object.keys(GAMES)).map(loadGame))).map(requireAdventures);
  return games.flatMap((game) => {
    const season = game.adventures.season();
    return [...freshness(game, only !== undefined), ...(season ? consequence(game, season) : [])];
  });
}
