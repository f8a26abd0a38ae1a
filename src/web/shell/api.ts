import { ApiClient } from "../../client/api-client.ts";

/** Where this Seance lives, ending in a slash. Read once: a relative `<base>` is only right for the page as loaded. */
export const ROOT = new URL(".", document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

export const BUILD = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? "";

const client = new ApiClient(new URL("api/", ROOT));

/** Calls the server with these keys, and throws a `Refusal` that can be shown when it fails. A `body` makes it a POST. */
export const request = client.request.bind(client);
export const api = client.json.bind(client);
