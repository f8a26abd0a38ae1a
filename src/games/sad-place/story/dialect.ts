import type { Dialect, Staging } from "../../../adventure/dialect.ts";
import { holds } from "../../../adventure/running/conditions.ts";
import { meet } from "../../../adventure/running/people.ts";
import { isRunning, type Running } from "../../../adventure/state.ts";
import { LONGEST_PROSE } from "../../../engine/kit/lengths.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { findById } from "../../../engine/lists.ts";
import { namesake, withoutNamesakes } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM } from "../../../engine/seat.ts";
import { clearHouse, sendAway, welcome } from "../actions/house.ts";
import { OUTCOMES } from "../catalogue/endings.ts";
import { residentSheet } from "../sheets/resident.ts";
import { MOST_RESIDENTS } from "../state/bounds.ts";
import { endingOf, hauntingCount, householdWanted, isUndecided, presentGhosts, shuffleOf } from "../state/house.ts";
import type { State } from "../state/schema.ts";
import { type View, whoIsRemembering, whyNotHaunted } from "../view/view.ts";
import { test, testSchema } from "./choice-test.ts";
import { asNewcomer, type Fields, LIFE, peopleOf, type Written } from "./people.ts";
import { ROLES, rolesIn } from "./roles.ts";
import { CONDITIONS, EFFECTS } from "./terms.ts";

const NO_DOORS = "Ghosts go through walls, and the GM says where each scene is.";

/** The adventure's first people move in, and then those of the cast whom the table has not met. */
function fillHouse(play: Play<Running<State>>): void {
  const { state } = play;
  const { script, story, residents, cast, memory } = state;
  const isShort = (): boolean => residents.length < householdWanted(state);
  for (const person of peopleOf(script)) {
    if (isShort() && !person.secret && holds(dialect, state, person.when)) meet(dialect, play, person, story.automatic);
  }
  const free = withoutNamesakes(cast, script.people);
  for (const person of new Set([...free.filter(({ name }) => !memory.met.includes(name)), ...free])) {
    if (isShort() && !endingOf([...residents, person])) welcome(play, person);
  }
}

export function moveInWritten(play: Play<State>, person: Written): void {
  const { state } = play;
  const already = namesake(person.name, state.residents);
  if (already) already.part ||= person.id;
  else if (state.phase === "haunted" && state.residents.length < MOST_RESIDENTS) {
    welcome(play, asNewcomer(state, person));
  }
}

export const staging: Staging<View> = {
  unused: {
    foes: "Nobody here is an enemy. Make them one of the people, or tell of them in a scene.",
    doors: NO_DOORS,
    locked: NO_DOORS,
    unlock: NO_DOORS,
    end: "Only Joy or Fear ends a story. Give the ending an outcome, and it is told as the epilogue.",
  },
  outcomes: OUTCOMES,
  test,
  travel: "led",
  whyNotBegin(view) {
    if (view.phase === "haunted") return "This house is still haunted. Finish its story first.";
    const busy = whoIsRemembering(view, GM);
    return busy && `${busy} Haunt another house, to go on without them.`;
  },
  whyNotAct: ({ view }) => whyNotHaunted(view),
};

export const dialect: Dialect<State, View, Fields> = {
  ...staging,
  fields: { people: LIFE },
  naming: { of: ["people"] },
  sheets: { people: residentSheet },
  roles: ROLES,
  ownRole: "resident",
  conditions: CONDITIONS,
  effects: EFFECTS,
  test: { ...test, schema: testSchema },

  introduces: true,
  party: (state) => presentGhosts(state).map(({ id, name }) => ({ id, name, seat: id })),
  fillRoles: (state) => rolesIn(state),
  isCalm: isUndecided,

  open(play) {
    const { state } = play;
    clearHouse(state);
    state.phase = "haunted";
    if (isRunning(state)) fillHouse(play as Play<Running<State>>);
    state.shuffle ||= shuffleOf(state);
  },
  move({ state, say }, place) {
    if (state.progress.occupied.includes(place)) return;
    state.scene = { text: "", began: hauntingCount(state) };
    say(ALL, findById(state.script?.places ?? [], place)?.name ?? "", { voice: "scene", by: GM });
  },
  tellPlace(play, { name }, text) {
    const { story, script } = play.state;
    // `move` has announced every room but the first, and a house of one room has its title.
    const isFirst = story?.places.filter(({ visited }) => visited).length === 1;
    if (isFirst && script?.places[1]) play.say(ALL, name, { voice: "scene", by: GM });
    narrate(play, text, GM);
  },
  hear({ state }, text) {
    state.scene.told = text.slice(0, LONGEST_PROSE);
  },
  learnPerson: moveInWritten,
  dismiss(play, { id }) {
    const { residents } = play.state;
    const leaver = residents.find(({ part }) => part === id);
    const left = { ...play.state, residents: residents.filter((other) => other !== leaver) };
    if (leaver && isUndecided(play.state) && isUndecided(left)) sendAway(play, leaver);
  },
  conclude({ say }) {
    say(ALL, "The adventure is over, and the haunting goes on.", { voice: "ending" });
  },
};
