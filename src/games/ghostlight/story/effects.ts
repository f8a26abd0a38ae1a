import * as z from "zod";
import type { EffectTerm, Member } from "../../../adventure/dialect.ts";
import type { Running } from "../../../adventure/state.ts";
import { keyOf, name, whole } from "../../../engine/kit/schema.ts";
import { clamp, findById } from "../../../engine/lists.ts";
import type { Rule } from "../../../engine/rule.ts";
import { chimeraOfFailure, sendAway } from "../actions/beings/bestiary.ts";
import { fulfilDrive } from "../actions/ghosts/drives.ts";
import { hurtGhost, loseVitality, settleBeing } from "../actions/harm.ts";
import { stirUp, tieTo } from "../actions/scenes/scenery.ts";
import { announce, confide } from "../actions/telling.ts";
import { letTimePass } from "../actions/time/passing.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import { tie } from "../state/house.ts";
import { MOST } from "../state/parts.ts";
import { type PlottedFoe, plotOf, plottedFoe, SHIFT, WENT } from "../state/plot.ts";
import type { State } from "../state/state.ts";
import { drivesOf, fullIntegrity, fullWill, isTrapped, strongestOf } from "../state/stats.ts";
import { partyOf } from "../state/whereabouts.ts";
import { bookIn, type StoryFoe } from "./fields.ts";
import type { StoryPlay } from "./scenes.ts";
import { settleScene } from "./settling.ts";
import { generateBeing, generateKeepsake } from "./stage.ts";

type Effect<T> = EffectTerm<Running<State>, T>;

const RULE = "story-effects";
/** The ranks by which a foe is made weaker or stronger. */
const SWING = 2;
const some = whole(1, 12);
const yes = z.literal(true);

function onActor<T>(label: string, schema: z.ZodType<T>, apply: (play: StoryPlay, ghost: Ghost, value: T) => void) {
  const effect: Effect<T> = {
    label,
    schema,
    apply(play, value, actor) {
      const ghost = findById(play.state.ghosts, actor?.id);
      if (ghost) apply(play, ghost, value);
    },
  };
  return effect;
}

interface Foe {
  foe: StoryFoe;
  met: PlottedFoe;
  /** Once it has come, for as long as it is at the table. */
  being: Being | undefined;
}

function onFoe(label: string, apply: (play: StoryPlay, foe: Foe) => void): Effect<string> {
  return {
    label,
    schema: name,
    names: ["foes"],
    apply(play, named) {
      const foe = bookIn(play.state).find("foes", named);
      if (!foe) return;
      const met = plottedFoe(plotOf(play.state), foe.id);
      apply(play, { foe, met, being: findById(play.state.beings, met.being) });
    },
  };
}

function shifted(value: number, by: number): number {
  return clamp(value + by, SHIFT.least, SHIFT.most);
}

function swing(play: StoryPlay, { met, being }: Foe, by: number): void {
  met.stronger = shifted(met.stronger, by);
  const top = being && strongestOf(being);
  if (!being || !top) return;
  const rank = clamp(top.rank + by, 1, MOST.rank);
  const gained = being.kind === "chimera" ? Math.max(0, rank - top.rank) : 0;
  top.rank = rank;
  being.integrity = Math.min(being.integrity + gained, fullIntegrity(being));
  announce(play, being, () => `${being.name} ${by < 0 ? "dwindles" : "swells"}.`, RULE);
  settleBeing(play, being);
}

function turn(play: StoryPlay, { met, being }: Foe, hostile: boolean): void {
  met.hostile = hostile;
  if (!being || being.bond || being.hostile === hostile) return;
  Object.assign(being, { hostile, follows: "" });
  announce(play, being, () => `${being.name} means ${hostile ? "harm" : "no harm"} now.`, RULE);
}

/** Nothing heals in a trap. */
function give(play: StoryPlay, ghost: Ghost, stat: "integrity" | "will", by: number): void {
  const most = Math.max(ghost[stat], stat === "will" ? fullWill(play.state, ghost) : ghost.vitality);
  const change = clamp(ghost[stat] + by, 0, most) - ghost[stat];
  if (change === 0 || (change > 0 && isTrapped(ghost))) return;
  ghost[stat] += change;
  const what = stat === "will" ? "Will" : "Integrity";
  const text = `${ghost.name} ${change > 0 ? "regains" : "spends"} ${Math.abs(change)} ${what}.`;
  confide(play, ghost, () => text, RULE, { sums: `${what} is now ${ghost[stat]}.` });
}

