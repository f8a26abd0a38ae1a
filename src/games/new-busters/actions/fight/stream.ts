import type { Action } from "../../../../engine/action.ts";
import type { NumberField } from "../../../../engine/fields.ts";
import { numberField, pickField } from "../../../../engine/kit/fields.ts";
import { dependingOn, forecast } from "../../../../engine/odds.ts";
import { ALL } from "../../../../engine/seat.ts";
import type { SkillName } from "../../catalogue/skills.ts";
import { CONTAINING, type Containment, containment, fireStream } from "../../checks/capture.ts";
import { adjust, secretTest, type Test } from "../../checks/dice.ts";
import { powersToSuppose } from "../../checks/odds.ts";
import { poolFor, skillTest } from "../../checks/tests.ts";
import type { Buster } from "../../state/characters.ts";
import { packOf, streamTn } from "../../state/gear.ts";
import { ghostOf, heldBy, isHeld, powerOf } from "../../state/ghosts.ts";
import { noteTried } from "../../state/job.ts";
import { sightingOf } from "../../state/lookups.ts";
import { acting } from "../../state/order.ts";
import { busterAt, myBuster, withBuster } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { whyNotNow } from "../gates.ts";
import { locate, manifest, release } from "../sightings.ts";
import { wreck } from "./collateral.ts";
import { askForDefence, DODGES } from "./defence.ts";
import { closeGo, endGo, proceed } from "./flow.ts";
import { targetsOf } from "./intents.ts";

export function poolField(view: View, buster: Buster, skill: SkillName): NumberField {
  const most = poolFor(view, buster, skill);
  const hint = "Extra dice for this roll. What you keep, you can dodge with.";
  return numberField("Action Pool dice", 0, most, { initial: most, rule: "pools", hint });
}

export const powerUp = busterAction({
  id: "power-up",
  label: "Power up",
  hint: "Switch on your pack. In a fight that takes a go.",
  rule: "proton-pack",
  blocked: (view, buster) => whyNotNow(view, buster, "site", "pack"),
  *run(play, buster) {
    buster.packOn = true;
    play.say(ALL, () => `${buster.name}'s pack whines up to full.`, { rule: "proton-pack" });
    if (play.state.fight) yield* endGo(play, buster);
  },
});

function streamTest(table: PublicState, buster: Buster, ghost: string, pool: number): Test {
  const tn = streamTn(packOf(table, buster));
  const what = `${buster.name} fires a stream`;
  const test = skillTest(table, buster, { skill: "Energy Weapons", tn, pool, when: ["aim"], what, rule: "containing" });
  test.ones = true;
  return sightingOf(table, ghost)?.leads.includes(buster.id) ? adjust(test, "A lead", "target", -1) : test;
}

const SHOTS: Record<Containment, { does: string; sums: string }> = {
  miss: { does: "misses", sums: "No net success." },
  lead: { does: "grazes", sums: "1 or 2 net successes give a lead: −1 TN in the next round." },
  contained: { does: "has caught hold of", sums: "3 net successes contain it." },
};

export const contain = busterAction<{ ghost: string; pool: number }>({
  id: "contain",
  label: "Fire the stream",
  hint: "Catch it in the beam of your pack. A graze makes your next shot easier.",
  rule: "containing",
  blocked: (view, buster) => whyNotNow(view, buster, "fight", "contain"),
  form: (view, buster) => ({
    ghost: pickField("At", targetsOf(view, buster, "contain")),
    pool: poolField(view, buster, "Energy Weapons"),
  }),
  odds(view, buster, { ghost, pool }) {
    const stream = streamTest(view, buster, ghost, pool);
    const against = (dice: number, title?: string) =>
      forecast(() => containment(stream, secretTest("Dodge", "defence", dice, 4)), CONTAINING, title);
    if (view.options.containing === "power") {
      const known = sightingOf(view, ghost)?.power;
      return dependingOn(
        "how strong it is",
        powersToSuppose(known).map(([title, power]) => against(power, title)),
      );
    }
    if (isHeld(view, ghost)) return [against(0)];
    return dependingOn(
      "how hard it dodges",
      Object.entries(DODGES).map(([title, dice]) => against(dice, title)),
    );
  },
  stakes: () => ["Every 1 that you roll scorches something."],
  *run(play, buster, { ghost: id, pool }) {
    noteTried(play.state, buster, "stream");
    const { state } = play;
    const ghost = ghostOf(state, id);
    if (!ghost) return yield* endGo(play, buster);
    const sighting = locate(state, ghost);
    if (state.fight && !state.fight.foes.includes(id)) state.fight.foes.push(id);
    sighting.calm = 0;
    const stream = streamTest(state, buster, id, pool);
    buster.actionUsed += pool;
    const dodge =
      state.options.containing === "power"
        ? secretTest(`${sighting.name} resists`, "containing", powerOf(ghost), 4)
        : yield* askForDefence(play, ghost, `${buster.name}'s stream`);
    const { outcome, shot } = yield* fireStream(stream, dodge);
    if (outcome === "contained") manifest(play, ghost).holders.push(buster.id);
    const { does, sums } = SHOTS[outcome];
    play.say(ALL, () => `${buster.name} ${does} ${sighting.name}.`, { rule: "containing", sums });
    yield* wreck(play, buster, shot.ones);
    closeGo(play, acting(state));
    if (outcome === "lead") sighting.leads = withBuster(state, sighting.leads, buster);
    yield* proceed(play);
  },
});

export const letGo: Action<State, View, object> = {
  id: "let-go",
  label: "Let go",
  by: "player",
  rule: "holding",
  blocked({ view, seat }) {
    const buster = busterAt(view, seat);
    return buster && heldBy(view, buster) ? undefined : "You are holding nothing.";
  },
  apply(play) {
    const buster = myBuster(play.state, play.seat);
    const sighting = heldBy(play.state, buster);
    if (!sighting) return;
    sighting.holders = sighting.holders.filter((id) => id !== buster.id);
    if (sighting.holders.length === 0) release(sighting);
    play.say(ALL, () => `${buster.name} lets go of ${sighting.name}.`, { rule: "holding" });
  },
};
