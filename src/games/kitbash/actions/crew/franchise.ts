import type { Action } from "../../../../engine/action.ts";
import { dataField } from "../../../../engine/kit/fields.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { dollars } from "../../../../engine/words.ts";
import { FRANCHISE } from "../../catalogue/roster.ts";
import {
  type FranchiseSheet,
  franchiseSheet,
  franchiseToEdit,
  newFranchise,
  reviewFranchise,
} from "../../sheets/franchise.ts";
import type { State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { whyIllegal } from "./hiring.ts";

export const foundFranchise: Action<State, View, { sheet: FranchiseSheet }> = {
  id: "franchise",
  label: "Set up the franchise",
  by: "anyone",
  rule: "franchise",
  blocked({ view: { franchise, job, fight }, seat }) {
    const spent = [franchise.information, franchise.equipment, franchise.capital].some(({ dice, left }) => left < dice);
    return seat !== GM && (spent || fight.on || (job && !job.result)) ? "Wait until the job is over." : undefined;
  },
  form: () => ({ sheet: dataField("Franchise", franchiseSheet, () => [FRANCHISE]) }),
  edits: ({ view }) => ({ sheet: franchiseToEdit(view.franchise) }),
  objection: ({ seat }, { sheet }) => whyIllegal(seat, reviewFranchise(sheet)),
  apply(play, { sheet }) {
    play.state.franchise = newFranchise(sheet, play.state.franchise);
    const { name, information, equipment, capital } = sheet;
    const dice = `Information ${information}, Equipment ${equipment} and Capital ${capital}`;
    const { cash } = play.state.franchise;
    play.say(ALL, `${name} opens with ${dice}${cash > 0 ? `, and ${dollars(cash)} in the cash box` : ""}.`, {
      rule: "franchise",
    });
  },
};
