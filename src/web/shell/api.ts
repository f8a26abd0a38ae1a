import { backend } from "#backend";
import { ApiClient } from "../../client/api-client.ts";
import { ROOT } from "./root.ts";

export const BUILD = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content ?? "";

const client = new ApiClient(new URL("api/", ROOT), backend.fetch);

/** Calls the server with these keys, and throws a `Refusal` that can be shown when it fails. A `body` makes it a POST. */
export const request = client.request.bind(client);
export const api = client.json.bind(client);
