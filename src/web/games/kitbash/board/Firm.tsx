import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../engine/action.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { foundFranchise } from "../../../../games/kitbash/actions/crew/franchise.ts";
import { panicChart, panicEffects } from "../../../../games/kitbash/actions/crew/panic.ts";
import { FUNDS } from "../../../../games/kitbash/catalogue/terms.ts";
import { attributeFunded } from "../../../../games/kitbash/checks/hand.ts";
import { sheetOfFranchise } from "../../../../games/kitbash/sheets/franchise.ts";
import type { House } from "../../../../games/kitbash/state/house.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Die } from "../../../ui/Die.tsx";
import { Edit, EditValues } from "../../../ui/Edit.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";

const FranchiseBuilder = lazy(async () => (await import("../builders/FranchiseBuilder.tsx")).FranchiseBuilder);

export function Franchise(): JSX.Element {
  const { view, seen, readOnly } = useTable<View>();
  const { franchise } = view;
  const [open, setOpen] = useState(false);
  return (
    <section class="card stack">
      <h2>{franchise.name}</h2>
      {FUNDS.map((fund) => (
        <Track
          key={fund}
          label={`${capitalised(fund)}, for ${capitalised(attributeFunded(view.house, fund))}`}
          value={franchise[fund].left}
          max={franchise[fund].dice}
        >
          <Edit
            path={["franchise", fund, "left"]}
            label={`the ${capitalised(fund)} dice left`}
            value={franchise[fund].left}
          />
        </Track>
      ))}
      <p class="muted">
        Add these dice as you roll. They come back after the job. <RuleTag rule="funds" />
      </p>
      <p>
        In the cash box:{" "}
        <Edit path={["franchise", "cash"]} label="the cash" value={franchise.cash}>
          <b>{dollars(franchise.cash)}</b>
        </Edit>
      </p>
      <div class="row tight">
        {!readOnly && !whyBlocked(foundFranchise, seen) && (
          <button type="button" class="button small" onClick={() => setOpen(true)}>
            Rename or split the dice
          </button>
        )}
        <SaveSheet sheet={{ kind: "franchise", data: sheetOfFranchise(franchise) }} class="small quiet" />
      </div>
      {open && (
        <Dialog title="The franchise" onClose={() => setOpen(false)}>
          <FranchiseBuilder onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </section>
  );
}

const STAND_INS: Record<keyof House, [label: string, rule: string]> = {
  making: ["Making a buster", "making"],
  stress: ["Stress", "scare"],
  panic: ["The Panic chart", "panic-chart"],
  harm: ["Harm", "bumps"],
  lassoEnds: ["When a lasso ends", "lasso"],
  funds: ["Franchise Dice", "funds"],
  job: ["Jobs", "job"],
};

const DICE = [
  ["action", "Action Die", "6 succeeds."],
  ["stress", "Stress Die", "6 succeeds; 1 calls for a Panic roll."],
  ["ghost", "Ghost Die", "6 succeeds; 1 gives back 1 PKE."],
];

export function DiceKey(): JSX.Element {
  return (
    <ul class="plain stack tight kb-dice-key">
      {DICE.map(([kind, name, text]) => (
        <li key={kind}>
          <Die sides={6} face={6} kind={kind} />
          <span>
            <b>{name}.</b> {text}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Charts(): JSX.Element {
  const { view, isGm, readOnly } = useTable<View>();
  const { house } = view;
  return (
    <section class="card stack">
      <h2 class="sr-only">Charts</h2>
      <DiceKey />
      <div>
        <b>Panic</b> <RuleTag rule="panic-chart" />
      </div>
      <dl class="kb-facts">
        {panicChart(house).map((row) => (
          <div key={row.id}>
            <dt>
              {row.from}+ {row.name}
            </dt>{" "}
            <dd>{panicEffects(row)}.</dd>
          </div>
        ))}
      </dl>
      {isGm && !readOnly && (
        <div class="stack tight">
          <h3>Change a stand-in</h3>
          {(Object.keys(STAND_INS) as (keyof House)[]).map((key) => (
            <details key={key} class="more">
              <summary>{STAND_INS[key][0]}</summary>
              <RuleTag rule={STAND_INS[key][1]} />
              <EditValues path={["house", key]} label={STAND_INS[key][0]} value={house[key]} />
            </details>
          ))}
        </div>
      )}
    </section>
  );
}
