import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { blankPickField } from "../../../../engine/kit/fields.ts";
import { byId } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import type { State } from "../../state/schema.ts";
import { fighterById, fighters, inMidTurn, seatInCharge, whyNotMyTurn } from "../../view/fighters.ts";
import { myBuster } from "../../view/lookups.ts";
import type { View } from "../../view/view.ts";
import { whyNobody, whyNoGhost } from "../fields.ts";
import { beginBusterTurn } from "./aim.ts";
import { endFight, endTurn, startFight } from "./rounds.ts";

const NO_FIGHT = "There is no fight.";

export const pickNext: Action<State, View, { who: string }> = {
  id: "next",
  instant: true,
  label: "Pick who goes next",
  starts: "A turn",
  by: "anyone",
  rule: "next",
  blocked({ view, seat }) {
    const busy = inMidTurn(view);
    if (busy) return `${busy.name} has not finished.`;
    if (seat === GM) return whyNoGhost(view) ?? whyNobody(view);
    if (!view.fight.on) return NO_FIGHT;
    return view.fight.up || seatInCharge(view) !== seat ? "Whoever acted last picks who goes next." : undefined;
  },
  form({ view }) {
    const choices = choicesAmong(fighters(view), ({ name, acted }) => ({
      blocked: view.fight.on && acted ? `${name} has already acted this round.` : undefined,
    }));
    return { who: blankPickField(view.fight.on ? "Next" : "Who starts it", choices) };
  },
  apply(play, { who }) {
    const { state } = play;
    const chosen = byId(fighters(state), who);
    if (!state.fight.on) return startFight(play, chosen);
    const overruled = state.fight.up || play.seat !== seatInCharge(state);
    const picker = overruled ? undefined : fighterById(state, state.fight.last);
    state.fight.up = who;
    play.say(ALL, () => `${chosen.name} is next.`, {
      rule: "next",
      sums: () => `${picker?.name ?? "The GM"} hands over to ${chosen.name}.`,
    });
  },
};

export const stopFight: Action<State, View, object> = {
  id: "stop-fight",
  label: "Call off the fight",
  by: "gm",
  blocked: ({ view }) => (view.fight.on ? undefined : NO_FIGHT),
  apply: endFight,
};

export const hold: Action<State, View, object> = {
  id: "hold",
  // It may end the round, and a new one can show a ghost's speed.
  reveals: true,
  label: "Hold steady",
  hint: "Pass your turn, and keep any lasso.",
  by: "player",
  rule: "lasso",
  blocked: (seen) => whyNotMyTurn(seen) ?? (seen.view.fight.on ? undefined : NO_FIGHT),
  apply(play) {
    const buster = beginBusterTurn(play, myBuster(play.state, play.seat).lasso?.ghost);
    play.say(ALL, () => `${buster.name} ${buster.lasso ? "digs in and holds the lasso" : "waits for an opening"}.`);
    endTurn(play, buster);
  },
};

export const pickUp: Action<State, View, object> = {
  id: "pick-up",
  reveals: true,
  label: "Pick up your wand",
  hint: "It takes your turn.",
  by: "player",
  rule: "panic-chart",
  blocked: (seen) =>
    whyNotMyTurn(seen) ?? (myBuster(seen.view, seen.seat).wandDropped ? undefined : "You have your wand."),
  apply(play) {
    const buster = beginBusterTurn(play);
    buster.wandDropped = false;
    play.say(ALL, () => `${buster.name} reels the wand back in by its cable.`);
    endTurn(play, buster);
  },
};