export function breedIn(play: StoryPlay, ghost: Ghost, name: string, look: string): void {
  generateBeing(play, chimeraOfFailure(ghost, name, look), { inside: ghost.id, known: play.state.story.automatic });
}

/** A ghost with no Drive that counts has done all that the story asked of it. */
export function* fulfilInStory(play: StoryPlay, ghost: Ghost, offered?: string): Rule {
  const drive = findById(ghost.drives, drivesOf(ghost)[0]?.id);
  const member = findById(plotOf(play.state).cast, ghost.id);
  if (member?.won) return;
  if (member) member.won = true;
  if (drive) yield* fulfilDrive(play, ghost, drive, bookIn(play.state).script.offers ?? offered);
}

function* fulfil(play: StoryPlay, whose: "actor" | "all", actor: Member | undefined): Rule {
  for (const ghost of partyOf(play.state)) {
    if (whose === "all" || ghost.id === actor?.id) yield* fulfilInStory(play, ghost);
  }
}

/** `bringOn` is the dialect's, which tells a foe's entrance. */
export function effectsWith(bringOn: (play: StoryPlay, foe: StoryFoe) => void) {
  return {
    harm: onActor("The actor loses Integrity", some, (play, ghost, lost) => hurtGhost(play, ghost, lost, RULE)),
    mend: onActor("The actor regains Integrity", some, (play, ghost, by) => give(play, ghost, "integrity", by)),
    spend: onActor("The actor spends Will", some, (play, ghost, by) => give(play, ghost, "will", -by)),
    refill: onActor("The actor regains Will", some, (play, ghost, by) => give(play, ghost, "will", by)),
    wither: onActor("The actor loses 1 Vitality for good", yes, (play, ghost) =>
      loseVitality(play, ghost, "left behind in this place", RULE),
    ),
    resonance: onActor("The actor's tie to this place becomes", tie, tieTo),
    stir: onActor("One of the actor's Stimuli is here", yes, (play, ghost) => {
      const absent = ghost.stimuli.find(({ present }) => !present);
      if (absent) stirUp(play, ghost.id, absent.id, true);
    }),
    breed: onActor("A chimera hatches in the actor's Ego, called", name, (play, ghost, called) =>
      breedIn(play, ghost, called, ""),
    ),
    keepsake: {
      label: "A fading thing appears, called",
      schema: name,
      apply: (play, called) => void generateKeepsake(play, called),
    } satisfies Effect<string>,
    weaken: onFoe("Weaken", (play, foe) => swing(play, foe, -SWING)),
    strengthen: onFoe("Strengthen", (play, foe) => swing(play, foe, SWING)),
    calm: onFoe("Make harmless", (play, foe) => turn(play, foe, false)),
    fight: onFoe("Start a fight with", (play, foe) => {
      turn(play, foe, true);
      bringOn(play, foe.foe);
    }),
    banish: onFoe("Send away for good", (play, { met, being }) => {
      met.banished = true;
      if (!being || being.bond) return;
      being.hostile = false;
      if (being.present && being.kind !== "cairn") sendAway(play, being);
    }),
    ease: {
      label: "Ease the last reach by so many clues",
      schema: whole(-12, 12),
      apply({ state }, by) {
        plotOf(state).ease = shifted(plotOf(state).ease, by);
      },
    } satisfies Effect<number>,
    settle: { label: "This scene is", schema: keyOf(WENT), apply: settleScene } satisfies Effect<keyof typeof WENT>,
    wait: {
      label: "Time passes, for a",
      schema: z.enum(["turn", "day", "week"]),
      run: (play, span) => letTimePass(play, span),
    } satisfies Effect<"turn" | "day" | "week">,
    fulfil: {
      label: "Fulfil the Drive of",
      schema: z.enum(["actor", "all"]),
      run: fulfil,
    } satisfies Effect<"actor" | "all">,
  };
}
