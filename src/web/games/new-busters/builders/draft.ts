import { type BusterFile, busterFileSchema } from "../../../../games/new-busters/sheets/buster-file.ts";
import { type Draft, useDraft } from "../../../ui/draft.ts";

export const recruit = (): BusterFile =>
  busterFileSchema.parse({
    attributes: { body: 3, brains: 3, brawn: 3, cool: 3, moves: 3, will: 3 },
    skills: { "Energy Weapons": 3, Electronics: 3, Athletics: 3 },
    equipment: ["Proton Pack", "Containment Trap"],
  });

/** The draft of a new buster or, given the sheet of one at the table, of its revision. */
export function useBusterDraft(revising?: { id: string; file: BusterFile }): Draft<BusterFile> {
  const draft = useDraft(revising ? `revise:${revising.id}` : "buster", revising?.file ?? { ...recruit(), name: "" });
  const file = draft.value;
  return {
    ...draft,
    change(changes) {
      // Power belongs to the rank that it was rolled at.
      const { mysticism } = changes.priorities ?? file.priorities;
      const rolled = mysticism === revising?.file.priorities.mysticism ? revising.file.power : undefined;
      draft.change({ ...changes, power: mysticism === file.priorities.mysticism ? file.power : rolled });
    },
  };
}
