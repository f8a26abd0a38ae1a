import type { JSX } from "preact";
import { panicChart, panicEffects } from "../../../../games/kitbash/actions/crew/panic.ts";
import type { House } from "../../../../games/kitbash/state/house.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { Fact, Facts } from "../../../ui/Card.tsx";
import { EditValues } from "../../../ui/Edit.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { useTable } from "../../../ui/table.ts";
import { DiceKey } from "./DiceKey.tsx";

const STAND_INS: Record<keyof House, [label: string, rule: string]> = {
  making: ["Making a buster", "making"],
  stress: ["Stress", "scare"],
  panic: ["The Panic chart", "panic-chart"],
  harm: ["Harm", "bumps"],
  lassoEnds: ["When a lasso ends", "lasso"],
  funds: ["Franchise Dice", "funds"],
  job: ["Jobs", "job"],
};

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
      <Facts class="kb-facts">
        {panicChart(house).map((row) => (
          <Fact key={row.id} label={`${row.from}+ ${row.name}`}>
            {panicEffects(row)}.
          </Fact>
        ))}
      </Facts>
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
