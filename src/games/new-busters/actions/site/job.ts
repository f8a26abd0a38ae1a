import * as z from "zod";
import type { Action } from "../../../../engine/action.ts";
import { clone } from "../../../../engine/json.ts";
import {
  dataField,
  nameField,
  numberField,
  proseField,
  textField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { whyFull } from "../../../../engine/kit/reasons.ts";
import { name } from "../../../../engine/kit/schema.ts";
import { findById, idsOf, namesOf, removeWhere } from "../../../../engine/lists.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { dollars, listed } from "../../../../engine/words.ts";
import { LONGEST_LINE, MOST } from "../../catalogue/limits.ts";
import { ghostFrom } from "../../sheets/convert-ghost.ts";
import { ghostFileSchema, plainGhost } from "../../sheets/ghost-file.ts";
import { line } from "../../sheets/parts.ts";
import { addTo, append, id } from "../../state/bounds.ts";
import { isDead, makesHelpless } from "../../state/condition.ts";
import { coolPoints, traitOf } from "../../state/derived.ts";
import { isRigged } from "../../state/gear.ts";
import { ghostOf } from "../../state/ghosts.ts";
import { feeEarned, onSite } from "../../state/job.ts";
import { isActive } from "../../state/roster.ts";
import { briefShape, type PublicState, type State } from "../../state/schema.ts";
import { type Brief, jobOf, personOf, roomOf } from "../../state/setup.ts";
import { clueSchema, mindSchema, roomSchema, spotSchema, thingSchema } from "../../state/site.ts";
import type { View } from "../../view.ts";
import { enterInLedger } from "../crew/ledger.ts";
import { refreshScene, sleep } from "../crew/recovery.ts";
import { addEffect, endEffects } from "../effects.ts";
import { whyFighting } from "../gates.ts";
import { forewarn } from "../moving.ts";

/** A whole job, ready to play. Its ids are its own; its clues are about its one ghost. */
const caseSchema = z.object({
  ...briefShape,
  rooms: z
    .array(roomSchema.extend({ away: roomSchema.shape.away.default(0) }))
    .min(1)
    .max(MOST.rooms),
  people: z.array(mindSchema.extend({ name, role: line, room: id, official: z.boolean() })).max(MOST.people),
  things: z.array(thingSchema).max(MOST.things),
  spots: z.array(spotSchema).max(MOST.rooms),
  clues: z.array(clueSchema.omit({ id: true, ghost: true })).max(MOST.clues),
  ghost: ghostFileSchema,
  lair: id,
  /** The person or thing that it starts inside. */
  host: id.nullable(),
});
export type Case = z.infer<typeof caseSchema>;

function clearSite(state: State): void {
  const { hidden } = state;
  Object.assign(state, { job: null, fight: null, rooms: [], people: [], things: [], sightings: [] });
  Object.assign(hidden, { clues: [], spots: [], minds: [] });
  removeWhere(
    hidden.effects,
    ({ kind, on, from }) => kind !== "marked" || !findById(state.busters, on) || !ghostOf(state, from),
  );
  removeWhere(state.effects, ({ kind, unit }) => kind !== "failed" || unit !== "lasting");
  for (const one of [...state.busters, ...hidden.ghosts]) one.room = null;
}

function openJob(play: Play<State>, brief: Brief, rooms: State["rooms"]): void {
  const { state } = play;
  clearSite(state);
  state.job = jobOf(brief);
  state.rooms = rooms;
  play.say(ALL, brief.title, { voice: "scene" });
  if (brief.brief) play.say(ALL, brief.brief, { voice: "story" });
  refreshScene(play);
  for (const buster of state.busters.filter((one) => one.seat && !isDead(state, one))) {
    Object.assign(buster, { room: rooms[0]?.id ?? null, packOn: false, spared: false, studied: 0 });
    for (const gear of buster.gear) gear.improvised = false;
    const dread = traitOf(state, buster, "Nightmares");
    buster.coolLost = Math.max(buster.coolLost, Math.min(dread, coolPoints(buster) - 1));
    if (traitOf(state, buster, "Dogged by Fringe Media") && state.people.length === 0) {
      const role = `a reporter, hounding ${buster.name}`;
      state.people.push({ ...personOf(play.newId(), "Dex Farrow", buster.room, 2), role });
      play.say(ALL, () => `Dex Farrow of a late-night show has followed ${buster.name} here.`, {
        rule: "dogged-by-fringe-media",
      });
    }
  }
}

const whyBusy = (table: PublicState): string | undefined => (onSite(table) ? "Close this job first." : undefined);

export const newJob: Action<State, View, Brief> = {
  id: "new-job",
  label: "Open a job of your own",
  by: "gm",
  rule: "ledger",
  starts: "A job",
  blocked: ({ view }) => whyBusy(view),
  form: () => ({
    title: nameField("Title"),
    client: textField("Client", LONGEST_LINE),
    brief: proseField("What the client says"),
    fee: numberField("Fee, in dollars", 0, 10_000_000, { initial: 5000 }),
    storm: toggleField("A storm is blowing", { advanced: true }),
  }),
  apply(play, brief) {
    openJob(play, brief, [roomOf(play.newId(), "Entrance")]);
    if (brief.client) play.say(ALL, `The client is ${brief.client}.`);
  },
};

function plainCase(): Case {
  const rooms = [roomOf("a", "Hall"), roomOf("b", "Cellar", 1, 0, ["a"])];
  const brief = { title: "A noise below", client: "", brief: "", fee: 5000, storm: false };
  return { ...brief, rooms, people: [], things: [], spots: [], clues: [], ghost: plainGhost(), lair: "b", host: null };
}

export const openCase: Action<State, View, { file: Case }> = {
  id: "open-case",
  label: "Open this case",
  by: "gm",
  starts: "A job",
  blocked: ({ view }) => whyBusy(view) ?? whyFull(view.hidden?.ghosts, MOST.ghosts, "ghosts"),
  form: () => ({ file: dataField("Case", caseSchema, () => [plainCase()]) }),
  objection(_, { file: { rooms, people, things, lair } }) {
    const ids = idsOf([...rooms, ...people, ...things]);
    if (new Set(ids).size < ids.length) return "Each room, person and thing needs an id of its own.";
    return findById(rooms, lair) ? undefined : "The ghost's lair is not one of the rooms.";
  },
  apply(play, input) {
    const { state } = play;
    const file = clone(input.file);
    openJob(play, file, file.rooms);
    // One that is back from the files is the same ghost, and keeps its hold on anybody that it has marked.
    const known = state.hidden.ghosts.find(({ name }) => name === file.ghost.name);
    const ghost = known ?? { ...ghostFrom(file.ghost, play.newId(), file.lair, state), drawn: true };
    ghost.room = file.lair;
    ghost.ended = false;
    state.things = file.things;
    const cast = file.people.map(({ id, name, room, role, official }) => ({
      ...personOf(id, name, room, 3),
      role,
      official,
    }));
    state.people = [...cast, ...state.people].slice(0, MOST.people);
    if (!known) state.hidden.ghosts.push(ghost);
    state.hidden.spots = file.spots;
    state.hidden.minds = file.people.map(({ id, thoughts, story }) => ({ id, thoughts, story }));
    state.hidden.clues = file.clues.map((clue) => ({ ...clue, id: play.newId(), ghost: ghost.id }));
    if (file.host) addEffect(play, { kind: "possessed", on: file.host, unit: "minutes", left: 600, from: ghost.id });
    forewarn(play, file.lair);
  },
};

function bankGhosts(play: Play<State>): void {
  const { state } = play;
  removeWhere(state.hidden.ghosts, (ghost) => {
    const sighting = findById(state.sightings, ghost.id);
    if (!sighting?.fate || sighting.fate === "fled") return false;
    if (sighting.fate === "trapped") append(state.franchise, "vault", { id: play.newId(), name: sighting.name });
    const returns = ghost.traits.includes("Repeater") && sighting.fate !== "rested" && !sighting.sourceStopped;
    if (returns)
      play.say(ALL, () => `Its source was never stopped. ${sighting.name} will be back.`, { rule: "repeater" });
    ghost.ended = !returns;
    return ghost.ended && ghost.drawn;
  });
  for (const buster of state.busters) {
    buster.packOn = false;
    removeWhere(buster.gear, isRigged);
    for (const gear of buster.gear) gear.caught = [];
  }
}

export const closeJob: Action<State, View, { paid: number; words: string }> = {
  id: "close-job",
  label: "Close the job",
  hint: "Send the bill and empty the traps.",
  by: "gm",
  rule: "ledger",
  starts: "The end of the job",
  blocked: ({ view }) => whyFighting(view) ?? (onSite(view) ? undefined : "No job is open."),
  form: ({ view }) => ({
    paid: numberField("The client pays", 0, 10_000_000, { initial: feeEarned(view) }),
    words: textField("How it ends", LONGEST_LINE, {
      initial: feeEarned(view) > 0 ? "The client signs, and the job is done." : "The team goes home.",
    }),
  }),
  apply(play, { paid, words }) {
    const { state } = play;
    const { job, franchise } = state;
    if (!job) return;
    job.ending = words || "The job is over.";
    play.say(ALL, job.ending, { voice: "ending" });
    bankGhosts(play);
    endEffects(play, ({ on, kind }) => findById(state.busters, on) !== undefined && makesHelpless(kind));
    addTo(franchise, "jobs", 1);
    job.account = [enterInLedger(play, `Fee for "${job.title}"`, paid)];
    if (job.bill > 0) job.account.push(enterInLedger(play, "Collateral damage", -job.bill));
    const crew = state.busters.filter((one) => isActive(one) && !isDead(state, one));
    const wage = Math.floor(
      (Math.max(0, paid - job.bill) * Math.min(state.house.wagePercent, 100 / Math.max(1, crew.length))) / 100,
    );
    for (const buster of crew) {
      addTo(buster, "cash", wage);
      buster.played = true;
    }
    const wages = `Wages of ${dollars(wage)} for ${listed(namesOf(crew))}`;
    if (wage * crew.length > 0) job.account.push(enterInLedger(play, wages, -wage * crew.length));
  },
};

export const goHome: Action<State, View, object> = {
  id: "go-home",
  label: "Sleep, and wait for the next call",
  by: "anyone",
  rule: "recovery",
  starts: "A night",
  blocked({ view: { job, busters }, seat }) {
    if (!job?.ending) return "The job is not over.";
    const owed = seat !== GM && busters.some((one) => isActive(one) && !job.awarded.includes(one.id));
    return owed ? "The GM has experience to award first." : undefined;
  },
  apply(play) {
    clearSite(play.state);
    sleep(play);
  },
};
