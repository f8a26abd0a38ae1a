import type { Action, OfferContext } from "../../engine/action.ts";
import type { Choice } from "../../engine/fields.ts";
import { blankPickField } from "../../engine/kit/fields.ts";
import { whyNone } from "../../engine/kit/reasons.ts";
import { findById, idsOf } from "../../engine/lists.ts";
import { ALL } from "../../engine/seat.ts";
import { listed } from "../../engine/words.ts";
import type { Dialect } from "../dialect.ts";
import { routesFrom } from "../routes.ts";
import { carryOn } from "../running/carry-on.ts";
import { giveUp } from "../running/endings.ts";
import { askToMove, mustAskToMove, whyChoosing } from "../running/legwork.ts";
import { takeStock } from "../running/loose-ends.ts";
import { moveTo } from "../running/places.ts";
import { JOIN, JOINING, joinScene, LEAVE, mayJoin, takeChoice, whyNotChoose } from "../running/scenes.ts";
import { thePlace } from "../running/text.ts";
import { type OfferedChoice, type Running, type StoryView, storyUnderWay } from "../state.ts";

type StoryAction<I = object> = Action<Running, StoryView, I>;

export const NO_STORY = "No story is under way.";

function offered({ story }: StoryView, id: string): OfferedChoice | undefined {
  return findById(story?.scene?.choices ?? [], id);
}

function placesToGoTo({ story }: StoryView): Choice[] {
  const places = story ? [...routesFrom(story, story.here).keys()] : [];
  return places.map((value) => ({ value, label: findById(story?.places ?? [], value)?.name ?? "" }));
}

export function playerActions(dialect: Dialect) {
  const whyNotFree = (seen: OfferContext<StoryView>): string | undefined =>
    storyUnderWay(seen.view) ? (dialect.whyNotAct(seen) ?? whyChoosing(seen.view)) : NO_STORY;
  const whyNotStuck = (seen: OfferContext<StoryView>): string | undefined =>
    whyNotFree(seen) ?? (seen.view.story?.automatic ? undefined : "Ask the GM.");

  const choose: StoryAction<{ choice: string }> = {
    id: "choose",
    label: "Choose",
    by: "player",
    rule: "story-scenes",
    starts: "A choice",
    reveals: true,
    blocked(seen) {
      if (!seen.view.story?.scene) return "There is nothing to choose.";
      return mayJoin(dialect, seen) ? undefined : whyNotChoose(dialect, seen);
    },
    form(seen) {
      const { story } = seen.view;
      if (mayJoin(dialect, seen))
        return { choice: blankPickField("What do you do?", [{ value: JOIN, label: JOINING }]) };
      const choices: Choice[] = (story?.scene?.choices ?? []).map(({ id, label, test }) => {
        return { value: id, label, hint: test === undefined ? undefined : dialect.test.describe(test) };
      });
      if (story?.scene?.again) choices.push({ value: LEAVE, label: "Leave it be" });
      return { choice: blankPickField("What do you do?", choices) };
    },
    odds(seen, { choice }) {
      const test = offered(seen.view, choice)?.test;
      return test === undefined ? [] : [dialect.test.odds(seen, test)];
    },
    stakes({ view }, { choice }) {
      const { stakes, because = [] } = offered(view, choice) ?? {};
      return [
        ...(because.length > 0 ? [`You know of this from: ${listed(because)}.`] : []),
        ...(stakes ? [stakes] : []),
      ];
    },
    *run(play, input) {
      const choice = offered(play.state, input.choice);
      if (choice) yield* takeChoice(dialect, play, choice);
      else if (input.choice === JOIN) joinScene(dialect, play);
      else play.state.story.scene = null;
    },
  };

  const travel: StoryAction<{ place: string }> = {
    id: "travel",
    label: "Go somewhere",
    by: "player",
    rule: "story-map",
    starts: "A move",
    reveals: true,
    blocked: (seen) => whyNotFree(seen) ?? whyNone(placesToGoTo(seen.view), "There is nowhere else to go."),
    form: ({ view }) => ({ place: blankPickField("To", placesToGoTo(view)) }),
    *run(play, { place }) {
      const { story } = play.state;
      const party = dialect.party(play.state);
      const leader = party.find(({ seat }) => seat === play.seat);
      if (!leader) return;
      if (mustAskToMove(story, place, party.length > 1)) return askToMove(play, leader, place, idsOf(party));
      moveTo(dialect, play, place);
      play.say(ALL, () => `${leader.name} leads the way to ${thePlace(findById(story.places, place)?.name ?? "")}.`);
      yield* carryOn(dialect, play);
    },
  };

  const ponder: StoryAction = {
    id: "take-stock",
    label: "Take stock",
    hint: "When you are stuck: a nudge towards what you have left undone.",
    by: "player",
    rule: "story-stock",
    starts: "Taking stock",
    reveals: true,
    blocked: whyNotStuck,
    *run(play) {
      takeStock(dialect, play);
      yield* carryOn(dialect, play);
    },
  };

  const withdraw: StoryAction = {
    id: "withdraw-from-story",
    label: "Give it up",
    by: "player",
    rule: "story-stock",
    starts: "The end of the story",
    reveals: true,
    blocked: whyNotStuck,
    confirm: () => "This ends the story for everybody, unfinished.",
    run: (play) => giveUp(dialect, play),
  };

  return { choose, travel, takeStock: ponder, withdraw };
}
