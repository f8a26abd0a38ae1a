import * as z from "zod";
import { NOBODY } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { readCommand, SERVER } from "../../table/decide.ts";
import { hasSat, seatFor } from "../../table/people.ts";
import { nameAmong } from "../../table/person.ts";
import type { Door, Joined } from "../../table/protocol.ts";
import type { Actor } from "../../table/room.ts";
import { type Access, manages } from "../access.ts";
import { welcomeOf } from "../connection/welcome.ts";
import { mintKey } from "../keys.ts";
import { commandIdOf, grantOfEntry, REQUEST_ID } from "../new-keys.ts";
import type { OpenTable } from "../open-table.ts";
import { type App, forbidden, readBody, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

const word = z.string().max(80).optional();

const JOINING = z.looseObject({
  id: REQUEST_ID,
  seat: word,
  person: word,
  build: word,
  knock: z.boolean().optional(),
});

const NO_INVITE = "This invite no longer works. Ask the GM for a new one.";

/** Refuses whoever may not come as far as the door. */
export function checkAtDoor(access: Access): void {
  if (!access.invited && !access.pass && !access.owner && access.seats.length === 0) throw forbidden(NO_INVITE);
}

function walksIn(access: Access): boolean {
  return access.invited === "join" || manages(access);
}

function doorOf({ table: { room }, online }: OpenTable, access: Access): Door {
  const outside = access.people.filter((person) => !access.seats.includes(seatFor(room, person)?.id ?? NOBODY));
  return {
    title: room.title,
    game: room.game,
    seats: room.seats.map(({ id, role, name, bot, vacant, removed, person }) => {
      const held = person !== undefined || undefined;
      return { id, role, name, bot, vacant, removed, held, away: (held && !online.includes(id)) || undefined };
    }),
    held: access.seats,
    pass: access.pass,
    returning: outside
      .filter((person) => hasSat(room, person))
      .map((person) => ({ person, name: nameAmong(room.seats, person), seat: seatFor(room, person)?.id })),
    knocking: room.knocks.find(({ id }) => access.current.includes(id)),
    mustKnock: !walksIn(access) || undefined,
  };
}

export function doorRoutes(app: App, runtime: Runtime): void {
  app.get("/api/tables/:table/door", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    checkAtDoor(access());
    return call.json(doorOf(open, access()));
  });

  app.post("/api/tables/:table/join", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    const { id, knock, build, ...joining } = await readBody(call, JOINING);
    const { seat, person } = joining;
    const hasPass = (held: Access): boolean => seat !== undefined && held.pass === seat;
    const held = access();
    const pass = hasPass(held);
    const type = !pass && (knock || !walksIn(held)) ? "knock" : "join";
    // Asked in the table's turn, so that a pass seats one of two who bring it at once.
    const admitted = (): Actor => {
      const now = access();
      if (person !== undefined && !now.people.includes(person))
        throw forbidden("This device cannot prove that you are that person.");
      if (pass ? hasPass(now) : walksIn(now) || (type === "knock" && now.invited)) return SERVER;
      throw forbidden(NO_INVITE);
    };
    const command = readCommand({ ...joining, type, pass, owner: held.owner });
    const { seq } = await open.submit({ command, id: commandIdOf(runtime.platform, id), actor: admitted });
    const { room } = open.table;
    const grant = grantOfEntry(open, seq);
    const taken = grant && seatFor(room, grant.subject);
    if (!grant || !(taken || room.knocks.some((one) => one.id === grant.subject)))
      throw new Refusal("That seat was handed on.", "late");
    const welcome =
      taken && build === runtime.build
        ? await open.exclusively(() => welcomeOf(runtime.store, open, access(grant), { seat: taken.id }))
        : undefined;
    return call.json<unknown>({ seat: taken?.id, key: await mintKey(runtime, grant), welcome } satisfies Joined);
  });

  app.post("/api/tables/:table/unknock", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    const { knocking } = doorOf(open, access());
    if (!knocking) throw new Refusal("You are no longer knocking.", "late");
    await open.submit({ command: readCommand({ type: "stopKnocking", person: knocking.id }), actor: SERVER });
    return call.json({});
  });
}
