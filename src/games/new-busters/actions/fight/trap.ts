import { pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import { forecast } from "../../../../engine/odds.ts";
import { type Play, type Rule, roll } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { staysTrapped, TO_CLOSE } from "../../checks/capture.ts";
import { adjust, PASSING, rollSuccesses, type Test } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/odds.ts";
import { skillTest } from "../../checks/tests.ts";
import { append } from "../../state/bounds.ts";
import type { Buster, Gear, Ghost } from "../../state/characters.ts";
import { effectOn } from "../../state/condition.ts";
import { freeTraps, fullTraps, gearById } from "../../state/gear.ts";
import { ghostOf, powerOf } from "../../state/ghosts.ts";
import { sightingOf } from "../../state/lookups.ts";
import { nameOf } from "../../state/names.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { Sighting } from "../../state/site.ts";
import { busterAction } from "../buster-action.ts";
import { addEffect } from "../effects.ts";
import { whyNotNow } from "../gates.ts";
import { locate, manifest, meetFate, release } from "../sightings.ts";
import { endGo } from "./flow.ts";
import { targetsOf } from "./intents.ts";
import { poolField } from "./stream.ts";

function trapOf(table: PublicState, buster: Buster, sighting: Sighting): Gear | undefined {
  return sighting.trap ? gearById(table, sighting.trap) : freeTraps(table, buster)[0];
}

/** The next step with the trap: a throw until it is placed, and then the closing. */
export function isClosing(table: PublicState, sighting: Sighting): boolean {
  return sighting.trap !== null || table.options.trap === "close";
}

function trapTest(table: PublicState, buster: Buster, sighting: Sighting, pool: number): Test {
  const closing = isClosing(table, sighting);
  const test = skillTest(table, buster, {
    skill: "Athletics",
    tn: closing ? 5 : 4,
    pool,
    when: closing ? [] : ["aim"],
    what: `${buster.name} ${closing ? "closes" : "throws"} the trap`,
    rule: "trapping",
  });
  const needed = closing ? TO_CLOSE - sighting.closing : 1;
  test.tell = (scored) => (scored < needed ? "not enough" : closing ? "in it goes" : "well thrown");
  if (closing) test.moment = "deciding";
  if (closing) adjust(test, "Holders", "target", -sighting.holders.length);
  if (itemOf(trapOf(table, buster, sighting)?.name ?? "")?.clings) adjust(test, "Improved trap", "target", -1);
  else if (!closing && effectOn(table, sighting.id, "flying")) adjust(test, "It is aloft", "target", 1);
  return test;
}

/** A Class VII bursts most traps, until what lets it in has been stopped. */
function* snapShut(play: Play<State>, gear: Gear, ghost: Ghost, sighting: Sighting): Rule {
  play.say(ALL, () => `The trap snaps shut on ${sighting.name}.`, {
    rule: "trapping",
    voice: "story",
    moment: "caught",
  });
  const mighty = ghost.class === "VII" && !sighting.sourceStopped;
  if (!mighty || (yield* staysTrapped(sighting.name, powerOf(ghost))) === "success") {
    meetFate(play, ghost, "trapped");
    return append(gear, "caught", ghost.id);
  }
  release(sighting);
  sighting.trap = null;
  sighting.class = ghost.class;
  addEffect(play, { kind: "failed", on: gear.id, unit: "lasting" });
  const told = `It bursts open again, in pieces. No trap will hold ${sighting.name} until you stop whatever lets it in.`;
  play.say(ALL, told, { rule: "metaspectres", sums: "It is Class VII." });
}

function* scatter({ seat }: Play<State>): Rule {
  yield* roll({
    by: seat,
    to: ALL,
    label: "The trap goes wide",
    rule: "trapping",
    pools: [{ count: 1, sides: 100 }],
    tell: ({ total }) => (total <= 50 ? "it overshoots" : "it falls short"),
  });
}

function* workTrap(play: Play<State>, gear: Gear, ghost: Ghost, sighting: Sighting, scored: number): Rule {
  const closing = isClosing(play.state, sighting);
  if (!closing && scored === 0) return yield* scatter(play);
  sighting.trap = gear.id;
  if (closing) sighting.closing = Math.min(TO_CLOSE, sighting.closing + scored);
  const throwIsEnough = play.state.options.trap === "throw" && scored > 0;
  if (sighting.closing >= TO_CLOSE || throwIsEnough) return yield* snapShut(play, gear, ghost, sighting);
  if (!closing) return play.say(ALL, () => `The trap slides under ${sighting.name}.`, { rule: "trapping" });
  const drawn = scored === 0 ? "will not be drawn down" : sighting.closing > 1 ? "is all but in" : "is dragged lower";
  const sums = `Closing: ${sighting.closing} of ${TO_CLOSE}.`;
  play.say(ALL, () => `${sighting.name} ${drawn}.`, { rule: "trapping", sums });
}

/** The odds of keeping a Class VII suppose this Power, until its own has been read. */
const LIKELY_CLASS_VII = 20;

export const trap = busterAction<{ ghost: string; pool: number }>({
  id: "trap",
  label: "Work the trap",
  hint: "Throw it under a held ghost, then close it.",
  rule: "trapping",
  blocked: (view, buster) => whyNotNow(view, buster, "fight", "trap"),
  form: (view, buster) => ({
    ghost: pickField("Under", targetsOf(view, buster, "trap")),
    pool: poolField(view, buster, "Athletics"),
  }),
  odds(view, buster, { ghost, pool }) {
    const sighting = sightingOf(view, ghost);
    if (!sighting) return [];
    const count = (): Rule<number> => rollSuccesses(trapTest(view, buster, sighting, pool));
    const now = isClosing(view, sighting) ? chanceOf(count, undefined, TO_CLOSE - sighting.closing) : chanceOf(count);
    if (sighting.class !== "VII" || sighting.sourceStopped) return [now];
    const power = sighting.power ?? LIKELY_CLASS_VII;
    return [now, forecast(() => staysTrapped(sighting.name, power), PASSING, "To keep it inside:")];
  },
  *run(play, buster, { ghost: id, pool }) {
    const { state } = play;
    const [sighting, ghost] = [sightingOf(state, id), ghostOf(state, id)];
    const gear = sighting && trapOf(state, buster, sighting);
    if (sighting && ghost && gear) {
      buster.actionUsed += pool;
      const scored = yield* rollSuccesses(trapTest(state, buster, sighting, pool));
      yield* workTrap(play, gear, ghost, sighting, scored);
    } else if (sighting) sighting.trap = null;
    yield* endGo(play, buster);
  },
});

export function emptyTrap(play: Play<State>, buster: Buster, trap: string): void {
  const { state } = play;
  for (const id of findById(buster.gear, trap)?.caught.splice(0) ?? []) {
    const ghost = ghostOf(state, id);
    if (!ghost) continue;
    ghost.room = buster.room;
    locate(state, ghost).fate = null;
    play.say(ALL, () => `${nameOf(state, id)} slips out of the trap.`, { rule: "containment-trap" });
    manifest(play, ghost);
  }
}

export const openTrap = busterAction<{ trap: string }>({
  id: "open-trap",
  label: "Open a full trap",
  rule: "containment-trap",
  blocked: (view, buster) => whyNotNow(view, buster, "site") ?? whyNone(fullTraps(buster), "Your traps are empty."),
  form: (_, buster) => ({ trap: pickAmong("Trap", fullTraps(buster)) }),
  confirm: () => "Whatever is inside will get out.",
  *run(play, buster, input) {
    emptyTrap(play, buster, input.trap);
    yield* endGo(play, buster);
  },
});
