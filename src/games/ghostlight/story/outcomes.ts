import { namesOf } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import type { Ghost } from "../state/ghost.ts";
import { LONGEST } from "../state/parts.ts";
import type { Thing } from "../state/scenery.ts";
import { type Plot, STORY_TRIES } from "../state/state.ts";
import { lingers, thingsHere } from "../state/whereabouts.ts";
import { partyOf, triesLeft, type View } from "../view/view.ts";
import type { Beat } from "./stage.ts";

export type Outcome = "won" | "tamed" | "lost";

export function fadingKeepsake(view: View): Thing | undefined {
  return thingsHere(view).find(({ fading, keeper, follower, upkeeps }) => fading && !keeper && !follower && !upkeeps);
}

/** How a scene came out, or nothing while it is still the players' move. A fight is over before this is asked. */
export function sceneOutcomeOf(view: View, { chapter, focus }: Plot): Outcome | undefined {
  const { obstacles } = view;
  const { passes, moves } = view.scene;
  if (chapter === "chimera" || chapter === "stray") {
    const chimera = view.beings.findLast(({ present, name }) => present && name === focus);
    if (!chimera) return "won";
    if (chimera.bond || chimera.follows) return "tamed";
    if (chapter === "chimera") return chimera.hostile ? "lost" : "tamed";
  }
  if (obstacles.some(({ overcome }) => overcome)) return "won";
  if (obstacles.length === 0 && !fadingKeepsake(view)) return thingsHere(view).length > 0 ? "won" : "lost";
  const spent = obstacles.length > 0 ? triesLeft(view) === 0 : moves >= STORY_TRIES;
  return spent || passes >= partyOf(view).length ? "lost" : undefined;
}

export function endingOf(view: View, plot: Plot): Beat {
  const cast = view.ghosts.filter(({ id }) => plot.cast.includes(id));
  const fulfilled = (ghost: Ghost): boolean => plot.won.includes(ghost.id);
  const fates: [(ghost: Ghost) => boolean, string, string][] = [
    [({ fate }) => fate === "fulfilled", "is at rest", "are at rest"],
    [
      (ghost) => lingers(ghost) && fulfilled(ghost),
      "has done it, and stays for more",
      "have done it, and stay for more",
    ],
    [(ghost) => lingers(ghost) && !fulfilled(ghost), "lingers, with the thing undone", "linger, with the thing undone"],
    [({ fate }) => fate === "let-go" || fate === "taken", "is gone, unfinished", "are gone, unfinished"],
  ];
  const told = fates.flatMap(([test, one, many]) => {
    const names = namesOf(cast.filter(test));
    return names.length > 0 ? [`${listed(names)} ${names.length > 1 ? many : one}.`] : [];
  });
  const ending = told.join(" ");
  return ending && ending.length <= LONGEST.phrase ? { ending } : { text: ending, ending: "The candle is out." };
}
