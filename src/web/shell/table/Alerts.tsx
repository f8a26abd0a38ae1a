import type { JSX } from "preact";
import type { TableClient } from "../../../client/table-client.ts";
import { PauseCard } from "../../campaign/TableCards.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Knocks } from "./DoorNotices.tsx";

interface Props {
  status: TableClient["status"];
  busy: boolean;
  refusal: string | undefined;
  onDismiss(): void;
}

function statusInWords(status: Props["status"], busy: boolean): string | undefined {
  if (status === "offline") return busy ? "Not saved yet. Reconnecting, and trying again…" : "Offline. Reconnecting…";
  if (status === "slow") return "Not saved yet. The connection is slow…";
  return status === "unsaved" ? "Not saved, trying again…" : undefined;
}

export function Alerts({ status, busy, refusal, onDismiss }: Props): JSX.Element {
  const words = statusInWords(status, busy);
  return (
    <>
      {words && <Notice tone="poor">{words}</Notice>}
      {refusal && (
        <Notice tone="bad">
          <span>{refusal}</span>
          <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
        </Notice>
      )}
      <Knocks />
      <PauseCard />
    </>
  );
}
