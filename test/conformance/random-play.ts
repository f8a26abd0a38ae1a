import { type Die, seededDie } from "../../src/dice/die.ts";
import { formOf, type Offer, type OfferContext, whyBlocked } from "../../src/engine/action.ts";
import { botAnswer, botsFor } from "../../src/engine/bots.ts";
import { oneOf, someOf } from "../../src/engine/chance.ts";
import { byId } from "../../src/engine/lists.ts";
import { randomInput } from "../../src/engine/random-input.ts";
import type { WholeGame } from "../../src/engine/whole-game.ts";
import type { Command } from "../../src/table/commands/index.ts";
import { pausedAction } from "../../src/table/table.ts";
import { TestTable } from "../support/table.ts";

/** `DEPTH=10 npx vitest run test/conformance` searches ten times as hard. */
export const SEEDS = Array.from({ length: 6 * Number(process.env.DEPTH ?? 1) }, (_, i) => i + 1);

export interface Step {
  seat: string;
  command: Command;
}

export function legalInput(
  offer: Offer<unknown, unknown, unknown>,
  seen: OfferContext<unknown, unknown>,
  die: Die,
  tries: number,
) {
  for (let i = 0; i < tries; i++) {
    const input = randomInput(formOf(offer, seen), die);
    if (input && !offer.objection?.(seen, input)) return input;
  }
  return undefined;
}

/** Plays any game with random legal moves. Some come from its bots, which carry play deep into a story. */
export class RandomPlay extends TestTable {
  readonly choice: Die;
  /** Actions and questions that no play has reached yet. Such an action is taken as soon as it is legal. */
  wanted = new Set<string>();

  constructor(
    override game: WholeGame,
    seed: number,
    /** How many moves in ten are the bots'. */
    private readonly botShare = (seed % 3) * 4,
  ) {
    const choice = seededDie(seed, 1);
    const options = seed % 2 === 0 ? {} : randomInput(game.options, choice);
    super(game, { seed, options, players: ["Ann", "Bo", "Cy"].slice(0, 1 + (seed % 4 === 3 ? 0 : choice(2))) });
    this.choice = choice;
  }

  get seats() {
    return this.table.room.seats.filter(({ removed, role }) => !removed && role !== "spectator").map(({ id }) => id);
  }

  seen(seat: string, about?: unknown) {
    return { view: this.game.view(this.state, seat), seat, about: about as undefined };
  }

  botSeen(seat: string) {
    return { ...this.seen(seat), die: this.choice, narrate: true };
  }

  bot(seat: string) {
    return botsFor(this.game.bots, seat)[0]!;
  }

  /** An answer to the open prompt or, when there is none, a new action. */
  nextStep(): Step {
    const waiting = pausedAction(this.table)?.waiting;
    const byBot = this.choice(10) <= this.botShare && this.game.bots;
    if (!waiting) {
      const step = this.randomAction(this.wanted) ?? (byBot ? this.botAction() : undefined) ?? this.randomAction();
      return step ?? this.stuck("Nobody has a legal action");
    }
    const { seat } = oneOf(this.choice, waiting);
    const prompt = oneOf(this.choice, this.sight(seat).prompts);
    if ("throw" in prompt) {
      const faces = prompt.throw.dice.map(({ sides }) => this.die(sides));
      return { seat, command: { type: "throwDice", prompt: prompt.id, faces } };
    }
    this.wanted.delete(prompt.question);
    const input = byBot
      ? botAnswer(this.bot(seat), this.botSeen(seat), prompt.question, prompt.about)
      : legalInput(byId(this.game.questions, prompt.question), this.seen(seat, prompt.about), this.choice, 200);
    if (!input) this.stuck(`${seat} has no legal answer to "${prompt.question}"`);
    return { seat, command: { type: "answer", prompt: prompt.id, input } };
  }

  botAction(): Step | undefined {
    for (const seat of this.seats) {
      const move = this.bot(seat).act(this.botSeen(seat));
      if (move) return { seat, command: { type: "act", ...move } };
    }
    return undefined;
  }

  randomAction(among?: Set<string>, seats = this.seats): Step | undefined {
    const actions = this.game.actions.filter(({ id }) => among?.has(id) ?? true);
    if (actions.length === 0) return undefined;
    const offers = seats.flatMap((seat) => {
      const seen = this.seen(seat);
      return actions.filter((action) => !whyBlocked(action, seen)).map((action) => ({ action, seen }));
    });
    for (const { action, seen } of someOf(this.choice, offers, offers.length)) {
      const input = legalInput(action, seen, this.choice, 10);
      if (input) return { seat: seen.seat, command: { type: "act", action: action.id, input } };
    }
    return undefined;
  }

  stuck(why: string): never {
    throw new Error(`${why}, after:\n${this.log("gm").slice(-1500)}`);
  }

  take({ seat, command }: Step) {
    if (command.type === "act") this.wanted.delete(command.action);
    try {
      return this.send(seat, command);
    } catch (error) {
      const cause = error instanceof Error && error.cause ? ` ${JSON.stringify(error.cause)}` : "";
      throw new Error(`${seat} sent ${JSON.stringify(command).slice(0, 600)}: ${error}${cause}`, { cause: error });
    }
  }

  step() {
    const step = this.nextStep();
    this.take(step);
    return step;
  }
}
