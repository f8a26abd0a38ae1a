import type { Bot } from "../engine/bots.ts";
import type { Change } from "../engine/changes.ts";
import type { SeatId } from "../engine/seat.ts";
import type { Problem } from "../engine/sheets.ts";
import type { RefusalCode } from "../refusal.ts";
import type { Command } from "./commands/index.ts";
import type { ShownLine } from "./log.ts";
import type { PersonId } from "./person.ts";
import type { Actor, Knock, Role } from "./room.ts";
import type { RoomSight, SeatSight, Sight } from "./sight.ts";

/** Over the socket at `api/tables/ID/socket`, as JSON text. */
export type ClientMessage =
  /**
   * First, and again to change seats. `keys` are all that this device holds for the table. `seat` falls back to the
   * first one held, and `playing` to `seat`.
   */
  | { type: "hello"; build: string; keys: string[]; seat?: SeatId; playing?: SeatId; has?: Previewed }
  /** Sent again with the same `id` after a reconnect, until it is answered. */
  | { type: "command"; id: string; command: Command }
  | { type: "older"; before: number }
  | { type: "ping" };

/** Whole entries' lines, oldest first. `before` asks for the page before it, and is absent at the start of the log. */
export interface LogPage {
  lines: ShownLine[];
  before?: number;
}

/** Answers a hello, and comes again when the seats that the keys hold change. It replaces all that the client has. */
export interface Welcome {
  type: "welcome";
  seq: number;
  actor: Actor;
  held: SeatId[];
  sight: Sight;
  log: LogPage;
  online: SeatId[];
}

/** Names the welcome that a client has had from `GET api/tables/ID/preview?build=BUILD&seat=SEAT`, or on joining. */
export type Previewed = Pick<Welcome, "seq" | "actor">;

export type ServerMessage =
  | Welcome
  /** In place of a welcome whose sight and log the client has. */
  | { type: "current"; held: SeatId[]; online: SeatId[] }
  /** `changes` bring the sight up to entry `seq`, and have no `was`. `ack` says that this client's command is durable. */
  | { type: "update"; seq?: number; changes?: Change[]; lines?: ShownLine[]; ack?: string }
  | { type: "refused"; id?: string; code: RefusalCode; message: string }
  /** The store failed. The command may or may not be saved, and the client sends it again shortly. */
  | { type: "unsaved"; id: string }
  | { type: "older"; log: LogPage }
  | { type: "online"; online: SeatId[] }
  | { type: "pong" }
  /** The socket closes next, and reconnecting will not help. */
  | { type: "bye"; code: "no-seat" | "no-table" | "reload" | "newer-version"; message: string };

// Over HTTP, keys go in `Authorization: Bearer KEY,KEY`, and a failure's body is a `Failure`.

export interface Failure {
  code: RefusalCode;
  message: string;
}

/** `GET api/server`. */
export interface ServerInfo {
  /** The key is the host's. */
  host: boolean;
  /** Any visitor may make a table. */
  guests: boolean;
  /** Where others can reach this server, when that is not where the asker reached it. */
  address?: string;
  /** For the host: where it is on its own network. */
  room?: string;
  /** For the host: its address cannot be changed from a page. */
  urlIsGiven?: boolean;
}

/** `POST api/address`. The server takes up the address once a POST to `proof` has reached it. */
export interface AddressOnTrial {
  address: string;
  proof: string;
}

/** `GET` and `POST T/discord-user`: the id that pings this person, or an empty one. */
export interface DiscordUser {
  user: string;
}

/** `GET api/tables`, with the host's key. */
export interface TableListing {
  id: string;
  title: string;
  game: string;
  updated: number;
}

/** `GET api/deleted`, with the host's key or owners' keys. `POST api/tables/ID/restore` brings one back. */
export interface DeletedTable extends Omit<TableListing, "updated"> {
  deleted: number;
}

/** `GET api/tables/ID/past/SEQ`: the table just after that entry. */
export interface Moment {
  seq: number;
  sight: Sight;
}

/** `GET api/tables/ID/notes/NOTE`, as it is now or was `?at=SEQ`. */
export interface NoteText {
  revision: number;
  text: string;
}

