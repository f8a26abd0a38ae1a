import { isObject, type JsonObject } from "../../engine/json.ts";
import { draftsOf } from "../ui/kept-draft.ts";
import { readStored, storedNames, writeStored } from "../ui/stored.ts";

/** Format 1 kept a device's drafts by seat. They go to the person who was in that seat at the table's upgrade. */
export function upgradeStorage(): void {
  for (const name of storedNames("d")) {
    const [, kind, table = "", seat, what] = /^(draft|desk):([\w-]+):(gm|[ps]\d+):(.+)$/.exec(name) ?? [];
    if (!kind) continue;
    const old = readStored<JsonObject>(name) ?? {};
    const person = `u.${seat}`;
    if (kind === "desk" && what !== "draft") writeStored(`desk:${table}:${person}:${what}`, old);
    else {
      // One builder kept only its changes.
      const value = isObject(old.changes) ? { ...(old.start as JsonObject), ...old.changes } : old;
      const version = { value, typed: true };
      // What a builder's draft was based on is not known, so it cannot be merged. It waits to be asked for.
      if (kind === "draft") writeStored(draftsOf(table, person) + what, { earlier: [version] });
      else writeStored(`${draftsOf(table, person)}note`, version);
    }
    writeStored(name, undefined);
  }
}
