import type { Outbox, Unsent } from "../../client/outbox.ts";
import { settleDraft } from "../ui/kept-draft.ts";
import { readStored, storedNames, writeStored } from "../ui/stored.ts";

/** Each command has a name of its own, so two tabs never write over each other. Ids start with the time, so names are in order. */
export function storedOutbox(table: string): Outbox {
  const start = `outbox:${table}:`;
  return {
    add: (unsent) => writeStored(start + unsent.id, unsent),
    remove({ id, draft }, saved) {
      // Another tab may have had the answer first, and the draft have moved on since.
      if (draft && readStored(start + id)) settleDraft(draft, saved);
      writeStored(start + id, undefined);
    },
    list: () => storedNames(start).flatMap((name) => readStored<Unsent>(name) ?? []),
  };
}
