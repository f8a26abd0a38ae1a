import { add, certain, type Distribution, fromWeights, repeat } from "../dice/distribution.ts";
import { type Chance, chance, type Fraction, plus } from "../dice/fraction.ts";
import { Refusal } from "../refusal.ts";
import type { Form } from "./fields.ts";
import { sum } from "./lists.ts";
import { bonusOf, type Pool, type Roll, type Rolled, scoreOf } from "./roll.ts";
import { isAsk, type Rule } from "./rule.ts";

/** How each outcome is named and coloured, in the order that they are shown. */
export type Outcomes<T extends string = string> = Readonly<Record<T, { label: string; tone: Tone }>>;
export type Tone = "bad" | "poor" | "even" | "fair" | "good";

/** Numbers in, outcome out: what `seance odds` and the odds page offer. `run` calls the rule that play calls. */
export interface Check<I = unknown> {
  id: string;
  label: string;
  form: Form<I>;
  /** Left out when the outcome is a number. */
  outcomes?: Outcomes;
  run(input: I): Rule<string | number>;
}

export interface Forecast {
  title?: string;
  /** The secret that this is one case of, as in "how strong it is". The cases are shown together, as a range. */
  hangsOn?: string;
  chances: (Chance & { label: string; tone: Tone })[];
}

/** The odds at each likely value of a secret, each titled with what it supposes. */
export function dependingOn(hangsOn: string, cases: readonly Forecast[]): Forecast[] {
  return cases.map((one) => ({ ...one, hangsOn }));
}

/** The exact odds of a rule, labelled for display. */
export function forecast(rule: () => Rule<string | number>, outcomes?: Outcomes, title?: string): Forecast {
  const order = Object.keys(outcomes ?? {});
  const rank = ({ outcome }: Chance): number => (outcomes ? order.indexOf(outcome) : Number(outcome));
  const chances = oddsOf(rule).sort((a, b) => rank(a) - rank(b));
  return {
    title,
    chances: chances.map((one) => ({ ...one, label: one.outcome, tone: "even", ...outcomes?.[one.outcome] })),
  };
}

/** One way that a roll can fall. */
interface Branch {
  total: number;
  ones: number;
  weight: bigint;
}

/** Falls that the rule has not told apart, and what it saw in them when it last looked. */
interface Group {
  falls: Branch[];
  weight: bigint;
  seen?: unknown;
}

/** A roll, or a look at one: the groups that it leads to, and the one being followed. */
interface Fork {
  groups: Group[];
  taken: number;
}

/** One way through the rule's forks. Each run shares all but its end with the last, and works out only that. */
class Trail {
  private readonly forks: Fork[] = [];
  private depth = 0;

  /** The group to follow, if the last run came this way. */
  retrace(): Group | undefined {
    const fork = this.forks[this.depth++];
    return fork?.groups[fork.taken];
  }

  extend(groups: Group[]): Group {
    this.forks.push({ groups, taken: 0 });
    return groups[0] as Group;
  }

  /** Sets out on the next way, if there is one. */
  advance(): boolean {
    this.depth = 0;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.groups.length) return true;
      this.forks.pop();
    }
    return false;
  }
}

const MOST_BRANCHES = 500_000;

/** Runs the rule once for each distinct thing that it can see in its dice, and weighs the results exactly. */
export function oddsOf(rule: () => Rule<string | number>): Chance[] {
  const totals = new Map<string, Fraction>();
  const known = new Map<string, Group>();
  const trail = new Trail();
  let branches = 0;
  do {
    if (++branches > MOST_BRANCHES) throw new Refusal("These odds are too costly to work out exactly.", "too-costly");
    const { outcome, exact } = follow(rule(), trail, known);
    const before = totals.get(outcome);
    totals.set(outcome, before ? plus(before, exact) : exact);
  } while (trail.advance());
  return [...totals].map(([outcome, exact]) => chance(outcome, exact));
}

