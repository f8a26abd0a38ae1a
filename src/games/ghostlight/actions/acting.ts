import type { Action, OfferContext } from "../../../engine/action.ts";
import type { Form } from "../../../engine/fields.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { requireCharacter } from "../../../engine/kit/seats.ts";
import type { Forecast } from "../../../engine/odds.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL, GM, NOBODY } from "../../../engine/seat.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { isTrapped } from "../state/stats.ts";
import { ghostAt, playingSeats } from "../state/whereabouts.ts";
import { around, type View } from "../view/view.ts";

/** Why a ghost cannot take an action, if it cannot. */
export type Need = (view: View, me: Ghost) => string | false | undefined;

export const inScene: Need = (_, me) => me.elsewhere && "This scene is happening without you.";
export const freedom: Need = (view, me) => inScene(view, me) || (isTrapped(me) && "You are trapped in your Ego.");
export const theId: Need = (_, me) => me.realm === "ego" && "You must leave the Ego first.";
export const notFled: Need = (_, me) => me.fled && "You have fled. Return to the Id first.";
export const aPointOfWill: Need = (_, me) => me.will < 1 && "It costs 1 Will, and you have none.";

/** A chimera that has been tamed since the last round is no opponent. */
export const notFighting: Need = (view, me) =>
  around(view, me).some(({ id, bond, follows }) => me.opponents.includes(id) && !bond && !follows) &&
  "You are in a fight: flee from it in a round.";

export const unthreatened: Need = (view, me) =>
  notFighting(view, me) ||
  (around(view, me).some(({ hostile, kind }) => hostile && kind !== "power") &&
    "Something here means you harm: flee from it in a fight.");

export function atLeastOne(candidates: (view: View, me: Ghost) => readonly unknown[], reason: string): Need {
  return (view, me) => whyNone(candidates(view, me), reason);
}

type Reader<I, T> = (view: View, me: Ghost, input: I) => T;

interface GhostOffer<I> extends Pick<Action<State, View>, "id" | "label" | "hint" | "rule" | "reveals" | "askable"> {
  /** The first that is not met blocks the action. */
  needs?: Need[];
  form?: (view: View, me: Ghost) => Form<I>;
  edits?: Reader<I, Partial<I>>;
  objection?: Reader<I, string | undefined>;
  odds?: Reader<I, Forecast[]>;
  stakes?: Reader<I, string[]>;
  confirm?: Reader<I, string | undefined>;
}

type Consequence<I> =
  | { run: (play: Play<State>, ghost: Ghost, input: I) => Rule; apply?: never }
  | { apply: (play: Play<State>, ghost: Ghost, input: I) => void; run?: never };

function whyUnable({ view, seat }: OfferContext<View>, needs: Need[]): string | undefined {
  if (!view.me) return seat === GM ? "Play one of your own ghosts first." : "You have no ghost yet.";
  for (const need of needs) {
    const reason = need(view, view.me);
    if (reason) return reason;
  }
  return undefined;
}

function withGhost<I, T>(read: Reader<I, T> | undefined) {
  return read && (({ view }: OfferContext<View>, input: I) => read(view, requireCharacter(view.me), input));
}

function actorOf({ state, seat }: Play<State>): Ghost {
  return requireCharacter(ghostAt(state, seat));
}

/** An action that a seat takes as its ghost. Each of its parts is handed that ghost. */
export function ghostAction<I = object>(action: GhostOffer<I> & Consequence<I>): Action<State, View, I> {
  const { needs = [], form, run, apply, ...rest } = action;
  const offer = {
    ...rest,
    by: "anyone" as const,
    blocked: (seen: OfferContext<View>) => whyUnable(seen, needs),
    form: form && (({ view }: OfferContext<View>) => form(view, requireCharacter(view.me))),
    edits: withGhost(action.edits),
    objection: withGhost(action.objection),
    odds: withGhost(action.odds),
    stakes: withGhost(action.stakes),
    confirm: withGhost(action.confirm),
  };
  if (run) return { ...offer, run: (play, input) => run(play, actorOf(play), input) };
  return { ...offer, apply: (play, input) => apply(play, actorOf(play), input) };
}

/** Passes the go to the next player. */
export function endGo(play: Play<State>, passed = false): void {
  const { state } = play;
  const seats = playingSeats(state);
  state.scene.moves++;
  state.scene.passes = passed ? state.scene.passes + 1 : 0;
  if (play.seat !== GM) state.go = seats[(seats.indexOf(play.seat) + 1) % seats.length] ?? NOBODY;
}

export const pass: Action<State, View, object> = {
  ...ghostAction({
    id: "pass",
    label: "Let the moment pass",
    needs: [inScene],
    apply(play, ghost) {
      const isLull = play.state.plot?.phase === "lull";
      play.say(ALL, () => `${ghost.name} ${isLull ? "moves on" : "waits"}.`, {
        routine: isLull ? "Moving on" : "Waiting",
      });
      endGo(play, true);
    },
  }),
  by: "player",
};
