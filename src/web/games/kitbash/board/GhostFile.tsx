import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { secureDie } from "../../../../dice/die.ts";
import {
  addGhost,
  bringOn,
  classification,
  removeGhost,
  reveal,
} from "../../../../games/kitbash/actions/ghosts/file.ts";
import { swapGhost, takeJob } from "../../../../games/kitbash/actions/job/job.ts";
import { BESTIARY } from "../../../../games/kitbash/catalogue/bestiary.ts";
import { STATUSES } from "../../../../games/kitbash/catalogue/terms.ts";
import { newGhost, sheetOfGhost, suggestedReturn } from "../../../../games/kitbash/sheets/ghost.ts";
import { openJob, quarryOf } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenGhost, View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Edit } from "../../../ui/Edit.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";
import { Mugshot } from "../art/Figure.tsx";

const GhostBuilder = lazy(async () => (await import("../builders/GhostBuilder.tsx")).GhostBuilder);

export function GhostFile(): JSX.Element {
  const { view, isGm } = useTable<View>();
  return (
    <section class="stack tight">
      <h2 class="sr-only">The ghost file</h2>
      {isGm && <Summon small />}
      {view.ghosts.toReversed().map((ghost) => (
        <Record key={ghost.id} ghost={ghost} />
      ))}
      {view.ghosts.length === 0 && <p class="empty">No ghost is on file yet.</p>}
    </section>
  );
}

/** The GM's ways to come by a ghost. */
export function Summon({ small }: { small?: boolean }): JSX.Element | null {
  const { view, act, readOnly } = useTable<View>();
  const [open, setOpen] = useState<"ready" | "own">();
  const task = useTask();
  if (readOnly) return null;
  const close = (): void => setOpen(undefined);
  const drawJob = async (): Promise<void> => {
    const { drawCase } = await import("../../../../games/kitbash/story/case.ts");
    await act(takeJob, { plan: drawCase(secureDie, view) });
  };
  const plain = small ? "button small" : "button";
  const waiting = small ? [] : view.ghosts.filter(({ status }) => status === "hidden");
  return (
    <div class="row tight kb-summon">
      {waiting.map(({ id, name }) => (
        <ActionButton key={id} action={bringOn} given={{ ghost: id }} label={`Bring on ${name}`} class="primary" />
      ))}
      <button type="button" class={small ? plain : "button primary"} onClick={() => setOpen("ready")}>
        Pick a ghost
      </button>
      <button type="button" class={plain} onClick={() => setOpen("own")}>
        Make one
      </button>
      {!openJob(view) && (
        <button type="button" class={plain} onClick={() => task.run(drawJob)}>
          Draw a job
        </button>
      )}
      {task.problem}
      {open && (
        <Dialog title={open === "ready" ? "Ready-made ghosts" : "A new ghost"} wide={open === "ready"} onClose={close}>
          {open === "ready" ? <Bestiary onDone={close} /> : <GhostBuilder onDone={close} />}
        </Dialog>
      )}
    </div>
  );
}

function Bestiary({ onDone }: { onDone(): void }): JSX.Element {
  return (
    <div class="grid kb-bestiary">
      {BESTIARY.map((sheet) => (
        <article key={sheet.name} class="card stack tight" aria-label={sheet.name}>
          <Heading ghost={newGhost(sheet, "")} />
          <p class="grow">
            {sheet.designation}.{" "}
            <span class="muted">{sheet.abilities.map(({ name, dice }) => `${name} ${dice}`).join(", ")}.</span>
          </p>
          <div class="row tight">
            <ActionButton
              action={addGhost}
              given={{ sheet, appears: true }}
              label="It appears"
              class="small primary"
              quick
              onDone={onDone}
            />
            <ActionButton
              action={addGhost}
              given={{ sheet, appears: false }}
              label="Keep it on file"
              class="small"
              onDone={onDone}
            />
          </div>
        </article>
      ))}
    </div>
  );
}

function Heading({ ghost }: { ghost: SeenGhost }): JSX.Element {
  return (
    <header class="kb-heading">
      <Mugshot look={ghost.look} />
      <div class="grow">
        <h3>{ghost.name}</h3>
        <small class="muted">{classification(ghost)}</small>
        <small>
          PKE {ghost.maxPke} · Ectoplasm {ghost.maxEctoplasm}
        </small>
      </div>
    </header>
  );
}

function Record({ ghost }: { ghost: SeenGhost }): JSX.Element {
  const { view, isGm, editing } = useTable<View>();
  const { id, record, abilities, motive, returns, status } = ghost;
  const given = { ghost: id };
  const secret = (known: boolean): string => (known ? "" : " (secret)");
  const facts = [
    ["Case", [record.case, record.number && `No. ${record.number}`].filter(Boolean).join(", ")],
    ["Client", record.client],
    ["Designation", record.designation],
    [
      "Abilities",
      abilities.map(({ name, dice, known }) => `${name} ${dice}${secret(known)}`).join(", ") || "None seen yet",
    ],
    [`Motive${secret(ghost.motiveKnown)}`, motive],
  ];
  return (
    <article class="card stack tight" aria-label={`${ghost.name}'s record`}>
      <Heading ghost={ghost} />
      <p class="row tight">
        <span class="chip" data-tone={status === "trapped" || status === "at-peace" ? "good" : "poor"}>
          {STATUSES[status]}
        </span>
        <span class="chip">{ghost.solid ? "Solid" : "Incorporeal"}</span>
        {quarryOf(view)?.id === id && <span class="chip">The job's ghost</span>}
        {ghost.slimes && <span class="chip">Slimes</span>}
      </p>
      <dl class="kb-facts">
        {facts.map(
          ([term, text]) =>
            text && (
              <div key={term}>
                <dt>{term}</dt> <dd>{text}</dd>
              </div>
            ),
        )}
        {returns !== undefined && (
          <div>
            <dt>Returns{secret(ghost.returnsKnown)}</dt>{" "}
            <dd>
              <Edit path={["ghosts", id, "returns"]} label={`when ${ghost.name} returns`} value={returns}>
                {returns || suggestedReturn(ghost)}
              </Edit>
            </dd>
          </div>
        )}
      </dl>
      {isGm && (
        <div class="row tight">
          <ActionButton action={bringOn} given={given} class="small" hideBlocked />
          <ActionButton action={reveal} given={given} class="small" hideBlocked />
          <ActionButton action={swapGhost} given={given} label="Make it the job's ghost" class="small" hideBlocked />
          <SaveSheet sheet={{ kind: "ghost", data: sheetOfGhost(ghost) }} class="small quiet" />
          <ActionButton action={removeGhost} given={given} label="Remove" class="small quiet" hideBlocked />
          {editing && (
            <Edit path={["ghosts", id]} label={ghost.name} value={ghost}>
              Its whole record
            </Edit>
          )}
        </div>
      )}
    </article>
  );
}
