import type { Game } from "../engine/game.ts";
import { once } from "../engine/once.ts";
import { GM, NOBODY, type SeatId } from "../engine/seat.ts";
import type { DiceWanted, Waiting } from "../engine/tape.ts";
import { type DeskSight, deskSight } from "./desk/desk.ts";
import { findPerson, sitterIn } from "./people.ts";
import type { PersonId } from "./person.ts";
import { type Actor, findSeat, isArbiter, isBot, type Knock, type Room, type Seat } from "./room.ts";
import { pausedAction, type RecordedAction, type Table, type UndoUnit } from "./table.ts";
import { lastAnswer, mayUndoUnasked } from "./undo-plan.ts";

export interface SeatSight extends Omit<Seat, "issued"> {
  realDice?: boolean;
}

/** What a room shows to all. */
export interface RoomSight {
  title: string;
  game: string;
  seats: SeatSight[];
  knocks: Knock[];
  /** Changes when an invite from before would no longer let people straight in. */
  invited: number;
  /** The seats that have an action queued, in order. */
  queue: SeatId[];
  undoAsked?: Room["undoAsked"];
  botsPaused?: boolean;
  botPace?: Room["botPace"];
  botOrder?: string;
  relayed?: boolean;
  halted?: number;
  copied?: number;
  boundaries: Room["boundaries"];
}

export type Prompt = { id: string } & ({ question: string; about?: unknown } | { throw: DiceWanted });

/** Something that can be taken back. Without `free`, trying it asks for leave. */
export interface UndoOffer {
  deed: number;
  label?: string;
  /** For a step back: the entry of the answer that it reopens. */
  answer?: number;
  free: boolean;
}

/** All that one person may know of a table now. Live updates, reconnects, exports and bots all use it. */
export interface Sight<V = unknown> {
  room: RoomSight;
  /** The person in the seat, and then all whom they have been. */
  me: readonly PersonId[];
  desk: DeskSight;
  view: V;
  prompts: Prompt[];
  paused?: { deed: number; on: SeatId[] };
  undo?: UndoOffer;
  back?: UndoOffer;
  /** The name of the action that the open request to undo is about, for those who may know it. */
  asked?: string;
}

export function promptId({ since }: RecordedAction, { index }: Waiting): string {
  return `${since}.${index}`;
}

export function sightOf(game: Game, table: Table, actor: Actor): Sight {
  const paused = pausedAction(table);
  const watching = (findSeat(table.room, actor.playing)?.role ?? "spectator") === "spectator";
  return {
    room: roomSight(table.room),
    me: sitterIn(table.room, actor.seat),
    desk: deskSight(table.room, actor.seat),
    view: game.view(table.state, watching ? NOBODY : actor.playing),
    prompts: paused ? promptsOf(paused, actor.playing) : NO_PROMPTS,
    paused: paused && pauseOf(paused),
    undo: undoOf(table, actor),
    back: backOf(table, actor),
    asked: labelFor(actor, table.room.undoAsked && table.deeds.find(({ id }) => id === table.room.undoAsked?.deed)),
  };
}

const pauseOf = once(({ deed, waiting }: RecordedAction) => ({
  deed,
  on: [...new Set(waiting.map(({ seat }) => seat))],
}));

const NO_PROMPTS: Prompt[] = [];

function promptsOf(paused: RecordedAction, seat: SeatId): Prompt[] {
  if (!paused.waiting.some((waiting) => waiting.seat === seat)) return NO_PROMPTS;
  return paused.waiting
    .filter((waiting) => waiting.seat === seat)
    .map((waiting) => {
      const id = promptId(paused, waiting);
      return "throw" in waiting
        ? { id, throw: waiting.throw }
        : { id, question: waiting.question, about: waiting.about };
    });
}

function undoOf(table: Table, actor: Actor): UndoOffer | undefined {
  const { room, deeds } = table;
  const arbiter = isArbiter(room, actor);
  const deed = deeds.findLast(({ seat }) => seat === actor.playing || (arbiter && !isBot(room, seat)));
  if (!deed) return undefined;
  return { deed: deed.id, label: labelFor(actor, deed), free: arbiter || mayUndoUnasked(table, deed) };
}

function labelFor(actor: Actor, deed: UndoUnit | undefined): string | undefined {
  return actor.seat === GM || deed?.seat === actor.playing ? deed?.label : undefined;
}

function backOf({ room, taped }: Table, actor: Actor): UndoOffer | undefined {
  const answer = taped && lastAnswer(taped);
  if (!answer) return undefined;
  const arbiter = isArbiter(room, actor);
  if (!arbiter && answer.seat !== actor.playing) return undefined;
  return { deed: taped.deed, answer: answer.seq, free: arbiter || taped.freeBack };
}

// Rooms change rarely, and an unchanged object costs nothing to compare.
const roomSights = new WeakMap<Room, RoomSight>();

function roomSight(room: Room): RoomSight {
  let sight = roomSights.get(room);
  if (!sight) {
    sight = {
      title: room.title,
      game: room.game,
      seats: room.seats.map(({ id, role, name, person, earlier, bot, vacant, removed }) => {
        return { id, role, name, person, earlier, bot, vacant, removed, realDice: findPerson(room, person)?.realDice };
      }),
      knocks: room.knocks,
      invited: Math.max(room.invited, room.guarded ?? 0),
      queue: room.queue.map(({ id }) => id),
      undoAsked: room.undoAsked,
      botsPaused: room.botsPaused,
      botPace: room.botPace,
      botOrder: room.botOrder,
      relayed: room.relayed,
      halted: room.halted,
      copied: room.copied,
      boundaries: room.boundaries,
    };
    roomSights.set(room, sight);
  }
  return sight;
}
