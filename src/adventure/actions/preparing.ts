import * as z from "zod";
import type { Action } from "../../engine/action.ts";
import { dataField, numberField, pickOf, toggleField } from "../../engine/kit/fields.ts";
import { id } from "../../engine/kit/schema.ts";
import { foldName, namesake } from "../../engine/names.ts";
import { GM_ONLY } from "../../engine/seat.ts";
import type { Dialect } from "../dialect.ts";
import { type Adventure, MOST, type Part, type Season, SINGULAR } from "../format.ts";
import { type Beginning, beginStory } from "../running/begin.ts";
import { survey } from "../running/carry-on.ts";
import { chart } from "../running/places.ts";
import { schemasOf } from "../schema.ts";
import { nextInSeason } from "../season.ts";
import { type Running, type StoryState, type StoryView, storyUnderWay } from "../state.ts";
import { whyNoStory } from "./gm.ts";

export const SEEDS = 1_000_000;
const MOST_PIECES = 200;
const PIECES = z.array(id).max(MOST_PIECES).default([]);

/** What a GM can add to a story that is under way. */
const ADDABLE = ["places", "people", "clues", "foes", "clocks"] as const;
type Addable = (typeof ADDABLE)[number];

/** A small adventure that every game can run, for random play. */
function plainAdventure(dialect: Dialect): Adventure {
  const test = dialect.unused.test ? undefined : dialect.test.schema.safeParse({}).data;
  const choices = [{ label: "Listen", test, success: { text: "It stops.", then: [{ tick: "Dawn" }] } }];
  return schemasOf(dialect).adventure.parse({
    name: "A noise below",
    notes: "It is the pipes.",
    places: [{ name: "Hall" }, { name: "Cellar", text: "It is cold." }],
    clues: [{ name: "A wet footprint", at: "Cellar", text: "It is small." }],
    clocks: [{ name: "Dawn" }],
    scenes: [{ name: "Knocking", text: "Something knocks.", choices, repeat: true }],
    endings: [{ name: "Quiet", text: "All is still." }],
  });
}

function upNext(dialect: Dialect, { backstage }: StoryView): Adventure | undefined {
  return backstage && nextInSeason(dialect, backstage.season, backstage.memory);
}

/** How adventures and their parts get to the table. */
export function preparingActions(dialect: Dialect) {
  const whyBusy = (view: StoryView): string | undefined =>
    storyUnderWay(view) ? "Finish this story first." : dialect.whyNotBegin(view);

  const begin: Action<StoryState, StoryView, Beginning> = {
    id: "begin-story",
    label: "Begin an adventure",
    by: "gm",
    starts: "A story",
    blocked: ({ view }) => whyBusy(view),
    form: () => ({
      adventure: dataField("Adventure", schemasOf(dialect).adventure, () => [plainAdventure(dialect)]),
      automatic: toggleField("Let things through by themselves"),
      seed: numberField("Shuffle", 0, SEEDS),
      pieces: dataField<readonly string[]>("Pieces", PIECES, () => [[]]),
    }),
    apply: (play, beginning) => beginStory(dialect, play, beginning),
  };

  const plan: Action<StoryState, StoryView, { season: Season }> = {
    id: "plan-season",
    label: "Plan what comes next",
    by: "gm",
    form: () => ({
      season: dataField("Season", schemasOf(dialect).season, () => [
        { name: "Noises", adventures: [plainAdventure(dialect)] },
      ]),
    }),
    // A season goes on after the last of its adventures to be played, which would leave nothing.
    objection({ view }, { season }) {
      const title = storyUnderWay(view)?.title;
      const isLast = title !== undefined && foldName(title) === foldName(season.adventures.at(-1)?.name ?? "");
      return isLast ? `That ends with “${title}”, which is under way. Finish this story first.` : undefined;
    },
    apply({ state, say }, { season }) {
      // What has been played before is wanted again.
      const names = season.adventures.map(({ name }) => foldName(name));
      state.memory = { ...state.memory, played: state.memory.played.filter((name) => !names.includes(foldName(name))) };
      state.season = season;
      say(GM_ONLY, `“${season.name}” comes next.`);
    },
  };

  const beginNext: Action<StoryState, StoryView, object> = {
    id: "begin-next",
    label: "Begin the season's next adventure",
    by: "gm",
    starts: "A story",
    blocked: ({ view }) => whyBusy(view) ?? (upNext(dialect, view) ? undefined : "No season has an adventure left."),
    apply(play) {
      const { season, memory } = play.state;
      const adventure = nextInSeason(dialect, season, memory);
      if (adventure) beginStory(dialect, play, { adventure, automatic: false, seed: memory.seed });
    },
  };

  const kinds = ADDABLE.filter((kind) => !dialect.unused[kind]);
  const addPart: Action<Running, StoryView, { kind: Addable; part: Part }> = {
    id: "add-part",
    label: "Add to the story",
    hint: "It stays hidden until it is reached or revealed.",
    by: "gm",
    blocked: whyNoStory,
    form: () => ({
      kind: pickOf("What", Object.fromEntries(kinds.map((kind) => [kind, SINGULAR[kind]])) as Record<Addable, string>),
      part({ kind }) {
        const schema = schemasOf(dialect).parts[kind] as z.ZodType as z.ZodType<Part>;
        return dataField("It", schema, () => ["Ash", "Birch", "Cedar"].map((name) => schema.parse({ name })));
      },
    }),
    objection({ view }, { kind, part }) {
      const parts = view.backstage?.script?.[kind] ?? [];
      if (parts.length >= MOST[kind]) return `A story holds at most ${MOST[kind]} ${kind}.`;
      return (
        namesake<Part & { id: string }>(part.name, parts) && `The story has a ${SINGULAR[kind]} of that name already.`
      );
    },
    apply(play, { kind, part }) {
      const { state } = play;
      state.script = { ...state.script, [kind]: [...state.script[kind], { id: play.newId(), ...part }] };
      play.say(GM_ONLY, `The story gains a ${SINGULAR[kind]}: ${part.name}.`);
      chart(dialect, play);
      survey(dialect, play);
    },
  };

  return { begin, plan, beginNext, addPart };
}
