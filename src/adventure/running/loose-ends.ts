import { findById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Dialect, LooseEnd } from "../dialect.ts";
import { routesFrom } from "../routes.ts";
import type { Running } from "../state.ts";
import { holds, isAvailable } from "./conditions.ts";
import { isSpent } from "./scenes.ts";
import { thePlace } from "./text.ts";

/** How often a party is pointed at one thing. This is why a story cannot go on for ever. */
const MOST_HINTS = 3;

function looseEndsOf(dialect: Dialect, state: Running): LooseEnd[] {
  const { story, script, progress } = state;
  const book = bookOf(script);
  const places = story.places.filter(({ visited }) => !visited).map(({ id }) => ({ id, place: id }));
  const people = script.people
    .filter((person) => !findById(story.people, person.id) && isAvailable(state, person))
    .map((person) => ({ id: person.id, place: book.homeOf(person) ?? "" }));
  const scenes = book.storylets
    .filter((scene) => !isSpent(progress, scene) && holds(dialect, state, scene.when))
    .filter(({ id, choices, then }) => !(id in progress.times) || choices.length + then.length > 0)
    .map((scene) => ({ id: scene.id, place: book.placeOf(scene) ?? progress.occupied[0] ?? "" }));
  return [...places, ...people, ...scenes, ...(dialect.looseEnds?.(state) ?? [])];
}

/** Points the party at what it has been pointed at least, or tells it that nothing is left. */
export function takeStock(dialect: Dialect, play: Play<Running>): void {
  const { story, progress } = play.state;
  const { occupied, hinted } = progress;
  const reachable = new Set(occupied.flatMap((place) => [place, ...routesFrom(story, place).keys()]));
  const hints = ({ id }: LooseEnd): number => hinted[id] ?? 0;
  const [next] = looseEndsOf(dialect, play.state)
    .filter((end) => reachable.has(end.place) && hints(end) < MOST_HINTS)
    .sort((a, b) => hints(a) - hints(b));
  story.exhausted = !next;
  story.hint = next?.place ?? "";
  if (!next) {
    play.say(ALL, "You go over it all again, and can think of nothing left to try.", { rule: "story-stock" });
    return;
  }
  hinted[next.id] = hints(next) + 1;
  progress.resting = progress.resting.filter((id) => id !== next.id);
  dialect.retry?.(play, next.place);
  const where = occupied.includes(next.place)
    ? "here"
    : `in ${thePlace(findById(story.places, next.place)?.name ?? "")}`;
  play.say(ALL, `You go over it all again. There is unfinished business ${where}.`, { rule: "story-stock" });
}
