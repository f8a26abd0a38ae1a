import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { seededDie } from "../../src/dice/die.ts";
import { botsFor } from "../../src/engine/bots.ts";
import { oneOf } from "../../src/engine/chance.ts";
import { chooseBotCommand } from "../../src/table/bot-turn.ts";
import { exportOf, importOf, PNG, resit } from "../campaign/support.ts";
import { testServer, UNLIMITED } from "../support/server.ts";
import { GAMES } from "./games.ts";
import { SEEDS } from "./random-play.ts";

const STEPS = 70;

/** People who say and write marked things, while their seats change hands in every way that they can. */
class Evening {
  people = [];
  /** For each marker: who may know it. */
  readers = new Map<string, Set<unknown>>();
  pictures: string[] = [];
  die;

  constructor(
    readonly server,
    readonly table,
    readonly game,
    seed: number,
  ) {
    this.die = seededDie(seed);
  }

  get seated() {
    return this.people.filter(({ client }) => client && !client.bye);
  }

  get gm() {
    return this.seated.find(({ client }) => client.actor.seat === "gm");
  }

  post(path: string, keys: string[], body = {}) {
    return this.server.json(`api/tables/${this.table.id}/${path}`, keys, body);
  }

  marker(...readers) {
    const marker = `zq${this.readers.size}z`;
    this.readers.set(marker, new Set(readers));
    return marker;
  }

  async sit(person, key: string) {
    person.client = await this.server.connect(this.table, [key]);
    Object.assign(person, {
      key,
      id: person.client.sight.me[0],
      heard: [...(person.heard ?? []), person.client.heard],
    });
    if (!this.people.includes(person)) this.people.push(person);
  }

  async write(author) {
    const { client } = author;
    const other = oneOf(
      this.die,
      this.seated.filter((one) => one !== author),
    );
    const own = client.sight.desk.notes.filter(({ by, to }) => by === author.id && to.length === 0);
    const note = own.length > 0 ? oneOf(this.die, own) : undefined;
    const text = this.marker(author);
    const shared = (...more) => this.marker(author, ...more);
    const commands = [
      () => ({ type: "chat", text: shared(other), to: other.client.actor.seat }),
      () => ({ type: "roll", notation: `d6 # ${shared(this.gm)}`, audience: oneOf(this.die, ["gm", "blind"]) }),
      () => ({ type: "oracle", question: shared(this.gm), likelihood: "even", secret: true }),
      async () => {
        const { picture } = await this.post("pictures", [author.key], Buffer.concat([PNG, Buffer.from(text)]));
        this.pictures.push(picture);
        this.readers.set(picture, new Set([author]));
        return { type: "addNote", title: shared(), text, picture };
      },
      () =>
        author !== this.gm && {
          type: "addNote",
          title: shared(other),
          text: shared(other),
          to: [other.client.actor.seat],
        },
      () => note && { type: "writeNote", note: note.id, revision: note.revision, text, title: shared() },
      () => note && { type: "dropNote", note: note.id },
      async () => {
        // All may read it from here on, but not what it said before.
        if (note)
          await client.send({ type: "writeNote", note: note.id, revision: note.revision, text: "Open", title: "Open" });
        return note && { type: "setNote", note: note.id, picture: null, to: "all" };
      },
    ];
    const command = await oneOf(this.die, commands)();
    if (command) await client.send(command);
  }

  /** Somebody new, or somebody who was here before, takes this person's place. */
  async replace(leaver) {
    const { seat } = leaver.client.actor;
    const owner = [this.table.keys[0]];
    const comer = oneOf(this.die, [{}, {}, ...this.people.filter((one) => !this.seated.includes(one))]);
    const proof = comer.key ? [comer.key] : [];
    const joining = { id: randomUUID(), name: "Sam", role: "player", seat, person: comer.id };
    const keeper = await this.server.connect(this.table, owner);
    const way = oneOf(this.die, ["link", "hand on", "knock", seat === "gm" ? "link" : "remove"]);
    let joined: { key: string };
    if (way === "link") {
      const { key } = await this.post("keys", owner, { for: "seat", seat, reissue: true });
      joined = await this.post("join", [key, ...proof], joining);
    } else if (way === "knock") {
      joined = await this.post("join", [this.table.invite, ...proof], { ...joining, knock: true });
      await keeper.settle();
      await keeper.send({ type: "admit", person: keeper.sight.room.knocks[0].id });
    } else {
      await keeper.send(way === "remove" ? { type: "removeSeat", seat } : { type: "reissue", seat, vacant: true });
      joined = await this.post("join", [...owner, ...proof], { ...joining, seat: way === "remove" ? undefined : seat });
    }
    keeper.close();
    await leaver.client.until(() => leaver.client.bye);
    await this.sit(comer, joined.key);
  }

