import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShownLine } from "../../table/log.ts";
import { saveCampaign } from "../campaign/keeping/save-campaign.ts";
import { IconButton } from "../ui/Icon.tsx";
import { useLoaded } from "../ui/loading.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { keepsTables } from "./errands.ts";
import { installer } from "./install.ts";

const NOTHING_KEPT = "This browser lets Seance keep nothing, so a table is gone when its tab closes.";

export function HomeNotice(): JSX.Element {
  const { value: keeps = true } = useLoaded(keepsTables);
  return keeps ? (
    <p class="muted">Your tables live in this browser, on this device, and need no network.</p>
  ) : (
    <p class="card problem">{NOTHING_KEPT}</p>
  );
}

function SaveCopy(): JSX.Element | null {
  const table = useTable();
  const task = useTask();
  if (!table.actor.owner) return null;
  return (
    <>
      <SmallButton primary onClick={() => task.run(() => saveCampaign(table))}>
        Save a copy
      </SmallButton>
      {task.problem}
    </>
  );
}

/** Says that nothing is kept or, at each story's end, that the browser has not promised to keep it. */
export function TableNotice({ lines }: { lines: readonly ShownLine[] }): JSX.Element | null {
  const { value: keeps = true } = useLoaded(keepsTables);
  const { value: promised } = useLoaded(async () => (await navigator.storage?.persist()) ?? false);
  const turning = lines.findLast(({ voice }) => voice === "ending" || voice === "scene");
  const ending = turning?.voice === "ending" ? turning.seq : 0;
  const [dismissed, dismiss] = useState<number>();
  if (dismissed === ending || (keeps && (!ending || promised))) return null;
  const install = keeps && installer();
  return (
    <Notice tone="poor">
      <span>
        {keeps ? "This table lives only in this browser, which may erase it while you are away." : NOTHING_KEPT}
      </span>
      <div class="row tight">
        <SaveCopy />
        {install && <SmallButton onClick={() => install().then(() => dismiss(ending))}>Install Seance</SmallButton>}
        <IconButton icon="close" label="Not now" onClick={() => dismiss(ending)} />
      </div>
    </Notice>
  );
}

/** `children` is the step for this screen. */
export function Invite({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack tight">
      <h3>Invite</h3>
      <p>This table lives on this device, so friends play it around this screen.</p>
      {children}
      <details class="more">
        <summary>Invite friends on their own devices</summary>
        <div class="stack tight">
          <p>
            That needs a Seance server. Save a copy, choose <b>Import a campaign</b> on the server's first page, and
            invite them from there. It comes back here in the same way.
          </p>
          <div class="row">
            <SaveCopy />
          </div>
        </div>
      </details>
    </section>
  );
}
