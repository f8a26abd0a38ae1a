import type { JSX } from "preact";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { foundFranchise } from "../../../../games/kitbash/actions/crew/franchise.ts";
import { FUNDS } from "../../../../games/kitbash/catalogue/terms.ts";
import { attributeFunded } from "../../../../games/kitbash/checks/hand.ts";
import { sheetOfFranchise } from "../../../../games/kitbash/sheets/franchise.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { Edit } from "../../../ui/Edit.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { RuleTag } from "../../../ui/Origin.tsx";
import { SaveSheet } from "../../../ui/SheetFile.tsx";
import { Track } from "../../../ui/Track.tsx";
import { useTable } from "../../../ui/table.ts";

const FranchiseBuilder = lazy(async () => (await import("../builders/FranchiseBuilder.tsx")).FranchiseBuilder);

export function Franchise(): JSX.Element {
  const { view } = useTable<View>();
  const { franchise } = view;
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
        <Opener label="Rename or split the dice" title="The franchise" action={foundFranchise}>
          {(close) => <FranchiseBuilder onDone={close} />}
        </Opener>
        <SaveSheet sheet={{ kind: "franchise", data: sheetOfFranchise(franchise) }} class="small quiet" />
      </div>
    </section>
  );
}
