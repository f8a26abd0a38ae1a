import type { Action, OfferContext } from "../../../../engine/action.ts";
import { type Choice, choicesAmong, choicesFrom } from "../../../../engine/fields.ts";
import {
  numberField,
  pickAmong,
  pickField,
  picksField,
  textField,
  toggleField,
} from "../../../../engine/kit/fields.ts";
import { whyAllBlocked } from "../../../../engine/kit/reasons.ts";
import { findById } from "../../../../engine/lists.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../../engine/seat.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { wholeText } from "../../catalogue/ghosts.ts";
import { rollSuccesses, secretTest } from "../../checks/dice.ts";
import { chanceOf } from "../../checks/tests.ts";
import { ghostPowerNames } from "../../sheets/ghost-file.ts";
import { endEffects } from "../../state/effects.ts";
import {
  ghostOf,
  hostOf,
  looseGhosts,
  nameOf,
  nextTo,
  onSite,
  powerOf,
  type WithSecrets,
  whereIs,
} from "../../state/lookup.ts";
import { type Ghost, isBuster } from "../../state/people.ts";
import type { State, View } from "../../state/schema.ts";
import { MOST_POWER } from "../../state/shapes.ts";
import { manifest, meetFate } from "../../state/sightings.ts";
import { forewarn } from "../crew/danger.ts";
import { endGo, proceed } from "../fight/flow.ts";
import { acting, whyNotTheirGo } from "../fight/order.ts";
import { HOUR } from "../time.ts";
import { ghostPowerOf, type Haunter, type Haunting, hauntTest, successesNeeded, victimsIn } from "./powers.ts";
import { haunterOf, mortalsInReach, vantagesOf } from "./reach.ts";
import { useGhostPower } from "./use-power.ts";

function hauntersOf(table: WithSecrets): Haunter[] {
  const ghosts = looseGhosts(table).map(haunterOf);
  const places = table.hidden?.spots.filter(({ id, power }) => power > 0 && findById(table.rooms, id)) ?? [];
  return [...ghosts, ...places.map(({ id, power }) => ({ id, name: nameOf(table, id), room: id, power }))];
}

const isHeld = (table: WithSecrets, id: string): boolean => (findById(table.sightings, id)?.holders.length ?? 0) > 0;

/** In a fight, a ghost that is in the order acts only on its go. */
function whyNotItsGo(table: WithSecrets, id: string): string | undefined {
  return table.fight && findById(table.fight.order, id) ? whyNotTheirGo(table, id) : undefined;
}

function targetsOf(view: View, haunter: Haunter, name: string): Choice[] {
  const power = ghostPowerOf(view, name);
  const rooms: (string | null)[] = vantagesOf(view, haunter);
  const near = mortalsInReach(view, haunter, power);
  const things = view.things.filter(({ room }) => rooms.includes(room));
  if (power.on === "anything") {
    const itself =
      power.leaves?.kind === "concealed" && ghostOf(view, haunter.id) ? [{ id: haunter.id, name: "Itself" }] : [];
    return choicesAmong([...near, ...things, ...view.rooms.filter(({ id }) => rooms.includes(id)), ...itself]);
  }
  if (power.on !== "machine") return choicesAmong(near);
  const gear = view.busters
    .filter(({ room }) => rooms.includes(room))
    .flatMap((buster) => buster.gear.filter((one) => itemOf(one.name)));
  return [...choicesAmong(things), ...choicesAmong(gear, ({ id }) => ({ label: nameOf(view, id) }))];
}

function whyNotPower(view: View, haunter: Haunter, name: string): string | undefined {
  const power = ghostPowerOf(view, name);
  const ghost = ghostOf(view, haunter.id);
  if (ghost && !power.unseen && !findById(view.sightings, ghost.id)?.manifest && !hostOf(view, ghost.id))
    return "It must manifest first.";
  if (name === "Possession" && isHeld(view, haunter.id)) return "It cannot leave the streams.";
  if (name === "Manipulate Dream" && view.fight) return "Nobody is daydreaming in a fight.";
  if (name === "Eyes of the Pack" && (ghost?.power ?? 0) < 2) return "It has no Power to spare.";
  return power.on !== "nobody" && targetsOf(view, haunter, name).length === 0 ? "Nobody is within reach." : undefined;
}

/** Outside a fight, what an unseen ghost does must not even move the spotlight. */
function* spendGo(play: Play<State>, id: string, noticed = findById(play.state.sightings, id)?.manifest): Rule {
  if (play.state.fight ? acting(play.state)?.id === id : noticed) yield* endGo(play, undefined);
  else yield* proceed(play);
}