  async step() {
    for (const { client } of this.seated) await client.settle();
    const person = oneOf(this.die, this.seated);
    const { actor, sight } = person.client;
    const what = this.die(10);
    if (what <= 6) return this.write(person);
    if (what <= 8) return this.replace(person);
    if (!this.game.bots) return;
    const move = chooseBotCommand(botsFor(this.game.bots, actor.seat)[0], actor.seat, sight, this.die);
    if (move) await person.client.attempt(move);
  }

  /** Every byte that these keys can fetch of a table. */
  async fetched(id: string, keys: string[]) {
    const get = async (path) => (await this.server.request(`api/tables/${id}/${path}`, keys)).text();
    const { seq, room } = (await this.server.runtime.tables.open(id)).table;
    const moments = Array.from({ length: seq }, (_, i) => i + 1).filter((at) => at % 9 === 0 || at === seq);
    const texts = await Promise.all(
      ["door", "chronicle", "faces", "state", ...this.pictures.map((one) => `pictures/${one}`)].map(get),
    );
    texts.push(...(await Promise.all(room.desk.notes.map((note) => get(`notes/${note.id}`)))));
    for (const at of moments) {
      const past = await get(`past/${at}`);
      const notes = JSON.parse(past).sight?.desk.notes ?? [];
      texts.push(past, ...(await Promise.all(notes.map((note) => get(`notes/${note.id}?at=${at}`)))));
    }
    return texts.join();
  }

  markersIn(text: string) {
    return [...this.readers.keys()].filter((marker) => text.includes(marker));
  }

  leaks(text: string, reader) {
    return this.markersIn(text).filter((marker) => !this.readers.get(marker).has(reader));
  }
}

describe.each(Object.keys(GAMES))("%s", (id) => {
  test.each(SEEDS.slice(0, SEEDS.length / 6))(
    "a marker in a person's private things reaches nobody else, by any route or change of seat (seed %i)",
    async (seed) => {
      const server = await testServer({ limits: UNLIMITED, games: GAMES });
      const table = await server.makeTable(id);
      const evening = new Evening(server, table, await GAMES[id](), seed * 100 + id.length + id.charCodeAt(0));
      await evening.sit({}, table.keys[1]);
      for (const name of ["Ann", "Bo"]) await evening.sit({}, (await server.join(table, name)).key);
      for (let i = 0; i < STEPS; i++) await evening.step();

      let found = 0;
      for (const person of evening.people) {
        const all = JSON.stringify(person.heard) + (await evening.fetched(table.id, [person.key, table.invite]));
        expect(evening.leaks(all, person)).toEqual([]);
        found += evening.markersIn(all).length;
      }
      expect(found).toBeGreaterThan(20);
      for (const keys of [[table.keys[0]], [server.hostKey]]) {
        expect(evening.markersIn(await evening.fetched(table.id, keys))).toEqual([]);
        expect(evening.markersIn(await exportOf(server, { id: table.id, keys }))).toEqual([]);
      }

      const exporter = oneOf(evening.die, evening.seated);
      const { seat } = exporter.client.actor;
      const file = await exportOf(server, { id: table.id, keys: [table.keys[0], exporter.key] });
      expect(evening.leaks(file, exporter)).toEqual([]);
      const [copy, given] = [await importOf(server, file), await importOf(server, file)];
      expect(await exportOf(server, copy)).toBe(file);
      // The copy's owner has at the exporter's seat what the exporter had. Anybody else gets the seat alone.
      const desk = (client) => client.sight.desk.notes.map(({ title }) => title);
      const heir = await resit(server, copy, seat);
      await exporter.client.settle();
      expect(desk(heir)).toEqual(desk(exporter.client));
      const mine = evening.markersIn(JSON.stringify(await exporter.client.readWholeLog()));
      expect(evening.markersIn(await evening.fetched(copy.id, [heir.key]))).toEqual(expect.arrayContaining(mine));
      const { key: invite } = await server.json(`api/tables/${given.id}/keys`, given.keys, { for: "invite" });
      const stranger = await resit(server, { id: given.id, keys: [invite] }, seat);
      expect(evening.markersIn(await evening.fetched(given.id, [stranger.key]))).toEqual([]);
    },
  );
});
