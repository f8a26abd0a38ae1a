import type { Moment } from "../../../../engine/roll.ts";
import type { ShownLine } from "../../../../table/log.ts";

export type BeatKind = Moment | "ending";

/** A beat that is yet to be shown. */
export interface Due {
  kind: BeatKind;
  line: ShownLine;
}

/** The beats that were due, and then those of these lines. Of several of one kind, only the last is still news. */
export function withBeats(due: readonly Due[], lines: readonly ShownLine[]): readonly Due[] {
  const added = lines.flatMap((line): Due[] => {
    const kind = line.voice === "ending" ? "ending" : line.moment;
    return kind ? [{ kind, line }] : [];
  });
  const all = [...due, ...added];
  return added.length === 0 ? due : all.filter((one) => one === all.findLast(({ kind }) => kind === one.kind));
}
