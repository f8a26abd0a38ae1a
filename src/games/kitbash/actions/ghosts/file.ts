import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, type PickField } from "../../../../engine/fields.ts";
import { blankPickField, dataField, picksField, toggleField } from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, removeById } from "../../../../engine/lists.ts";
import { distinctName } from "../../../../engine/names.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { BESTIARY } from "../../catalogue/bestiary.ts";
import { className, STATUSES } from "../../catalogue/terms.ts";
import { newGhost, suggestedReturn } from "../../sheets/ghost.ts";
import { type GhostSheet, ghostSheet } from "../../sheets/schemas.ts";
import { MOST } from "../../state/bounds.ts";
import type { Ghost, State } from "../../state/schema.ts";
import { characters, quarryOf } from "../../view/lookups.ts";
import type { SeenGhost, View } from "../../view/view.ts";
import { wordsField } from "../fields.ts";
import { advanceFight } from "../fight/rounds.ts";
import { noticeArrival } from "../job/quarry.ts";
import { makeWhole } from "./pke.ts";

export function whyFileFull({ ghosts }: View): string | undefined {
  if (ghosts.length < MOST.ghosts) return undefined;
  return `The file holds ${MOST.ghosts} ghosts. The GM must remove one first.`;
}

export function classification({ record }: Pick<SeenGhost, "record">): string {
  return [className(record.class), record.description, record.intensity && `(${record.intensity})`]
    .filter(Boolean)
    .join(" ");
}

export function manifest(play: Play<State>, ghost: Ghost, words = ""): void {
  const back = ghost.status === "dissipated";
  if (ghost.status !== "hidden" || ghost.ectoplasm === 0) makeWhole(ghost);
  ghost.name = distinctName(ghost.name, characters(play.state));
  noticeArrival(play, ghost);
  ghost.status = "present";
  narrate(play, words);
  const sums = `${classification(ghost)}, PKE ${ghost.pke}, Ectoplasm ${ghost.ectoplasm}.`;
  if (back) play.say(ALL, `${ghost.name} has pulled itself together.`, { rule: "return", sums });
  else play.say(ALL, `${ghost.name} appears.`, { sums });
  advanceFight(play);
}

export const addGhost: Action<State, View, { sheet: GhostSheet; appears: boolean; words?: string }> = {
  id: "add-ghost",
  label: "Add a ghost",
  by: "gm",
  rule: "ghost",
  blocked: ({ view }) => whyFileFull(view),
  form: () => ({
    sheet: dataField("Ghost", ghostSheet, () => BESTIARY),
    appears: toggleField("It appears at once"),
    words: ({ appears }) => (appears ? wordsField : undefined),
  }),
  apply(play, { sheet, appears, words }) {
    const ghost = newGhost(sheet, play.newId(), play.state.ghosts);
    play.state.ghosts.push(ghost);
    if (appears) manifest(play, ghost, words);
    else play.say(GM_ONLY, `${ghost.name} is on file, out of sight.`);
  },
};

function offstage({ ghosts }: View): SeenGhost[] {
  return ghosts.filter(({ status }) => status !== "present");
}

export function fileField(ghosts: SeenGhost[]): PickField {
  const choices = choicesAmong(ghosts, ({ status }) => ({ hint: STATUSES[status] }));
  return blankPickField("Ghost", choices);
}

const whyNoneOffstage = (view: View): string | undefined => whyNone(offstage(view), "No ghost is waiting on file.");

export const bringOn: Action<State, View, { ghost: string }> = {
  id: "bring-on",
  label: "Bring it on",
  hint: "One that has been here before comes back whole.",
  by: "gm",
  rule: "return",
  blocked: ({ view }) => whyNoneOffstage(view),
  form: ({ view }) => ({ ghost: fileField(offstage(view)) }),
  apply: (play, { ghost }) => manifest(play, byId(play.state.ghosts, ghost)),
};

export const removeGhost: Action<State, View, { ghost: string }> = {
  id: "remove-ghost",
  label: "Remove from the file",
  by: "gm",
  blocked: ({ view }) => whyNoneOffstage(view),
  form: ({ view }) => ({ ghost: fileField(offstage(view)) }),
  confirm({ view }, { ghost }) {
    const leaves = `${byId(view.ghosts, ghost).name}'s record will leave this table.`;
    return quarryOf(view)?.id === ghost
      ? `${leaves} It is the job's ghost: the next one to appear takes its place, and until then the job pays nothing.`
      : leaves;
  },
  apply(play, { ghost }) {
    play.say(GM_ONLY, `${byId(play.state.ghosts, ghost).name} is taken off the file.`);
    removeById(play.state.ghosts, ghost);
  },
};

function secretsOf({ abilities, motive, motiveKnown, returnsKnown }: SeenGhost): Choice[] {
  return [
    ...(motive && !motiveKnown ? [{ value: "motive", label: "Its motive" }] : []),
    ...(returnsKnown ? [] : [{ value: "returns", label: "When it returns" }]),
    ...choicesAmong(abilities.filter(({ known }) => !known)),
  ];
}

function withSecrets({ ghosts }: View): SeenGhost[] {
  return ghosts.filter((ghost) => secretsOf(ghost).length > 0);
}

export const reveal: Action<State, View, { ghost: string; secrets: string[] }> = {
  id: "reveal",
  label: "Reveal",
  hint: "Tell the crew what they have found out.",
  by: "gm",
  rule: "secrets",
  blocked: ({ view }) => whyNone(withSecrets(view), "No ghost has a secret left."),
  form: ({ view }) => ({
    ghost: fileField(withSecrets(view)),
    secrets: ({ ghost }) => picksField("What they learn", secretsOf(byId(view.ghosts, ghost)), { min: 1 }),
  }),
  apply(play, input) {
    const ghost = byId(play.state.ghosts, input.ghost);
    for (const secret of input.secrets) {
      if (secret === "motive") {
        ghost.motiveKnown = true;
        play.say(ALL, `Why ${ghost.name} haunts: ${ghost.motive}`);
      } else if (secret === "returns") {
        ghost.returnsKnown = true;
        ghost.returns ||= suggestedReturn(ghost);
        play.say(ALL, `When ${ghost.name} returns, once dissipated: ${ghost.returns}`, { rule: "return" });
      } else {
        const ability = byId(ghost.abilities, secret);
        ability.known = true;
        play.say(ALL, `${ghost.name} has ${ability.name} ${ability.dice}.`);
      }
    }
  },
};
