import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { findById, idsOf, inTurn } from "../../../engine/lists.ts";
import { chimeraOfFailure } from "../actions/beings/bestiary.ts";
import { fulfil } from "../actions/ghosts/drives.ts";
import { passTime } from "../actions/time/passing.ts";
import type { Ghost } from "../state/ghost.ts";
import type { Plot, SceneKind } from "../state/state.ts";
import { drivesOf } from "../state/stats.ts";
import { lingers } from "../state/whereabouts.ts";
import { partyOf, type View } from "../view/view.ts";
import { BEATS, fill, finaleBeat, type Telling, tellingOf } from "./beats.ts";
import { ERRAND, MEMORY, STRAY } from "./detour-tables.ts";
import { endingOf, type Outcome, sceneOutcomeOf } from "./outcomes.ts";
import { outlineOf } from "./outlines.ts";
import { type Beat, stage } from "./stage.ts";
import { DEFEATS, NEAR_MISSES, OPENINGS, TRIUMPHS } from "./tables.ts";
import { CHIMERA, RESTS, TRAIL, TWIST, WITNESS } from "./trail-tables.ts";

const SEEDS = 1_000_000;

/** What is told when a scene is over. */
const AFTERMATHS: Record<SceneKind, Partial<Record<Outcome, readonly string[]>>> = {
  trail: TRAIL,
  witness: WITNESS,
  chimera: CHIMERA,
  twist: TWIST,
  stray: STRAY,
  errand: ERRAND,
  memory: MEMORY,
};

class Story {
  readonly view: View;
  readonly cast: Ghost[];

  constructor(
    private readonly seen: BotContext<View>,
    readonly plot: Plot,
    private readonly harshness: number,
  ) {
    this.view = seen.view;
    this.cast = partyOf(seen.view).filter(({ id }) => plot.cast.includes(id));
  }

  /** The outline follows one thread, and each ghost's finale has a thread of its own. */
  telling(star: Ghost, finale = false): Telling {
    const thread = finale ? Math.max(0, this.plot.cast.indexOf(star.id)) : 0;
    return tellingOf(this.seen.die, this.plot.seed, star, this.harshness, thread);
  }

  get star(): Ghost {
    return findById(this.view.ghosts, this.plot.star) ?? (this.cast[0] as Ghost);
  }

  /** The spotlight goes round the cast, a scene each. */
  get nextStar(): Ghost {
    return this.cast[(this.cast.indexOf(this.star) + 1) % this.cast.length] as Ghost;
  }

  line(lines: readonly string[], finale = false): string {
    return fill(this.telling(this.star, finale), oneOf(this.seen.die, lines), { focus: this.plot.focus });
  }

  go(beat: Beat, changes: Partial<Plot>): Move {
    return move(stage, { beat: { ...beat, plot: { ...this.plot, star: beat.star ?? this.plot.star, ...changes } } });
  }

  /** The outline's scene at `step`, or the finales once it has run out. */
  advance(step: number, lead?: string, setbacks = this.plot.setbacks): Move {
    const chapter = outlineOf(this.plot.seed)[step];
    if (!chapter) return this.nextFinale(lead);
    if (chapter === "rest") {
      const rest = inTurn(RESTS, this.plot.seed + this.view.sun / 2);
      return this.rest(chapter, { lead, text: this.line([rest]) }, { step, setbacks });
    }
    const beat = BEATS[chapter](this.telling(step === 0 ? this.star : this.nextStar), this.cast.length);
    return this.go({ lead, ...beat }, { chapter, step, setbacks, focus: beat.being?.name ?? "" });
  }

  afterScene(kind: SceneKind): Move | undefined {
    const { plot } = this;
    const outcome = sceneOutcomeOf(this.view, plot);
    if (!outcome) return undefined;
    const lead = this.line(AFTERMATHS[kind][outcome] ?? [""]);
    return this.advance(plot.step + 1, lead, plot.setbacks + Number(outcome === "lost"));
  }

  rest(chapter: "rest" | "near-miss", beat: Beat, changes: Partial<Plot> = {}): Move {
    return this.go(beat, { chapter, wake: this.view.sun + 2, ...changes });
  }

  /** Lets the day go by once everybody is ready, which leaves time to leave an Ego or to tend a chimera. */
  wake(next: () => Move): Move | undefined {
    if (this.view.sun >= this.plot.wake) return next();
    return this.view.scene.passes < partyOf(this.view).length ? undefined : move(passTime, { span: "day" });
  }

  nextFinale(lead?: string, done = this.plot.done): Move {
    const star = this.cast.find(({ id }) => !done.includes(id));
    if (!star) return move(stage, { beat: { lead, ...endingOf(this.view, this.plot) } });
    const again = star.id === this.plot.star && this.plot.chapter === "near-miss";
    const beat = finaleBeat(this.telling(star, true), this.plot.setbacks, again);
    return this.go({ lead, ...beat }, { chapter: "finale", done, missed: again });
  }

  finale(): Move | undefined {
    const { plot, star } = this;
    const result = lingers(star) ? sceneOutcomeOf(this.view, plot) : "lost";
    const done = [...plot.done, plot.star];
    if (result === "won") {
      const focus = drivesOf(star)[0]?.id ?? "";
      return this.go({ lead: this.line(TRIUMPHS, true) }, { chapter: "close", focus, won: [...plot.won, star.id] });
    }
    if (!result) return undefined;
    if (plot.missed || !lingers(star)) return this.nextFinale(this.line(DEFEATS, true), done);
    const being = chimeraOfFailure(star, "The Almost", "It is the moment just before, over and over.");
    return this.rest("near-miss", { lead: this.line(NEAR_MISSES, true), star: star.id, being, inside: true });
  }

  close(): Move | undefined {
    const { plot, star } = this;
    if (lingers(star) && findById(star.drives, plot.focus)?.fulfilled === false) {
      return move(fulfil, { ghost: star.id, drive: plot.focus });
    }
    const waiting = star.fate === "last-minutes" && this.cast.includes(star);
    return waiting ? undefined : this.nextFinale(undefined, [...plot.done, plot.star]);
  }

  next(): Move | undefined {
    if (this.cast.length === 0) return move(stage, { beat: endingOf(this.view, this.plot) });
    switch (this.plot.chapter) {
      case "rest":
        return this.wake(() => this.advance(this.plot.step + 1));
      case "near-miss":
        return this.wake(() => this.nextFinale());
      case "finale":
        return this.finale();
      case "close":
        return this.close();
      default:
        return this.afterScene(this.plot.chapter);
    }
  }
}

/** The automated GM's next step outside a fight. A story starts once every player has a ghost. */
export function tellStory(seen: BotContext<View>, harshness: number): Move | undefined {
  const { view, die } = seen;
  if (view.plot) return new Story(seen, view.plot, harshness).next();
  const party = partyOf(view);
  const [star] = party;
  if (!star || view.players.some(({ id }) => !party.some(({ seat }) => seat === id))) return undefined;
  const seed = die(SEEDS);
  const cast = idsOf(party.slice(0, view.players.length));
  const fresh = { step: 0, done: [], won: [], missed: false, setbacks: 0, wake: 0, focus: "" };
  const story = new Story(seen, { chapter: "rest", cast, star: star.id, seed, ...fresh }, harshness);
  return story.advance(0, story.line(OPENINGS));
}
