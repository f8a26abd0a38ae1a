import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { readLog } from "../../../table/log.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { LineView } from "../table/LineView.tsx";
import { useMissed } from "./use-missed.ts";

/** Past this, the chronicle is the better read. */
const MOST_LINES = 400;

interface Props {
  seated: Seated;
  onOlder(): void;
}

/** Offers somebody who comes back what happened while they were away. */
export function Missed({ seated, onOlder }: Props): JSX.Element | null {
  const [since, dismiss] = useMissed(useTable(), seated);
  const [reading, setReading] = useState(false);
  if (since === undefined) return null;
  const close = (): void => {
    setReading(false);
    dismiss();
  };
  if (reading) return <Recap seated={seated} onOlder={onOlder} since={since} onClose={close} />;
  return (
    <Notice>
      <span>Play went on while you were away.</span>
      <div class="row tight">
        <SmallButton primary onClick={() => setReading(true)}>
          Catch up
        </SmallButton>
        <IconButton icon="close" label="No need" onClick={dismiss} />
      </div>
    </Notice>
  );
}

function Recap({
  seated: { lines, before },
  since,
  onOlder,
  onClose,
}: Props & { since: number; onClose(): void }): JSX.Element {
  const { nameOf } = useTable();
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
          {readLog(lines.filter(({ seq }) => seq > since)).map((line) => (
            <li key={line.key}>
              <LineView line={line} nameOf={nameOf} />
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
