import type { Die } from "../dice/die.ts";
import { type Bot, type BotContext, botAnswer, botsFor } from "../engine/bots.ts";
import { idsOf } from "../engine/lists.ts";
import type { SeatId } from "../engine/seat.ts";
import type { WholeGame } from "../engine/whole-game.ts";
import type { Command } from "./commands/index.ts";
import { type Actor, findSeat, isBot } from "./room.ts";
import { type Sight, sightOf } from "./sight.ts";
import { pausedAction, type Table } from "./table.ts";

/** What a bot sends. Every node derives the same `id` for the same moment, so only one of them is heard. */
export interface BotTurn {
  actor: Actor;
  id: string;
  command: Command;
}

/** The seats whose bots may have something to do, in the order that they are asked. */
export function botsDue(game: WholeGame, table: Table): SeatId[] {
  const { room } = table;
  if (room.botsPaused || room.halted || room.undoAsked) return [];
  if (!room.seats.some(({ bot }) => bot !== undefined)) return [];
  const waitedOn = pausedAction(table)?.waiting.map(({ seat }) => seat);
  const due = waitedOn ?? game.bots?.due?.(table.state) ?? room.seats.map(({ id }) => id);
  return due.filter((seat) => isBot(room, seat));
}

/** What a bot would send now, from its seat's sight alone. */
export function chooseBotCommand(
  bot: Bot,
  seat: SeatId,
  { view, prompts, paused, room }: Sight,
  die: Die,
): Command | undefined {
  const people = idsOf(room.seats.filter((one) => one.role === "player" && one.person && !one.bot && !one.removed));
  const seen: BotContext<unknown> = {
    view,
    seat,
    die,
    narrate: true,
    order: room.botOrder,
    // One that plays from a person's own seat waits for nobody, or a table of them would wait for each other.
    people: people.includes(seat) ? [] : people,
  };
  const [prompt] = prompts;
  if (!prompt) {
    const move = paused ? undefined : bot.act(seen);
    return move && { type: "act", ...move };
  }
  if ("throw" in prompt) return { type: "throwDice", prompt: prompt.id };
  return { type: "answer", prompt: prompt.id, input: botAnswer(bot, seen, prompt.question, prompt.about) };
}

/** What the bot in a due seat does now. */
export function chooseBotTurn(game: WholeGame, table: Table, seat: SeatId, die: Die): BotTurn | undefined {
  const actor = { seat, playing: seat, owner: false };
  const bots = game.bots ? botsFor(game.bots, seat) : [];
  // An imported table may name a temperament that this version lacks.
  const bot = bots.find(({ id }) => id === findSeat(table.room, seat)?.bot) ?? bots[0];
  const command = bot && chooseBotCommand(bot, seat, sightOf(game, table, actor), die);
  return command && { actor, command, id: `bot:after:${table.seq}` };
}
