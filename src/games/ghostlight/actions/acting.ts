import type { OfferContext } from "../../../engine/action.ts";
import { requireCharacter } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import type { RuleId } from "../../../engine/notes.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM, GM_ONLY, NOBODY } from "../../../engine/seat.ts";
import type { Being } from "../state/being.ts";
import type { Ghost } from "../state/ghost.ts";
import type { State } from "../state/state.ts";
import { isTrapped, lingers, roomOf } from "../state/stats.ts";
import { type Figure, ghostAt, knowersOf, playingSeats, type View } from "../view/view.ts";

/** The acting ghost, once `blocked` has vouched for it. */
export function mine({ view }: { view: View }): Ghost {
  return requireCharacter(view.me);
}

export function actor(play: Play<State>): Ghost {
  return requireCharacter(ghostAt(play.state, play.seat));
}

type Bar = (view: View, me: Ghost) => string | false | undefined;

/** Blocks an action for a seat with no ghost, and then for the first of these reasons that holds. */
export function needs(...bars: Bar[]): (seen: OfferContext<View>) => string | undefined {
  return ({ view, seat }) => {
    if (!view.me) return seat === GM ? "Play one of your own ghosts first." : "You have no ghost yet.";
    for (const bar of bars) {
      const reason = bar(view, view.me);
      if (reason) return reason;
    }
    return undefined;
  };
}

export const inScene: Bar = (_, me) => me.elsewhere && "This scene is happening without you.";
export const freedom: Bar = (view, me) => inScene(view, me) || (isTrapped(me) && "You are trapped in your Ego.");
export const theId: Bar = (_, me) => me.realm === "ego" && "You must leave the Ego first.";
export const notFled: Bar = (_, me) => me.fled && "You have fled. Return to the Id first.";
export const aPointOfWill: Bar = (_, me) => me.will < 1 && "It costs 1 Will, and you have none.";

export function anyone(state: Pick<State, "ghosts" | "beings">, id: string): Ghost | Being | undefined {
  return findById(state.ghosts, id) ?? findById(state.beings, id);
}

/** Those whom a ghost can reach. */
export function around(view: View, me: Ghost): Figure[] {
  const room = roomOf(me);
  return view.figures.filter(
    (figure) => figure.id !== me.id && figure.room === room && !figure.fled && !me.fled && isStanding(figure),
  );
}

/** A chimera that has been tamed since the last round is no opponent. */
export const notFighting: Bar = (view, me) =>
  around(view, me).some(({ id, bond, follows }) => me.opponents.includes(id) && !bond && !follows) &&
  "You are in a fight: flee from it in a round.";

export const unthreatened: Bar = (view, me) =>
  notFighting(view, me) ||
  (around(view, me).some(({ hostile, kind }) => hostile && kind !== "power") &&
    "Something here means you harm: flee from it in a fight.");

export function isPlayed({ ghost }: Figure): boolean {
  return ghost !== undefined && lingers(ghost) && ghost.seat !== NOBODY;
}

/** Whether it is in this scene. */
export function isStanding(figure: Figure): boolean {
  return !figure.elsewhere && (!figure.ghost || isPlayed(figure));
}

export function lingering(known: Pick<State, "ghosts">): Ghost[] {
  return known.ghosts.filter(lingers);
}

/** Tells those who know its stats, and tells the rest `others`, if anything. */
export function confide(
  play: Play<State>,
  one: Ghost | Being,
  text: () => string,
  rule?: RuleId,
  others?: string,
): void {
  const unseen = "present" in one && !one.present;
  play.say(unseen ? GM_ONLY : knowersOf(play.state, one), text, { others: unseen ? undefined : others, rule });
}

/** What those outside an Ego may be told of one who is in it. */
export function outwardName(one: Ghost | Being): string {
  return "inside" in one && one.inside ? "something in an Ego" : one.name;
}

/** Tells everybody who can see it. What happens to a being inside an Ego or off the stage is not for all. */
export function announce(play: Play<State>, being: Being, text: () => string, rule?: RuleId): void {
  if (being.present && !being.inside) play.say(ALL, text, { rule });
  else confide(play, being, text, rule);
}

/** Passes the go to the next player. */
export function endGo(play: Play<State>, passed = false): void {
  const { state } = play;
  const seats = playingSeats(state);
  state.scene.moves++;
  state.scene.passes = passed ? state.scene.passes + 1 : 0;
  if (play.seat !== GM) state.go = seats[(seats.indexOf(play.seat) + 1) % seats.length] ?? NOBODY;
}
