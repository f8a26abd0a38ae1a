import { matchName } from "../../../engine/names.ts";
import { error, type Problem, type Review, warning } from "../../../engine/sheets.ts";
import { LOOKS, type Look, PARTLY_INCORPOREAL, PLAIN_LOOKS } from "../catalogue/terms.ts";
import type { Ghost } from "../state/schema.ts";
import type { SeenGhost } from "../view/view.ts";
import { type GhostSheet, ghostSheet } from "./schemas.ts";

/** Why it would be odd for such a ghost to Slime. The rule says "generally", so the GM may still allow it. */
export function whyUnlikelySlimer(record: Pick<Ghost["record"], "class" | "intensity">): string | undefined {
  if ((record.class >= 3 && record.class <= 6) || matchName(record.intensity, PARTLY_INCORPOREAL)) return undefined;
  return "Ghosts that Slime are generally of Class III to VI, or of an Intensity from Mist to Mass. This one is neither.";
}

export function reviewGhost(sheet: GhostSheet): Review {
  const problems: Problem[] = [];
  for (const [i, { name }] of sheet.abilities.entries())
    if (!name.trim()) problems.push(error(`abilities.${i}.name`, `Ability ${i + 1} needs a name.`));
  const unlikely = sheet.slimes && whyUnlikelySlimer(sheet);
  if (unlikely) problems.push(warning("slimes", unlikely));
  if (sheet.abilities.length === 0) problems.push(warning("abilities", "Give it at least one Supernatural Ability."));
  if (sheet.listens && !sheet.motive.trim()) problems.push(warning("motive", "A ghost that listens needs a motive."));
  return { problems, derived: { returns: sheet.returns || suggestedReturn(newGhost(sheet, "")) } };
}

/** Its Class's drawing or, if a different ghost has that, one that none has. */
function usualLook({ name, class: rank }: GhostSheet, others: readonly SeenGhost[]): Look {
  const own = LOOKS[rank - 1] as Look;
  const isFree = (look: Look): boolean => !others.some((other) => other.look === look && other.name !== name);
  return [own, ...PLAIN_LOOKS, ...LOOKS].find(isFree) ?? own;
}

export function newGhost(sheet: GhostSheet, id: string, others: readonly SeenGhost[] = []): Ghost {
  const { name, pke, ectoplasm, solid, slimes, listens, temper, motive, returns } = sheet;
  const { number, client, designation, description, intensity } = sheet;
  return {
    id,
    name,
    record: { case: sheet.case, number, client, designation, class: sheet.class, description, intensity },
    look: sheet.look ?? usualLook(sheet, others),
    status: "hidden",
    pke,
    maxPke: pke,
    spent: 0,
    ectoplasm,
    maxEctoplasm: ectoplasm,
    solid,
    acted: false,
    calm: null,
    abilities: sheet.abilities.map((ability, i) => ({ id: `ability-${i + 1}`, ...ability, known: false })),
    slimes,
    temper,
    motive,
    listens,
    motiveKnown: false,
    returns,
    returnsKnown: false,
  };
}

/** As much of its record as the seat knows. */
export function sheetOfGhost(ghost: SeenGhost): GhostSheet {
  return ghostSheet.parse({ ...ghost, ...ghost.record, pke: ghost.maxPke, ectoplasm: ghost.maxEctoplasm });
}

export function suggestedReturn({ maxPke, record }: Pick<Ghost, "maxPke" | "record">): string {
  if (record.class === 7) return "In years, and only if its followers prepare the way.";
  if (maxPke <= 5) return "In a few days.";
  if (maxPke <= 8) return "In a few weeks.";
  return maxPke <= 11 ? "In a few months." : "In a year or more.";
}
