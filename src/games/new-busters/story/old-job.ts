import { LIMITS } from "../../../adventure/format.ts";
import { newStory } from "../../../adventure/running/begin.ts";
import { schemasOf } from "../../../adventure/schema.ts";
import { newStoryState } from "../../../adventure/state.ts";
import type { Json } from "../../../engine/json.ts";
import { findById, idsOf, namesOf } from "../../../engine/lists.ts";
import { distinctName, type Named } from "../../../engine/names.ts";
import type { Person } from "../state/characters.ts";
import { looseGhosts } from "../state/ghosts.ts";
import { fatesMet } from "../state/job.ts";
import type { Job, State } from "../state/schema.ts";
import type { Fact, Means, SiteRoom } from "../state/site.ts";
import { dialect } from "./dialect.ts";

// In version 1 the state itself held a job's rooms, people and clues. The players saw every room and person.

type OldRoom = SiteRoom & Named & { x: number; y: number; doors: string[] };

interface OldClue {
  id: string;
  means: Means;
  at: string | null;
  tn: number;
  text: string;
  ghost: string | null;
  tells: Fact | "nothing";
}

type OldState = Omit<State, "job" | "rooms" | "people"> & {
  job: (Job & { title: string; client: string; brief: string; found: { id: string; text: string }[] }) | null;
  rooms: OldRoom[];
  people: (Person & { role: string })[];
  hidden: { clues: OldClue[]; minds: { id: string; thoughts: string; story: string }[] };
};

/** An adventure's parts refer to each other by name. */
function tellApart(all: readonly Named[]): void {
  for (const [at, one] of all.entries()) one.name = distinctName(one.name, all.slice(0, at));
}

function neighboursOf(rooms: readonly OldRoom[], room: OldRoom): OldRoom[] {
  return rooms.filter((other) => other !== room && (room.doors.includes(other.id) || other.doors.includes(room.id)));
}

/** Each door is listed by one of its rooms, and no room lists more than half of the others. */
function placesOf({ rooms }: OldState) {
  const lists = (a: number, b: number): boolean => a < b === ((a + b) % 2 === 0);
  return rooms.map((room, at) => {
    const doors = neighboursOf(rooms, room).filter((other) => lists(at, rooms.indexOf(other)));
    return { id: room.id, name: room.name, x: room.x, y: room.y, dark: room.dark, doors: namesOf(doors) };
  });
}

function clueOf(old: OldState, { id, means, at, tn, text, ghost, tells }: OldClue, name: string) {
  const holders = { at: old.rooms, from: old.people, on: [...old.things, ...old.busters] };
  const [holder] = Object.entries<readonly Named[]>(holders).flatMap(([key, all]) => {
    const found = findById(all, at);
    return found ? [{ [key]: found.name }] : [];
  });
  const about = tells === "nothing" ? undefined : findById(old.hidden.ghosts, ghost);
  // Other ways to the same news were spent with it.
  const when = about && about === old.hidden.ghosts.find(({ room }) => room) ? [{ not: [{ knows: tells }] }] : [];
  const lost = at !== null && !holder ? { secret: true } : {};
  return { id, name, by: means, tn, text, when, ...holder, ...lost, ...(about && { tells, of: about.name }) };
}

function scriptOf(old: OldState, { title, client, brief, fee, storm, found }: NonNullable<OldState["job"]>) {
  const people = old.people.map(({ id, name, role, room }) => ({
    ...findById(old.hidden.minds, id),
    ...{ id, name, about: role.slice(0, LIMITS.label).trim() || undefined, at: findById(old.rooms, room)?.name },
    ...(role.length > LIMITS.label && { notes: role }),
  }));
  const clues = [
    ...found.map(({ id, text }, at) => ({ id, name: `Clue ${at + 1}`, text })),
    ...old.hidden.clues.map((clue, at) => clueOf(old, clue, `Clue ${found.length + at + 1}`)),
  ];
  const fields = { name: title, pitch: brief, client, fee, storm, places: placesOf(old), people, clues };
  return schemasOf(dialect).script.parse(JSON.parse(JSON.stringify(fields)));
}

function tellJob(old: OldState, job: NonNullable<OldState["job"]>): void {
  const { rooms, busters, progress } = old;
  if (rooms.length === 0)
    rooms.push({ id: "entrance", name: "Entrance", x: 0, y: 0, doors: [], away: 0, dark: false, searched: false });
  tellApart(rooms);
  tellApart(old.people);
  const script = scriptOf(old, job);
  const occupied = idsOf(rooms).filter((id) => busters.some(({ seat, room }) => seat && room === id));
  const { picture: _, ...blank } = newStory(script, occupied[0] ?? rooms[0]?.id ?? "");
  const places = rooms.map((room) => {
    const { id, name, x, y } = room;
    return {
      id,
      name,
      x,
      y,
      visited: true,
      locked: false,
      doors: idsOf(neighboursOf(rooms, room)),
      barred: [],
      text: "",
    };
  });
  old.script = script;
  old.story = {
    ...blank,
    pitch: job.brief,
    mapped: places.some(({ doors }) => doors.length > 0),
    places,
    people: script.people.map(({ id, name, about = "" }) => ({
      id,
      name,
      about,
      at: findById(old.people, id)?.room ?? "",
      said: "",
    })),
    clues: job.found.map(({ id, text }, at) => ({ id, name: `Clue ${at + 1}`, text })),
    ending: job.ending === null ? null : { name: "", outcome: "", rank: 0, text: "" },
  };
  progress.occupied = occupied;
  progress.open = idsOf(script.clues.filter(({ when }) => when.length > 0));
  job.beaten = job.fought > 0 && !old.fight && looseGhosts(old as State).length > 0;
  job.reckoned = Math.max(0, fatesMet(old as State) - 1);
}

/** Makes an adventure of the job that a state of version 1 has open, and drops what that takes the place of. */
export function adoptJob(stored: Json): void {
  const old = Object.assign(stored as object, newStoryState()) as OldState;
  const { job, hidden, franchise } = old;
  if (job) tellJob(old, job);
  const filed = franchise.jobs > 0 ? hidden.ghosts.filter(({ room }) => room === null) : [];
  old.memory.met = namesOf(filed);
  Object.assign(hidden, { raised: [], clocked: 0 });
  const drop = (holder: object | null, ...keys: string[]): void => {
    for (const key of keys) if (holder) Reflect.deleteProperty(holder, key);
  };
  drop(job, "title", "client", "brief", "found");
  drop(hidden, "clues", "minds");
  for (const person of old.people) drop(person, "role");
  for (const room of old.rooms) drop(Object.assign(room, { away: 0 }), "name", "x", "y", "doors");
}
