import { setFlagsFromString } from "node:v8";

// V8's settings belong to the whole process, so commands change them and the library does not.
// Node's own modules load more slowly after a change, so it comes just before the work.

/** For work that is over before its optimised code is ready. Node would wait for that code, and then exit. */
export function skipOptimising(): void {
  setFlagsFromString("--no-opt");
}

/** For a whole game, which has hundreds of hot functions. With less inlined in each, they are ready in half the time. */
export function optimiseSooner(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
