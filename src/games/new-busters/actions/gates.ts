import { whyChoosing } from "../../../adventure/running/legwork.ts";
import type { Buster } from "../state/characters.ts";
import { isDead, whyUnable } from "../state/condition.ts";
import { onSite } from "../state/job.ts";
import { whyNotTheirGo } from "../state/order.ts";
import { INTENTS, type Intent, type PublicState } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { bindingSlot, whyCannot } from "./fight/intents.ts";

export const NO_BUSTER = "Make a buster first.";

export function whyFighting({ fight }: PublicState): string | undefined {
  return fight ? "End the fight first." : undefined;
}

export function whyNoTime({ fight }: PublicState): string | undefined {
  return fight ? "There is no time for that in a fight." : undefined;
}

export function whyOffSite(table: PublicState): string | undefined {
  return onSite(table) ? undefined : "You are not on a job.";
}

export function whyNotPlayable(table: PublicState, buster: Buster | undefined): string | undefined {
  if (!buster) return NO_BUSTER;
  if (buster.leave === "asked") return "Your sheet is waiting for the GM's leave.";
  if (isDead(table, buster)) return `${buster.name} is dead.`;
  return buster.power === 0 ? "Roll your Power first." : undefined;
}

/** The gate for shopping, training and the like, which need somebody on their feet and in their own mind. */
export function whyIndisposed(table: PublicState, buster: Buster | undefined): string | undefined {
  return whyNotPlayable(table, buster) ?? (buster && whyUnable(table, buster));
}

type Setting = "anywhere" | "site" | "calm site" | "fight";

function whyNotThere(table: PublicState, setting: Setting): string | undefined {
  if (setting === "anywhere") return undefined;
  if (!onSite(table)) return whyOffSite(table);
  if (table.fight) return setting === "calm site" ? whyNoTime(table) : undefined;
  return setting === "fight" ? "That needs a fight to have started." : whyChoosing(table);
}

function whyNotAsDeclared(view: View, buster: Buster, intent: Intent): string | undefined {
  const declared = bindingSlot(view, buster)?.declared;
  return declared && declared !== intent ? `You declared "${INTENTS[declared]}".` : undefined;
}

/** The one gate for all that a buster spends a go on. */
export function whyNotNow(
  view: View,
  buster: Buster | undefined,
  setting: Setting,
  intent: Intent = "other",
): string | undefined {
  if (!buster) return NO_BUSTER;
  return (
    whyNotPlayable(view, buster) ??
    whyNotThere(view, setting) ??
    whyUnable(view, buster) ??
    whyNotTheirGo(view, buster.id) ??
    whyCannot(view, buster, intent) ??
    whyNotAsDeclared(view, buster, intent)
  );
}
