import { narrate } from "../../engine/kit/narration.ts";
import { namesOf } from "../../engine/lists.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { GM } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import type { Scripted } from "../format.ts";
import { WITHDREW } from "../schema.ts";
import { type Case, isRunning, type Memory, MOST_KEPT, type Running, type StoryState } from "../state.ts";
import { holds, isAmongNames, isSameFact } from "./conditions.ts";
import { applyEffects } from "./effects.ts";
import { compose } from "./text.ts";

type Ending = Scripted<"endings">;

/** The ending that goes with one of the game's own outcomes, as things stand. */
export function epilogueFor(dialect: Dialect, state: Running, outcome: string): Ending | undefined {
  return bookOf(state.script).epilogues.find(
    (ending) => (ending.outcome ?? outcome) === outcome && holds(dialect, state, ending.when),
  );
}

function joined(earlier: readonly string[], later: readonly string[], most: number): string[] {
  return [...earlier, ...later.filter((name) => !isAmongNames(earlier, name))].slice(-most);
}

function memoryAfter({ story, script, progress, memory }: Running): Memory {
  const foes = script.foes.filter(({ id }) => progress.faced.includes(id));
  const facts = memory.facts.filter((fact) => !progress.forgotten.some((one) => isSameFact(one, fact)));
  const dealt = { ...memory.dealt };
  for (const [key, times] of Object.entries(progress.dealt)) dealt[key] = (dealt[key] ?? 0) + times;
  return {
    seed: memory.seed,
    facts: joined(facts, progress.facts, MOST_KEPT.facts),
    met: joined(memory.met, namesOf([...story.people, ...foes]), MOST_KEPT.names),
    played: joined(memory.played, [script.name], MOST_KEPT.names),
    dealt: Object.fromEntries(Object.entries(dealt).slice(-MOST_KEPT.dealt)),
  };
}

/** Ends the story, and files it in the casebook. The game closes its own side of it. */
export function* closeStory(
  dialect: Dialect,
  play: Play<Running>,
  outcome: string,
  ending?: Ending,
  shown = true,
): Rule {
  const { state } = play;
  const { story, progress } = state;
  const text = shown ? compose(dialect, state, ending?.text) : "";
  narrate(play, text, GM);
  yield* applyEffects(dialect, play, ending?.then ?? []);
  const name = ending?.name ?? "";
  Object.assign(story, { scene: null, asked: [], hint: "", ending: { name, outcome, rank: ending?.rank ?? 0, text } });
  Object.assign(progress, { finds: [], called: [], due: [], ending: "" });
  const people = story.people.map(({ name, about }) => ({ name, about }));
  const filed: Case = {
    id: play.newId(),
    title: story.title,
    ending: name,
    outcome,
    people,
    clues: namesOf(story.clues),
  };
  state.casebook = [...state.casebook, filed].slice(-MOST_KEPT.cases);
  state.memory = memoryAfter(state);
}

/** For the game's usual course: ends any story with the ending that goes with this outcome. */
export function* reachOutcome(dialect: Dialect, play: Play<StoryState>, outcome: string, shown = true): Rule {
  const { state } = play;
  if (!isRunning(state)) return;
  yield* closeStory(dialect, play as Play<Running>, outcome, epilogueFor(dialect, state, outcome), shown);
}

/** Ends the story unfinished. */
export function* giveUp(dialect: Dialect, play: Play<StoryState>): Rule {
  yield* reachOutcome(dialect, play, WITHDREW);
  dialect.conclude(play, WITHDREW);
}
