import { meet } from "../../../adventure/running/people.ts";
import { isRunning, newProgress, type Running } from "../../../adventure/state.ts";
import type { Action } from "../../../engine/action.ts";
import { choicesAmong } from "../../../engine/fields.ts";
import { blankPickField, numberField, pickOf, picksField, textField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { whyNone } from "../../../engine/kit/reasons.ts";
import { byId, findById, idsOf } from "../../../engine/lists.ts";
import { namesake, withoutNamesakes } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { LENGTHS, MOST_IN_CAST, MOST_RESIDENTS, PAIR } from "../state/bounds.ts";
import { endingOf, everybody, type Newcomer, presentGhosts, residentsWanted, shuffleOf } from "../state/house.ts";
import type { Person, State } from "../state/schema.ts";
import { dialect, moveInWritten } from "../story/dialect.ts";
import { asNewcomer, peopleOf, stillToCome } from "../story/people.ts";
import { runningIn, type View, whyNotHaunted, yetToMoveIn } from "../view/view.ts";
import { sendAway, welcome } from "./house.ts";

function describePerson({ who, joy, fear }: Person): { hint: string } {
  return { hint: [who, `Joy\u00a0${joy},\u00a0Fear\u00a0${fear}`].filter(Boolean).join(" · ") };
}

function whyOverAtOnce(household: readonly Person[]): string | undefined {
  const ending = endingOf(household);
  if (!ending) return undefined;
  return `Everybody would have ${ending === "passed-on" ? "Joy" : "Fear"} ${PAIR}, and the story would be over at once.`;
}

/** Those who could move in: the adventure's people, by their parts' ids, and then the cast. */
export function newcomers(view: View): Newcomer[] {
  const script = runningIn(view)?.script;
  const written = stillToCome(script, view.residents).map((one) => ({ ...asNewcomer(view, one), id: one.id }));
  return withoutNamesakes([...written, ...withoutNamesakes(yetToMoveIn(view), script?.people ?? [])], view.residents);
}

export const openHouse: Action<State, View, { residents: string[]; house: string }> = {
  id: "open-house",
  label: "Open the house",
  by: "gm",
  rule: "residents",
  starts: "The story",
  blocked({ view }) {
    if (view.phase !== "empty") return "The house is already lived in.";
    if (presentGhosts(view).length === 0) return "Wait for at least one ghost to sit down.";
    return view.cast.length < residentsWanted(view) ? "The cast is too small. Write another Resident." : undefined;
  },
  form({ view }) {
    const wanted = residentsWanted(view);
    const initial = idsOf(view.cast.slice(0, wanted));
    const choices = choicesAmong(view.cast, describePerson);
    return {
      residents: picksField("Who lives here?", choices, { rule: "cast", min: wanted, max: wanted, initial }),
      house: textField("What sort of house is it?", LENGTHS.story, { advanced: true }),
    };
  },
  objection: ({ view }, { residents }) => whyOverAtOnce(residents.map((id) => byId(view.cast, id))),
  apply(play, { residents, house }) {
    const { state } = play;
    Object.assign(state, { phase: "haunted", residents: [], story: null, script: null, progress: newProgress() });
    play.say(ALL, "The house at dusk", { voice: "scene" });
    narrate(play, house);
    for (const id of residents) welcome(play, byId(state.cast, id));
    state.shuffle ||= shuffleOf(state);
  },
};

export const RESIDENT_FIELDS = {
  name: textField("Name", LENGTHS.name, { required: true }),
  who: textField("Who are they?", LENGTHS.who),
  sorrow: textField("Why are they sad?", LENGTHS.sorrow, { long: true }),
  look: pickOf(
    "Drawn as",
    { child: "A child", youth: "Young", tall: "Tall", round: "Round", elder: "Old" },
    { initial: "tall" },
  ),
  joy: numberField("Joy", 0, PAIR, { hint: "The rest of the six is Sadness.", initial: 2 }),
  fear: numberField("Fear", 0, PAIR, { hint: "The rest of the six is Courage.", initial: 3 }),
};

export const writeResident: Action<State, View, Omit<Person, "id">> = {
  id: "write-resident",
  label: "Write a Resident",
  hint: "They join the cast, ready to move in.",
  by: "gm",
  rule: "cast",
  blocked: ({ view }) =>
    view.cast.length < MOST_IN_CAST ? undefined : `The cast is full at ${MOST_IN_CAST}. Remove somebody first.`,
  form: () => RESIDENT_FIELDS,
  objection({ view }, { name }) {
    const taken = namesake(name, everybody(view));
    return taken && `There is already somebody called ${taken.name}. Choose another name.`;
  },
  apply(play, person) {
    play.state.cast.unshift({ id: play.newId(), ...person });
    play.say(GM_ONLY, `${person.name} joins the cast.`);
  },
};

export const moveIn: Action<State, View, { person: string }> = {
  id: "move-in",
  label: "Somebody moves in",
  by: "gm",
  rule: "cast-change",
  blocked({ view }) {
    if (view.phase !== "haunted") return whyNotHaunted(view);
    if (view.residents.length >= MOST_RESIDENTS) return "Every room is taken.";
    return whyNone(newcomers(view), "The whole cast lives here. Write another Resident.");
  },
  form: ({ view }) => ({ person: blankPickField("Who?", choicesAmong(newcomers(view), describePerson)) }),
  objection: ({ view }, { person }) => whyOverAtOnce([...view.residents, byId(newcomers(view), person)]),
  apply(play, { person }) {
    const { state } = play;
    const written = findById(peopleOf(state.script), person);
    if (!written || !isRunning(state)) welcome(play, byId(state.cast, person));
    else if (findById(state.story.people, person)) moveInWritten(play, written);
    else meet(dialect, play as Play<Running<State>>, written, state.story.automatic);
  },
};

export const moveOut: Action<State, View, { resident: string }> = {
  id: "move-out",
  label: "Somebody moves out",
  by: "gm",
  rule: "cast-change",
  blocked: ({ view }) => whyNotHaunted(view) ?? (view.residents.length > 1 ? undefined : "Somebody has to live here."),
  form({ view: { residents } }) {
    const choices = choicesAmong(residents, (leaver) => ({
      ...describePerson(leaver),
      blocked: whyOverAtOnce(residents.filter((other) => other !== leaver)),
    }));
    return { resident: blankPickField("Who?", choices) };
  },
  confirm({ view }, { resident }) {
    const { name, who, sorrow } = byId(view.residents, resident);
    const kept = [...view.cast, ...peopleOf(view.backstage?.script)].some(
      (one) => one.name === name && one.who === who && one.sorrow === sorrow,
    );
    return kept ? undefined : `What is written of ${name} here is not in the cast, and will leave with them.`;
  },
  apply: (play, { resident }) => sendAway(play, byId(play.state.residents, resident)),
};
