import type { Action } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, choicesOf } from "../../../../engine/fields.ts";
import { pickField, picksField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { idsOf } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import type { Buster } from "../../state/characters.ts";
import { conditionOf, standingBusters } from "../../state/condition.ts";
import { ghostOf, heldBy, looseGhosts } from "../../state/ghosts.ts";
import { onSite } from "../../state/job.ts";
import { busterOf } from "../../state/lookups.ts";
import { nameOf } from "../../state/names.ts";
import { acting, declaring, seatFor, whoseGo, whyNotTheirGo } from "../../state/order.ts";
import { busterAt, myBuster } from "../../state/roster.ts";
import { INTENTS, type Intent, type State } from "../../state/schema.ts";
import { inSight, type View, view } from "../../view/view.ts";
import { busterAction } from "../buster-action.ts";
import { whyNotNow, whyNotPlayable, whyOffSite } from "../gates.ts";
import { locate } from "../sightings.ts";
import { beginFight, endFight, endGo } from "./flow.ts";
import { declarable, whoseField, whyHopeless } from "./intents.ts";

export const engage = busterAction({
  id: "engage",
  label: "Start the fight",
  hint: "Everybody rolls to see who goes first.",
  rule: "initiative",
  starts: "A fight",
  reveals: true,
  blocked: (view, buster) =>
    whyNotNow(view, buster, "calm site") ?? whyNone(inSight(view, buster), "You can see no ghost here."),
  *run(play, buster) {
    const { state } = play;
    const foes = inSight(view(state, play.seat), buster).flatMap(({ value }) => ghostOf(state, value) ?? []);
    for (const ghost of foes) locate(state, ghost);
    yield* beginFight(play, idsOf(foes));
  },
});

const possibleFoes = (view: View) => [...looseGhosts(view), ...view.people.filter((one) => !conditionOf(view, one))];

export const startFight: Action<State, View, { foes: string[] }> = {
  id: "start-fight",
  label: "Start a fight",
  by: "gm",
  rule: "initiative",
  starts: "A fight",
  blocked({ view }) {
    if (!onSite(view)) return "Open a job first.";
    if (view.fight) return "A fight is already on.";
    if (standingBusters(view).length === 0) return "No buster is standing.";
    return whyNone(possibleFoes(view), "Put a ghost or a person on the site first.");
  },
  form({ view }) {
    const foes = choicesAmong(possibleFoes(view));
    return { foes: picksField("Against", foes, { min: 1, initial: foes.slice(0, 1).map(({ value }) => value) }) };
  },
  run: (play, { foes }) => beginFight(play, [...foes]),
};

export const stopFight: Action<State, View, object> = {
  id: "end-fight",
  label: "End the fight",
  by: "gm",
  blocked: ({ view }) => (view.fight ? undefined : "There is no fight."),
  apply: endFight,
};

const FOES_INTENTS: readonly Intent[] = ["attack", "power", "move", "other"];

/** Holding on is never declared: a holder's declaration is made for them. */
function intentsOf(view: View, buster: Buster | undefined): Choice<Intent>[] {
  if (!buster) return choicesOf(INTENTS).filter(({ value }) => FOES_INTENTS.includes(value));
  const why = (intent: Intent) => ({ blocked: intent === "other" ? undefined : whyHopeless(view, buster, intent) });
  return choicesOf(INTENTS, why).filter(({ value }) => value !== "hold");
}

function planInWords(state: State, who: string, deed: Intent, target: string | undefined): string {
  const plan = deed === "other" ? "has something else in mind" : `means to ${INTENTS[deed].toLowerCase()}`;
  return `${nameOf(state, who)} ${plan}${target ? ` (${nameOf(state, target)})` : ""}.`;
}

export const declare: Action<State, View, { who?: string; deed: Intent; target?: string }> = {
  id: "declare",
  label: "Declare",
  by: "anyone",
  rule: "declaring",
  blocked({ view, seat }) {
    const slot = declaring(view);
    if (!slot) return "Nobody is declaring.";
    return seat === GM || seatFor(view, slot.id) === seat ? undefined : `${nameOf(view, slot.id)} declares first.`;
  },
  form(seen) {
    const { view } = seen;
    const buster = busterOf(view, declaring(view)?.id);
    return {
      who: () => whoseField(seen, declaring(view)),
      deed: pickField("This pass", intentsOf(view, buster)),
      target({ deed }) {
        const targets = buster ? declarable(view, buster, deed) : [];
        return targets.length > 1 ? pickField("Against", targets) : undefined;
      },
    };
  },
  apply(play, { deed, target }) {
    const { state } = play;
    const slot = declaring(state);
    if (!slot) return;
    slot.declared = deed;
    slot.target = target ?? null;
    play.say(ALL, () => planInWords(state, slot.id, deed, target), { rule: "declaring", routine: "Plans" });
  },
};

export const pass: Action<State, View, { who?: string }> = {
  id: "pass",
  label: "Pass",
  hint: "Let the others act.",
  by: "anyone",
  blocked({ view, seat }) {
    if (!onSite(view)) return whyOffSite(view);
    if (seat === GM) return declaring(view) && "Declarations come first.";
    if (view.fight && whoseGo(view) === GM) return "It is the GM's go.";
    return whyNotPlayable(view, busterAt(view, seat)) ?? whyNotTheirGo(view, myBuster(view, seat).id);
  },
  form: (seen) => ({ who: () => whoseField(seen, acting(seen.view)) }),
  *run(play) {
    const { state } = play;
    const slot = acting(state);
    const buster = busterOf(state, slot?.id);
    const does = buster && heldBy(state, buster) ? "keeps the stream steady" : "waits";
    if (slot) play.say(ALL, () => `${nameOf(state, slot.id)} ${does}.`);
    yield* endGo(play, busterAt(state, play.seat));
  },
};
