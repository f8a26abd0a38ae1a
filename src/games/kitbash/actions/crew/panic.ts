import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { blankPickField } from "../../../../engine/kit/fields.ts";
import { best } from "../../../../engine/lists.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised, listed, signed } from "../../../../engine/words.ts";
import type { Hand, Thrown } from "../../checks/rolls.ts";
import type { House, PanicRow } from "../../state/house.ts";
import type { Buster, State } from "../../state/schema.ts";
import { busterAt, presentGhosts, standingBusters } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { addStress, dropLasso, putOut } from "./harm.ts";

function panicRow({ panic }: House, total: number): PanicRow | undefined {
  return best(
    panic.filter(({ from }) => from <= total),
    ({ from }) => from,
  );
}

export function panicChart({ panic }: House): PanicRow[] {
  return panic.toSorted((a, b) => a.from - b.from);
}

export function panicEffects({ stress, spreads, dropsWand, losesTurn, leavesScene }: PanicRow): string {
  const effects = [
    stress !== 0 && `${signed(stress)} Stress`,
    dropsWand && "drops the wand",
    losesTurn && "loses a turn",
    leavesScene && "out of the scene",
    spreads > 0 && `+${spreads} Stress for the others`,
  ];
  return capitalised(listed(effects.filter((effect) => effect !== false)) || "no other effect");
}

export const keepCool: Question<View, { row: PanicRow }, { choice: "cool" | "panic" }> = {
  id: "keep-cool",
  instant: true,
  rule: "panic-chart",
  title: ({ about }) => `Panic: ${about.row.name}! Keep your Cool?`,
  form({ view, seat, about }) {
    const buster = busterAt(view, seat);
    const cool = buster?.cool ?? 0;
    const lasso = buster && losesLasso(view.house, buster, about.row) ? " Your lasso goes." : "";
    const cost = view.house.stress.coolToCancelPanic;
    const blocked = cool < cost ? "You have too little Cool." : undefined;
    return {
      choice: blankPickField("Your nerve", [
        { value: "cool", label: `Spend ${cost} Cool`, hint: `Nothing happens. You have ${cool}.`, blocked },
        { value: "panic", label: "Give in to it", hint: `${panicEffects(about.row)}.${lasso}` },
      ]),
    };
  },
};

/** Follows every roll that a buster makes. */
export function* checkNerve(play: Play<State>, buster: Buster, hand: Hand, { ones }: Thrown): Rule {
  if (ones === 0 || buster.out) return;
  const { house } = play.state;
  const { total } = yield* roll({
    by: hand.by,
    to: ALL,
    label: `${buster.name} fights down Panic`,
    tell: (rolled) => panicRow(house, rolled.total)?.name ?? "Steady",
    rule: "panic",
    pools: [{ count: 1, sides: 6 }],
    modifiers: [
      { label: "Stress Dice rolled", value: hand.stress },
      { label: "Showing 1", value: ones },
    ],
  });
  const charted = panicRow(house, total);
  if (!charted) return play.say(ALL, () => `${buster.name} holds it together.`, { rule: "panic-chart" });
  const row = inEffect(play.state, buster, charted);
  const cost = house.stress.coolToCancelPanic;
  const mayKeepCool = buster.seat && buster.cool >= cost && hurts(house, buster, row);
  if (mayKeepCool && (yield* ask(keepCool, buster.seat, { row })).choice === "cool") {
    buster.cool = Math.max(0, buster.cool - cost);
    play.say(ALL, () => `${buster.name} breathes out slowly, and does not panic.`, {
      sums: () => `${buster.name} spends ${cost} Cool.`,
      rule: "panic-chart",
    });
  } else panic(play, buster, row);
}

/** As much of a row as can happen now. Turns and wands matter only in a fight that is going on. */
function inEffect(state: State, buster: Buster, row: PanicRow): PanicRow {
  const fighting = state.fight.on && presentGhosts(state).length > 0;
  return {
    ...row,
    dropsWand: fighting && row.dropsWand && !buster.wandDropped,
    losesTurn: fighting && row.losesTurn && !buster.losesTurn,
    spreads: standingBusters(state).some((other) => other !== buster) ? row.spreads : 0,
  };
}

function losesLasso({ lassoEnds }: House, { lasso }: Buster, { dropsWand, leavesScene }: PanicRow): boolean {
  return lasso !== null && (lassoEnds.onPanic || dropsWand || leavesScene);
}

function hurts(house: House, buster: Buster, row: PanicRow): boolean {
  const { stress, spreads, dropsWand, losesTurn, leavesScene } = row;
  return stress > 0 || spreads > 0 || dropsWand || losesTurn || leavesScene || losesLasso(house, buster, row);
}

function panic(play: Play<State>, buster: Buster, row: PanicRow): void {
  const { state } = play;
  play.say(ALL, () => `${buster.name} panics: ${row.name}. ${row.text}`, {
    rule: "panic-chart",
    sums: () => `${panicEffects(row)}.`,
  });
  if (losesLasso(state.house, buster, row)) dropLasso(play, buster);
  addStress(buster, row.stress);
  for (const other of standingBusters(state)) if (other !== buster) addStress(other, row.spreads);
  if (row.leavesScene) putOut(buster);
  if (row.losesTurn) buster.losesTurn = true;
  if (row.dropsWand) buster.wandDropped = true;
}
