import data from "../../../../adventures/kitbash/wordings.yaml";
import type { Die } from "../../../dice/die.ts";
import { oneOf } from "../../../engine/chance.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { inTurn } from "../../../engine/lists.ts";
import { capitalised } from "../../../engine/words.ts";
import type { Ending } from "../catalogue/terms.ts";
import type { State } from "../state/schema.ts";
import { quarryOf } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { rolesOf } from "./dialect.ts";

interface Wordings {
  slimings: string[];
  getaways: string[];
  regroupings: string[];
  epilogues: Record<Ending, string[]>;
  elsewhere: Record<string, string>;
}

const { slimings, getaways, regroupings, epilogues, elsewhere } = data as object as Wordings;

export const ELSEWHERE = elsewhere;

/** Each job at a table starts one further down every list. */
function turnOf({ backstage, casebook }: View): number {
  return (backstage?.memory.seed ?? 0) + casebook.length;
}

export function sliming(view: View, round: number, ghost: string, victim: string): string {
  return fillTemplate(inTurn(slimings, turnOf(view) + round), { ghost, victim });
}

export function getaway(view: View, die: Die): string {
  const gone = view.ghosts.filter(({ status }) => status === "escaped").length;
  return view.backstage && view.story ? inTurn(getaways, view.backstage.memory.seed + gone) : oneOf(die, getaways);
}

export function regrouping(view: View): string {
  return inTurn(regroupings, turnOf(view));
}

/** It does not name a ghost that the crew never met. */
export function epilogue(state: State, ending: Ending): string {
  const before = state.casebook.filter(({ outcome }) => outcome === ending).length;
  const roles = { ...rolesOf(state), ...(quarryOf(state)?.status === "hidden" && { ghost: "the ghost" }) };
  return capitalised(fillTemplate(inTurn(epilogues[ending], state.memory.seed + before), roles));
}
