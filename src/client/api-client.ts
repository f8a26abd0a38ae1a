import { Refusal } from "../refusal.ts";
import type { Failure } from "../table/protocol.ts";

type Fetch = (url: URL, init: RequestInit) => Promise<Response>;

/** Makes requests of the Seance at `root`, which ends in a slash. */
export class ApiClient {
  constructor(
    private readonly root: URL | string,
    private readonly fetcher: Fetch = (url, init) => fetch(url, init),
  ) {}

  /** Gives the response, whatever its status. A `body` makes it a POST, and goes as JSON unless it is text or bytes. */
  call(path: string, keys: readonly string[] = [], body?: unknown, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (keys.length > 0) headers.set("authorization", `Bearer ${keys.join(",")}`);
    const raw = body === undefined || typeof body === "string" || body instanceof Blob || body instanceof Uint8Array;
    if (!raw) headers.set("content-type", "application/json");
    const sent = { method: body === undefined ? "GET" : "POST", body: raw ? (body as BodyInit) : JSON.stringify(body) };
    return this.fetcher(new URL(path, this.root), { ...sent, ...init, headers });
  }

  /** The same, but any failure is thrown as a `Refusal` that can be shown. */
  async request(path: string, keys?: readonly string[], body?: unknown): Promise<Response> {
    const response = await this.call(path, keys, body).catch(() => {
      throw new Refusal("The server cannot be reached. Check your connection and try again.", "offline");
    });
    if (response.ok) return response;
    const failure: Failure = await response
      .json()
      .catch(() => ({ code: "failed", message: `The server answered ${response.status}.` }));
    throw Object.assign(new Refusal(failure.message, failure.code), { status: response.status });
  }

  async json<T>(path: string, keys?: readonly string[], body?: unknown): Promise<T> {
    return (await this.request(path, keys, body)).json();
  }
}
