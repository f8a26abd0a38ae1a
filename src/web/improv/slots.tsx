import type { JSX } from "preact";
import { lazy } from "../ui/loading.tsx";
import { useTable } from "../ui/table.ts";

// A table at which nobody improvises fetches none of the rest, and gives it no room.

const Strip = lazy(async () => (await import("./Strip.tsx")).Strip, true);
const CallNotices = lazy(async () => (await import("./CallNotices.tsx")).CallNotices, true);

export function Improvised(): JSX.Element | null {
  return useTable().sight.desk.props.length > 0 ? <Strip /> : null;
}

export function Calls(): JSX.Element | null {
  return useTable().sight.desk.calls.length > 0 ? <CallNotices /> : null;
}
