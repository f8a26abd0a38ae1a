import { expect, test } from "vitest";
import { testServer, UNLIMITED } from "../support/server.ts";
import { exportOf, games, importOf, PNG, party, resit } from "./support.ts";

/** The GM improvises one of everything. Whatever Ann may not know holds `zq`, and what was taken back, `oops`. */
async function improvised(server) {
  const group = await party(server);
  const { gm, bo, upload } = group;
  const made = async (command, who = gm) => `k${(await who.send(command)).seq}`;
  const add = (fields, shown = false) => made({ type: "addProp", fields, shown });
  const pictures = {
    hidden: await upload(gm.key, Buffer.concat([PNG, Buffer.from("hidden")])),
    shown: await upload(gm.key),
  };
  const clock = await add({ kind: "clock", name: "zqClock", size: 4, count: 0 });
  await gm.send({ type: "stepProp", prop: clock, by: 1 });
  await gm.send({ type: "setProp", prop: clock, name: "Dawn", shown: true });
  await add({ kind: "counter", name: "zqCounter", count: 987654 });
  await add({ kind: "scene", name: "zqScene", picture: pictures.hidden });
  await gm.send({ type: "dropProp", prop: await add({ kind: "card", name: "zqThrown", text: "zq" }) });
  await add({ kind: "card", name: "Mr. Lund", text: "The porter", secret: "zqBack" }, true);
  const ghost = await add({ kind: "card", name: "zqGhost", text: "zqFront", picture: pictures.hidden });
  await gm.send({ type: "chat", text: "Get out", as: ghost });

  const map = await add({ kind: "map", name: "The house", picture: pictures.shown }, true);
  const hall = await made({ type: "addPin", map, name: "Hall", x: 0, y: 0 });
  const crypt = await made({ type: "addPin", map, name: "zqCrypt", x: 0.987654, y: 1, hidden: true });
  await gm.send({ type: "moveTokens", map, who: [ghost, "p1"], pin: hall });
  await gm.send({ type: "moveTokens", map, who: ["p2"], pin: crypt });

  const call = await made({ type: "callRoll", wanted: { notation: "d6 # zqListen", audience: "gm" }, of: ["p2"] });
  await bo.send({ type: "answerCall", call });
  const blind = await made({
    type: "callRoll",
    wanted: { notation: "d1+987653", audience: "blind" },
    of: ["p1", "p2"],
  });
  await group.ann.send({ type: "answerCall", call: blind });

  const slip = await made({ type: "addPin", map, name: "oopsPin", x: 1, y: 1 });
  await gm.send({ type: "setPin", map, pin: slip, hidden: true });
  const card = await add({ kind: "card", name: "A letter", text: "oopsCard" }, true);
  const { seq } = await gm.send({ type: "setProp", prop: card, shown: false });
  const secret = new RegExp(`zq[A-Z"]\\w*|987654|"${ghost}"|${pictures.hidden}`, "g");
  return { ...group, pictures, seq, secret };
}

test("no byte that a player can get holds what is hidden: socket, chronicle, past moments, pictures or export", async () => {
  const server = await testServer({ games, limits: UNLIMITED });
  const { table, gm, ann, at, pictures, seq, secret } = await improvised(server);
  await ann.send({ type: "chat", text: "Anything?" });
  expect(JSON.stringify(gm.sight).match(secret).length).toBeGreaterThan(8);
  expect(JSON.stringify(ann.heard).match(secret)).toBeNull();

  const fetched = [JSON.stringify((await server.connect(table, [ann.key])).heard)];
  for (const path of ["chronicle", "faces", ...Array.from({ length: seq - 4 }, (_, i) => `past/${i + 5}`)]) {
    const response = await at(path, [ann.key]);
    expect(response.status, path).toBe(200);
    fetched.push(await response.text());
  }
  // With the owner's key beside her own, the export is Ann's.
  const file = await exportOf(server, { id: table.id, keys: [table.keys[0], ann.key] });
  for (const text of [fetched.join(), file]) {
    expect(text).toContain("The porter");
    expect(text.match(secret)).toBeNull();
    expect(text).not.toMatch(/oops(Pin|Card)/);
  }
  expect(file).toContain('"pictures":1');
  const status = async (picture, { key }) => (await at(`pictures/${picture}`, [key])).status;
  expect([await status(pictures.hidden, ann), await status(pictures.shown, ann)]).toEqual([404, 200]);
  expect(await status(pictures.hidden, gm)).toBe(200);

  const copy = await importOf(server, file);
  expect(await exportOf(server, copy)).toBe(file);
  expect((await resit(server, copy, "p1")).sight.desk.props).toEqual(ann.sight.desk.props);
});

test("all of it outlasts a restart, and the GM's own export and its import", async () => {
  const first = await testServer({ games, limits: UNLIMITED });
  const { table, gm, pictures } = await improvised(first);
  const { desk } = gm.sight;
  await first.stop();
  const server = await testServer({ games, folder: first.folder });
  expect((await server.connect(table, table.keys)).sight.desk).toEqual(desk);

  const copy = await importOf(server, await exportOf(server, table));
  const again = await resit(server, copy, "gm");
  expect(again.sight.desk).toEqual(desk);
  expect((await server.request(`api/tables/${copy.id}/pictures/${pictures.hidden}`, [again.key])).status).toBe(200);
});
