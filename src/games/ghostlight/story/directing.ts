import * as z from "zod";
import { NO_STORY } from "../../../adventure/actions/players.ts";
import { LIMITS } from "../../../adventure/format.ts";
import { survey } from "../../../adventure/running/carry-on.ts";
import { reachOutcome } from "../../../adventure/running/endings.ts";
import { whyChoosing } from "../../../adventure/running/legwork.ts";
import { compose, deal } from "../../../adventure/running/text.ts";
import type { Running } from "../../../adventure/state.ts";
import type { Action } from "../../../engine/action.ts";
import type { PickField } from "../../../engine/fields.ts";
import { dataField, pickField, pickOf } from "../../../engine/kit/fields.ts";
import { prose } from "../../../engine/kit/schema.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import type { Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { sendAway } from "../actions/beings/bestiary.ts";
import { clearStage, closeScene } from "../actions/scenes/cutting.ts";
import { letTimePass } from "../actions/time/passing.ts";
import type { Ghost } from "../state/ghost.ts";
import { LONGEST } from "../state/parts.ts";
import { LAST_REACHES, type Plot, plotOf, WENT, type Went } from "../state/plot.ts";
import type { State } from "../state/state.ts";
import { lingers, partyOf } from "../state/whereabouts.ts";
import type { View } from "../view/view.ts";
import { type Course, castOf, cluesHere, courseOf, foesDue, nextStep, type Step, threatsIn } from "./course.ts";
import { dialect } from "./dialect.ts";
import { breedIn, fulfilInStory } from "./effects.ts";
import { conclude, outcomeIn } from "./ending.ts";
import { bookIn, type StoryPlace } from "./fields.ts";
import { helpOut, isPastPaying } from "./recovery.ts";
import { obstaclesDue, pose, type StoryPlay, setScene, tellAndKeep } from "./scenes.ts";
import { courseIn, findClues, settleScene, verdictOn } from "./settling.ts";

// The GM's moves along the usual course.

/** The moments that an adventure may leave the automated GM to find words for. */
export type Moment = "rest" | "text" | "again" | "triumph" | "miss" | "defeat";

interface Direction {
  went?: Went;
  wordings?: readonly string[];
  /** A new Drive for a ghost that fulfils its last. */
  offered?: string;
}

function reachesOf({ cast }: Plot, ghost: string): number {
  return findById(cast, ghost)?.reaches ?? 0;
}

export function momentOf(course: Course, step: Step, went?: Went): Moment | undefined {
  const { plot } = course;
  if (step.kind === "reach") return reachesOf(plot, step.ghost.id) > 0 ? "again" : "text";
  if (step.kind === "rest") return "rest";
  if (step.kind === "fulfil") return "triumph";
  if (step.kind !== "settle" || !plot.last || plot.phase !== "posed" || went === "won") return undefined;
  const star = findById(course.ghosts, plot.star);
  return star && lingers(star) && reachesOf(plot, star.id) < LAST_REACHES ? "miss" : "defeat";
}

function beginRest(play: StoryPlay): void {
  const { state } = play;
  const { told } = state.scene;
  closeScene(play);
  clearStage(state);
  Object.assign(state.scene, { before: told, told: "" });
  Object.assign(plotOf(state), { phase: "resting", wake: state.sun + 2 });
}

function* wake(play: StoryPlay): Rule {
  const plot = plotOf(play.state);
  if (play.state.sun < plot.wake) yield* letTimePass(play, "day");
  Object.assign(plot, { phase: "settled", rested: true });
  play.state.scene.told = "";
}

/** Whatever still means harm has had its way. */
function driveOff(play: StoryPlay): void {
  for (const being of threatsIn(play.state)) {
    if (being.kind === "cairn") being.hostile = false;
    else sendAway(play, being);
  }
}

function approach(play: StoryPlay, place: StoryPlace, ghost: Ghost): void {
  const { state } = play;
  state.story.here = place.id;
  setScene(play, place, ghost);
  const member = findById(plotOf(state).cast, ghost.id);
  if (member) member.reaches++;
}

function* end(play: StoryPlay): Rule {
  // What was told in a lull has been read, and need not stand above the ending.
  if (play.state.plot?.phase === "lull") play.state.scene.told = "";
  yield* reachOutcome(dialect, play, outcomeIn(play.state));
  conclude(play);
}

function* take(play: StoryPlay, { went = "lost", wordings = [], offered }: Direction): Rule {
  const course = courseIn(play.state);
  const { plot, story } = course;
  plot.cast = castOf(course);
  const step = nextStep(course);
  const moment = momentOf(course, step, went);
  const star = findById(course.ghosts, plot.star);
  const tell = (): void => {
    const own = moment && moment !== "rest" ? bookIn(course).get("places", plot.place)?.reach?.[moment] : undefined;
    if (moment) tellAndKeep(play, compose(dialect, course, own ?? deal(course, wordings)));
  };
  switch (step.kind) {
    case "pose":
      return pose(dialect, play);
    case "find":
      return findClues(play, cluesHere(course));
    case "settle":
      if (plot.phase === "posed") settleScene(play, went);
      driveOff(play);
      if (moment === "miss") beginRest(play);
      tell();
      if (moment === "miss" && star) breedIn(play, star, "The Almost", "It is the moment just before, over and over.");
      return;
    case "fulfil":
      plot.phase = "settled";
      tell();
      if (star && lingers(star)) yield* fulfilInStory(play, star, offered);
      return;
    case "rest":
      beginRest(play);
      tell();
      if (plot.byHand) yield* wake(play);
      return;
    case "wake":
      return yield* wake(play);
    case "go":
      story.here = step.place.id;
      return survey(dialect, play);
    case "reach":
      approach(play, step.place, step.ghost);
      tell();
      return survey(dialect, play);
    case "end":
      return yield* end(play);
  }
}

