import { setFlagsFromString } from "node:v8";

// V8's settings belong to the whole process, so commands change them and the library does not.
// Node's own modules load more slowly after a change, so it comes just before the work.

/** For work that is over before its optimised code is ready. Node would wait for that code, and then exit. */
export function skipOptimising(): void {
  setFlagsFromString("--no-opt");
}
