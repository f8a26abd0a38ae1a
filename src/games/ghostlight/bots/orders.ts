import type { BotContext } from "../../../engine/bots.ts";
import { isPlayed, type View } from "../view/view.ts";

/** In a story a partner leaves the scene to a person who is in it, unless it has been told to lead. */
export function isFollowing({ view, people = [], order }: BotContext<View>): boolean {
  if (!view.storied || order === "lead") return false;
  return view.figures.some(
    (one) => isPlayed(one) && people.includes(one.ghost?.seat ?? "") && !one.room && !one.fled && !one.elsewhere,
  );
}

export function isHoldingBack({ order }: BotContext<View>): boolean {
  return order === "hold";
}
