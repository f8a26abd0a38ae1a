import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { gather } from "../../../table/gather.ts";
import { isKnownToAll, readLog } from "../../../table/log.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { usePreference } from "../../ui/preferences.ts";
import { useTable } from "../../ui/table.ts";
import { LineView, Run } from "../table/LineView.tsx";

/** Past this, the chronicle is the better read. */
const MOST_LINES = 400;

interface Props {
  seated: Seated;
  since: number;
  onOlder(): void;
  onClose(): void;
}

export function Recap({ seated: { lines, before }, since, onOlder, onClose }: Props): JSX.Element {
  const { nameOf, sight } = useTable();
  const [explained] = usePreference("sums");
  const partial = before !== undefined && before > since + 1;
  const fetching = partial && lines.length < MOST_LINES;
  useEffect(() => {
    if (fetching) onOlder();
  }, [fetching, before]);
  return (
    <Dialog title="While you were away" onClose={onClose}>
      <div class="stack">
        {partial && !fetching && <p class="muted">This is the latest part. The Chronicle, under More, has it all.</p>}
        <ol class="plain recap">
          {gather(readLog(lines.filter(({ seq }) => seq > since))).map((run) => (
            <li key={run[0].key}>
              <Run run={run} open={explained}>
                {(line) => (
                  <LineView
                    line={line}
                    nameOf={nameOf}
                    known={isKnownToAll(line, sight.room.seats)}
                    explained={explained}
                  />
                )}
              </Run>
            </li>
          ))}
        </ol>
        <button type="button" class="button primary" onClick={onClose}>
          Back to the table
        </button>
      </div>
    </Dialog>
  );
}
