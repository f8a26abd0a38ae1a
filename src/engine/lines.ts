import type { RuleId } from "./notes.ts";
import type { Modifier, Moment, Pool, Roll, Rolled } from "./roll.ts";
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
  /** The arithmetic and the terms of art behind it, which a tap opens. `others` has none. A function is called as `say`'s text is. */
  sums?: string | (() => string);
  /** A short heading, such as "Initiative". Neighbours with the same one are gathered into one line. */
  routine?: string;
  moment?: Moment;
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
  sums?: string;
  routine?: string;
  moment?: Moment;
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

export function sayLines(to: Audience, text: string, options: LineOptions = {}): GameLine[] {
  const { others, rule, voice, by, sums, routine, moment } = options;
  const whole = {
    text,
    rule,
    voice,
    by,
    sums: (typeof sums === "function" ? sums() : sums) || undefined,
    routine,
    moment,
  };
  if (to === ALL) return [address(ALL, whole)];
  const readers = withGm(to);
  const line = address(readers, whole);
  // The rule's name or the sums could give the secret away, so the public form has neither.
  return others ? [line, address({ except: readers }, { text: others, voice, by, routine, moment })] : [line];
}

export function rollLines(roll: Roll, rolled: Rolled, typed: boolean): GameLine[] {
  const { label: text, by, rule, modifiers, to, routine } = roll;
  const pools = roll.pools.map(({ sides, target, explode, ones, kind }, p) => {
    return { sides, target, explode, ones, kind, faces: rolled.faces[p] ?? [] };
  });
  const shown = { pools, modifiers, total: rolled.total, verdict: roll.tell?.(rolled), typed: typed || undefined };
  const sums = (typeof roll.sums === "function" ? roll.sums(rolled) : roll.sums) || undefined;
  const moment = typeof roll.moment === "function" ? roll.moment(rolled) : roll.moment;
  const whole = { text, by, rule, sums, routine, moment, roll: shown };
  if (!roll.blind) return [address(to === ALL ? ALL : withGm(to), whole)];
  const blind = {
    pools: pools.map(({ sides, explode, ones, kind, faces }) => ({ sides, explode, ones, kind, faces })),
    modifiers: modifiers?.filter(({ secret }) => !secret),
    typed: shown.typed,
  };
  const knowing = withGm(roll.knownTo ?? []);
  // A moment that hangs on the result would give it away.
  const open = { text, by, rule, routine, moment: moment === roll.moment ? moment : undefined, roll: blind };
  return [address(knowing, whole), { ...address(to, open), except: knowing }];
}
