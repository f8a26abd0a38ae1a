import * as z from "zod";
import { LIMITS } from "../../../../adventure/format.ts";
import { beginStory } from "../../../../adventure/running/begin.ts";
import { reachOutcome } from "../../../../adventure/running/endings.ts";
import { compose } from "../../../../adventure/running/text.ts";
import { schemasOf } from "../../../../adventure/schema.ts";
import type { Action } from "../../../../engine/action.ts";
import {
  dataField,
  nameField,
  numberField,
  pickAmong,
  proseField,
  textField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { narrate } from "../../../../engine/kit/narration.ts";
import { prose } from "../../../../engine/kit/schema.ts";
import { ALL } from "../../../../engine/seat.ts";
import { LONGEST_LINE } from "../../catalogue/limits.ts";
import { feeEarned, onSite, outcomeOf } from "../../state/job.ts";
import { whereIs } from "../../state/names.ts";
import type { State } from "../../state/schema.ts";
import { allRooms } from "../../state/script.ts";
import { dialect } from "../../story/dialect.ts";
import { USUAL_FEE } from "../../story/fields.ts";
import { fillRoles, TELLER } from "../../story/teller.ts";
import type { View } from "../../view/view.ts";
import { endBeat } from "../fight/flow.ts";
import { whyFighting } from "../gates.ts";
import { payInWords, settleUp } from "./job.ts";
import { whyNoSite } from "./staging.ts";

interface Call {
  title: string;
  client: string;
  brief: string;
  fee: number;
  storm: boolean;
}

/** An adventure of one room, for the GM to add to in play. */
export const newJob: Action<State, View, Call> = {
  id: "new-job",
  label: "Open a job of your own",
  by: "gm",
  rule: "ledger",
  starts: "A job",
  blocked: ({ view }) => (onSite(view) ? "Close this job first." : undefined),
  form: () => ({
    title: nameField("Title"),
    client: textField("Client", LONGEST_LINE),
    brief: proseField("What the client says"),
    fee: numberField("Fee, in dollars", 0, 10_000_000, { initial: USUAL_FEE }),
    storm: toggleField("A storm is blowing", { advanced: true }),
  }),
  apply(play, { title, brief, ...terms }) {
    const fields = { name: title, pitch: brief, ...terms, places: [{ name: "Entrance" }] };
    const adventure = schemasOf(dialect).adventure.parse(fields);
    beginStory(dialect, play, { adventure, automatic: false, seed: play.state.memory.seed });
    if (terms.client) play.say(ALL, `The client is ${terms.client}.`);
  },
};

export const closeJob: Action<State, View, { paid: number; words: string }> = {
  id: "close-job",
  label: "Close the job",
  hint: "Send the bill and empty the traps.",
  by: "gm",
  rule: "ledger",
  starts: "The end of the job",
  blocked: ({ view }) => whyFighting(view) ?? (onSite(view) ? undefined : "No job is open."),
  form: ({ view }) => ({
    paid: numberField("The client pays", 0, 10_000_000, { initial: feeEarned(view) }),
    words: textField("Last words, after the adventure's own ending", LONGEST_LINE),
  }),
  *run(play, { paid, words }) {
    const { state } = play;
    const agreed = state.job?.fee ?? 0;
    yield* reachOutcome(dialect, play, outcomeOf(state));
    // The ending may have changed the fee.
    const owed = paid > 0 ? Math.max(0, paid + (state.job?.fee ?? 0) - agreed) : 0;
    settleUp(play, owed, `${words} ${payInWords(state, owed)}`.trim());
  },
};

const wordingsSchema = z
  .array(prose)
  .min(1)
  .max(10 * LIMITS.variants);

/** How the automated GM narrates, so that a table hears every wording before it hears one again. */
export const portend: Action<State, View, { wordings: readonly string[]; room: string }> = {
  id: "portend",
  label: "Tell the next of several omens",
  by: "gm",
  blocked: (seen) => whyNoSite(seen) ?? whyFighting(seen.view),
  form: ({ view }) => ({
    wordings: dataField<readonly string[]>("Wordings", wordingsSchema, () => [
      ["It grows cold in {place}.", "A door shuts."],
    ]),
    room: pickAmong("In", allRooms(view)),
  }),
  apply(play, { wordings, room }) {
    const { state } = play;
    const roles = () => ({ ...fillRoles(state), place: whereIs(state, room) });
    narrate(play, compose({ ...TELLER, fillRoles: roles }, state, wordings));
    endBeat(state);
  },
};
