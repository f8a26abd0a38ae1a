import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findById } from "../../../../../engine/lists.ts";
import { dollars } from "../../../../../engine/words.ts";
import { invent } from "../../../../../games/new-busters/actions/additions.ts";
import { enlist } from "../../../../../games/new-busters/actions/crew/enlist.ts";
import { advance } from "../../../../../games/new-busters/actions/crew/experience.ts";
import { assignGoal, award, setGoal } from "../../../../../games/new-busters/actions/crew/goals.ts";
import { meditate, steady } from "../../../../../games/new-busters/actions/crew/recovery.ts";
import { buy, issue } from "../../../../../games/new-busters/actions/crew/shopping.ts";
import { freeTest } from "../../../../../games/new-busters/actions/free-test.ts";
import { repair } from "../../../../../games/new-busters/actions/gear/breakdowns.ts";
import { lendRadio } from "../../../../../games/new-busters/actions/gear/radios.ts";
import { remove } from "../../../../../games/new-busters/actions/site/directing.ts";
import { busterFileOf } from "../../../../../games/new-busters/sheets/convert.ts";
import { CUSTOM_KINDS } from "../../../../../games/new-busters/sheets/parts.ts";
import { bendsOf } from "../../../../../games/new-busters/sheets/revision.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { ActionButton } from "../../../../ui/Action.tsx";
import { Tools } from "../../../../ui/ActionLists.tsx";
import { Facts } from "../../../../ui/Card.tsx";
import { Edit, EditWhole, editsOf } from "../../../../ui/Edit.tsx";
import { Opener } from "../../../../ui/Opener.tsx";
import { Portrait } from "../../../../ui/Portrait.tsx";
import { Problems } from "../../../../ui/Problems.tsx";
import { SaveSheet } from "../../../../ui/SheetFile.tsx";
import { useTable } from "../../../../ui/table.ts";
import { Paper, Scores, Stamp } from "../papers.tsx";
import { Revise } from "./Leave.tsx";
import { Records } from "./Records.tsx";
import { Recruit } from "./Recruit.tsx";
import { Shopping } from "./Shopping.tsx";
import { Team, Vitals } from "./Vitals.tsx";

export function Crew(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const [chosen, choose] = useState<string>();
  const buster = findById(view.busters, chosen) ?? busterAt(view, seat) ?? view.busters[0];
  return (
    <>
      {isGm && <Tools actions={[award, assignGoal, issue, freeTest, invent]} />}
      {view.busters.length > 1 && (
        <div class="choices">
          {view.busters.map(({ id, name }) => (
            <button key={id} type="button" class="choice" aria-pressed={id === buster?.id} onClick={() => choose(id)}>
              <span>{name}</span>
            </button>
          ))}
        </div>
      )}
      {buster ? <Personnel buster={buster} /> : <Team />}
      <Additions />
    </>
  );
}

function Personnel({ buster }: { buster: Buster }): JSX.Element {
  const { view, seat } = useTable<View>();
  const { id, name } = buster;
  const flags = bendsOf(buster, view);
  const path = ["busters", id];
  const edit = editsOf(path, buster, name);
  const facts = {
    Role: buster.details.role || "Buster",
    Power: edit("power", "Power"),
    Cash: edit("cash", "cash", dollars(buster.cash)),
    "Exp.": edit("experience"),
  };
  return (
    <>
      <Paper title="Personnel file" aside={flags.length > 0 && <Stamp>Bends the rules</Stamp>}>
        <div class="nb-dossier">
          <Portrait of={id} name={name} editable />
          <Facts class="nb-facts" of={facts} />
        </div>
        <Vitals one={buster} whole />
        <Scores path={path} of={buster} />
        <Problems
          problems={buster.leave === "asked" ? flags : flags.map((flag) => ({ ...flag, severity: "warning" }))}
        />
        {buster.seat === seat && <Own key={id} buster={buster} />}
        <div class="row tight">
          <SaveSheet sheet={{ kind: "buster", data: busterFileOf(buster, view) }} />
          {!buster.seat && <ActionButton action={remove} given={{ what: id }} class="small danger" label="Remove" />}
          <EditWhole path={path} label={name} value={buster} />
        </div>
      </Paper>
      <Records buster={buster} />
    </>
  );
}

function Own({ buster }: { buster: Buster }): JSX.Element {
  const { view } = useTable<View>();
  return (
    <Tools actions={[advance, setGoal, freeTest, steady, meditate, repair, lendRadio]}>
      <Opener label="Go shopping" title={`Shopping, with ${dollars(buster.cash)}`} action={buy}>
        {(close) => <Shopping buster={buster} onDone={close} />}
      </Opener>
      <Revise buster={buster} />
      <Opener label="Play somebody else" title={`In place of ${buster.name}`} action={enlist} wide>
        {() => (
          <div class="stack">
            <p>{buster.name} will be gone from this table, unless you keep a copy.</p>
            <SaveSheet sheet={{ kind: "buster", data: busterFileOf(buster, view) }} />
            <Recruit />
          </div>
        )}
      </Opener>
    </Tools>
  );
}

function Additions(): JSX.Element | null {
  const { customs } = useTable<View>().view;
  if (customs.length === 0) return null;
  return (
    <Paper title="Added by the GM">
      <ul class="plain nb-entries">
        {customs.map((custom) => (
          <li key={custom.id}>
            <Edit path={["customs", custom.id]} label={custom.name} value={custom}>
              <b>{custom.name}</b>
            </Edit>
            <small>{`${CUSTOM_KINDS[custom.kind]}. ${custom.text}`}</small>
          </li>
        ))}
      </ul>
    </Paper>
  );
}
