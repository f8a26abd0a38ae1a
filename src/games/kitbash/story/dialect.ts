import type { Dialect, Member, Staging, TestRules } from "../../../adventure/dialect.ts";
import { isRunning, type Running } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import type { Forecast } from "../../../engine/odds.ts";
import { isKeyOf } from "../../../engine/records.ts";
import type { Play } from "../../../engine/rule.ts";
import { capitalised, dollars } from "../../../engine/words.ts";
import { classification, whyFileFull } from "../actions/ghosts/file.ts";
import { bringOnFoe, openTheJob } from "../actions/job/cast.ts";
import { goHome } from "../actions/job/pay.ts";
import { abilitiesInWords, win } from "../actions/job/quarry.ts";
import { plainTask, testChoice } from "../actions/tests.ts";
import { OUTCOMES, RESULTS } from "../catalogue/terms.ts";
import { handOf, usualEffort } from "../checks/hand.ts";
import { passOdds } from "../checks/odds.ts";
import { ghostKind } from "../sheets/kinds.ts";
import type { State } from "../state/schema.ts";
import { whyNotMyTurn } from "../view/fighters.ts";
import { isQuiet, myBuster, openJob, quarryOf } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { CONDITIONS } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { FIELDS, type Foe, jobBook, type Test, testSchema } from "./fields.ts";
import { foesAt } from "./foes.ts";
import { gainOf, looseEnds, reopenLeads } from "./leads.ts";

const ROLES = {
  client: "who has hired the crew",
  site: "where the job is",
  fee: "the fee as it stands",
  franchise: "the crew's firm",
  ghost: "the name of the job's ghost",
  motive: "why it haunts",
  class: "its Class and Description",
  abilities: "its Supernatural Abilities",
};

export function rolesOf(state: State): Record<keyof typeof ROLES, string> {
  const script = state.script ? jobBook(state.script).script : undefined;
  const ghost = quarryOf(state);
  return {
    client: script?.client || "the client",
    site: script?.site || "the building",
    fee: dollars(openJob(state)?.fee ?? script?.fee ?? 0),
    franchise: state.franchise.name,
    ghost: ghost?.name ?? "the ghost",
    motive: ghost?.motive ?? "",
    class: ghost ? classification(ghost) : "haunting",
    abilities: ghost ? abilitiesInWords(ghost) : "powers unknown",
  };
}

function crewOf({ busters }: View): Member[] {
  return busters.filter(({ seat }) => seat).map(({ id, name, seat }) => ({ id, name, seat }));
}

/** The runner calls a game's hooks only while a story is under way. */
const running = (play: Play<State>) => play as Play<Running<State>>;

const testRules: Omit<TestRules<State, View, Test>, "schema"> = {
  describe: ({ attribute }: Test) => capitalised(attribute),
  odds({ view, seat }, test: Test) {
    const [buster, task] = [myBuster(view, seat), plainTask(test)];
    const { action, stress } = handOf(view, buster, task, usualEffort(buster, task));
    return passOdds(action, stress)[0] as Forecast;
  },
  run: testChoice,
};

export const staging: Staging<View> = {
  unused: {},
  outcomes: OUTCOMES,
  test: testRules,
  travel: "together",
  partyIn: crewOf,
  whyNotBegin: whyFileFull,
  whyNotAct: (seen) => (isQuiet(seen.view) ? whyNotMyTurn(seen) : "Deal with the ghost first."),
};

export const dialect: Dialect<State, View> = {
  ...staging,
  fields: FIELDS,
  sheets: { foes: ghostKind },
  roles: ROLES,
  conditions: CONDITIONS,
  effects: EFFECTS,
  test: { ...testRules, schema: testSchema },

  party: crewOf,
  fillRoles: rolesOf,
  isCalm: isQuiet,

  open: (play) => openTheJob(dialect, running(play)),
  arrive(play, place) {
    const { state } = play;
    if (!isRunning(state) || !state.story.automatic || openJob(state)?.stage !== "legwork") return;
    for (const foe of foesAt(state, place.id)) bringOnFoe(dialect, running(play), foe);
  },
  learnClue(play, clue) {
    const { story, script } = running(play).state;
    const job = openJob(play.state);
    if (job) win(play, job, gainOf(script, clue), findById(story.clues, clue.id)?.text);
  },
  bringOn: (play, foe) => bringOnFoe(dialect, running(play), foe as Foe),
  looseEnds,
  retry: ({ state }, place) => reopenLeads(state, place),
  conclude: (play, outcome = "") => goHome(play, isKeyOf(RESULTS, outcome) ? outcome : "closed"),
};