/** `POST api/tables/ID/commands`, which takes `{ id, command }` as the socket does. */
export interface Done {
  /** The command's entry. */
  seq: number;
}

/** `GET api/tables/ID/shelf/ITEM`: how many problems it has, and the first of them. Its fields are its note's text. */
export interface Verdict {
  errors: number;
  warnings: number;
  problems: Problem[];
}

/** `GET api/tables/ID/built-in`: the names of the game's own season and adventures. */
export interface BuiltIn {
  season?: string;
  adventures: string[];
}

export type Temperament = Pick<Bot, "id" | "label" | "hint">;

/** `GET api/tables/ID/bots`. */
export type Temperaments = Record<"gm" | "player", Temperament[]>;

/** `POST api/tables`, with the host's key unless guests are allowed. Its maker owns it and takes a seat. */
export interface NewTable {
  game: string;
  title: string;
  options?: unknown;
  name: string;
  role: Role;
}

export interface MadeTable {
  table: string;
  /** The owner's key and the seat's. */
  keys: string[];
}

/** `POST api/solo`, from whoever may make a table, answers a `MadeTable`. With no `name`, the player is given one. */
export interface SoloWanted {
  game: string;
  name?: string;
  title?: string;
  options?: unknown;
  /** Without the game's bot partners. */
  alone?: boolean;
}

/** A pass's key starts so, which tells a page to trade it for a seat rather than keep it. */
export const PASS_PREFIX = "once-";

/** `GET api/tables/ID/door`, with an invite, a pass or a seat. The rest is about the keys that were sent. */
export interface Door extends Pick<RoomSight, "title" | "game"> {
  seats: (Pick<SeatSight, "id" | "role" | "name" | "bot" | "vacant" | "removed"> & {
    held?: boolean;
    /** Its person is not connected, so this may be them at a new address. */
    away?: boolean;
  })[];
  /** The seats that they open. */
  held: SeatId[];
  /** The reissued seat that they may take. */
  pass?: SeatId;
  /** Whom else they prove. One with a `seat` was given a newer key to it, which has never been used. */
  returning: { person: PersonId; name: string; seat?: SeatId }[];
  /** Their holder is waiting to be let in. */
  knocking?: Knock;
  /** They do not let anybody straight in. */
  mustKnock?: boolean;
}

/** `POST api/tables/ID/join`, with an invite, a pass, or the GM's or the owner's key. The same `id` gives the same answer. */
export interface Joining {
  id: string;
  name: string;
  role: Role;
  seat?: SeatId;
  /** One of the door's `returning` who has no seat. Without it, they come as somebody new. */
  person?: PersonId;
  /** Ask to be let in, as for a seat that somebody has. */
  knock?: boolean;
  /** The page's. With the server's own, the answer brings a welcome to the seat. */
  build?: string;
}

export interface Joined {
  /** Absent after a knock. The key opens the seat once they are let in. */
  seat?: SeatId;
  key: string;
  welcome?: Welcome;
}

/**
 * `POST api/tables/ID/keys` mints a key. An invite needs the GM or the owner; the owner's key, the owner or the host.
 * The key of the person in a seat needs that person, and with `reissue` voids their others; `id` then names the
 * request, as in `Joining`. Anybody else who may `reissue` the seat takes it from them, and gets a pass.
 */
export type KeyWanted = { for: "invite" | "owner" } | { for: "seat"; seat: SeatId; reissue?: boolean; id?: string };

/** Also the answer to `POST api/tables/ID/recover`, which takes `{ words }`. */
export interface Minted {
  key: string;
}

/** `POST api/tables/ID/words`: the recovery words of the person in the seat or, with `{ "renew": true }`, new ones. */
export interface RecoveryWords {
  words: string;
}

/** `GET api/tables/ID/whispered?after=SEQ`: whether the person in the seat has a whisper later in the log. */
export interface Whispered {
  whispered: boolean;
}

/** `POST api/tables/ID/device` takes `{ unanswered }`: the ids of requests for a key whose answers never came. */
export interface Remembered {
  /** What those requests gave, and keys for whoever the cookie remembers better than the request's own keys do. */
  keys: string[];
  /** The ids of those that had reached the table. */
  answered: string[];
}
