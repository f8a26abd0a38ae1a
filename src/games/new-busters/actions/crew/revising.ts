import type { Action } from "../../../../engine/action.ts";
import { clone, equal } from "../../../../engine/json.ts";
import { pickAmong, textField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { sameName } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { listed, spaced } from "../../../../engine/words.ts";
import { LONGEST_LINE } from "../../catalogue/limits.ts";
import { type BusterFile, busterFileSchema } from "../../sheets/buster-file.ts";
import { reviewBuster } from "../../sheets/buster-review.ts";
import { busterFileOf, busterFrom } from "../../sheets/convert.ts";
import { needsLeave, reviewRevision, revised, wantedSheet } from "../../sheets/revision.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { isDead } from "../../state/condition.ts";
import { busterAt, myBuster } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { adopt, whyNoRoomFor } from "../additions.ts";
import { whyFighting } from "../gates.ts";
import { BUSTER_SHEET, whyNameIsTaken, whyNotEnlist } from "./enlist.ts";

/** Gear that was there before stays itself: flat, broken or full. */
function keptGear(before: readonly Gear[], after: readonly Gear[]): Gear[] {
  const left = [...before];
  const ids = new Map<string | null, string>();
  return after.map((gear) => {
    const at = left.findIndex(({ name, from }) => name === gear.name && from === gear.from);
    const { id, drain, spent, improvised, lentTo, caught } = (at < 0 ? undefined : left.splice(at, 1)[0]) ?? gear;
    ids.set(gear.id, id);
    return { ...gear, id, drain, spent, improvised, lentTo, caught, partOf: ids.get(gear.partOf) ?? null };
  });
}

function rewriteSheet(play: Play<State>, buster: Buster, file: BusterFile): void {
  const before = busterFileOf(buster, play.state);
  const changed = keysOf(busterFileSchema.shape).filter(
    (key) => key !== "leave" && key !== "earned" && !equal(file[key], before[key]),
  );
  const { id, room, spared, indulged, studied, played } = buster;
  const next = busterFrom(file, play.newId(), buster.seat, play.state);
  next.gear = keptGear(buster.gear, next.gear);
  next.pastPowers = buster.pastPowers.with(buster.priorities.mysticism - 1, buster.power);
  // Whatever it bends has been allowed before.
  if (next.leave === "asked" && buster.leave !== "asked") next.leave = "given";
  Object.assign(buster, next, { id, room, spared, indulged, studied, played });
  const parts = listed(changed.map(spaced)) || "nothing is changed";
  play.say(ALL, `${buster.name}'s sheet is revised: ${parts}.`, { rule: "revising" });
}

function whyNotRename(table: PublicState, buster: Buster, { name }: BusterFile): string | undefined {
  return sameName(name, buster.name) ? undefined : whyNameIsTaken(name, table.busters);
}

export const revise: Action<State, View, { sheet: BusterFile }> = {
  id: "revise",
  label: "Revise your sheet",
  by: "player",
  rule: "revising",
  reveals: true,
  blocked(seen) {
    const buster = busterAt(seen.view, seen.seat);
    if (!buster) return "You have no buster.";
    return isDead(seen.view, buster) ? `${buster.name} is dead.` : whyNotEnlist(seen);
  },
  form: () => ({ sheet: BUSTER_SHEET }),
  edits({ view, seat }) {
    const buster = busterAt(view, seat);
    return buster && { sheet: wantedSheet(view, buster) };
  },
  objection({ view, seat }, { sheet }) {
    const buster = myBuster(view, seat);
    return firstError(reviewRevision(view, buster, sheet).problems) ?? whyNotRename(view, buster, sheet);
  },
  apply(play, { sheet }) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const file = revised(state, buster, sheet);
    if (!needsLeave(state, buster, file)) return rewriteSheet(play, buster, file);
    buster.revision = clone({ base: busterFileOf(buster, state), sheet });
    buster.sentBack = null;
    play.say(ALL, `${buster.name} asks the GM's leave to revise their sheet.`, { rule: "leave" });
  },
};

export function askingLeave({ busters }: PublicState): Buster[] {
  return busters.filter(({ leave, revision }) => leave === "asked" || revision);
}

export function whyNoLeave(table: PublicState, buster: Buster): string | undefined {
  if (!buster.revision) return whyNoRoomFor(table, buster.brought);
  const file = wantedSheet(table, buster);
  if (!busterFileSchema.safeParse(file).success)
    return "With what has been gained since, it is too long. Send it back.";
  const { problems } = reviewBuster({ ...file, leave: true }, table);
  return (
    whyFighting(table) ??
    firstError(problems) ??
    whyNotRename(table, buster, file) ??
    whyNoRoomFor(table, file.additions)
  );
}

export const giveLeave: Action<State, View, { buster: string }> = {
  id: "give-leave",
  label: "Give leave",
  hint: "Allow a sheet that bends the rules.",
  by: "gm",
  rule: "leave",
  blocked: ({ view }) => whyNone(askingLeave(view), "Nobody is asking."),
  form: ({ view }) => ({ buster: pickAmong("To", askingLeave(view)) }),
  objection: ({ view }, { buster }) => whyNoLeave(view, byId(view.busters, buster)),
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    if (buster.revision) rewriteSheet(play, buster, wantedSheet(play.state, buster));
    buster.leave = "given";
    buster.sentBack = null;
    adopt(play, buster.brought);
    buster.brought = [];
    play.say(ALL, `The GM allows ${buster.name} as written.`, { rule: "leave" });
  },
};

export const sendBack: Action<State, View, { buster: string; why: string }> = {
  id: "send-back",
  label: "Send it back",
  by: "gm",
  rule: "leave",
  blocked: giveLeave.blocked,
  form: ({ view }) => ({ buster: pickAmong("To", askingLeave(view)), why: textField("What to change", LONGEST_LINE) }),
  apply(play, { buster: id, why }) {
    const buster = byId(play.state.busters, id);
    buster.sentBack = why;
    play.say(ALL, `The GM sends ${buster.name}'s sheet back. ${why}`.trim(), { rule: "leave" });
  },
};
