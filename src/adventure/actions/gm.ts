import type { Action, OfferContext } from "../../engine/action.ts";
import { type Choice, choicesAmong } from "../../engine/fields.ts";
import { blankPickField, dataField, pickField, pickOf, toggleField } from "../../engine/kit/fields.ts";
import { narrate } from "../../engine/kit/narration.ts";
import { whyNone } from "../../engine/kit/reasons.ts";
import { id } from "../../engine/kit/schema.ts";
import { findById, removeById } from "../../engine/lists.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { type AnyPart, bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import { type Kind, SINGULAR } from "../format.ts";
import { carryOn, survey } from "../running/carry-on.ts";
import { giveClue, reveal, tick } from "../running/effects.ts";
import { giveUp } from "../running/endings.ts";
import { meet, speak } from "../running/people.ts";
import { describePlace, moveTo, unlock } from "../running/places.ts";
import { passOver, playScene } from "../running/scenes.ts";
import { compose, thePlace } from "../running/text.ts";
import { WITHDREW } from "../schema.ts";
import { type Running, type StoryView, storyUnderWay } from "../state.ts";
import { NO_STORY } from "./players.ts";

type StoryAction<I = object> = Action<Running, StoryView, I>;
type Seen = OfferContext<StoryView>;

export const DELIVERIES = { show: "Show it", aloud: "I will read it aloud", skip: "Skip it" } as const;
export type Delivery = keyof typeof DELIVERIES;

const SHOWABLE = ["places", "people", "clues", "foes", "clocks", "scenes"] as const;

export function whyNoStory({ view }: Seen): string | undefined {
  return storyUnderWay(view) && view.backstage?.script ? undefined : NO_STORY;
}

export function partsOf({ backstage }: StoryView, kind: Kind): Choice[] {
  return choicesAmong<{ id: string; name: string }>(backstage?.script?.[kind] ?? [], () => ({ hint: SINGULAR[kind] }));
}

/** What waits for the GM: moves by their seats, and then clues and scenes by their ids. */
export function waitingForGm({ story, backstage }: StoryView): Choice[] {
  if (!story || !backstage?.script) return [];
  const book = bookOf(backstage.script);
  const { finds, due } = backstage.progress;
  const nameOf = (id: string): string => book.any(id)?.part.name ?? "";
  return [
    ...story.asked.map(({ id, place }) => ({ value: id, label: `To ${thePlace(nameOf(place))}`, hint: "move" })),
    ...finds.map(({ id }) => ({ value: id, label: nameOf(id), hint: "clue" })),
    ...due.map((id) => ({ value: id, label: nameOf(id), hint: "scene" })),
  ];
}

function answerMove(dialect: Dialect, play: Play<Running>, seat: string, how: Delivery): void {
  const { story, progress } = play.state;
  const asked = findById(story.asked, seat);
  if (!asked) return;
  removeById(story.asked, seat);
  const name = thePlace(findById(story.places, asked.place)?.name ?? "");
  play.say(ALL, how === "skip" ? `The GM holds them back from ${name}.` : `The GM lets them go on to ${name}.`);
  if (how === "skip") return;
  // Whoever goes along cannot also go where they had asked to.
  story.asked = story.asked.filter(({ members }) => !members.some((one) => asked.members.includes(one)));
  progress.actor = seat;
  moveTo(dialect, play, asked.place, asked.members);
  survey(dialect, play, how === "show");
}

function* deliver(dialect: Dialect, play: Play<Running>, item: string, how: Delivery): Rule {
  const { script, progress } = play.state;
  const found = bookOf(script).any(item);
  if (found?.kind === "clues") {
    progress.actor = findById(progress.finds, item)?.seat ?? progress.actor;
    if (how !== "skip") return yield* giveClue(dialect, play, found.part, how === "show");
    removeById(progress.finds, item);
    play.say(ALL, "The find comes to nothing.");
  } else if (found?.kind === "scenes") {
    if (how === "skip") passOver(progress, found.part);
    else yield* playScene(dialect, play, found.part, how === "show");
  } else answerMove(dialect, play, item, how);
}

/** Reveals a part or, if the players know of it already, shows them its text. */
function* show(dialect: Dialect, play: Play<Running>, named: AnyPart): Rule {
  const { story } = play.state;
  const { kind, part } = named;
  const place = findById(story.places, part.id);
  const clue = findById(story.clues, part.id);
  if (kind === "scenes") yield* playScene(dialect, play, part, true);
  else if (kind === "places" && place?.visited) narrate(play, describePlace(dialect, play, place), GM);
  else if (kind === "people" && findById(story.people, part.id)) speak(dialect, play, part);
  else if (kind === "people") meet(dialect, play, part, true);
  else if (kind === "clues" && clue) {
    Object.assign(clue, { text: compose(dialect, play.state, part.text), picture: part.picture });
    narrate(play, clue.text, GM);
  } else yield* reveal(dialect, play, named);
}

