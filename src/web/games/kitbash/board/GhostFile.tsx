import type { JSX } from "preact";
import { bringOn, removeGhost, reveal } from "../../../../games/kitbash/actions/ghosts/file.ts";
import { swapGhost } from "../../../../games/kitbash/actions/job/showdown.ts";
import { STATUSES } from "../../../../games/kitbash/catalogue/terms.ts";
import { sheetOfGhost, suggestedReturn } from "../../../../games/kitbash/sheets/ghost.ts";
import { quarryOf } from "../../../../games/kitbash/view/lookups.ts";
import type { SeenGhost, View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { Tools } from "../../../ui/ActionLists.tsx";
import { Chip, Facts } from "../../../ui/Card.tsx";
import { Edit, EditWhole } from "../../../ui/Edit.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { useTable } from "../../../ui/table.ts";
import { GhostHead } from "./GhostHead.tsx";
import { Summon } from "./Summon.tsx";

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

function Record({ ghost }: { ghost: SeenGhost }): JSX.Element {
  const { view, isGm } = useTable<View>();
  const { id, record, abilities, motive, returns, status } = ghost;
  const given = { ghost: id };
  const secret = (known: boolean): string => (known ? "" : " (secret)");
  const facts = {
    Case: [record.case, record.number && `No. ${record.number}`].filter(Boolean).join(", "),
    Client: record.client,
    Designation: record.designation,
    Abilities:
      abilities.map(({ name, dice, known }) => `${name} ${dice}${secret(known)}`).join(", ") || "None seen yet",
    [`Motive${secret(ghost.motiveKnown)}`]: motive,
    [`Returns${secret(ghost.returnsKnown)}`]: returns !== undefined && (
      <Edit path={["ghosts", id, "returns"]} label={`when ${ghost.name} returns`} value={returns}>
        {returns || suggestedReturn(ghost)}
      </Edit>
    ),
  };
  return (
    <article class="card stack tight" aria-label={`${ghost.name}'s record`}>
      <GhostHead ghost={ghost} />
      <p class="row tight">
        <Chip tone={status === "trapped" || status === "at-peace" ? "good" : "poor"}>{STATUSES[status]}</Chip>
        <Chip>{ghost.solid ? "Solid" : "Incorporeal"}</Chip>
        {quarryOf(view)?.id === id && <Chip>The job's ghost</Chip>}
        {ghost.slimes && <Chip>Slimes</Chip>}
      </p>
      <Facts class="kb-facts" of={facts} />
      {isGm && (
        <Tools actions={[bringOn, reveal]} given={given}>
          <ActionButton action={swapGhost} given={given} label="Make it the job's ghost" class="small" hideBlocked />
          <SaveSheet sheet={{ kind: "ghost", data: sheetOfGhost(ghost) }} class="small quiet" />
          <ActionButton action={removeGhost} given={given} label="Remove" class="small quiet" hideBlocked />
          <EditWhole path={["ghosts", id]} label={ghost.name} value={ghost}>
            Its whole record
          </EditWhole>
        </Tools>
      )}
    </article>
  );
}
