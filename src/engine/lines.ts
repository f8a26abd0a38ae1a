import type { RuleId } from "./notes.ts";
import type { Modifier, Pool, Roll, Rolled } from "./roll.ts";
import { ALL, type Audience, GM, type SeatId } from "./seat.ts";

export interface LineOptions {
  /** The id of the rule that was applied. */
  rule?: RuleId;
  /** What everybody outside its audience reads instead. */
  others?: string;
  /** `story` is narration; `scene` starts a scene in the log and the chronicle; `ending` closes a story. */
  voice?: "story" | "scene" | "ending";
  /** Who is narrating. */
  by?: SeatId;
}

export interface ShownPool extends Omit<Pool, "count"> {
  faces: readonly number[];
}

export interface ShownRoll {
  pools: ShownPool[];
  modifiers?: readonly Modifier[];
  /** Left out of a blind roll, with the targets and the verdict. */
  total?: number;
  verdict?: string;
  /** Typed in from real dice. */
  typed?: boolean;
  /** These dice fell before a step back, and are shown a second time. */
  reused?: boolean;
}

declare const addressed: unique symbol;

/** A line of the log. With neither `to` nor `except`, everybody reads it, so only `address` can make one. */
export interface GameLine {
  readonly [addressed]: true;
  text: string;
  by?: SeatId;
  rule?: string;
  voice?: LineOptions["voice"];
  roll?: ShownRoll;
  to?: readonly SeatId[];
  except?: readonly SeatId[];
}

export function mayRead({ to, except }: Pick<GameLine, "to" | "except">, seat: SeatId): boolean {
  return (to?.includes(seat) ?? true) && !except?.includes(seat);
}

/** Exactly who reads a line. */
export type Readers = Audience | { except: readonly SeatId[] };

export type Unaddressed<L extends GameLine> = Omit<L, typeof addressed | "to" | "except">;

export function address<L extends GameLine = GameLine>(readers: Readers, line: Unaddressed<L>): L {
  if (readers === ALL) return line as L;
  return ("except" in readers ? { ...line, except: readers.except } : { ...line, to: readers }) as unknown as L;
}

function withGm(seats: readonly SeatId[]): readonly SeatId[] {
  return seats.includes(GM) ? seats : [...seats, GM];
}

export function sayLines(to: Audience, text: string, { others, rule, voice, by }: LineOptions = {}): GameLine[] {
  if (to === ALL) return [address(ALL, { text, rule, voice, by })];
  const readers = withGm(to);
  const line = address(readers, { text, rule, voice, by });
  // The rule's name could give the secret away, so the public form has none.
  return others ? [line, address({ except: readers }, { text: others, voice, by })] : [line];
}

export function rollLines(roll: Roll, rolled: Rolled, typed: boolean): GameLine[] {
  const { label: text, by, rule, modifiers, to } = roll;
  const pools = roll.pools.map(({ sides, target, explode, ones, kind }, p) => {
    return { sides, target, explode, ones, kind, faces: rolled.faces[p] ?? [] };
  });
  const shown = { pools, modifiers, total: rolled.total, verdict: roll.tell?.(rolled), typed: typed || undefined };
  if (!roll.blind) return [address(to === ALL ? ALL : withGm(to), { text, by, rule, roll: shown })];
  const blind = {
    pools: pools.map(({ sides, explode, ones, kind, faces }) => ({ sides, explode, ones, kind, faces })),
    modifiers: modifiers?.filter(({ secret }) => !secret),
    typed: shown.typed,
  };
  const knowing = withGm(roll.knownTo ?? []);
  return [
    address(knowing, { text, by, rule, roll: shown }),
    { ...address(to, { text, by, rule, roll: blind }), except: knowing },
  ];
}
