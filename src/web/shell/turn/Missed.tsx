import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seated } from "../../../client/seated.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { lazy } from "../../ui/loading.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTable } from "../../ui/table.ts";
import { useMissed } from "./use-missed.ts";

const Recap = lazy(async () => (await import("./Recap.tsx")).Recap);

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
