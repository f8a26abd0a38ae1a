import { randomUUID } from "node:crypto";
import { readCommand, SERVER } from "../../src/table/decide.ts";
import { game as manor } from "../games/manor/game.ts";
import { tally } from "../support/tally.ts";

export const games = { tally: async () => tally, manor: async () => manor };

/** At a table of the Manor, since the Tally has no adventures. */
export async function shelvedByGm({ as }) {
  const { seq } = await as("gm", { type: "shelve", kind: "adventure", fields: { name: "A noise" } });
  return { item: `n${seq}`, revision: seq };
}

export const GIF = Buffer.from("GIF89a and no more");

/**
 * A table, and the keys of everybody who might come to it. Ann and Bo are players, and whatever is tried is aimed at
 * Ann's things. The owner has no seat. `stale` holds a reissued seat's key, a removed seat's, and an old invite.
 * `pass` is a link to a spectator's seat that nobody has opened.
 */
export async function gathering(server, stranger: string[] = [], game = "tally") {
  const table = await server.makeTable(game);
  const open = await server.runtime.tables.open(table.id);
  const as = (seat: string, command) => {
    const actor = seat ? { seat, playing: seat, owner: seat === "gm" } : SERVER;
    return open.submit({ command: readCommand(command), actor });
  };
  const keyOf = async (name: string, role?: string) => (await server.join(table, name, role)).key;
  const mint = async (wanted) => (await server.json(`api/tables/${table.id}/keys`, table.keys, wanted)).key;
  const ann = await keyOf("Ann");
  const stale = [await keyOf("Bo"), await keyOf("Cy"), table.invite];
  const spectator = await keyOf("Di", "spectator");
  await keyOf("Fay", "spectator");
  await as("gm", { type: "removeSeat", seat: "p3" });
  await as("gm", { type: "renewInvite" });
  const keys = {
    host: [server.hostKey],
    owner: [table.keys[0]],
    gm: [table.keys[1]],
    ann: [ann],
    bo: [(await server.reissue(table, "p2", "Bo")).key],
    spectator: [spectator],
    invite: [await mint({ for: "invite" })],
    pass: [await mint({ for: "seat", seat: "s2", reissue: true })],
    stale,
    stranger,
    guess: [randomUUID(), "", "p1", table.id],
    none: [],
  };
  return { id: table.id, open, as, keys };
}

/** Every kind of key to some other table. */
export async function strangersKeys(server) {
  const { keys } = await gathering(server);
  return [keys.owner, keys.gm, keys.ann, keys.invite].flat();
}