export function deliverAction(dialect: Dialect): StoryAction<{ item: string; how: Delivery; to: string }> {
  return {
    id: "deliver",
    label: "Answer what is waiting",
    by: "gm",
    blocked: (seen) => whyNoStory(seen) ?? whyNone(waitingForGm(seen.view), "Nothing is waiting."),
    form: ({ view }) => ({
      item: pickField("What", waitingForGm(view)),
      how: pickOf("How", DELIVERIES),
      to: dataField("Where the move was to", id.default(""), () => [""]),
    }),
    objection({ view }, { item, to }) {
      const asked = findById(view.story?.asked ?? [], item);
      return to && asked && asked.place !== to ? "They have asked to go somewhere else since." : undefined;
    },
    run: (play, { item, how }) => deliver(dialect, play, item, how),
  };
}

/** What else a GM does while a story is under way. */
export function gmActions(dialect: Dialect) {
  const letThrough: StoryAction<{ automatic: boolean }> = {
    id: "let-through",
    label: "Let things through by themselves",
    hint: "Moves, clues and scenes then reach the players without waiting for you.",
    by: "gm",
    blocked: whyNoStory,
    form: ({ view }) => ({ automatic: toggleField("Let them through", { initial: !view.story?.automatic }) }),
    *run(play, { automatic }) {
      const { story } = play.state;
      story.automatic = automatic;
      if (automatic) for (const { id } of [...story.asked]) answerMove(dialect, play, id, "show");
      yield* carryOn(dialect, play);
    },
  };

  const showPart: StoryAction<{ part: string; doors: boolean }> = {
    id: "show-part",
    label: "Reveal something",
    hint: "A place, a person, a clue, a foe, a clock or a scene, whether or not it is due.",
    by: "gm",
    blocked: whyNoStory,
    form: ({ view }) => ({
      part: blankPickField(
        "What",
        SHOWABLE.flatMap((kind) => partsOf(view, kind)),
      ),
      doors: toggleField("Of a place, its secret doors and not its text"),
    }),
    *run(play, { part, doors }) {
      const named = bookOf(play.state.script).any(part);
      if (named) yield* (doors && named.kind === "places" ? reveal : show)(dialect, play, named);
    },
  };

  const unlockPlace: StoryAction<{ place: string }> = {
    id: "unlock-place",
    label: "Unlock a place",
    by: "gm",
    blocked: (seen) => whyNoStory(seen) ?? (dialect.travel === "led" ? "Nothing is locked in this game." : undefined),
    form: ({ view }) => ({ place: blankPickField("Which", partsOf(view, "places")) }),
    *run(play, input) {
      const place = bookOf(play.state.script).get("places", input.place);
      if (place) unlock(dialect, play, place);
      yield* carryOn(dialect, play);
    },
  };

  const leadParty: StoryAction<{ place: string; shown: boolean }> = {
    id: "lead-party",
    label: "Take the party there",
    by: "gm",
    starts: "A move",
    blocked: whyNoStory,
    form: ({ view }) => ({
      place: blankPickField("To", partsOf(view, "places")),
      shown: toggleField("Show its text", { initial: true }),
    }),
    *run(play, { place, shown }) {
      Object.assign(play.state.story, { asked: [], scene: null });
      moveTo(dialect, play, place);
      survey(dialect, play, shown);
      yield* carryOn(dialect, play);
    },
  };

  const tickClock: StoryAction<{ clock: string; back: boolean }> = {
    id: "tick-clock",
    label: "Tick a clock",
    by: "gm",
    rule: "story-clocks",
    blocked: (seen) => whyNoStory(seen) ?? whyNone(partsOf(seen.view, "clocks"), "This story has no clock."),
    form: ({ view }) => ({ clock: pickField("Which", partsOf(view, "clocks")), back: toggleField("Turn it back") }),
    *run(play, input) {
      const clock = bookOf(play.state.script).get("clocks", input.clock);
      if (clock) yield* tick(dialect, play, clock, input.back ? -1 : 1);
    },
  };

  const closeScene: StoryAction = {
    id: "close-scene",
    label: "Take the choice away",
    by: "gm",
    blocked: (seen) => whyNoStory(seen) ?? (seen.view.story?.scene ? undefined : "No choice is open."),
    *run(play) {
      play.state.story.scene = null;
      play.say(ALL, "The moment passes.");
      yield* carryOn(dialect, play);
    },
  };

  const endStory: StoryAction<{ ending: string }> = {
    id: "end-story",
    label: "End the story",
    by: "gm",
    starts: "The end of the story",
    blocked: whyNoStory,
    form: ({ view }) => ({
      ending: blankPickField("With", [...partsOf(view, "endings"), { value: WITHDREW, label: "Call it off" }]),
    }),
    confirm: () => "This ends the story for everybody.",
    *run(play, { ending }) {
      if (ending === WITHDREW) return yield* giveUp(dialect, play);
      play.state.progress.ending = ending;
      yield* carryOn(dialect, play);
    },
  };

  return { letThrough, showPart, unlockPlace, leadParty, tickClock, closeScene, endStory };
}
