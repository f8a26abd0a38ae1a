import type { JSX } from "preact";
import { Refusal } from "../../../refusal.ts";
import { type Door, type Minted, PASS_PREFIX } from "../../../table/protocol.ts";
import { LineForm } from "../../ui/LineForm.tsx";
import { api } from "../api.ts";
import { doorKeys, keysIn, known, remember, takeKeys } from "../keys.ts";

interface Props {
  table: string;
  door: Door;
  /** The device has one more key, and this is the door with it. */
  onProved(door: Door): void;
}

/** Takes recovery words, or a personal link from an address that the table no longer has. */
export function ProofForm({ table, door, onProved }: Props): JSX.Element {
  const prove = async (typed: string): Promise<void> => {
    const link = keysIn(typed);
    if (link.key?.startsWith(PASS_PREFIX)) {
      takeKeys(table, link.key);
      return location.reload();
    }
    if (link.kind !== "key" && typed.includes("/"))
      throw new Refusal("That is not a personal link. Yours has #key= in it.");
    const key = link.key ?? (await api<Minted>(`tables/${table}/recover`, doorKeys(table), { words: typed })).key;
    const keys = key.split(",");
    const now = await api<Door>(`tables/${table}/door`, [...doorKeys(table), ...keys]);
    if (now.held.length + now.returning.length === door.held.length + door.returning.length) {
      throw new Refusal(
        link.key ? "That link proves nobody new at this table." : "This device knows those words' person already.",
      );
    }
    remember(table, { keys: [...known(table).keys, ...keys], cookied: undefined });
    onProved(now);
  };
  return <LineForm label="Your four recovery words, or an old link of your own" button="That is me" onSubmit={prove} />;
}
