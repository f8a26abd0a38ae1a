import type { SeatId } from "../engine/seat.ts";
import type { PersonId } from "./person.ts";

/** How far a table has been posted to Discord. */
export interface Posted {
  /** The last entry that has been posted whole. */
  seq: number;
  /** When play last moved, until those whom it waits for have been pinged. Then 0. */
  moved: number;
  /** The seats that have been pinged, and have not played since. */
  pinged: SeatId[];
}

export interface Webhook extends Posted {
  address: string;
  /** The node that may post, for as long as it said. */
  holder: string;
}

/** Tables' webhooks and people's Discord ids. They are kept apart from the log, so that no export has them. */
export interface WebhookStore {
  /** In place of any other. It posts what follows entry `seq`. */
  set(table: string, address: string, seq: number): Promise<void>;
  remove(table: string): Promise<void>;
  /** Makes a node the holder until then, unless another's time has not run out. Gives the webhook as it then is. */
  claim(table: string, node: string, now: number, until: number): Promise<Webhook | undefined>;
  /** Both do nothing unless that node is the holder. */
  advance(table: string, node: string, posted: Posted): Promise<void>;
  release(table: string, node: string): Promise<void>;
  /** The tables that have something left to post, or somebody to ping. */
  behind(): Promise<string[]>;
  users(table: string): Promise<Map<PersonId, string>>;
  /** An empty id forgets theirs. */
  setUser(table: string, person: PersonId, user: string): Promise<void>;
}
