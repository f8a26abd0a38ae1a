import type { Action } from "../../../engine/action.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import type { Outcomes } from "../../../engine/odds.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { listed } from "../../../engine/words.ts";
import { clearStage, closeScene } from "../actions/scenes/cutting.ts";
import type { Ghost } from "../state/ghost.ts";
import { LONGEST } from "../state/parts.ts";
import { plotOf } from "../state/plot.ts";
import type { State } from "../state/state.ts";
import { lingers } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import { bookIn } from "./fields.ts";
import { restBetweenStories } from "./recovery.ts";

export const OUTCOMES = {
  gone: { label: "Every ghost is gone, unfinished", tone: "bad" },
  unfinished: { label: "No Drive is fulfilled", tone: "poor" },
  onward: { label: "The Drives wait for another night", tone: "fair" },
  partly: { label: "Some Drives are fulfilled", tone: "fair" },
  fulfilled: { label: "Every Drive is fulfilled", tone: "good" },
} as const satisfies Outcomes;

function castIn(state: State): (Pick<Ghost, "name" | "fate"> & { won: boolean })[] {
  return plotOf(state).cast.flatMap(({ id, won }) => {
    const ghost = findById(state.ghosts, id);
    const isSetAside = ghost && lingers(ghost) && !ghost.seat && !won;
    return ghost && !isSetAside ? { name: ghost.name, fate: ghost.fate, won: won || ghost.fate === "fulfilled" } : [];
  });
}

function isOnward({ script }: State): boolean {
  return !!script && bookIn({ script }).script.lastReach === false;
}

export function outcomeIn(state: State): keyof typeof OUTCOMES {
  const cast = castIn(state);
  if (cast.some(({ won }) => won)) return cast.every(({ won }) => won) ? "fulfilled" : "partly";
  if (cast.length > 0 && !cast.some(lingers)) return "gone";
  return isOnward(state) ? "onward" : "unfinished";
}

type Fate = [(ghost: ReturnType<typeof castIn>[number]) => boolean, string, string];

const UNDONE: Fate = [
  (ghost) => lingers(ghost) && !ghost.won,
  "lingers, with the thing undone",
  "linger, with the thing undone",
];
const STAYING: Fate = [UNDONE[0], "stays on", "stay on"];
const FATES: Fate[] = [
  [({ fate }) => fate === "fulfilled", "is at rest", "are at rest"],
  [(ghost) => lingers(ghost) && ghost.won, "has done it, and stays for more", "have done it, and stay for more"],
  UNDONE,
  [({ fate }) => fate === "let-go" || fate === "taken", "is gone, unfinished", "are gone, unfinished"],
];

/** Ends the scene, and says what has become of each ghost. It does not gainsay an ending that claims more. */
export function conclude(play: Play<State>, outcome?: string): void {
  const { state } = play;
  closeScene(play);
  clearStage(state);
  const isClaimed = (outcome === "fulfilled" || outcome === "partly") && outcome !== outcomeIn(state);
  const cast = castIn(state).filter((ghost) => !isClaimed || ghost.won || !lingers(ghost));
  const fates = (isOnward(state) ? FATES.with(FATES.indexOf(UNDONE), STAYING) : FATES)
    .flatMap(([test, one, many]) => {
      const names = namesOf(cast.filter(test));
      return names.length > 0 ? [`${listed(names)} ${names.length > 1 ? many : one}.`] : [];
    })
    .join(" ");
  const isShort = fates.length <= LONGEST.phrase;
  if (!isShort) narrate(play, fates, GM);
  state.plot = null;
  state.ending = (isShort && fates) || "The candle is out.";
  play.say(ALL, state.ending, { voice: "ending" });
}

export const nextStory: Action<State, View, object> = {
  id: "next-story",
  label: "Begin another story",
  by: "anyone",
  starts: "Another story",
  reveals: true,
  blocked: ({ view }) => (view.ending ? undefined : "This story is not over."),
  *run(play) {
    if (play.state.story?.automatic) yield* restBetweenStories(play);
    play.state.ending = "";
    play.state.scene.told = "";
    play.say(ALL, "Somewhere, another light is left burning.");
  },
};
