import fields from "../../../../adventures/ghostlight/wordings.yaml";
import { inTurn } from "../../../engine/lists.ts";
import type { Moment } from "../story/directing.ts";
import type { View } from "../view/view.ts";

type Kind = Moment | "drive" | "menace" | "goodbye";

export const WORDINGS = fields as Readonly<Record<Kind, string[]>>;

/** The wordings come round in turn, from a start that moves on with each story at the table. */
export function wordingFor({ casebook, backstage }: View, kind: Kind, turn: number, stride = 1): string {
  return inTurn(WORDINGS[kind], (backstage?.memory.seed ?? 0) + casebook.length * stride + turn);
}
