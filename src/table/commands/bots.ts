import * as z from "zod";
import { type Bot, botsFor } from "../../engine/bots.ts";
import type { Game } from "../../engine/game.ts";
import { didYouMean } from "../../engine/names.ts";
import { entryOf } from "../../engine/records.ts";
import { ALL, NOBODY, type SeatId } from "../../engine/seat.ts";
import { requireParts } from "../../engine/whole-game.ts";
import { Refusal } from "../../refusal.ts";
import { command, notice } from "../command.ts";
import { BOT_PACES, type BotPace, nameOf, type Room, type Seat, seatOf, withSeat } from "../room.ts";
import { addSeat, seatNamed, whose } from "../seating.ts";
import { seatName } from "./seats.ts";

const id = z.string().max(80);

const NAMES = [
  "Alder",
  "Briar",
  "Clover",
  "Dill",
  "Elder",
  "Fennel",
  "Gorse",
  "Hazel",
  "Ivy",
  "Jasper",
  "Kale",
  "Linden",
];

function temperament(game: Game, seat: SeatId, wanted: string | undefined): Bot {
  const bots = botsFor(requireParts(game, "bots").bots, seat);
  const bot = bots.find((one) => one.id === (wanted ?? one.id));
  if (bot) return bot;
  const known = bots.map((one) => one.id);
  throw new Refusal(`No such bot can play that seat. ${didYouMean(wanted ?? "", known)}`, "illegal");
}

function unusedName(room: Room): string {
  return NAMES.find((name) => !seatNamed(room, name)) ?? "Moss";
}

function describeChange(room: Room, speaker: SeatId, verb: string, seat: Seat): string {
  return `${nameOf(room, speaker)} ${verb} ${seat.id === speaker ? "their own" : whose(seat)} seat`;
}

/** Gives a seat to a bot, or changes its bot's temperament. With no `bot`, it is the game's usual one. */
export const seatBot = command({
  from: "owner",
  schema: z.object({ seat: id, bot: id.optional() }),
  decide({ game, table: { room }, actor }, input) {
    const seat = seatOf(room, input.seat);
    if (seat.role === "spectator") throw new Refusal("A bot can play, but not watch.", "illegal");
    const bot = temperament(game, seat.id, input.bot);
    if (bot.id === seat.bot) throw new Refusal("That bot has the seat already.", "late");
    return {
      room: { ...withSeat(room, seat.id, { bot: bot.id, vacant: undefined }), botsPaused: undefined },
      lines: [notice(ALL, `${describeChange(room, actor.seat, "gives", seat)} to a bot: ${bot.label}.`)],
    };
  },
});

/** Gives a bot's seat back to the person who had it or, if nobody did, opens it to anybody invited. */
export const unseatBot = command({
  from: "owner",
  schema: z.object({ seat: id }),
  decide({ table: { room }, actor }, input) {
    const seat = seatOf(room, input.seat);
    if (seat.bot === undefined) throw new Refusal("No bot has that seat.", "late");
    const then = seat.person ? `${seat.name} plays it again.` : "It is open to anybody invited.";
    return {
      room: withSeat(room, seat.id, { bot: undefined, vacant: !seat.person || undefined }),
      lines: [notice(ALL, `${describeChange(room, actor.seat, "takes", seat)} from its bot. ${then}`)],
    };
  },
});

export const addBot = command({
  from: "owner",
  schema: z.object({ bot: id.optional(), name: seatName.optional() }),
  decide(context, { bot, name = unusedName(context.table.room) }) {
    const who = { role: "player", name, bot: temperament(context.game, NOBODY, bot).id } as const;
    return { ...addSeat(context, context.table.room, who), by: undefined };
  },
});

export const paceBots = command({
  from: "owner",
  schema: z.object({ pace: z.enum(Object.keys(BOT_PACES) as BotPace[]) }),
  decide: ({ table: { room } }, { pace }) => ({ room: { ...room, botPace: pace } }),
});

/** It stands until another is given. */
export const orderBots = command({
  from: "playing",
  schema: z.object({ order: id }),
  decide({ game, table: { room }, actor }, { order }) {
    const words = entryOf(game.orders ?? {}, order);
    if (!words) throw new Refusal("This game's bots take no such order.", "illegal");
    const line = notice(ALL, `${nameOf(room, actor.seat)} tells the others: “${words}.”`);
    return { room: { ...room, botOrder: order }, lines: order === room.botOrder ? [] : [line] };
  },
});

/** A bot has no legal move, or its rules failed. All bots hold still until a person plays on. */
export const botStuck = command({
  from: "server",
  schema: z.object({ seat: id }),
  decide({ table: { room } }, { seat }) {
    const way = "The owner can let them try again, undo, or give the seat to a person.";
    return {
      room: { ...room, botsPaused: true },
      lines: [notice(ALL, `The bot in ${whose(seatOf(room, seat))} seat is stuck, so the bots have stopped. ${way}`)],
    };
  },
});
