import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { clone } from "../../../../engine/json.ts";
import { pickOf, picksField } from "../../../../engine/kit/fields.ts";
import { byId, namesOf } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { listed } from "../../../../engine/words.ts";
import { HOURS_A_TURN, isNight, timeOf, turnsInAMoon } from "../../state/clock.ts";
import type { Ghost } from "../../state/ghost.ts";
import type { House } from "../../state/house.ts";
import type { Facts, State } from "../../state/state.ts";
import { drivesOf } from "../../state/stats.ts";
import { playedGhosts } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { loseVitality } from "../harm.ts";
import { ageThings } from "../realms/things.ts";
import { closeScene } from "../scenes/cutting.ts";
import { ageBeings } from "./ageing.ts";
import { isDoomedByToll, planRestoration, restoreGhost, tellMending } from "./restoration.ts";

const SPANS = { turn: "", day: "A whole day", week: "A week", moon: "A moon" };
type Span = keyof typeof SPANS;

function turnsOf(house: House, span: Span): number {
  return { turn: 1, day: 2, week: 14, moon: turnsInAMoon(house) }[span];
}

/** Only a ghost with a Drive to strive for can neglect it. */
function neglectful(facts: Facts, striving: readonly string[] = []): Ghost[] {
  return playedGhosts(facts).filter((ghost) => drivesOf(ghost).length > 0 && !striving.includes(ghost.id));
}

function neglectDrive(play: Play<State>, ghost: Ghost): void {
  ghost.idle++;
  if (ghost.idle < turnsInAMoon(play.state.house)) return;
  ghost.idle = 0;
  loseVitality(play, ghost, "after a whole moon with no step towards a Drive", "moon");
}

function warnOf(ghosts: Ghost[], fate: string): string[] {
  return ghosts.length > 0 ? [`${listed(namesOf(ghosts))} ${fate}.`] : [];
}

export function* letTimePass(play: Play<State>, span: Span, striving?: readonly string[]): Rule {
  const { state } = play;
  const turns = turnsOf(state.house, span);
  closeScene(play);
  const sunTurns = isNight(state.sun) ? "The sun rises" : "The sun sets";
  const passing = span === "turn" ? sunTurns : `${SPANS[span]} passes`;
  play.say(ALL, `${passing}. It is ${timeOf(state.sun + turns)}.`, { rule: "restoration" });
  const ghosts = playedGhosts(state);
  const plans = yield* planRestoration(ghosts, turns);
  const idlers = neglectful(state, striving);
  const before = clone(ghosts);
  for (let turn = 0; turn < turns; turn++) {
    state.sun++;
    yield* ageBeings(play, turns > 2);
    for (const [at, ghost] of ghosts.entries()) {
      restoreGhost(play, ghost, plans[at] ?? {});
      if (idlers.includes(ghost)) neglectDrive(play, ghost);
      else ghost.idle = 0;
    }
  }
  for (const ghost of ghosts) tellMending(play, ghost, byId(before, ghost.id));
  ageThings(play, turns * HOURS_A_TURN);
}

export const passTime: Action<State, View, { span: Span; striving?: string[] }> = {
  id: "pass-time",
  label: "Let time pass",
  hint: "Ends the scene, and does all the upkeep.",
  by: "gm",
  rule: "restoration",
  starts: "The passing of time",
  form: ({ view }) => ({
    span: pickOf("How long?", { ...SPANS, turn: isNight(view.sun) ? "Until sunrise" : "Until sunset" }),
    striving: ({ span }) =>
      turnsOf(view.house, span) > 2 && neglectful(view).length > 0
        ? picksField("Who works towards a Drive meanwhile?", choicesAmong(neglectful(view)), { rule: "moon" })
        : undefined,
  }),
  stakes: ({ view }) =>
    view.waiting.length > 0 ? ["The scenes that are waiting end too, and the party is together again."] : [],
  confirm({ view }, { span, striving }) {
    const turns = turnsOf(view.house, span);
    const overdue = neglectful(view, striving).filter(({ idle }) => idle + turns >= turnsInAMoon(view.house));
    const going = playedGhosts(view).filter(({ fate }) => fate === "last-minutes");
    const warnings = [
      ...warnOf(overdue, "will lose 1 Vitality for good, after a moon with no step towards a Drive"),
      ...warnOf(playedGhosts(view).filter(isDoomedByToll), "will be trapped in the Ego"),
      ...warnOf(going, "will end"),
    ];
    return warnings.join(" ") || undefined;
  },
  run: (play, { span, striving }) => letTimePass(play, span, striving),
};
