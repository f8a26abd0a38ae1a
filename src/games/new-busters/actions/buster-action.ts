import type { Action } from "../../../engine/action.ts";
import type { Form } from "../../../engine/fields.ts";
import type { Forecast } from "../../../engine/odds.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import type { Buster } from "../state/characters.ts";
import { busterAt, myBuster } from "../state/roster.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { NO_BUSTER } from "./gates.ts";

type Labels<I> = Pick<Action<State, View, I>, "id" | "label" | "hint" | "rule" | "starts" | "alone" | "reveals">;

interface BusterOffer<I> extends Labels<I> {
  blocked(view: View, buster: Buster): string | undefined;
  form?(view: View, buster: Buster): Form<I>;
  objection?(view: View, buster: Buster, input: I): string | undefined;
  odds?(view: View, buster: Buster, input: I): Forecast[];
  stakes?(view: View, buster: Buster, input: I): string[];
  confirm?(): string;
}

type BusterAction<I> =
  | (BusterOffer<I> & { run(play: Play<State>, buster: Buster, input: I): Rule; apply?: never })
  | (BusterOffer<I> & { apply(play: Play<State>, buster: Buster, input: I): void; run?: never });

/** A player's action, each part of which is handed their buster. */
export function busterAction<I = object>(action: BusterAction<I>): Action<State, View, I> {
  const { blocked, form, objection, odds, stakes, run: _, apply: __, ...labels } = action;
  const offer: Omit<Action<State, View, I>, "run" | "apply"> = {
    ...labels,
    by: "player",
    blocked({ view, seat }) {
      const buster = busterAt(view, seat);
      return buster ? blocked(view, buster) : NO_BUSTER;
    },
    form: form && (({ view, seat }) => form(view, myBuster(view, seat))),
    objection: objection && (({ view, seat }, input) => objection(view, myBuster(view, seat), input)),
    odds: odds && (({ view, seat }, input) => odds(view, myBuster(view, seat), input)),
    stakes: stakes && (({ view, seat }, input) => stakes(view, myBuster(view, seat), input)),
  };
  if (action.run) return { ...offer, run: (play, input) => action.run(play, myBuster(play.state, play.seat), input) };
  return { ...offer, apply: (play, input) => action.apply(play, myBuster(play.state, play.seat), input) };
}
