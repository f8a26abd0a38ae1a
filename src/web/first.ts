// A few kilobytes that come ahead of the rest, so that a slow link is never idle while the page starts.
import { forgetFailedPreloads } from "./shell/failed-preloads.ts";
import { fetchTableEarly } from "./shell/load-table.ts";

forgetFailedPreloads();
fetchTableEarly();
