import type { Action } from "../../../../engine/action.ts";
import { choicesAmong, choicesOf } from "../../../../engine/fields.ts";
import { pickField, picksField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { findById, idsOf } from "../../../../engine/lists.ts";
import { ALL, GM } from "../../../../engine/seat.ts";
import { busterAt, ghostOf, looseGhosts, myBuster, nameOf, onSite } from "../../state/lookup.ts";
import { INTENTS, type Intent, type State, type View } from "../../state/schema.ts";
import { inSight, locate } from "../../state/sightings.ts";
import { view } from "../../view.ts";
import { conditionOf } from "../crew/condition.ts";
import { beginFight, endFight, endGo } from "./flow.ts";
import {
  acting,
  declarable,
  declaring,
  heldBy,
  isActive,
  seatFor,
  whoseField,
  whoseGo,
  whyHopeless,
  whyNoBuster,
  whyNotNow,
  whyNotTheirGo,
} from "./order.ts";

export const engage: Action<State, View, object> = {
  id: "engage",
  label: "Start the fight",
  hint: "Everybody rolls initiative.",
  by: "player",
  rule: "initiative",
  starts: "A fight",
  reveals: true,
  blocked: (seen) =>
    whyNotNow(seen, "other", "calm site") ??
    whyNone(inSight(seen.view, myBuster(seen.view, seen.seat)), "You can see no ghost here."),
  *run(play) {
    const { state } = play;
    const foes = inSight(view(state, play.seat), myBuster(state, play.seat)).flatMap(
      ({ value }) => ghostOf(state, value) ?? [],
    );
    for (const ghost of foes) locate(state, ghost);
    yield* beginFight(play, idsOf(foes));
  },
};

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
    if (!view.busters.some((one) => isActive(one) && !conditionOf(view, one))) return "No buster is standing.";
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

export const declare: Action<State, View, { who?: string; deed: Intent; target?: string }> = {
  id: "declare",
  label: "Declare",
  by: "anyone",
  rule: "declaring",
  blocked({ view, seat }) {
    const place = declaring(view);
    if (!place) return "Nobody is declaring.";
    return seat === GM || seatFor(view, place.id) === seat ? undefined : `${nameOf(view, place.id)} declares first.`;
  },
  form(seen) {
    const { view } = seen;
    const buster = findById(view.busters, declaring(view)?.id);
    const deeds = choicesOf(INTENTS).filter(({ value }) =>
      buster ? value !== "hold" : ["attack", "power", "move", "other"].includes(value),
    );
    const hopeless = (deed: Intent): string | undefined => buster && whyHopeless(view, buster, deed);
    return {
      who: () => whoseField(seen, declaring(view)),
      deed: pickField(
        "This pass",
        deeds.map((deed) => ({ ...deed, blocked: deed.value === "other" ? undefined : hopeless(deed.value) })),
      ),
      target({ deed }) {
        const targets = buster ? declarable(view, buster, deed) : [];
        return targets.length > 1 ? pickField("Against", targets) : undefined;
      },
    };
  },
  apply(play, { deed, target }) {
    const place = declaring(play.state);
    if (!place) return;
    place.declared = deed;
    place.target = target ?? null;
    play.say(
      ALL,
      () =>
        `${nameOf(play.state, place.id)} declares: ${INTENTS[deed].toLowerCase()}${target ? ` (${nameOf(play.state, target)})` : ""}.`,
      {
        rule: "declaring",
      },
    );
  },
};

export const pass: Action<State, View, { who?: string }> = {
  id: "pass",
  label: "Pass",
  hint: "Let the others act.",
  by: "anyone",
  blocked(seen) {
    const { view, seat } = seen;
    if (!onSite(view)) return "You are not on a job.";
    if (seat !== GM && view.fight && whoseGo(view) === GM) return "It is the GM's go.";
    if (seat !== GM) return whyNoBuster(seen) ?? whyNotTheirGo(view, myBuster(view, seat).id);
    return declaring(view) && "Declarations come first.";
  },
  form: (seen) => ({ who: () => whoseField(seen, acting(seen.view)) }),
  *run(play) {
    const { state } = play;
    const place = acting(state);
    const buster = findById(state.busters, place?.id);
    if (place)
      play.say(
        ALL,
        () => `${nameOf(state, place.id)} ${buster && heldBy(state, buster) ? "keeps the stream steady" : "waits"}.`,
      );
    yield* endGo(play, busterAt(state, play.seat));
  },
};
