import type { Move } from "../engine/action.ts";
import { GM, type SeatId } from "../engine/seat.ts";
import { Refusal } from "../refusal.ts";
import type { Desk } from "./desk/note.ts";
import { nameAmong, type Person, type PersonId, type Tenure } from "./person.ts";

export const ROLES = ["gm", "player", "spectator"] as const;
export type Role = (typeof ROLES)[number];

export const TABLE_LIMITS = {
  name: 60,
  title: 120,
  chat: 5_000,
  players: 12,
  spectators: 50,
  /** Seats that were removed still count: the log needs their names. */
  seatsEver: 500,
  peopleEver: 1_000,
  /** How often one seat can change hands. */
  tenures: 400,
  knocks: 12,
  /** How many actions back undo reaches. */
  undo: 30,
  boundary: 200,
  boundaries: 100,
} as const;

/** How long bots leave for reading, against the usual. */
export const BOT_PACES = {
  leisurely: { label: "Leisurely", factor: 1.8 },
  steady: { label: "Steady", factor: 1 },
  brisk: { label: "Brisk", factor: 0.3 },
} as const;

export type BotPace = keyof typeof BOT_PACES;

export interface Seat {
  id: SeatId;
  role: Role;
  name: string;
  /** The entry at which it last changed hands. A link that the GM made for it before then is void. */
  issued: number;
  person?: PersonId;
  /** Who had it before, the earliest first. The log's lines name seats, and this says whose words they were. */
  earlier?: Tenure[];
  /** The temperament that plays it. */
  bot?: string;
  /** Anybody with an invite may take it. */
  vacant?: boolean;
  removed?: boolean;
}

/** Somebody who waits to be let in: to `seat`, or else to a new one. */
export interface Knock {
  id: PersonId;
  name: string;
  role: Role;
  seat?: SeatId;
}

export interface Queued {
  id: SeatId;
  /** Who sent it: the seat itself, or the GM on its behalf. */
  by: SeatId;
  move: Move;
  /** What an editor's move changes, as that was when it began to wait. */
  base?: unknown;
  /** The dice that its sender agreed to throw. */
  pool?: string;
  /** What was typed in its form, to be handed back if it never runs. */
  words?: string;
}

export const BOUNDARIES = ["line", "veil"] as const;

/** A line stays out of the story; a veil happens off screen. Who asked for it is kept nowhere. */
export interface Boundary {
  id: string;
  kind: (typeof BOUNDARIES)[number];
  text: string;
}

/** All of a table that is not game state. Undo never touches it. */
export interface Room {
  title: string;
  game: string;
  seats: Seat[];
  people: Person[];
  knocks: Knock[];
  /** The entry that last renewed the invite. Invites minted before it are void. */
  invited: number;
  /** The entry at which somebody was last removed. An invite minted before it only lets its holder knock. */
  guarded?: number;
  /** The entry at which the owner last signed out their other devices. Owner's keys minted before it are void. */
  owned?: number;
  /** At most one action a seat, waiting for the paused one to finish. */
  queue: Queued[];
  /** With `answer`, it asks only to step back from the answer in that entry. */
  undoAsked?: { by: SeatId; deed: number; answer?: number };
  botsPaused?: boolean;
  botPace?: BotPace;
  /** One of the game's `orders`. */
  botOrder?: string;
  /** Its story is posted to Discord, so bots play on while nobody is connected. */
  relayed?: boolean;
  /** The entry at which the pause card was played. Until it is lifted nobody plays, and bots hold still. */
  halted?: number;
  boundaries: Boundary[];
  desk: Desk;
  /** The last entry of the campaign file that this table came from. */
  copied?: number;
  /** It takes no command until it is restored. */
  deleted?: boolean;
}

/** Who sends a command or receives a view, as their keys prove it. */
export interface Actor {
  /** Whose name, chat and log these are. `NOBODY` for an owner with no seat. */
  seat: SeatId;
  /** Whose view and prompts these are: the same seat, unless the GM is playing for somebody absent. */
  playing: SeatId;
  owner: boolean;
}

export function findSeat(room: Room, id: SeatId): Seat | undefined {
  return room.seats.find((seat) => seat.id === id && !seat.removed);
}

export function seatOf(room: Room, id: SeatId): Seat {
  const seat = findSeat(room, id);
  if (!seat) throw new Refusal("There is no such seat at this table.", "illegal");
  return seat;
}

export function nameOf(room: Room, id: SeatId): string {
  return nameAmong(room.seats, id);
}

export function withSeat(room: Room, id: SeatId, changes: Partial<Seat>): Room {
  return { ...room, seats: room.seats.map((seat) => (seat.id === id ? { ...seat, ...changes } : seat)) };
}

export function isBot(room: Room, id: SeatId): boolean {
  return findSeat(room, id)?.bot !== undefined;
}

/** Approves undo: the GM, or the owner while the GM is a bot. */
export function isArbiter(room: Room, actor: Actor): boolean {
  return actor.seat === GM || (actor.owner && isBot(room, GM));
}

export function isManager(actor: Actor): boolean {
  return actor.owner || actor.seat === GM;
}

export function mayAdmit(actor: Actor, { seat }: Knock): boolean {
  return actor.owner || (actor.seat === GM && seat !== GM);
}
