import { scriptOf } from "../../../adventure/book.ts";
import { newStory } from "../../../adventure/running/begin.ts";
import { schemasOf } from "../../../adventure/schema.ts";
import { newStoryState } from "../../../adventure/state.ts";
import { clone, type Json } from "../../../engine/json.ts";
import { findById, idsOf } from "../../../engine/lists.ts";
import { distinctName, type Named } from "../../../engine/names.ts";
import { capitalised } from "../../../engine/words.ts";
import { GAINS, type Gain, INSIGHTS } from "../catalogue/terms.ts";
import { sheetOfGhost } from "../sheets/ghost.ts";
import { dialect } from "../story/dialect.ts";
import type { Complication, Test } from "../story/fields.ts";
import { capped } from "./bounds.ts";
import type { Buster, Job, State } from "./schema.ts";

interface FirstJob extends Pick<Job, "fee" | "damage" | "stage" | "time" | "last" | "ghost" | "result"> {
  title: string;
  client: string;
  site: string;
  brief: string;
  leads: (Test & { title: string; gain: Gain; clue: string; scare: string; status: "open" | "cracked" | "cold" })[];
  plot: { entrance: string; farewell: string; twist: Complication | null };
}

type First = Pick<State, "ghosts" | "house"> & { busters: Omit<Buster, "speedSkill">[]; job: FirstJob | null };

function adventureOf({ ghosts }: First, { title, client, site, brief, fee, leads, plot, ghost }: FirstJob) {
  const quarry = findById(ghosts, ghost);
  const clues: (Named & Record<string, unknown>)[] = [];
  for (const { title: lead, attribute, use, gain, clue: text, scare } of leads) {
    const name = distinctName(GAINS[gain], clues);
    clues.push({ id: `clue-${clues.length + 1}`, name, lead, test: { attribute, use }, gain, text, scare });
  }
  const words = { text: plot.entrance, farewell: plot.farewell };
  return schemasOf(dialect).adventure.parse({
    ...{ name: title.trim() || "A job", pitch: brief, client, site, fee, clues, complication: plot.twist ?? undefined },
    places: [{ name: capitalised(site.trim()) || "The site" }],
    foes: [{ ...(quarry ? sheetOfGhost(quarry) : { name: "The ghost", secret: true }), ...words }],
  });
}

/** A job becomes an adventure of one place, played as far as the job had been. */
function storyOf(first: First, old: FirstJob): Partial<State> {
  const { fee, damage, stage, time, last, ghost, result, leads } = old;
  const script = scriptOf(adventureOf(first, old));
  const { progress } = newStoryState();
  const story = { ...newStory(script, script.places[0]?.id ?? ""), pitch: old.brief, automatic: true };
  const foes = idsOf(script.foes);
  for (const { id, name } of script.places) {
    story.places.push({ id, name, x: 0, y: 0, visited: true, locked: false, doors: [], barred: [], text: "" });
    progress.occupied.push(id);
  }
  if ((findById(first.ghosts, ghost)?.status ?? "hidden") !== "hidden") progress.faced = foes;
  const found = script.clues.filter((_, at) => leads[at]?.status === "cracked");
  story.clues = found.map(({ id, name, text }) => ({ id, name, text: String(text) }));
  if (result) story.ending = { name: "", outcome: result.ending, rank: 0, text: "" };
  const won = (wanted: Gain): number =>
    leads.filter(({ gain, status }) => gain === wanted && status === "cracked").length;
  const job: Job = {
    ...{ fee, damage, stage, time, last, ghost, result, sprung: false },
    followed: idsOf(script.clues.filter((_, at) => leads[at]?.status !== "open")),
    edge: won("leverage"),
    drained: capped("pke", won("drain") * first.house.job.pkeDrained),
    insights: INSIGHTS.filter(won),
    cast: foes.map((id) => ({ id, ghost })),
  };
  return { job, script, story, progress };
}

/** In version 1 only Sprinting added to speed, and a job held its own leads and plot. */
function toSecond(state: Json): Json {
  const first = state as object as First;
  const busters = first.busters.map((buster) => {
    return { ...buster, speedSkill: buster.skills.find(({ name }) => name === "Sprinting")?.id ?? "" };
  });
  return clone({
    ...first,
    busters,
    ...newStoryState(),
    ...(first.job && storyOf(first, first.job)),
  }) as object as Json;
}

export const migrations = { 1: toSecond };
