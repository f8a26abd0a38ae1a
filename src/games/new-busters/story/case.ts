import type { Die } from "../../../dice/die.ts";
import { between, oneOf, someOf } from "../../../engine/chance.ts";
import { clone } from "../../../engine/json.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { clamp, inTurn } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import { capitalised } from "../../../engine/words.ts";
import type { Case } from "../actions/site/job.ts";
import { rangeOf } from "../catalogue/entries.ts";
import { CLASSES } from "../catalogue/ghosts.ts";
import { readyGhosts } from "../catalogue/ready-ghosts.ts";
import { ghostFileOf } from "../sheets/convert-ghost.ts";
import type { GhostFile } from "../sheets/ghost-file.ts";
import { theRoom } from "../state/names.ts";
import { roomOf } from "../state/setup.ts";
import type { Clue, SiteRoom } from "../state/site.ts";
import type { View } from "../view.ts";
import { TALES, type Tale } from "./hauntings.ts";
import { FINDINGS, LAIRS, NAMES, PRESSURES, SITES, THOUGHTS, TRACES } from "./sites.ts";

/** Six rooms on a grid of three by two: each one's square, and the earlier rooms that it opens onto. */
// biome-ignore format: a table
const PLANS: readonly (readonly [x: number, y: number, ...doors: number[]])[][] = [
  [[0, 0], [1, 0, 0], [2, 0, 1], [0, 1, 0], [1, 1, 1, 3], [2, 1, 2]],
  [[1, 0], [0, 0, 0], [2, 0, 0], [1, 1, 0], [0, 1, 1], [2, 1, 3]],
  [[0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 1], [2, 0, 2], [2, 1, 3, 4]],
];

export function inRoom(line: string, room: string): string {
  return fillTemplate(line, { room: theRoom(room) });
}

/** A ghost that has not been met, while there are any. Its Power varies, so that meeting it twice tells nothing. */
function newGhost(die: Die, met: readonly string[]): GhostFile {
  const told = readyGhosts().filter(({ name }) => name in TALES);
  const fresh = told.filter(({ name }) => !met.some((one) => one.includes(TALES[name]?.title ?? name)));
  const ghost = clone(oneOf(die, fresh.length > 0 ? fresh : told));
  ghost.power = clamp((ghost.power ?? 1) + between(die, -2, 2), ...rangeOf(CLASSES[ghost.class].power));
  return ghost;
}

