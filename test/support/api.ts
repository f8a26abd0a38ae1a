import { randomUUID } from "node:crypto";
import { ApiClient } from "../../src/client/api-client.ts";
import { Client } from "./client.ts";

/** Speaks to one server as a page would. `url` ends in a slash. */
export class Api {
  url: string;
  hostKey: string;
  build: string;
  clients: Client[] = [];

  constructor(url: string, hostKey: string, build = "") {
    this.url = url;
    this.hostKey = hostKey;
    this.build = build;
  }

  request(path: string, keys?: string[], body?: unknown, init?: RequestInit) {
    return new ApiClient(this.url).call(path, keys, body, init);
  }

  /** Throws unless it succeeds. */
  json(path: string, keys?: string[], body?: unknown) {
    return new ApiClient(this.url).json(path, keys, body).catch(({ status, code, message }) => {
      throw new Error(`${path} gave ${status}, ${code}: ${message}`);
    });
  }

  /** `keys` are the owner's and the maker's seat's, which is the GM's unless `made` names a role. */
  async makeTable(game: string, made = {}) {
    const { table: id, keys } = await this.json("api/tables", [this.hostKey], {
      game,
      title: "Tonight",
      name: "Morgan",
      role: "gm",
      ...made,
    });
    const { key: invite } = await this.json(`api/tables/${id}/keys`, keys, { for: "invite" });
    return { id, keys, invite };
  }

  /** Gives `{ seat, key }`. */
  join(table: { id: string; invite: string }, name: string, role = "player") {
    return this.json(`api/tables/${table.id}/join`, [table.invite], { id: randomUUID(), name, role });
  }

  /** Reissues a seat and opens its link as somebody new. Gives `{ seat, key }`. */
  async reissue(table: { id: string; keys: string[] }, seat: string, name = "Newcomer") {
    const { key } = await this.json(`api/tables/${table.id}/keys`, table.keys, { for: "seat", seat, reissue: true });
    return this.json(`api/tables/${table.id}/join`, [key], { id: randomUUID(), name, role: "player", seat });
  }

  /** A socket that has not said hello. */
  socket(table: { id: string }, options = {}) {
    const client = new Client(`${this.url.replace("http", "ws")}api/tables/${table.id}/socket`, options);
    this.clients.push(client);
    return client;
  }

  /** A socket that has been welcomed. `more` is the hello's `seat` and `playing`. */
  async connect(table: { id: string }, keys: string[], more = {}) {
    const client = this.socket(table);
    const reply = await client.hello(keys, { build: this.build, ...more });
    if (reply.type === "bye") throw new Error(`${reply.code}: ${reply.message}`);
    return client;
  }

  /** Joins and connects. */
  async sit(table: { id: string; invite: string }, name: string, role = "player") {
    const { key } = await this.join(table, name, role);
    return Object.assign(await this.connect(table, [key]), { key });
  }

  hangUp() {
    for (const client of this.clients.splice(0)) client.close();
  }
}
