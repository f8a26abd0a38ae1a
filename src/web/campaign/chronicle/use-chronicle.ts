import { useEffect, useState } from "preact/hooks";
import { chronicleOf, type Evening, filterChronicle, type Strand } from "../../../table/chronicle/chronicle.ts";
import type { ShownLine } from "../../../table/log.ts";
import type { LogPage } from "../../../table/protocol.ts";
import { api } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";
import { type TableHandle, useTable } from "../../ui/table.ts";

export interface ChronicleState {
  /** The evenings that have arrived. They have no numbers until all have. */
  evenings?: Evening[];
  /** What there is to read until then. It stays as it is, so that nothing moves under the reader. */
  latest?: Evening[];
  /** How much of the log has arrived, from 0 to 1. Absent once `evenings` is the whole story. */
  progress?: number;
  error?: Error;
}

export const USUAL_STRANDS: Strand[] = ["rules", "dice", "chat"];

/** An evening longer than this many pages is first shown without its beginning. */
const FIRST_PAGES = 2;

/** The log as this person may read it, from its end. */
export async function* logPages({ id, actor }: TableHandle): AsyncGenerator<LogPage> {
  let before: number | undefined;
  do {
    const page: LogPage = await api(
      `tables/${id}/chronicle?seat=${actor.seat}${before ? `&before=${before}` : ""}`,
      known(id).keys,
    );
    yield page;
    before = page.before;
  } while (before);
}

/** The story up to the moment that this is first used. It is read from its end. */
export function useChronicle(): ChronicleState {
  const table = useTable();
  const { id, actor, sight } = table;
  const [reading, setReading] = useState<ChronicleState>({ progress: 0 });
  useEffect(() => {
    let wanted = true;
    const read = async (): Promise<void> => {
      const pages: ShownLine[][] = [];
      const soFar = (): Evening[] => chronicleOf(pages.toReversed().flat(), sight.room.seats);
      let evenings: Evening[] = [];
      let latest: Evening[] | undefined;
      let first: number | undefined;
      for await (const { lines, before } of logPages(table)) {
        if (!wanted) return;
        pages.push(lines);
        if (!before) return setReading({ evenings: soFar() });
        first ??= before;
        // Each time that the pages have doubled, which in all costs no more than doing it twice at the end.
        if (Number.isInteger(Math.log2(pages.length))) {
          evenings = soFar().map((evening) => ({ ...evening, number: undefined }));
        }
        // An evening on which people only sat down would show as an empty page.
        const told = latest ? [] : filterChronicle(evenings, USUAL_STRANDS);
        if (told.length > (pages.length < FIRST_PAGES ? 1 : 0)) latest = told.slice(-1);
        setReading({ evenings, latest, progress: 1 - before / first });
      }
    };
    read().catch((error: Error) => setReading((was) => ({ ...was, error })));
    return () => {
      wanted = false;
    };
  }, [id, actor.seat]);
  return reading;
}

export function dateOf(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: "long" });
}
