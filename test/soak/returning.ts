import { randomUUID } from "node:crypto";
import { oneOf } from "../../src/engine/chance.ts";
import { persist, post } from "./persist.ts";

// The ways back to a seat, each giving the keys that its person has afterwards. Any answer on the way may be lost.

export const WAYS_BACK = {
  /** On a new device, with the invite and four words. */
  async words(world, table, { keys }) {
    const at = `api/tables/${table.id}`;
    const { words } = await persist(world, (node) => post(node, `${at}/words`, keys, {}));
    const { key } = await persist(world, (node) => post(node, `${at}/recover`, [table.invite], { words }));
    return [key];
  },

  /** In a browser that has erased all but the cookie, which belongs to one address. */
  async cookie(world, table, { keys }) {
    const address = { ...world, nodes: [oneOf(world.die, world.nodes)] };
    const path = `api/tables/${table.id}/device`;
    const { cookie } = await persist(address, (node) => post(node, path, keys, {}));
    return (await persist(address, (node) => post(node, path, [], {}, cookie))).keys;
  },

  /** With the one key that is left after signing out everywhere else. */
  signOut(world, table, { keys, seat }) {
    const at = `api/tables/${table.id}`;
    const id = randomUUID();
    return persist(world, async (node) => {
      const earlier = await post(node, `${at}/device`, keys, { unanswered: [id] });
      if (!earlier || earlier.answered.length > 0) return earlier?.keys;
      const answer = await post(node, `${at}/keys`, keys, { for: "seat", seat, reissue: true, id });
      return answer && [answer.key];
    });
  },

  /** Through the door, after the GM has reissued the seat. */
  async pass(world, table, { keys, seat, person, name, role }) {
    const at = `api/tables/${table.id}`;
    const wanted = { for: "seat", seat, reissue: true };
    const { key: pass } = await persist(world, (node) => post(node, `${at}/keys`, table.keys, wanted));
    const joining = { id: randomUUID(), name, role, seat, person };
    const { key } = await persist(world, (node) => post(node, `${at}/join`, [pass, ...keys], joining));
    return [key];
  },
};
