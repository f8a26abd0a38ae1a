import { type Die, seededDie } from "../dice/die.ts";
import type { Move } from "../engine/action.ts";
import type { StagedGame } from "../engine/encounter.ts";
import { readForm } from "../engine/forms.ts";
import { beginAction } from "../engine/game.ts";
import { runInPlace } from "../engine/in-place.ts";
import { playerSeat } from "../engine/kit/staging.ts";
import { type GameLine, mayRead } from "../engine/lines.ts";
import { namesOf } from "../engine/lists.ts";
import { createPlay } from "../engine/play.ts";
import { playUntil } from "../engine/play-out.ts";
import { GM } from "../engine/seat.ts";
import type { Kind, Season } from "./format.ts";
import type { AdventureGame } from "./library.ts";
import { nextInSeason } from "./season.ts";
import type { Story, StoryState } from "./state.ts";

const FIRST_PLAYER = playerSeat(0);
const NAMES = ["Ash", "Frankie", "Jules", "Kit", "Morgan", "Quinn", "Robin", "Sam"];

/** Who plays. */
export interface Seating {
  players: number;
  /** The temperaments of the GM and of every player. */
  gm: string;
  temperament: string;
}

/** As Play now seats them. */
export function usualSeating({ solo: { gm, partners }, bots }: AdventureGame): Seating {
  return { players: partners.length + 1, gm, temperament: partners[0]?.bot ?? bots.player[0]?.id ?? "" };
}

/** What bots are to play at one table. */
export interface Sitting extends Partial<Seating> {
  /** It is played to its end. Without one, they play what Play now gives, for so many `stories`. */
  season?: Season;
  stories?: number;
  /** Keep the log. */
  tell?: boolean;
}

/** One story, as bots played it. */
export interface PlayedStory {
  title: string;
  /** Nothing for a story that stuck. */
  ending: Story["ending"];
  /** Everybody's moves and answers. */
  moves: number;
  harm: number;
  /** The names of what it came to. */
  reached: Record<Kind, string[]>;
  /** The ids of the choices that it offered, and of those that were taken. */
  choices: Record<"offered" | "taken", string[]>;
  /** The log as the first player reads it. */
  lines: GameLine[];
}

function reachedIn({ story, script, progress }: StoryState): PlayedStory["reached"] {
  const counted = (parts: readonly { id: string; name: string }[] = []) =>
    parts.filter(({ id }) => id in progress.times);
  return {
    places: namesOf(story?.places.filter(({ visited }) => visited) ?? []),
    people: namesOf(story?.people ?? []),
    clues: namesOf(story?.clues ?? []),
    foes: namesOf(script?.foes.filter(({ id }) => progress.faced.includes(id)) ?? []),
    clocks: namesOf(script?.clocks.filter(({ id, size }) => progress.times[id] === size) ?? []),
    scenes: namesOf(counted(script?.scenes)),
    endings: story?.ending?.name ? [story.ending.name] : [],
  };
}

/** A table of bots that plays in place, with no log of entries. */
class BotTable {
  readonly staged: StagedGame<StoryState>;
  log: GameLine[] | undefined;
  steps = 0;

  constructor(
    private readonly game: AdventureGame,
    private readonly die: Die,
    sitting: Sitting,
  ) {
    const usual = usualSeating(game);
    const { season, tell, gm = usual.gm, temperament: bot = usual.temperament, players = usual.players } = sitting;
    const state = game.setup(readForm(game.options, {}));
    const { partners } = game.solo;
    const seats = Array.from({ length: players }, (_, at) => ({ id: playerSeat(at), bot }));
    this.staged = { state, seats: [{ id: GM, bot: gm }, ...seats] };
    this.log = tell ? [] : undefined;
    state.season = season ?? null;
    seats.forEach(({ id }, at) => {
      game.join(this.playAs(id), partners[at - 1]?.name ?? NAMES[at] ?? id);
    });
  }

  /** Until `isOver`, or until nobody has a move. */
  play(isOver: (state: StoryState) => boolean): void {
    const outcomeOf = (state: StoryState): string | undefined => (isOver(state) ? "over" : undefined);
    this.steps += playUntil(this.game, this.staged, outcomeOf, {
      die: this.die,
      log: this.log,
      before: this.steps,
    }).steps;
  }

  askForAnother(): void {
    const { game, die, log } = this;
    const view = game.view(this.staged.state, FIRST_PLAYER);
    const move: Move | undefined = game.adventures.again({ view, seat: FIRST_PLAYER, die, narrate: !!log });
    const rule = move && beginAction(game, this.playAs(FIRST_PLAYER), move);
    if (rule) runInPlace(rule, { die, log, answer: () => ({}) });
  }

  private playAs(seat: string) {
    return createPlay(this.staged.state, seat, ++this.steps, () => this.log);
  }
}

/** Lets bots play one story after another at a new table. It stops at a story that sticks. */
export function playSitting(game: AdventureGame, sitting: Sitting, seed: number, run = 0): PlayedStory[] {
  const table = new BotTable(game, seededDie(seed, run), sitting);
  const { state } = table.staged;
  const { season, stories = 1 } = sitting;
  const played: PlayedStory[] = [];
  while (season ? nextInSeason(game.dialect, season, state.memory) : played.length < stories) {
    const [before, filed, harmed] = [table.steps, state.casebook.at(-1), game.adventures.harm.of(state)];
    let worst = harmed;
    const offered = new Set<string>();
    table.play(({ casebook, story }) => {
      worst = Math.max(worst, game.adventures.harm.of(state));
      for (const { id } of story?.scene?.choices ?? []) offered.add(id);
      return casebook.at(-1) !== filed;
    });
    const ending = state.casebook.at(-1) === filed ? null : (state.story?.ending ?? null);
    const story = { title: state.story?.title ?? "", ending, moves: table.steps - before, reached: reachedIn(state) };
    const choices = { offered: [...offered], taken: [...offered].filter((id) => id in state.progress.times) };
    if (ending) table.play(() => false);
    const lines = table.log?.splice(0).filter((line) => mayRead(line, FIRST_PLAYER)) ?? [];
    played.push({ ...story, choices, harm: worst - harmed, lines });
    if (!ending) break;
    table.askForAnother();
  }
  return played;
}
