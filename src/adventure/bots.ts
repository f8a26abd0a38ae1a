import { type Move, move } from "../engine/action.ts";
import type { BotContext } from "../engine/bots.ts";
import { oneOf } from "../engine/chance.ts";
import { best, sum } from "../engine/lists.ts";
import { waitingForGm } from "./actions/gm.ts";
import { SEEDS } from "./actions/preparing.ts";
import type { Dialect } from "./dialect.ts";
import { storyActions } from "./game.ts";
import type { Library } from "./library.ts";
import { placeToExplore } from "./routes.ts";
import { LEAVE, whyNotChoose } from "./running/scenes.ts";
import { nextInSeason } from "./season.ts";
import { type OfferedChoice, type StoryView, storyUnderWay } from "./state.ts";

/** A bot leaves a scene alone once it has made each of its choices this often. */
const MOST_TAKEN = 2;

/** The automated GM begins what the table has planned, or else the game's own season, or else something new. */
export function beginNextStory<V extends StoryView>(
  dialect: Dialect,
  library: Library<unknown, V>,
  seen: BotContext<V>,
): Move | undefined {
  const { view, die } = seen;
  if (!view.backstage) return undefined;
  const { season, memory } = view.backstage;
  const written = nextInSeason(dialect, season, memory) ?? nextInSeason(dialect, library.season(), memory);
  const next = written ? { adventure: library.complete(written, die, view), pieces: [] } : library.generate(die, view);
  return move(storyActions(dialect).begin, { ...next, automatic: true, seed: die(SEEDS) });
}

/** The automated GM lets everything through. */
export function keepStoryMoving(dialect: Dialect, { view }: BotContext<StoryView>): Move | undefined {
  const story = storyUnderWay(view);
  if (!story || !view.backstage?.script) return undefined;
  const { letThrough, deliver } = storyActions(dialect);
  if (!story.automatic) return move(letThrough, { automatic: true });
  const [waiting] = waitingForGm(view);
  return waiting && move(deliver, { item: waiting.value, how: "show" as const, to: "" });
}

/** A bot decides for the party only when no person can. */
export function mayDecide(dialect: Dialect, { view, seat, people = [] }: BotContext<StoryView>): boolean {
  const isAble = (who: string): boolean => !whyNotChoose(dialect, { view, seat: who, about: undefined });
  return isAble(seat) && !people.some(isAble);
}

function chanceOf(dialect: Dialect, { view, seat }: BotContext<StoryView>, { test }: OfferedChoice): number {
  if (test === undefined) return SURE_THING;
  const { chances } = dialect.test.odds({ view, seat, about: undefined }, test);
  return sum(chances.filter(({ tone }) => tone === "good" || tone === "fair").map(({ probability }) => probability));
}

/** A choice with no roll usually has a price, so it counts as little better than an even chance. */
const SURE_THING = 0.55;

/** A player's answer to the open scene. An `attentive` one goes by its clues and then by the odds, and any other by chance. */
export function answerScene(dialect: Dialect, seen: BotContext<StoryView>, attentive: boolean): Move | undefined {
  const scene = seen.view.story?.scene;
  if (!scene || !mayDecide(dialect, seen)) return undefined;
  const least = Math.min(...scene.choices.map(({ taken }) => taken));
  const fresh = scene.choices.filter(({ taken }) => taken === least);
  const worth = (choice: OfferedChoice): number =>
    choice.because.length + chanceOf(dialect, seen, choice) + seen.die(SEEDS) / SEEDS / 4;
  const chosen = attentive && fresh.length > 1 ? best(fresh, worth) : oneOf(seen.die, fresh);
  return move(storyActions(dialect).choose, {
    choice: scene.again && least >= MOST_TAKEN ? LEAVE : (chosen?.id ?? LEAVE),
  });
}

/** Where a party that has finished at `from` goes next: where it has been pointed, or somewhere new. */
export function nextPlace({ story }: StoryView, from: string): string | undefined {
  if (!story) return undefined;
  return story.hint && story.hint !== from ? story.hint : placeToExplore(story, from);
}

/** For a player with nothing to do and nowhere to go: takes stock and, when that finds nothing, withdraws. */
export function lastResort(dialect: Dialect, seen: BotContext<StoryView>): Move | undefined {
  const story = storyUnderWay(seen.view);
  if (!story?.automatic || story.scene || !mayDecide(dialect, seen)) return undefined;
  const { takeStock, withdraw } = storyActions(dialect);
  return move(story.exhausted ? withdraw : takeStock, {});
}
