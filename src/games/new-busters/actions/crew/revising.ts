import type { Action } from "../../../../engine/action.ts";
import { equal } from "../../../../engine/json.ts";
import { pickAmong, textField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { sameName } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import { ALL } from "../../../../engine/seat.ts";
import { error, firstError, warning } from "../../../../engine/sheets.ts";
import { listed, spaced } from "../../../../engine/words.ts";
import { LONGEST_LINE } from "../../catalogue/limits.ts";
import { type BusterFile, busterFileSchema } from "../../sheets/buster-file.ts";
import { type BusterReview, costOfGoods, reviewBuster } from "../../sheets/buster-review.ts";
import { bendsOf, busterFileOf, busterFrom } from "../../sheets/convert.ts";
import { fixedChanges, missingFrom } from "../../sheets/fixed.ts";
import { append } from "../../state/bounds.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { isDead } from "../../state/condition.ts";
import { busterAt, myBuster } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view.ts";
import { adopt, whyNoRoomFor } from "../additions.ts";
import { BUSTER_SHEET, whyNameIsTaken, whyNotEnlist } from "./enlist.ts";

/** The sheet as it would stand. What has come from play is the table's to say, however old the draft. */
function revised(table: PublicState, buster: Buster, sheet: BusterFile): BusterFile {
  const before = busterFileOf(buster, table);
  const { experience, advances, granted, debt, lost } = before;
  const sameRank = sheet.priorities.mysticism === before.priorities.mysticism;
  const power = sheet.power ?? (sameRank ? before.power : undefined);
  const file = { ...sheet, power, experience, advances, granted, debt, lost, earned: before.earned };
  if (!buster.played) return file;
  // Once they have been used, goods that are given up bring nothing back.
  const givenUp = missingFrom(sheet.goods, before.goods);
  return { ...file, earned: before.earned - costOfGoods(before, givenUp, table) };
}

/** What stands against a revision: the rules of creation, and what only the GM may change. */
export function reviewRevision(table: PublicState, buster: Buster, sheet: BusterFile): BusterReview {
  const file = revised(table, buster, sheet);
  const review = reviewBuster(file, table);
  const fixed = fixedChanges(busterFileOf(buster, table), file, buster.played).map((change) =>
    sheet.leave ? warning("", `${change} The GM will be asked.`) : error("", `${change} That needs the GM's leave.`),
  );
  return { ...review, problems: [...fixed, ...review.problems] };
}

/** Gear that was there before stays itself: flat, broken or full. */
function keptGear(before: readonly Gear[], after: readonly Gear[]): Gear[] {
  const left = [...before];
  const ids = new Map<string | null, string>();
  return after.map((gear) => {
    const at = left.findIndex(({ name, from }) => name === gear.name && from === gear.from);
    const { id, drain, improvised, lentTo, caught } = (at < 0 ? undefined : left.splice(at, 1)[0]) ?? gear;
    ids.set(gear.id, id);
    return { ...gear, id, drain, improvised, lentTo, caught, partOf: ids.get(gear.partOf) ?? null };
  });
}

function leaveFor(table: PublicState, buster: Buster, next: Buster): Buster["leave"] {
  if (next.asks.length > 0) return "asked";
  if (next.leave !== "asked") return next.leave;
  const allowed = buster.leave === "asked" ? [] : bendsOf(buster, table).map(({ message }) => message);
  return bendsOf(next, table).every(({ message }) => allowed.includes(message)) ? "given" : "asked";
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
    return buster && { sheet: busterFileOf(buster, view) };
  },
  objection(seen, { sheet }) {
    const buster = myBuster(seen.view, seen.seat);
    const renamed = !sameName(sheet.name, buster.name);
    return (
      firstError(reviewRevision(seen.view, buster, sheet).problems) ??
      (renamed ? whyNameIsTaken(seen, sheet.name) : undefined)
    );
  },
  apply(play, { sheet }) {
    const { state } = play;
    const buster = myBuster(state, play.seat);
    const [before, file] = [busterFileOf(buster, state), revised(state, buster, sheet)];
    const changed = keysOf(busterFileSchema.shape).filter(
      (key) => key !== "leave" && key !== "earned" && !equal(file[key], before[key]),
    );
    const { id, room, spared, indulged, studied, played } = buster;
    const next = busterFrom(file, play.newId(), play.seat, state);
    for (const ask of new Set([...buster.asks, ...fixedChanges(before, file, played)])) append(next, "asks", ask);
    next.leave = leaveFor(state, buster, next);
    next.gear = keptGear(buster.gear, next.gear);
    Object.assign(buster, next, { id, room, spared, indulged, studied, played });
    const parts = listed(changed.map(spaced)) || "nothing is changed";
    play.say(ALL, `${buster.name}'s sheet is revised: ${parts}.`, { rule: "revising" });
  },
};

export const askingLeave = ({ busters }: PublicState): Buster[] => busters.filter(({ leave }) => leave === "asked");

export const giveLeave: Action<State, View, { buster: string }> = {
  id: "give-leave",
  label: "Give leave",
  hint: "Allow a sheet that bends the rules.",
  by: "gm",
  rule: "leave",
  blocked: ({ view }) => whyNone(askingLeave(view), "Nobody is asking."),
  form: ({ view }) => ({ buster: pickAmong("To", askingLeave(view)) }),
  objection: ({ view }, { buster }) => whyNoRoomFor(view, findById(view.busters, buster)?.brought ?? []),
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    buster.leave = "given";
    buster.asks = [];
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
