import { GM, type SeatId } from "../../../engine/seat.ts";
import { isFirstStory } from "../../../games/ghostlight/view/lessons.ts";
import { foeOf, isWorthADrive, openObstacles, type View } from "../../../games/ghostlight/view/view.ts";

export function hint(view: View, seat: SeatId): string | undefined {
  if (seat === GM) {
    return view.scene.title && view.sun === 0
      ? "Tap a ghost's Stimulus when it is in the scene. Letting time pass does all the upkeep."
      : undefined;
  }
  if (!view.me || view.me.realm === "ego" || view.me.elsewhere || view.me.fled) return undefined;
  if (foeOf(view)?.kind === "chimera") return "Wear a chimera down, or offer it an Emotion that it shares.";
  const [obstacle] = openObstacles(view);
  // A first story teaches in its own words.
  if (!obstacle || isFirstStory(view)) return undefined;
  if (obstacle.realm === "id" && obstacle.tries > 0)
    return "Under Advanced, you can channel other Emotions into a roll.";
  if (obstacle.realm === "id") return "Pick an Emotion that fits the deed. Spending Will adds a lot.";
  return isWorthADrive(obstacle, view.me)
    ? "Calling on your Drive adds to both rolls, at the price of 1 Vitality."
    : "Reaching the living takes two rolls. Will and Resonance help either.";
}