function labelOf(course: Course, step: Step): string {
  const { plot } = course;
  const star = findById(course.ghosts, plot.star)?.name ?? "the ghost";
  switch (step.kind) {
    case "pose": {
      const obstacles = plot.phase === "open" ? obstaclesDue(course) : [];
      const foes = namesOf(foesDue(course));
      if (foes.length > 0) return "Bring on what is here";
      return obstacles.length > 0 ? "Raise what stands in the way" : "Set the scene going";
    }
    case "find":
      return "Give them the rest of the clues here";
    case "settle":
      return plot.phase === "posed" ? "Say how the scene went" : "Let the foe go";
    case "fulfil":
      return `Fulfil ${star}'s Drive`;
    case "rest":
    case "wake":
      return "Let a day go by";
    case "go":
      return `Next scene: ${step.place.name}`;
    case "reach":
      return `${step.ghost.name}'s last reach`;
    case "end":
      return "End the story";
  }
}

/** The course's next step, as the one choice. A tap that comes after the table has moved on is then refused. */
export function stepField(course: Course): PickField {
  const step = nextStep(course);
  const value = [step.kind, "place" in step ? step.place.id : course.plot.place].join(" ");
  return pickField("Next", [{ value, label: labelOf(course, step) }]);
}

function stakesOf(course: Course, step: Step, went?: Went): string[] {
  const moment = momentOf(course, step, went);
  if (moment === "miss") return ["A chimera hatches in the ghost's Ego, and it has one more night."];
  if (moment === "defeat") return ["This was the ghost's last chance in this story."];
  if (step.kind !== "settle") return [];
  return [
    ...(went === "won" && !course.plot.last ? ["The scene's clues are found."] : []),
    ...(threatsIn(course).length > 0 ? ["Whatever still means harm leaves."] : []),
  ];
}

type StoryAction<I> = Action<Running<State>, View, I>;

export const goOn: StoryAction<{ step: string } & Pick<Direction, "went">> = {
  id: "go-on",
  label: "Move the story on",
  by: "gm",
  rule: "course",
  starts: "The story's next step",
  blocked: ({ view }) => (courseOf(view) ? whyChoosing(view) : NO_STORY),
  form({ view }) {
    const course = courseOf(view);
    if (!course) return { step: pickField("Next", []) };
    const { kind } = nextStep(course);
    const isJudged = kind === "settle" && course.plot.phase === "posed";
    return {
      step: stepField(course),
      went: isJudged ? pickOf("How did it go?", WENT, { initial: verdictOn(course) ?? "lost" }) : undefined,
    };
  },
  stakes({ view }, { went }) {
    const course = courseOf(view);
    return course ? stakesOf(course, nextStep(course), went) : [];
  },
  confirm({ view }, { step }) {
    const going = view.ghosts.find(({ fate }) => fate === "last-minutes");
    if (going && /^(go|reach|rest|end)/.test(step)) return `${going.name}'s last minutes end with this scene.`;
    return step.startsWith("end") ? "This ends the story for everybody." : undefined;
  },
  run(play, direction) {
    plotOf(play.state).byHand = true;
    return take(play, direction);
  },
};

const narration = z.object({
  /** In place of the next step: take the story `back` from a person, `pass` over a choice, `help` the trapped, or `end` it. */
  only: z.enum(["back", "pass", "help", "end"]).optional(),
  stern: z.boolean(),
  went: z.enum(["won", "lost"]).optional(),
  wordings: z.array(prose).max(LIMITS.variants).readonly().optional(),
  offered: z.string().min(1).max(LONGEST.phrase).optional(),
});
export type Narration = z.infer<typeof narration>;

/** The same for the automated GM, which brings its own words. */
export const tellOn: StoryAction<{ narration: Narration }> = {
  id: "tell-on",
  label: "Tell the story on",
  by: "gm",
  rule: "course",
  starts: "The story's next step",
  blocked: ({ view }) => (courseOf(view) ? undefined : NO_STORY),
  form: () => ({ narration: dataField<Narration>("Narration", narration, () => [{ stern: false }]) }),
  *run(play, { narration: { only, stern, ...direction } }) {
    const { state } = play;
    Object.assign(plotOf(state), { byHand: false, stern });
    if (only === "back") return;
    if (only === "help") {
      for (const ghost of partyOf(state).filter(isPastPaying)) helpOut(play, ghost);
      return;
    }
    if (only === "end") return yield* end(play);
    if (!only) return yield* take(play, direction);
    state.story.scene = null;
    state.scene.passes = 0;
    play.say(ALL, "The moment passes.");
  },
};
