import type { Action, Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { pickAmong, pickField, textField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { seatOf } from "../../../../engine/kit/seats.ts";
import { byId, findById, removeById } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { plural } from "../../../../engine/words.ts";
import { NONE } from "../../checks/modifiers.ts";
import type { Drive, Ghost } from "../../state/ghost.ts";
import { LONGEST, MOST } from "../../state/parts.ts";
import type { State } from "../../state/state.ts";
import { drivesOf, lastMinutes } from "../../state/stats.ts";
import { lingering, lingers } from "../../state/whereabouts.ts";
import type { View } from "../../view/view.ts";
import { loseVitality } from "../harm.ts";
import { confide } from "../telling.ts";

/** The price of a Drive falls due when the ghost's scene is over. */
export function payForDrive(play: Play<State>, ghost: Ghost): void {
  if (ghost.calling && lingers(ghost)) loseVitality(play, ghost, "burnt up in the service of its Drive", "drive-call");
  ghost.calling = "";
}

function giveDrive(play: Play<State>, ghost: Ghost, goal: string, emotion: string): void {
  ghost.generated = false;
  ghost.drives.push({ id: play.newId(), goal, emotion, fulfilled: false });
  ghost.idle = 0;
  confide(play, ghost, () => `${ghost.name} has a new Drive: ${goal}.`, "drives", {
    others: `${ghost.name} has a new Drive.`,
  });
}

function whyNoMoreDrives(ghost: Ghost | undefined): string | undefined {
  if (!ghost || ghost.drives.length < MOST.drivesEver) return undefined;
  return `A sheet holds ${MOST.drivesEver} Drives. The GM must remove an old one first.`;
}

function anchors(ghost: Ghost | undefined) {
  return choicesAmong(ghost?.emotions.filter(({ rank }) => rank > 0) ?? []);
}

interface Afterwards {
  choice: "end" | "stay";
  goal?: string;
  emotion?: string;
}

export const afterwards: Question<View, { ghost: string; offered?: string }, Afterwards> = {
  id: "afterwards",
  rule: "last-minutes",
  title: () => "Nothing holds you here any longer. Do you go?",
  form({ view, about }) {
    const ghost = findById(view.ghosts, about.ghost);
    const emotions = anchors(ghost);
    const blocked = whyNone(emotions, "You have no Emotion to hang it on.") ?? whyNoMoreDrives(ghost);
    return {
      choice: pickField<Afterwards["choice"]>(
        "You",
        [
          { value: "end", label: "Take your last minutes", hint: "Emotions and Intensity double, and then you end" },
          { value: "stay", label: "Find a new Drive", hint: about.offered, blocked },
        ],
        { initial: about.offered && !blocked ? "stay" : "end" },
      ),
      goal: ({ choice }) =>
        choice === "stay"
          ? textField("What keeps you now?", LONGEST.phrase, { required: true, initial: about.offered })
          : undefined,
      emotion: ({ choice }) => (choice === "stay" ? pickField("Out of which Emotion?", emotions) : undefined),
    };
  },
  confirm: (_, { choice }) => (choice === "end" ? "After these minutes your ghost ends for good." : undefined),
};

function driveChoices(ghost: Ghost) {
  return ghost.drives.filter(({ fulfilled }) => !fulfilled).map(({ id, goal }) => ({ value: id, label: goal }));
}

function driven(view: View): Ghost[] {
  return lingering(view).filter((ghost) => driveChoices(ghost).length > 0);
}

/** `offered` is a new Drive that the story suggests, should this be the last. */
export function* fulfilDrive(play: Play<State>, ghost: Ghost, drive: Drive, offered?: string): Rule {
  drive.fulfilled = true;
  ghost.idle = 0;
  const member = findById(play.state.plot?.cast ?? [], ghost.id);
  if (member) member.won = true;
  play.say(ALL, `${ghost.name} has fulfilled a Drive: ${drive.goal}.`, { rule: "drives" });
  if (drivesOf(ghost).length > 0 || ghost.fate !== "here") return;
  const { goal, emotion } = yield* ask(afterwards, seatOf(ghost), { ghost: ghost.id, ...(offered && { offered }) });
  if (goal !== undefined && emotion !== undefined) return giveDrive(play, ghost, goal, emotion);
  ghost.fate = "last-minutes";
  const text = `${ghost.name} blazes at twice its strength`;
  const minutes = plural(lastMinutes(ghost), "minute");
  confide(play, ghost, () => `${text}, with about ${minutes} left.`, "last-minutes", {
    others: `${text}, with minutes left.`,
  });
}

export const fulfil: Action<State, View, { ghost: string; drive: string }> = {
  id: "fulfil",
  label: "Fulfil a Drive",
  by: "gm",
  rule: "last-minutes",
  blocked: ({ view }) => whyNone(driven(view), "No ghost has a Drive to fulfil."),
  form: ({ view }) => ({
    ghost: pickAmong("Whose?", driven(view)),
    drive: ({ ghost }) => pickField("Which Drive?", driveChoices(byId(view.ghosts, ghost))),
  }),
  run(play, input) {
    const ghost = byId(play.state.ghosts, input.ghost);
    return fulfilDrive(play, ghost, byId(ghost.drives, input.drive));
  },
};

function drivable(view: View): Ghost[] {
  return view.ghosts.filter((ghost) => ghost.fate === "here" && anchors(ghost).length > 0);
}

export const changeDrive: Action<State, View, { ghost: string; goal: string; emotion: string; replaces: string }> = {
  id: "change-drive",
  label: "Add or replace a Drive",
  by: "gm",
  rule: "drives",
  blocked: ({ view }) => whyNone(drivable(view), "There is no ghost to give one to."),
  form: ({ view }) => ({
    ghost: pickAmong("For whom?", drivable(view)),
    goal: textField("The goal", LONGEST.phrase, { required: true }),
    emotion: ({ ghost }) => pickField("Out of which Emotion?", anchors(byId(view.ghosts, ghost))),
    replaces({ ghost }) {
      const one = byId(view.ghosts, ghost);
      const open = driveChoices(one);
      const blocked = open.length >= MOST.drives ? `A ghost has at most ${MOST.drives} Drives.` : whyNoMoreDrives(one);
      return pickField("In place of", [{ value: NONE, label: "Nothing", blocked }, ...open]);
    },
  }),
  apply(play, { ghost: id, goal, emotion, replaces }) {
    const ghost = byId(play.state.ghosts, id);
    const old = findById(ghost.drives, replaces);
    if (old) confide(play, ghost, () => `${ghost.name} gives up a Drive: ${old.goal}.`, "drives");
    removeById(ghost.drives, replaces);
    giveDrive(play, ghost, goal, emotion);
  },
};

export const markStep: Action<State, View, { ghost: string }> = {
  id: "mark-step",
  label: "Mark a step towards a Drive",
  hint: "A whole moon without one costs 1 Vitality.",
  by: "gm",
  rule: "moon",
  blocked: ({ view }) => whyNone(driven(view), "No ghost has a Drive."),
  form: ({ view }) => ({ ghost: pickAmong("Whose?", driven(view)) }),
  apply(play, { ghost: id }) {
    const ghost = byId(play.state.ghosts, id);
    ghost.idle = 0;
    play.say(ALL, `${ghost.name} is a step nearer to its Drive.`, { rule: "moon" });
  },
};