function follow(
  rule: Rule<string | number>,
  trail: Trail,
  known: Map<string, Group>,
): { outcome: string; exact: Fraction } {
  const rolls: UnreadResult[] = [];
  let step = rule.next();
  while (!step.done) {
    if (isAsk(step.value)) throw new Error(`A check may not ask "${step.value.question}".`);
    const rolled = new UnreadResult(step.value, trail.retrace() ?? trail.extend([fallsOf(step.value, known)]), trail);
    rolls.push(rolled);
    step = rule.next(rolled);
  }
  const exact = { weight: 1n, outOf: 1n };
  for (const { all, possible } of rolls) {
    exact.weight *= possible.weight;
    exact.outOf *= all.weight;
  }
  return { outcome: String(step.value), exact };
}

/** A roll that is narrowed down only as the rule looks at it. */
class UnreadResult implements Rolled {
  possible: Group;

  constructor(
    private readonly roll: Roll,
    readonly all: Group,
    private readonly trail: Trail,
  ) {
    this.possible = all;
  }

  private look<T>(key: (fall: Branch) => T): T {
    this.possible = this.trail.retrace() ?? this.trail.extend(groupBy(this.possible.falls, key));
    return this.possible.seen as T;
  }

  get reading(): unknown {
    return this.look(({ total }) => this.roll.read?.(total));
  }

  get total(): number {
    return this.look(({ total }) => total);
  }

  get ones(): number {
    return this.look(({ ones }) => ones);
  }

  get faces(): never {
    throw new Error("A check must branch on a reading, a total or ones, never on faces.");
  }
}

function groupBy(falls: Branch[], key: (fall: Branch) => unknown): Group[] {
  const groups = new Map<unknown, Group>();
  for (const fall of falls) {
    const seen = key(fall);
    const group = groups.get(seen);
    if (group) {
      group.falls.push(fall);
      group.weight += fall.weight;
    } else groups.set(seen, { falls: [fall], weight: fall.weight, seen });
  }
  return [...groups.values()];
}

function groupOf(falls: Branch[]): Group {
  return { falls, weight: falls.reduce((all, fall) => all + fall.weight, 0n) };
}

function fallsOf(roll: Roll, known: Map<string, Group>): Group {
  const bonus = bonusOf(roll);
  let key = String(bonus);
  for (const { count, sides, target, explode, ones } of roll.pools)
    key += ` ${count} ${sides} ${target} ${explode} ${ones}`;
  const all = known.get(key) ?? groupOf(weigh(roll.pools, bonus));
  known.set(key, all);
  return roll.until ? groupOf(all.falls.filter(({ total }) => roll.until?.(total))) : all;
}

/** Packs a total and a count of 1s into one number, so that one distribution carries both. */
function weigh(pools: readonly Pool[], bonus: number): Branch[] {
  const base = sum(pools.map((pool) => (pool.ones ? Math.max(0, pool.count) : 0))) + 1;
  const packed = pools.reduce((all, pool) => add(all, repeat(oneDie(pool, base), Math.max(0, pool.count))), certain(0));
  return packed.weights.flatMap((weight, i) => {
    const value = packed.lowest + i;
    return weight === 0n ? [] : [{ total: Math.floor(value / base) + bonus, ones: value % base, weight }];
  });
}

function oneDie(pool: Pool, base: number): Distribution {
  const { sides, target = 1 } = pool;
  // Once a die has reached its target, exploding further changes nothing.
  const waves = pool.explode ? Math.max(1, Math.ceil(target / sides)) : 1;
  const pairs: [number, bigint][] = [];
  for (let wave = 0; wave < waves; wave++) {
    const weight = BigInt(sides) ** BigInt(waves - wave - 1);
    for (let face = 1; face <= (wave === waves - 1 ? sides : sides - 1); face++) {
      const value = wave * sides + face;
      pairs.push([scoreOf(pool.target, value) * base + (pool.ones && value === 1 ? 1 : 0), weight]);
    }
  }
  return fromWeights(pairs);
}