/** A new haunting or, half the time, the return of a ghost that got away or whose source was left. */
export function drawCase(die: Die, view: View): Case {
  const met = view.franchise.ledger.map(({ text }) => text);
  const lastJob = (name: string): string | undefined => {
    const title = entryOf(TALES, name)?.title;
    return title && met.findLast((one) => one.includes(title));
  };
  const due = view.hidden?.ghosts.find(({ name, room, ended }) => room === null && !ended && lastJob(name));
  const back = due && die(2) === 1 ? due : undefined;
  const ghost = back ? ghostFileOf(back, view) : newGhost(die, met);
  const tale = TALES[ghost.name] as Tale;
  const old = back?.traits.includes("Repeater") && SITES.find(({ name }) => lastJob(back.name)?.includes(name));
  const site = old || oneOf(die, SITES);
  const rooms = oneOf(die, PLANS).map(([x, y, ...doors], at) => ({
    ...roomOf(
      `room-${at}`,
      site.rooms[at] ?? "",
      x,
      y,
      doors.map((door) => `room-${door}`),
    ),
    dark: at === 5,
  }));
  const lair = oneOf(die, rooms.slice(3));
  const roles = [site.client, ...someOf(die, site.staff, 2)];
  const people = someOf(die, NAMES, 3).map((name, at) => ({
    id: `person-${at}`,
    name,
    role: roles[at] ?? "",
    room:
      at === 0
        ? "room-0"
        : oneOf(
            die,
            rooms.slice(1).filter((room) => room !== lair),
          ).id,
    official: at === 0 && die(3) === 1,
    thoughts: oneOf(die, THOUGHTS),
    story: "true" as const,
  }));
  const things = site.things.map((name, at) => ({ id: `thing-${at}`, name, room: oneOf(die, rooms).id, damage: 0 }));
  const host = ghost.powers.includes("Possession")
    ? oneOf(die, [...things.slice(0, 2), ...people.slice(1)])
    : undefined;
  if (host) host.room = lair.id;
  const clues = cluesFor(die, ghost, tale, rooms, people);
  const bare = rooms.filter((room) => !clues.some(({ means, at }) => means === "search" && at === room.id));
  const traces = someOf(die, TRACES, bare.length).map((trace, at): Case["clues"][number] => {
    const text = bare[at] === lair ? oneOf(die, LAIRS) : inRoom(trace, lair.name);
    return { means: "search", at: bare[at]?.id ?? null, tn: 3, tells: "nothing", text };
  });
  const echoing = someOf(
    die,
    rooms.slice(1).filter((room) => room !== lair),
    2,
  );
  const keepsake = oneOf(die, things);
  const memory = `For a breath, ${keepsake.name} remembers, and so do you. ${tale.want}`;
  const again = old
    ? "It is back. Something must be bringing it. "
    : back
      ? "They say that it got away from you once. "
      : "";
  const client = `${people[0]?.name}, ${site.client}`;
  return {
    title: `${tale.title}${back ? " again" : ""}, at ${site.name}`,
    client,
    brief: `${client}, meets you at the door. "${again}${tale.complaint} ${oneOf(die, PRESSURES)}"`,
    fee: 500 * between(die, 10, 18),
    storm: die(8) === 1,
    rooms,
    people,
    things,
    spots: [
      { id: lair.id, power: die(3), residue: ghost.power ?? 1 },
      ...echoing.map(({ id }) => ({ id, power: 3 + die(3), residue: 0 })),
    ],
    clues: [...clues, ...traces, { means: "moment", at: keepsake.id, tn: 6, tells: "motive", text: memory }],
    ghost,
    lair: lair.id,
    host: host?.id ?? null,
  };
}

/** Each fact has several ways in, so that any team can reach it. */
function cluesFor(die: Die, ghost: GhostFile, tale: Tale, rooms: SiteRoom[], people: Case["people"]): Case["clues"] {
  const [first, second, third, fourth] = someOf(die, rooms.slice(1), 4);
  const [client, gossip, elder] = people;
  let turn = die(6);
  const clue = (
    means: keyof typeof FINDINGS,
    at: { id: string; name: string } | undefined,
    tn: number,
    tells: Clue["tells"],
    fact: string,
  ) => {
    const who = at?.name ?? "";
    const text = fillTemplate(inTurn(FINDINGS[means], turn++), { room: theRoom(who), who, fact });
    return { means, at: at?.id ?? null, tn, tells, text };
  };
  const witnessed = `I saw it myself. ${ghost.looks} Ask ${gossip?.name} or ${elder?.name}: they know the old stories.`;
  const source = `${capitalised(ghost.source)}: that is what keeps bringing it back.`;
  return [
    clue("interview", client, 3, "class", witnessed),
    clue("interview", gossip, 4, "identity", tale.past),
    clue("interview", elder, 5, "motive", tale.want),
    clue("search", first, 4, "identity", tale.past),
    clue("search", second, 5, "motive", tale.want),
    clue("books", undefined, between(die, 2, 4), "identity", tale.past),
    clue("moment", third, between(die, 5, 8), "motive", tale.want),
    clue("tape", fourth, 6, "motive", tale.want),
    clue("vision", undefined, 4, "motive", tale.want),
    {
      means: "specimen",
      at: null,
      tn: 3,
      tells: "class",
      text: "Under the microscope, the residue gives its class away.",
    },
    ...(ghost.source ? [clue("search", fourth, 4, "source", source), clue("search", third, 4, "source", source)] : []),
  ];
}
