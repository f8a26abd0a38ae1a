import { pickAmong } from "../../../../engine/kit/fields.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import { ALL } from "../../../../engine/seat.ts";
import { afterPaying, type Boosts, beingIntegritySide, intensityOdds, intensitySide } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import type { Ghost } from "../../state/ghost.ts";
import { knowersOf } from "../../state/secrets.ts";
import type { Facts } from "../../state/state.ts";
import { boundTo, intensityOf } from "../../state/stats.ts";
import { around, type Figure, looseChimeras, type View } from "../../view/view.ts";
import { aPointOfWill, atLeastOne, endGo, freedom, ghostAction } from "../acting.ts";
import { boostsForm } from "../rolls/fields.ts";
import { driveWarning, playStatRoll, readyHolder, tugsOn } from "../rolls/playing.ts";
import { spendWill } from "../rolls/will.ts";
import { announce, outwardName } from "../telling.ts";
import { attach, unbind } from "./bonds.ts";

export const aLooseChimera = atLeastOne(looseChimeras, "There is no loose chimera here.");

/** Whether a ghost can see that it would more likely than not bind a being, with `boost` added. */
export function isRipe(view: View, me: Ghost, id: string, boost = 0): boolean {
  const being = findById(view.beings, id);
  if (being?.kind !== "chimera" || being.bond || me.will < 1) return false;
  return intensityOf(view, me) + boost >= being.integrity + 2;
}

export const bind = ghostAction<Boosts & { chimera: string }>({
  id: "bind",
  label: "Bind it by force",
  hint: "Make it yours. The more it is hurt, the easier that is.",
  rule: "forced-binding",
  needs: [freedom, aLooseChimera, aPointOfWill],
  form: (view, me) => ({
    chimera: pickAmong("Which chimera?", looseChimeras(view, me)),
    ...boostsForm(view, afterPaying(me)),
  }),
  odds(view, me, input) {
    const chimera = findById(view.beings, input.chimera);
    return intensityOdds(view, afterPaying(me), input, chimera && beingIntegritySide(view, chimera));
  },
  stakes: (view, me) => [
    "Trying costs 1 Will, and a tie fails.",
    "Holding it takes 1 more Will and 1 Intensity, until you set it free.",
    ...tugsOn(view, me),
  ],
  confirm: driveWarning,
  *run(play, ghost, input) {
    const chimera = byId(play.state.beings, input.chimera);
    spendWill(ghost);
    const bound = yield* playStatRoll(play, ghost, input, {
      mine: intensitySide(play.state, ghost, "grapples a chimera", input),
      theirs: beingIntegritySide(play.state, chimera),
      what: `${ghost.name} tries to bind ${outwardName(chimera)}`,
      rule: "forced-binding",
      open: knowersOf(play.state, chimera) === ALL,
    });
    if (bound) {
      attach(chimera, ghost, { kind: "forced", withheld: ghost.will > 0 });
      spendWill(ghost);
    }
    const text = bound ? `is bound to ${ghost.name}` : "pulls away";
    announce(play, chimera, () => `${chimera.name} ${text}.`, "forced-binding", {
      moment: bound ? "deciding" : undefined,
    });
    endGo(play);
  },
});

function heldByOthers(view: View, me: Ghost): Figure[] {
  const near = around(view, me);
  return view.figures.filter(({ bond }) => bond && bond.kind !== "artifact" && findById(near, bond.ghost));
}

export const breakBond = ghostAction<Boosts & { chimera: string }>({
  id: "break-bond",
  label: "Break another's binding",
  rule: "unbinding",
  needs: [freedom, atLeastOne(heldByOthers, "No other ghost here holds a chimera.")],
  form: (view, me) => ({ chimera: pickAmong("Which chimera?", heldByOthers(view, me)), ...boostsForm(view, me) }),
  odds(view, me, input) {
    const holder = findById(view.ghosts, findById(view.figures, input.chimera)?.bond?.ghost);
    return intensityOdds(view, me, input, holder && intensitySide(view, holder, ""));
  },
  stakes: tugsOn,
  confirm: driveWarning,
  *run(play, ghost, input) {
    const chimera = byId(play.state.beings, input.chimera);
    const holder = byId(play.state.ghosts, chimera.bond?.ghost ?? "");
    const theirs = yield* readyHolder(play, holder, `${ghost.name} tears at ${holder.name}'s hold on ${chimera.name}.`);
    const mine = intensitySide(play.state, ghost, "tears at a binding", input);
    const what = `${ghost.name} tries to break ${holder.name}'s hold`;
    const broken = yield* playStatRoll(play, ghost, input, { mine, theirs, what, rule: "unbinding", open: false });
    if (broken) unbind(play, chimera, `torn loose by ${ghost.name}`);
    endGo(play);
  },
});

export function releasable(facts: Facts, ghost: Ghost): Being[] {
  return boundTo(facts, ghost).filter(({ bond }) => bond?.kind !== "artifact");
}

export const release = ghostAction<{ chimera: string }>({
  id: "release",
  label: "Set it free",
  rule: "unbinding",
  needs: [atLeastOne(releasable, "You hold no chimera that can be freed.")],
  form: (view, me) => ({ chimera: pickAmong("Which chimera?", releasable(view, me)) }),
  apply: (play, ghost, { chimera }) => unbind(play, byId(play.state.beings, chimera), `set free by ${ghost.name}`),
});
