import type { PersonId } from "../../table/person.ts";
import { draftsOf, moveDraft } from "../ui/kept-draft.ts";
import { storedNames } from "../ui/stored.ts";
import { storedOutbox } from "./outbox.ts";

/** Gives a person the drafts and unsent commands that this device keeps for all whom they have been. */
export function inherit(table: string, [person = "", ...formerly]: readonly PersonId[]): void {
  const outbox = storedOutbox(table);
  for (const former of formerly) {
    const [from, to] = [draftsOf(table, former), draftsOf(table, person)];
    const moved = new Map(storedNames(from).map((key) => [key, moveDraft(key, to + key.slice(from.length))]));
    for (const unsent of outbox.list())
      if (unsent.person === former) outbox.add({ ...unsent, person, draft: moved.get(unsent.draft ?? "") });
  }
}
