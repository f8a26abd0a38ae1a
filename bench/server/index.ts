import { sum } from "../../src/engine/lists.ts";
import { GAMES } from "../../src/games/index.ts";
import { median, type Result } from "../measure.ts";
import { type Contender, type Figures, type Load, startLoad } from "./load.ts";
import { atBoardgame, atColyseus, atFloor, atSeance } from "./tables.ts";

const CONTENDERS: Record<string, Contender> = {
  "boardgame.io": { server: ["boardgame"], sit: atBoardgame },
  Colyseus: { server: ["colyseus"], sit: atColyseus },
  floor: { server: ["floor"], sit: atFloor },
  "one-roll": { server: ["seance", "tally"], sit: atSeance("tally") },
  ...Object.fromEntries(Object.keys(GAMES).map((id) => [id, { server: ["seance", id], sit: atSeance(id) }])),
};

const TABLES = 200;
/** In commands at each table. By then most of the code is compiled, and the tables have drifted to different parts of their stories. */
const WARM_UP = 100;
const TURN = 4;
/** Each table then stores one snapshot, as it does every 200 entries. */
const ROUNDS = 50;
const SLOW_DISK_MS = 5;
const SMALL_HEAP_MB = 280;

/** The contenders take turns, so that whatever slows the machine for a while slows them all. */
async function inRounds(loads: Map<string, Load>, rounds: number, commitMs = 0): Promise<Map<string, Figures[]>> {
  const figures = new Map([...loads.keys()].map((name) => [name, [] as Figures[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, load] of round % 2 ? [...loads].reverse() : loads) {
      figures.get(name)?.push(await load.play(TURN, commitMs));
    }
  }
  return figures;
}

function rowsOf(figures: Map<string, Figures[]>, suffix = ""): Result[] {
  const rate = (rounds: Figures[]): number =>
    sum(rounds.map(({ commands }) => commands)) / sum(rounds.map(({ cpuSeconds }) => cpuSeconds));
  return [...figures].flatMap(([contender, rounds]) => {
    const name = contender + suffix;
    const row = { name, unit: "commands a CPU-second", ours: rate(rounds) };
    const beside = ["boardgame.io", "floor"].flatMap((peerName) => {
      const theirs = peerName === contender ? undefined : figures.get(peerName);
      if (!theirs) return [];
      return { ...row, peer: rate(theirs), peerName, ratio: row.ours / rate(theirs) };
    });
    const waits = (["p50", "p99"] as const).map((at) => {
      return { name, unit: `ms at ${at}`, ours: median(rounds.map((round) => round[at])) };
    });
    return [...(beside.length > 0 ? beside : [row]), ...waits];
  });
}

async function rates(names: string[], rounds: number): Promise<Result[]> {
  const loads = new Map<string, Load>();
  for (const name of names) {
    const load = await startLoad(CONTENDERS[name], TABLES);
    await load.play(WARM_UP);
    loads.set(name, load);
  }
  const rows = rowsOf(await inRounds(loads, rounds));
  // The other peers save nothing, so a slow disk does not touch them.
  const saving = new Map([...loads].filter(([name]) => name === "floor" || name === "one-roll"));
  rows.push(...rowsOf(await inRounds(saving, Math.ceil(rounds / 3), SLOW_DISK_MS), ", 5 ms disk"));
  for (const load of loads.values()) await load.stop();
  return rows;
}

/** Node lets its heap grow loosely on a machine with much memory, so this is measured with a small heap too. */
async function memory(game: string): Promise<Result[]> {
  const rows: Result[] = [];
  for (const options of [[], [`--max-old-space-size=${SMALL_HEAP_MB}`]]) {
    const load = await startLoad(CONTENDERS[game], 1_000, options);
    const { megabytes } = await load.play(WARM_UP);
    await load.stop();
    rows.push({ name: [`${game}, 1,000 tables`, ...options].join(", "), unit: "MB resident", ours: megabytes });
  }
  return rows;
}

/** Takes the number of rounds, or `memory`, and then, to run only some, the names of games or peers. */
export async function measure([first = `${ROUNDS}`, ...only]: string[]): Promise<Result[]> {
  if (first !== "memory") return rates(only.length > 0 ? only : Object.keys(CONTENDERS), Number(first));
  const rows: Result[] = [];
  for (const game of only.length > 0 ? only : Object.keys(GAMES)) rows.push(...(await memory(game)));
  return rows;
}
