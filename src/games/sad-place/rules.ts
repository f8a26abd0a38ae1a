import { type StoryGame, storyOffers, withAdventures } from "../../adventure/game.ts";
import { carryOn } from "../../adventure/running/carry-on.ts";
import type { Offers } from "../../engine/game.ts";
import { clone } from "../../engine/json.ts";
import { isKeyOf } from "../../engine/records.ts";
import type { Play, Rule } from "../../engine/rule.ts";
import { GM } from "../../engine/seat.ts";
import { newHouse, remember, showEpilogue, tellEpilogue } from "./actions/ending.ts";
import { HAUNTS, hauntAction, type Narrator, pickForChoice } from "./actions/haunt.ts";
import { checkEnding, reopen } from "./actions/house.ts";
import { moveIn, moveOut, openHouse, writeResident } from "./actions/household.ts";
import { addToStory, setScene, setSceneIn, showArc, tellTurningPoint } from "./actions/narration.ts";
import { development, repercussion } from "./actions/picks.ts";
import { CAST } from "./catalogue/cast.ts";
import { ORDERS } from "./catalogue/orders.ts";
import { CHECKS } from "./checks.ts";
import { cover } from "./cover.ts";
import { NOTES } from "./notes.ts";
import { emptyHouse, everybody, newGhost } from "./state/house.ts";
import { fromVersion1 } from "./state/migration.ts";
import { OPTIONS, type Options } from "./state/options.ts";
import { type State, schema } from "./state/schema.ts";
import { tellArc } from "./story/arcs.ts";
import { dialect, staging } from "./story/dialect.ts";
import { type View, view } from "./view/view.ts";

function tellArcs(play: Play<State>): void {
  if (play.state.story?.automatic) for (const resident of play.state.residents) tellArc(play, resident, true);
}

/** The house is judged last, when the story has told all that came of the action. */
function* tellStory(play: Play<State>, narrator?: Narrator): Rule {
  yield* pickForChoice(play, narrator);
  tellArcs(play);
  yield* carryOn(dialect, play);
  tellArcs(play);
  checkEnding(play);
}

const own: Offers<View, Options> = {
  ...cover,
  options: OPTIONS,
  rules: NOTES,
  questions: [repercussion, development],
  orders: ORDERS,
  awaits: ({ phase }) => (phase === "empty" ? [GM] : []),
};

export const offers = storyOffers(own, staging);

const game = withAdventures<State, View, Options>(
  {
    ...own,
    version: 2,
    migrations: { 1: fromVersion1 },
    schema,
    actions: [
      ...Object.values(HAUNTS),
      openHouse,
      writeResident,
      moveIn,
      moveOut,
      setScene,
      setSceneIn,
      addToStory,
      tellTurningPoint,
      showArc,
      remember,
      tellEpilogue,
      showEpilogue,
      newHouse,
    ],
    checks: CHECKS,
    setup: (options) => ({ ...emptyHouse(options), cast: CAST.map(clone) }),
    join({ state, seat }, name) {
      state.ghosts.push(newGhost(seat, name));
    },
    leave({ state, seat }) {
      for (const ghost of state.ghosts) if (ghost.id === seat) ghost.present = false;
    },
    rename({ state, seat }, name) {
      for (const ghost of state.ghosts) if (ghost.id === seat) ghost.name = name;
    },
    valueNames: {
      pending: "modifier on the next roll",
      positive: "modifier on the next positive influence",
      negative: "modifier on the next negative influence",
    },
    settle(play, paused) {
      reopen(play);
      if (!paused) checkEnding(play);
    },
    characters: everybody,
    view,
  },
  dialect,
);

export function narratedBy(narrator?: Narrator): StoryGame<State, View, Options> {
  return {
    ...game,
    actions: game.actions.map((action) => (isKeyOf(HAUNTS, action.id) ? hauntAction(action.id, narrator) : action)),
    after: (play) => (play.state.story ? tellStory(play, narrator) : undefined),
  };
}

export const rules = narratedBy();
