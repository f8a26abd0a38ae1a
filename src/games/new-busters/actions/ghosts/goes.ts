import type { Action } from "../../../../engine/action.ts";
import { choicesAmong } from "../../../../engine/fields.ts";
import { pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyAllBlocked, whyNone } from "../../../../engine/kit/reasons.ts";
import { byId, findById } from "../../../../engine/lists.ts";
import type { Named } from "../../../../engine/names.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { rollSuccesses, secretTest } from "../../checks/dice.ts";
import { addTo } from "../../state/bounds.ts";
import type { Ghost } from "../../state/characters.ts";
import { allGhosts, isHeld, isManifest, looseGhosts, powerOf, spotAt } from "../../state/ghosts.ts";
import { onSite } from "../../state/job.ts";
import { nextTo, wholeSite } from "../../state/map.ts";
import { nameOf } from "../../state/names.ts";
import { acting, whyNotTheirGo } from "../../state/order.ts";
import type { State, WithSecrets } from "../../state/schema.ts";
import { allRooms } from "../../state/script.ts";
import type { View } from "../../view/view.ts";
import { endGo, proceed } from "../fight/flow.ts";
import { moveGhost } from "../moving.ts";
import { manifest, meetFate } from "../sightings.ts";
import { HOUR } from "../time.ts";

/** In a fight, a ghost that is in the order acts only on its go. */
function whyNotItsGo(table: WithSecrets, id: string): string | undefined {
  return table.fight && findById(table.fight.order, id) ? whyNotTheirGo(table, id) : undefined;
}

export function whyNoneCanAct(view: View, all: readonly Named[]): string | undefined {
  if (!onSite(view)) return "Open a job first.";
  return whyNone(all, "No ghost is loose on the site.") ?? whyAllBlocked(all.map(({ id }) => whyNotItsGo(view, id)));
}

export function haunterField<T extends Named>(view: View, all: readonly T[], why?: (one: T) => string | undefined) {
  const choices = choicesAmong(all, (one) => ({ blocked: whyNotItsGo(view, one.id) ?? why?.(one) }));
  return pickField("Who", choices, { initial: acting(view)?.id });
}

/** Outside a fight, what an unseen ghost does must not even move the spotlight. */
export function* spendGo(play: Play<State>, id: string, noticed = isManifest(play.state, id)): Rule {
  const usesGo = play.state.fight ? acting(play.state)?.id === id : noticed;
  yield* usesGo ? endGo(play, undefined) : proceed(play);
}

interface GhostAction extends Pick<Action<State, View>, "id" | "label" | "rule"> {
  blocked(view: View, ghost: Ghost): string | undefined;
  /** It has one of these. */
  run?(play: Play<State>, ghost: Ghost): Rule;
  apply?(play: Play<State>, ghost: Ghost): void;
}

/** Something that a ghost does with its go, with nothing more to choose. */
function ghostAction({ blocked, run, apply, ...labels }: GhostAction): Action<State, View, { ghost: string }> {
  return {
    ...labels,
    by: "gm",
    blocked({ view }) {
      const ghosts = looseGhosts(view);
      const reasons = ghosts.map((ghost) => whyNotItsGo(view, ghost.id) ?? blocked(view, ghost));
      return whyNoneCanAct(view, ghosts) ?? whyAllBlocked(reasons);
    },
    form: ({ view }) => ({ ghost: haunterField(view, looseGhosts(view), (ghost) => blocked(view, ghost)) }),
    *run(play, input) {
      const ghost = byId(play.state.hidden.ghosts, input.ghost);
      if (run) yield* run(play, ghost);
      else apply?.(play, ghost);
      yield* spendGo(play, ghost.id);
    },
  };
}

function whyHeld(view: View, { id }: Ghost): string | undefined {
  return isHeld(view, id) ? "It is held in the streams." : undefined;
}

export const appear = ghostAction({
  id: "manifest",
  label: "Manifest",
  rule: "invisibility",
  blocked: (view, { id }) => (isManifest(view, id) ? "It is already manifest." : undefined),
  apply: manifest,
});

export const vanish = ghostAction({
  id: "vanish",
  label: "Vanish",
  rule: "invisibility",
  blocked: (view, ghost) => (isManifest(view, ghost.id) ? whyHeld(view, ghost) : "It is already unseen."),
  apply(play, { id }) {
    byId(play.state.sightings, id).manifest = false;
    play.say(ALL, () => `${nameOf(play.state, id)} fades from sight.`, { rule: "invisibility" });
  },
});

export const flee = ghostAction({
  id: "flee",
  label: "Flee the site",
  rule: "focused",
  blocked: (view, ghost) =>
    ghost.traits.includes("Focused") ? "It is Focused: it cannot leave." : whyHeld(view, ghost),
  apply(play, ghost) {
    meetFate(play, ghost, "fled");
    play.say(ALL, () => `${nameOf(play.state, ghost.id)} pours out through the wall, and is gone.`, { voice: "story" });
  },
});

export const absorb = ghostAction({
  id: "absorb",
  label: "Absorb Power",
  rule: "absorption",
  blocked(view, ghost) {
    if (ghost.fullFor > 0) return "It has absorbed within the hour.";
    const remains = view.sightings.some(({ fate, room }) => fate === "disrupted" && room === ghost.room);
    return remains || spotAt(view, ghost.room)?.power ? undefined : "It needs a place of power or a disrupted ghost.";
  },
  *run(play, ghost) {
    const gained = yield* rollSuccesses(secretTest(`${ghost.name} absorbs`, "absorption", powerOf(ghost), 5));
    const restored = Math.min(gained, ghost.drained);
    ghost.drained -= restored;
    if (ghost.surplus === 0 && gained > restored) ghost.surplusFor = HOUR;
    addTo(ghost, "surplus", gained - restored);
    ghost.fullFor = HOUR;
    play.say(GM_ONLY, () => `${ghost.name} is at Power ${powerOf(ghost)}.`, { rule: "absorption" });
  },
});

export const drift: Action<State, View, { ghost: string; room: string }> = {
  id: "drift",
  label: "Move a ghost",
  by: "gm",
  rule: "free-floating",
  blocked: ({ view }) =>
    whyNoneCanAct(view, looseGhosts(view)) ?? (allRooms(view).length < 2 ? "There is only one room." : undefined),
  form: ({ view }) => ({
    ghost: haunterField(view, looseGhosts(view), (ghost) => whyHeld(view, ghost)),
    room(above) {
      const ghost = byId(allGhosts(view), above.ghost);
      const free = !view.fight || ghost.traits.includes("Free Floating");
      return pickAmong(
        "To",
        free ? allRooms(view).filter(({ id }) => id !== ghost.room) : nextTo(wholeSite(view), ghost.room),
      );
    },
  }),
  *run(play, input) {
    moveGhost(play, byId(play.state.hidden.ghosts, input.ghost), input.room);
    yield* spendGo(play, input.ghost);
  },
};
