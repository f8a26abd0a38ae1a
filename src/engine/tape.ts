import type { Die } from "../dice/die.ts";
import type { Move } from "./action.ts";
import { applyInPlace, type Change } from "./changes.ts";
import { beginAction, type Game } from "./game.ts";
import { clone, equal } from "./json.ts";
import { lazyCopy } from "./lazy-copy.ts";
import { type GameLine, rollLines } from "./lines.ts";
import { createPlay } from "./play.ts";
import { type Roll, type Rolled, throwDice } from "./roll.ts";
import { type Ask, isAsk } from "./rule.ts";
import { ALL, GM, type SeatId } from "./seat.ts";

export interface Throw {
  /** The size of each die, in order. */
  sides: number[];
  faces: number[];
  typed?: boolean;
}

export interface Answer {
  question: string;
  /** Which of those asked at once gave it. */
  index: number;
  input: unknown;
  seat: SeatId;
  /** The entry that recorded it. */
  seq: number;
}

/** What others changed while the action was paused. */
export interface OutsideChange {
  changes: Change[];
}

export type Step = Throw | Answer | OutsideChange;

export interface DiceWanted {
  label: string;
  dice: { sides: number; kind?: string }[];
  /** What will be added to the total, as far as the thrower may know. */
  added?: { label: string; value: number }[];
  /** These are the further rolls of dice that exploded. */
  again: boolean;
}

export type Waiting = { seat: SeatId; index: number } & ({ question: string; about?: unknown } | { throw: DiceWanted });

/** All that is needed to run an action again up to where it paused. */
export interface Recording<S = unknown> {
  deed: number;
  seat: SeatId;
  move: Move;
  start: S;
  tape: readonly Step[];
}

export interface ResumeOptions<S> {
  die: Die;
  /** Whether this seat types in real dice. */
  usesRealDice(seat: SeatId): boolean;
  /** The step that ends the pause, and the state that the tape must lead to before it. */
  next?: { step: Step; state: S };
  /** Dice that fell before a step back. They are used again rather than rolled afresh. */
  kept?: readonly Throw[];
  /** Only replay: say nothing. */
  silent?: boolean;
}

export interface Progress<S> {
  state: S;
  /** What to add to the tape. */
  steps: Step[];
  lines: GameLine[];
  /** Empty when the action has finished. */
  waiting: Waiting[];
  kept: Throw[];
}

/** The rules no longer follow the tape: they have changed since it was recorded. */
export class ReplayMismatch extends Error {}

/** The table's driver: runs an action from its start, through its tape, to its next pause or its end. */
export function resume<S, V>(game: Game<S, V>, recording: Recording<S>, resuming: ResumeOptions<S>): Progress<S> {
  const replay = new Replay(game, recording, resuming);
  const { progress } = replay;
  const play = createPlay(progress.state, recording.seat, recording.deed, () => replay.log);
  const rule = beginAction(game, play, clone(recording.move));
  let step = rule?.next();
  while (rule && step && !step.done) {
    const reply = isAsk(step.value) ? replay.replayAsk(step.value) : replay.replayRoll(step.value);
    if (reply === undefined) return progress;
    step = rule.next(reply);
  }
  if (replay.take()) throw new ReplayMismatch();
  return progress;
}

function addedTo({ modifiers = [], to, by }: Roll): DiceWanted["added"] {
  const open = modifiers.filter(({ on = "total", secret }) => on === "total" && !secret);
  const hidden = to !== ALL && by !== GM && !to.includes(by);
  return hidden || open.length === 0 ? undefined : open.map(({ label, value }) => ({ label, value }));
}

class Replay<S> {
  readonly progress: Progress<S>;
  /** Absent while replaying, since those lines are in the log already. */
  log: GameLine[] | undefined;
  private position = 0;

  constructor(
    private readonly game: Pick<Game, "shared">,
    private readonly recording: Recording<S>,
    private readonly resuming: ResumeOptions<S>,
  ) {
    this.progress = {
      state: lazyCopy(recording.start, game.shared),
      steps: [],
      lines: [],
      waiting: [],
      kept: resuming.kept?.slice() ?? [],
    };
    if (!resuming.next && !resuming.silent) this.log = this.progress.lines;
  }

  take(): Throw | Answer | undefined {
    const { tape } = this.recording;
    const { next } = this.resuming;
    let step = tape[this.position++];
    if (next && this.position === tape.length + 1) {
      if (!equal(this.progress.state, next.state)) throw new ReplayMismatch();
      this.log = this.progress.lines;
      step = next.step;
      this.progress.steps.push(step);
    }
    if (!step || !("changes" in step)) return step;
    applyInPlace(this.progress.state, step.changes, this.game.shared);
    return this.take();
  }

  replayAsk({ question, asked }: Ask): unknown[] | undefined {
    const given = new Map<number, unknown>();
    while (given.size < asked.length) {
      const step = this.take();
      if (!step) {
        const all = asked.map(({ seat, about }, index) => ({ seat, index, question, about: clone(about) }));
        this.progress.waiting = all.filter(({ index }) => !given.has(index));
        return undefined;
      }
      if (!("question" in step) || step.question !== question || asked[step.index]?.seat !== step.seat)
        throw new ReplayMismatch();
      given.set(step.index, clone(step.input));
    }
    return asked.map((_, index) => given.get(index));
  }

  replayRoll(roll: Roll): Rolled | undefined {
    for (;;) {
      let faces: readonly number[] = [];
      let used = 0;
      let typed = false;
      const kept = this.progress.kept.length;
      const die = (): number => faces[used++] as number;
      const rolled = throwDice(roll, die, (counts, again) => {
        const thrown = this.takeThrow(roll, counts, again);
        [faces, used] = [thrown?.faces ?? [], 0];
        typed ||= thrown?.typed === true;
        return thrown !== undefined;
      });
      if (!rolled) return undefined;
      for (const line of this.log ? rollLines(roll, rolled, typed) : []) {
        if (line.roll && this.progress.kept.length < kept) line.roll.reused = true;
        this.log?.push(line);
      }
      if (roll.until?.(rolled.total) !== false) return rolled;
    }
  }

  private takeThrow(roll: Roll, counts: number[], again: boolean): Throw | undefined {
    const dice: DiceWanted["dice"] = [];
    roll.pools.forEach(({ sides, kind }, p) => {
      for (let i = 0; i < (counts[p] as number); i++) dice.push({ sides, kind });
    });
    const sides = dice.map((die) => die.sides);
    if (sides.length === 0) return { sides, faces: [] };
    const recorded = this.take();
    if (recorded) {
      if ("faces" in recorded && equal(recorded.sides, sides)) return recorded;
      throw new ReplayMismatch();
    }
    const { kept, steps } = this.progress;
    const at = kept.findIndex((earlier) => equal(earlier.sides, sides));
    if (at < 0 && this.resuming.usesRealDice(roll.by)) {
      this.progress.waiting = [
        { seat: roll.by, index: 0, throw: { label: roll.label, dice, added: addedTo(roll), again } },
      ];
      return undefined;
    }
    const thrown =
      at < 0 ? { sides, faces: sides.map((size) => this.resuming.die(size)) } : (kept.splice(at, 1)[0] as Throw);
    steps.push(thrown);
    return thrown;
  }
}
