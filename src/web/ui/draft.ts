import { useMemo } from "preact/hooks";
import { equal } from "../../engine/json.ts";
import { type Conflict, merge, type Side } from "../../engine/merge.ts";
import { Refusal } from "../../refusal.ts";
import type { Command } from "../../table/commands/index.ts";
import { draftsOf, type KeptDraft, updateDraft, type Version } from "./kept-draft.ts";
import { readStored } from "./stored.ts";
import { useTable } from "./table.ts";
import { useStored } from "./use-stored.ts";

/** Work in progress in a builder, a form or a note. `DraftNotice` tells its person what has become of it. */
export interface Draft<T> {
  /** Their work, with whatever has changed at the table since they began. */
  value: T;
  set(value: T): void;
  /** Sets these parts, and leaves the rest. */
  change(parts: Partial<T>): void;
  /** A change that takes something out. Unless it held no typing, the draft as it was is put aside. */
  drop(parts: Partial<T>, heldTyping?: boolean): void;
  /** Starts from something else or, with nothing, afresh. What they had typed is put aside. */
  replace(value?: T): void;
  /** Sends what was made of it. It is forgotten once that is saved, even if the page is reloaded meanwhile. */
  send(command: Command): Promise<void>;
  sending: boolean;
  /** It was begun before this editor opened. */
  resumed: boolean;
  /** Where they and the table have changed the same thing. It cannot be sent until they `resolve` that. */
  conflicts: Conflict[];
  resolve(winner: Side): void;
  /** Present while there is something that was put aside. */
  putAside?: { restore(): void; forget(): void };
}

/**
 * A draft that this device keeps for this person at this table. `current` is what it changes, as that is now, or
 * the blank that a new thing starts from. To edit one of several things, put its id in the `name`.
 */
export function useDraft<T extends object>(name: string, current: T): Draft<T> {
  const table = useTable();
  const key = draftsOf(table.id, table.person) + name;
  const [kept = {}] = useStored<KeptDraft<T>>(key);
  const opened = useMemo(() => ({ resumed: true }), [key]);
  if (kept.value === undefined) opened.resumed = false;
  const { base = current, typed, earlier = [] } = kept;
  const mine = kept.base ? (kept.value ?? current) : { ...current, ...kept.value };
  const { result: value, conflicts } = merge(base, mine, current);
  const update = (changes: KeptDraft<T>): void => updateDraft(key, changes);
  const swap = (next: Version<T>, others: Version<T>[]): void => {
    opened.resumed = false;
    const aside = typed ? [...others, { base, value: mine, typed }] : others;
    update({ base: next.base, value: next.value, typed: next.typed, earlier: aside });
  };
  const set = (next: T): void => {
    if (equal(next, current)) update({ base: undefined, value: undefined, typed: undefined });
    else update({ base: conflicts.length > 0 ? base : current, value: next, typed: true });
  };
  const replace = (next?: T): void => swap(next ? { base: current, value: next } : {}, earlier);
  // What is left after a `drop` may then be the only copy of their typing.
  const forget = (): void => update({ earlier: earlier.slice(0, -1), typed: kept.value && true });
  const last = earlier.at(-1);
  return {
    value,
    set,
    change: (parts) => set({ ...value, ...parts }),
    replace,
    drop: (parts, heldTyping = true) => (heldTyping ? replace : set)({ ...value, ...parts }),
    // Not `async`: its form then closes in the same drawing as the update that answers it.
    send(command) {
      if (conflicts.length > 0)
        return Promise.reject(new Refusal("First choose between your changes and those made since.", "clash"));
      if (readStored<KeptDraft<T>>(key)?.sent)
        return Promise.reject(new Refusal("That is on its way already.", "repeat"));
      const sent = table.send(command, key);
      update({ sent: readStored<KeptDraft<T>>(key)?.value ?? value });
      return sent;
    },
    sending: kept.sent !== undefined,
    resumed: opened.resumed,
    conflicts,
    resolve: (winner) => update({ base: current, value: merge(base, mine, current, winner).result }),
    putAside: last && { restore: () => swap(last, earlier.slice(0, -1)), forget },
  };
}