function whyNoneCanAct({ view }: OfferContext<View>, all: readonly { id: string }[]): string | undefined {
  if (!onSite(view)) return "Open a job first.";
  if (all.length === 0) return "No ghost is loose on the site.";
  return all.some(({ id }) => !whyNotItsGo(view, id)) ? undefined : whyNotItsGo(view, all[0]?.id ?? "");
}

function whichField(
  view: View,
  all: readonly { id: string; name: string }[],
  why?: (id: string) => string | undefined,
) {
  const options = choicesAmong(all, ({ id }) => ({ blocked: whyNotItsGo(view, id) ?? why?.(id) }));
  return pickField("Who", options, { initial: acting(view)?.id });
}

export const haunt: Action<State, View, Haunting> = {
  id: "haunt",
  label: "Use a ghost power",
  by: "gm",
  blocked: (seen) => whyNoneCanAct(seen, hauntersOf(seen.view)),
  form({ view }) {
    const haunters = hauntersOf(view);
    const who = ({ by }: Haunting): Haunter => findById(haunters, by) as Haunter;
    const on = ({ power }: Haunting) => ghostPowerOf(view, power).on;
    const illusion = (above: Haunting, label: string, least: number) =>
      above.power === "Create Illusion" ? numberField(label, least, 10) : undefined;
    return {
      by: whichField(view, haunters),
      power(above) {
        const powers = ghostOf(view, above.by)?.powers ?? ghostPowerNames(view);
        const choices = choicesFrom(powers, (name) => ({ blocked: whyNotPower(view, who(above), name) }));
        return pickField("Power", choices);
      },
      target: (above) =>
        on(above) === "nobody" || on(above) === "many"
          ? undefined
          : pickField("On", targetsOf(view, who(above), above.power)),
      targets(above) {
        if (on(above) !== "many") return undefined;
        const all = targetsOf(view, who(above), above.power);
        return picksField("On", all, { min: 1, initial: all.slice(0, 1).map(({ value }) => value) });
      },
      room(above) {
        const { leaves } = ghostPowerOf(view, above.power);
        const rooms = on(above) === "nobody" && leaves && !leaves.self ? vantagesOf(view, who(above)) : [];
        const choices = choicesFrom(rooms, (room) => ({ label: nameOf(view, room) }));
        return rooms.length > 1 ? pickField("In", choices) : undefined;
      },
      small: ({ power }) =>
        power === "Control Animals" ? toggleField("They are small and weak, so twice as many") : undefined,
      tn: (above) =>
        on(above) === "machine"
          ? numberField("TN", 4, 10, { initial: 6, hint: "4 if intricate, 10 if simple." })
          : undefined,
      illusions: (above) => illusion(above, "Illusions", 1),
      fear: (above) => illusion(above, "Successes set aside for fear", 0),
      words: textField("What they see, hear or feel", 400),
    };
  },
  odds({ view }, input) {
    const test = hauntTest(view, findById(hauntersOf(view), input.by) as Haunter, input);
    const { roll, dodged } = ghostPowerOf(view, input.power);
    const resisted = roll === "opposed" || dodged || victimsIn(view, input).some(isBuster);
    return test
      ? [chanceOf(() => rollSuccesses(test), resisted ? "Before they resist" : undefined, successesNeeded(input))]
      : [];
  },
  stakes: ({ view }, { power }) => [wholeText(ghostPowerOf(view, power))],
  *run(play, input) {
    const haunter = findById(hauntersOf(play.state), input.by);
    const seen = findById(play.state.sightings, input.by)?.manifest;
    const noticed = haunter && (yield* useGhostPower(play, haunter, input));
    yield* spendGo(play, input.by, noticed || seen);
  },
};

/** Something that a ghost does with its go, with nothing more to choose. */
function deed(
  about: Pick<Action<State, View, object>, "id" | "label" | "rule">,
  why: (view: View, ghost: Ghost) => string | undefined,
  run: (play: Play<State>, ghost: Ghost) => Rule | undefined,
): Action<State, View, { ghost: string }> {
  return {
    ...about,
    by: "gm",
    blocked(seen) {
      const ghosts = looseGhosts(seen.view);
      const reasons = ghosts.map((ghost) => whyNotItsGo(seen.view, ghost.id) ?? why(seen.view, ghost));
      return whyNoneCanAct(seen, ghosts) ?? whyAllBlocked(reasons);
    },
    form: ({ view }) => ({ ghost: whichField(view, looseGhosts(view), (id) => why(view, ghostOf(view, id) as Ghost)) }),
    *run(play, input) {
      const ghost = ghostOf(play.state, input.ghost);
      if (ghost) yield* run(play, ghost) ?? [];
      yield* spendGo(play, input.ghost);
    },
  };
}

