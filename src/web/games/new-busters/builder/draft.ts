import { type BusterFile, busterFileSchema } from "../../../../games/new-busters/sheets/buster-file.ts";
import { useDraft } from "../../../ui/draft.ts";
import type { Drafting } from "./controls.tsx";

export const recruit = (): BusterFile =>
  busterFileSchema.parse({
    attributes: { body: 3, brains: 3, brawn: 3, cool: 3, moves: 3, will: 3 },
    skills: { "Energy Weapons": 3, Electronics: 3, Athletics: 3 },
    equipment: ["Proton Pack", "Containment Trap"],
  });

export function useBusterDraft(
  name: string,
  from?: BusterFile,
): Drafting<BusterFile> & { restart(start?: BusterFile): void } {
  const start = from ?? { ...recruit(), name: "" };
  const { value: file, set, replace } = useDraft(name, start);
  return {
    file,
    set(changes) {
      // Power belongs to the rank that it was rolled at.
      const reranked = (changes.priorities ?? file.priorities).mysticism !== file.priorities.mysticism;
      set({ ...file, ...changes, ...(reranked && { power: undefined }) });
    },
    restart: replace,
  };
}
