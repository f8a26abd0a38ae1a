import { pickField } from "../../../../engine/kit/fields.ts";
import { plural } from "../../../../engine/words.ts";
import { rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { diceFrom, skillTest } from "../../checks/tests.ts";
import { capsOf, roomRating } from "../../sheets/building.ts";
import { addTo } from "../../state/bounds.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { skillOf, traitOf } from "../../state/derived.ts";
import { carriedGear, minutesWith } from "../../state/gear.ts";
import { noteTried } from "../../state/job.ts";
import type { PublicState } from "../../state/schema.ts";
import { busterAction } from "../buster-action.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";
import { HOUR } from "../time.ts";
import { cluesFor, lookFor } from "./clues.ts";

type Study = "books" | "specimen";

const laptopOf = (table: PublicState, buster: Buster): Gear | undefined =>
  carriedGear(table, buster, ({ computer }) => computer);
const hasKit = (table: PublicState, buster: Buster): boolean =>
  carriedGear(table, buster, ({ lab }) => lab) !== undefined;

/** A specimen yields to Chemistry too, where that is more dice. */
function studyTest(table: PublicState, buster: Buster, means: Study): (tn: number) => Test {
  const gear = laptopOf(table, buster);
  const trained = skillOf(buster, "Research");
  const researching = trained && trained + (gear ? diceFrom(table, gear, "Research") : 0);
  const skill = means === "specimen" && skillOf(buster, "Chemistry") > researching ? "Chemistry" : "Research";
  return (tn) =>
    skillTest(table, buster, { skill, tn, gear, what: `${buster.name} does the research`, rule: "research" });
}

function studyTime(table: PublicState, buster: Buster, means: Study): number {
  const reading = HOUR / Math.max(1, traitOf(table, buster, "Fast Reader"));
  const unaided = means === "books" ? reading : hasKit(table, buster) ? HOUR / 2 : 2 * HOUR;
  const laptop = laptopOf(table, buster);
  return Math.ceil(laptop ? minutesWith(laptop, unaided / 2) : unaided);
}

/** Each scientist has a try for each rating of the laboratory. A Portable Lab stands in for rating 1. */
function triesFor(table: PublicState, buster: Buster): number {
  return Math.max(roomRating(table.franchise.building, "Laboratory"), hasKit(table, buster) ? 1 : 0);
}

export function whyNoMoreStudy(table: PublicState, buster: Buster): string | undefined {
  const tries = triesFor(table, buster);
  if (tries === 0) return "You have no laboratory.";
  return buster.studied < tries ? undefined : `Your laboratory allows ${plural(tries, "try", "tries")} a day.`;
}

const capFor = ({ franchise }: PublicState, means: Study): number =>
  capsOf(franchise.building)[means === "books" ? "books" : "specimens"];
export const research = busterAction<{ means: Study }>({
  id: "research",
  label: "Research",
  hint: "Your headquarters limits how deep you can go.",
  rule: "research",
  // Whatever the dice, it tells when a clue is beyond the library or the laboratory.
  reveals: true,
  blocked: (view, buster) => whyNotNow(view, buster, "calm site"),
  form(view, buster) {
    const terms = (means: Study): string =>
      `${studyTime(view, buster, means)} minutes, for clues up to difficulty ${capFor(view, means)}`;
    const tries = `${plural(triesFor(view, buster) - buster.studied, "try", "tries")} left today`;
    const blocked = whyNoMoreStudy(view, buster);
    return {
      means: pickField<Study>("In", [
        { value: "books", label: "Books and records", hint: `${terms("books")}.` },
        { value: "specimen", label: "A specimen", hint: `${terms("specimen")}; ${tries}.`, blocked },
      ]),
    };
  },
  odds(view, buster, { means }) {
    const tn = capFor(view, means);
    return [chanceOf(() => rollSuccesses(studyTest(view, buster, means)(tn)), "For the hardest clue in reach:")];
  },
  *run(play, buster, { means }) {
    const { state } = play;
    const minutes = studyTime(state, buster, means);
    const all = cluesFor(state, means, null);
    const clue = all.find(({ tn }) => tn <= capFor(state, means));
    const beyond = `${buster.name} would need a better ${means === "books" ? "library" : "laboratory"} to get any further.`;
    noteTried(state, buster, means);
    if (means === "specimen") buster.studied++;
    yield* lookFor(
      play,
      buster,
      studyTest(state, buster, means),
      clue,
      all.length > 0 && !clue ? beyond : "Nothing turns up.",
    );
    const laptop = laptopOf(state, buster);
    if (laptop) addTo(laptop, "drain", minutes);
    yield* endGo(play, buster, minutes);
  },
});