const whyHeld = (view: View, { id }: Ghost): string | undefined =>
  isHeld(view, id) ? "It is held in the streams." : undefined;

export const appear = deed(
  { id: "manifest", label: "Manifest", rule: "invisibility" },
  (view, { id }) => (findById(view.sightings, id)?.manifest ? "It is already manifest." : undefined),
  (play, ghost) => void manifest(play, ghost),
);

export const vanish = deed(
  { id: "vanish", label: "Vanish", rule: "invisibility" },
  (view, ghost) => (findById(view.sightings, ghost.id)?.manifest ? whyHeld(view, ghost) : "It is already unseen."),
  (play, ghost) => {
    const sighting = findById(play.state.sightings, ghost.id);
    if (sighting) sighting.manifest = false;
    play.say(ALL, () => `${nameOf(play.state, ghost.id)} fades from sight.`, { rule: "invisibility" });
    return undefined;
  },
);

export const flee = deed(
  { id: "flee", label: "Flee the site", rule: "focused" },
  (view, ghost) => (ghost.traits.includes("Focused") ? "It is Focused: it cannot leave." : whyHeld(view, ghost)),
  (play, ghost) => {
    meetFate(play, ghost, "fled");
    play.say(ALL, () => `${nameOf(play.state, ghost.id)} pours out through the wall, and is gone.`, { voice: "story" });
    return undefined;
  },
);

function whyNoFeeding(view: View, ghost: Ghost): string | undefined {
  if (ghost.fullFor > 0) return "It has absorbed within the hour.";
  const remains = view.sightings.some(({ fate, room }) => fate === "disrupted" && room === ghost.room);
  return remains || findById(view.hidden?.spots ?? [], ghost.room)?.power
    ? undefined
    : "It needs a place of power or a disrupted ghost.";
}

export const absorb = deed(
  { id: "absorb", label: "Absorb Power", rule: "absorption" },
  whyNoFeeding,
  function* (play, ghost) {
    const gained = yield* rollSuccesses(secretTest(`${ghost.name} absorbs`, "absorption", powerOf(ghost), 5));
    const restored = Math.min(gained, ghost.drained);
    ghost.drained -= restored;
    if (ghost.surplus === 0 && gained > restored) ghost.surplusFor = HOUR;
    ghost.surplus = Math.min(MOST_POWER, ghost.surplus + gained - restored);
    ghost.fullFor = HOUR;
    play.say(GM_ONLY, () => `${ghost.name} is at Power ${powerOf(ghost)}.`, { rule: "absorption" });
  },
);

export function moveGhost(play: Play<State>, ghost: Ghost, room: string | null): void {
  const { state } = play;
  endEffects(play, ({ kind, from }) => kind === "possessed" && from === ghost.id);
  ghost.room = room;
  ghost.ended = false;
  const sighting = findById(state.sightings, ghost.id);
  if (sighting?.fate === "fled") sighting.fate = null;
  if (sighting?.manifest) {
    sighting.room = room;
    sighting.trap = null;
  }
  const told = (): string => `${sighting?.name ?? ghost.name} moves to ${whereIs(state, room)}.`;
  play.say(sighting?.manifest ? ALL : GM_ONLY, told);
  if (!sighting?.manifest) forewarn(play, room);
}

export const drift: Action<State, View, { ghost: string; room: string }> = {
  id: "drift",
  label: "Move a ghost",
  by: "gm",
  rule: "free-floating",
  blocked: (seen) =>
    whyNoneCanAct(seen, looseGhosts(seen.view)) ?? (seen.view.rooms.length < 2 ? "There is only one room." : undefined),
  form: ({ view }) => ({
    ghost: whichField(view, looseGhosts(view), (id) => whyHeld(view, ghostOf(view, id) as Ghost)),
    room(above) {
      const ghost = ghostOf(view, above.ghost) as Ghost;
      const free = !view.fight || ghost.traits.includes("Free Floating");
      return pickAmong("To", free ? view.rooms.filter(({ id }) => id !== ghost.room) : nextTo(view, ghost.room));
    },
  }),
  *run(play, input) {
    const ghost = ghostOf(play.state, input.ghost);
    if (ghost) moveGhost(play, ghost, input.room);
    yield* spendGo(play, input.ghost);
  },
};
