import type { Action } from "../../../../engine/action.ts";
import { dataField } from "../../../../engine/kit/fields.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { FRANCHISE } from "../../catalogue/roster.ts";
import { FUNDS } from "../../catalogue/terms.ts";
import { franchiseToEdit, newFranchise, reviewFranchise } from "../../sheets/franchise.ts";
import { type FranchiseSheet, franchiseSheet } from "../../sheets/schemas.ts";
import type { State } from "../../state/schema.ts";
import { openJob } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { whyIllegal } from "./hiring.ts";

export const foundFranchise: Action<State, View, { sheet: FranchiseSheet }> = {
  id: "franchise",
  label: "Set up the franchise",
  by: "anyone",
  rule: "franchise",
  blocked({ view, seat }) {
    const spent = FUNDS.some((fund) => view.franchise[fund].left < view.franchise[fund].dice);
    return seat !== GM && (spent || view.fight.on || openJob(view)) ? "Wait until the job is over." : undefined;
  },
  form: () => ({ sheet: dataField("Franchise", franchiseSheet, () => [FRANCHISE]) }),
  edits: ({ view }) => ({ sheet: franchiseToEdit(view.franchise) }),
  objection: ({ seat }, { sheet }) => whyIllegal(seat, reviewFranchise(sheet)),
  apply(play, { sheet }) {
    play.state.franchise = newFranchise(sheet, play.state.franchise);
    const { name, information, equipment, capital } = sheet;
    const dice = `Information ${information}, Equipment ${equipment} and Capital ${capital}`;
    const { cash } = play.state.franchise;
    const savings = cash > 0 ? `, and ${dollars(cash)} in the cash box` : "";
    play.say(ALL, `${name} opens with ${dice}${savings}.`, { rule: "franchise" });
  },
};
