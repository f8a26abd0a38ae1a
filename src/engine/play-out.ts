import type { Die } from "../dice/die.ts";
import { type Bot, type BotContext, botAnswer, botsFor } from "./bots.ts";
import type { StagedGame } from "./encounter.ts";
import { beginAction } from "./game.ts";
import { type Responder, runInPlace } from "./in-place.ts";
import type { GameLine } from "./lines.ts";
import { byId, idsOf, mapped } from "./lists.ts";
import { createPlay } from "./play.ts";
import type { SeatId } from "./seat.ts";
import type { GameWith, LabGame } from "./whole-game.ts";

/** Past this many moves and answers, a game is counted as one that does not end. */
const MOST_STEPS = 20_000;

export interface PlayOutResult {
  /** Absent when the game did not end. */
  outcome: string | undefined;
  steps: number;
}

/** Lets bots play the game's encounter in place, or else until `outcomeOf` names an end. */
export function playOut<S, V>(
  game: LabGame<S, V>,
  staged: StagedGame<S>,
  die: Die,
  log?: GameLine[],
  outcomeOf: (state: S) => string | undefined = game.encounter.outcome,
): PlayOutResult {
  return playUntil(game, staged, outcomeOf, { die, log, before: 0 });
}

/** It also stops when nobody has a move. `before` counts the steps that the state has been through, to keep ids apart. */
export function playUntil<S, V>(
  game: GameWith<"bots", S, V>,
  { state, seats }: StagedGame<S>,
  outcomeOf: (state: S) => string | undefined,
  { die, log, before }: { die: Die; log?: GameLine[]; before: number },
): PlayOutResult {
  const everyone = idsOf(seats);
  const bots = mapped(seats, ({ id, bot }) => byId(botsFor(game.bots, id), bot));
  const botAt = (seat: SeatId): Bot<V> | undefined => bots[everyone.indexOf(seat)];
  const narrate = log !== undefined;
  const seen = (seat: SeatId): BotContext<V> => ({ view: game.view(state, seat), seat, die, narrate });
  const lines = (): GameLine[] | undefined => log;
  let steps = 0;
  const answerer: Responder = {
    die,
    log,
    answer(question, { seat, about }) {
      steps++;
      return botAnswer(botAt(seat) as Bot<V>, seen(seat), question, about);
    },
  };
  const someoneMoves = (): boolean => {
    for (const seat of game.bots.due?.(state) ?? everyone) {
      const move = botAt(seat)?.act(seen(seat));
      if (!move) continue;
      const rule = beginAction(game, createPlay(state, seat, before + ++steps, lines), move);
      if (rule) runInPlace(rule, answerer);
      return true;
    }
    return false;
  };
  let outcome = outcomeOf(state);
  while (outcome === undefined && steps < MOST_STEPS && someoneMoves()) outcome = outcomeOf(state);
  return { outcome, steps };
}
