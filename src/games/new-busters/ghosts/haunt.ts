import type { Choice } from "../../../engine/fields.ts";
import type { Rule } from "../../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../../engine/seat.ts";
import { itemOf } from "../catalogue/gear.ts";
import { wholeText } from "../catalogue/ghosts.ts";
import { secretTest, successes } from "../checks.ts";
import { forewarn } from "../crew/danger.ts";
import { chanceOf } from "../crew/tests.ts";
import { endGo, proceed } from "../fight/flow.ts";
import { acting, whyNotTheirGo } from "../fight/order.ts";
import { ghostPowerNames } from "../sheets/ghost-file.ts";
import { lift } from "../table/effects.ts";
import {
  choices,
  find,
  ghostOf,
  hostOf,
  type Knowing,
  looseGhosts,
  nameOf,
  nextTo,
  number,
  onSite,
  pick,
  powerOf,
  text,
  whereIs,
} from "../table/lookup.ts";
import type { Ghost } from "../table/people.ts";
import { isBuster } from "../table/people.ts";
import { MOST_POWER } from "../table/shapes.ts";
import { manifest, meetFate } from "../table/sightings.ts";
import type { Act, Go, Sees, View } from "../table/state.ts";
import { HOUR } from "../table/time.ts";
import { ghostPowerOf, type Haunter, type Haunting, hauntTest, successesNeeded, victimsIn } from "./powers.ts";
import { haunterOf, mortalsInReach, vantagesOf } from "./reach.ts";
import { unleash } from "./use-power.ts";

function hauntersOf(table: Knowing): Haunter[] {
  const ghosts = looseGhosts(table).map(haunterOf);
  const places = table.hidden?.spots.filter(({ id, power }) => power > 0 && find(table.rooms, id)) ?? [];
  return [...ghosts, ...places.map(({ id, power }) => ({ id, name: nameOf(table, id), room: id, power }))];
}

const isHeld = (table: Knowing, id: string): boolean => (find(table.sightings, id)?.holders.length ?? 0) > 0;

/** In a fight, a ghost that is in the order acts only on its go. */
function whyNotItsGo(table: Knowing, id: string): string | undefined {
  return table.fight && find(table.fight.order, id) ? whyNotTheirGo(table, id) : undefined;
}

function targetsOf(view: View, haunter: Haunter, name: string): Choice[] {
  const power = ghostPowerOf(view, name);
  const rooms: (string | null)[] = vantagesOf(view, haunter);
  const near = mortalsInReach(view, haunter, power);
  const things = view.things.filter(({ room }) => rooms.includes(room));
  if (power.on === "anything") {
    const itself =
      power.leaves?.kind === "concealed" && ghostOf(view, haunter.id) ? [{ id: haunter.id, name: "Itself" }] : [];
    return choices([...near, ...things, ...view.rooms.filter(({ id }) => rooms.includes(id)), ...itself]);
  }
  if (power.on !== "machine") return choices(near);
  const gear = view.busters
    .filter(({ room }) => rooms.includes(room))
    .flatMap((buster) => buster.gear.filter((one) => itemOf(one.name)));
  return [...choices(things), ...gear.map(({ id }) => ({ value: id, label: nameOf(view, id) }))];
}

function whyNotPower(view: View, haunter: Haunter, name: string): string | undefined {
  const power = ghostPowerOf(view, name);
  const ghost = ghostOf(view, haunter.id);
  if (ghost && !power.unseen && !find(view.sightings, ghost.id)?.manifest && !hostOf(view, ghost.id))
    return "It must manifest first.";
  if (name === "Possession" && isHeld(view, haunter.id)) return "It cannot leave the streams.";
  if (name === "Manipulate Dream" && view.fight) return "Nobody is daydreaming in a fight.";
  if (name === "Eyes of the Pack" && (ghost?.power ?? 0) < 2) return "It has no Power to spare.";
  return power.on !== "nobody" && targetsOf(view, haunter, name).length === 0 ? "Nobody is within reach." : undefined;
}

/** Outside a fight, what an unseen ghost does must not even move the spotlight. */
function* spendGo(play: Go, id: string, noticed = find(play.state.sightings, id)?.manifest): Rule {
  if (play.state.fight ? acting(play.state)?.id === id : noticed) yield* endGo(play, undefined);
  else yield* proceed(play);
}

function whyNone({ view }: Sees, all: readonly { id: string }[]): string | undefined {
  if (!onSite(view)) return "Open a job first.";
  if (all.length === 0) return "No ghost is loose on the site.";
  return all.some(({ id }) => !whyNotItsGo(view, id)) ? undefined : whyNotItsGo(view, all[0]?.id ?? "");
}

function whichField(
  view: View,
  all: readonly { id: string; name: string }[],
  why?: (id: string) => string | undefined,
) {
  const options = choices(all).map((one) => ({ ...one, blocked: whyNotItsGo(view, one.value) ?? why?.(one.value) }));
  return pick("Who", options, acting(view)?.id);
}

export const haunt: Act<Haunting> = {
  id: "haunt",
  label: "Use a ghost power",
  by: "gm",
  blocked: (seen) => whyNone(seen, hauntersOf(seen.view)),
  form({ view }) {
    const haunters = hauntersOf(view);
    const who = ({ by }: Haunting): Haunter => find(haunters, by) as Haunter;
    const on = ({ power }: Haunting) => ghostPowerOf(view, power).on;
    const illusion = (above: Haunting, label: string, least: number) =>
      above.power === "Create Illusion" ? number(label, least, 10) : undefined;
    return {
      by: whichField(view, haunters),
      power: (above) =>
        pick(
          "Power",
          (ghostOf(view, above.by)?.powers ?? ghostPowerNames(view)).map((name) => ({
            value: name,
            label: name,
            blocked: whyNotPower(view, who(above), name),
          })),
        ),
      target: (above) =>
        on(above) === "nobody" || on(above) === "many"
          ? undefined
          : pick("On", targetsOf(view, who(above), above.power)),
      targets(above) {
        if (on(above) !== "many") return undefined;
        const all = targetsOf(view, who(above), above.power);
        return { type: "picks", label: "On", choices: all, min: 1, initial: all.slice(0, 1).map(({ value }) => value) };
      },
      room(above) {
        const { leaves } = ghostPowerOf(view, above.power);
        const rooms = on(above) === "nobody" && leaves && !leaves.self ? vantagesOf(view, who(above)) : [];
        return rooms.length > 1
          ? pick(
              "In",
              rooms.map((value) => ({ value, label: nameOf(view, value) })),
            )
          : undefined;
      },
      small: ({ power }) =>
        power === "Control Animals"
          ? { type: "toggle", label: "They are small and weak, so twice as many" }
          : undefined,
      tn: (above) =>
        on(above) === "machine" ? { ...number("TN", 4, 10, 6), hint: "4 if intricate, 10 if simple." } : undefined,
      illusions: (above) => illusion(above, "Illusions", 1),
      fear: (above) => illusion(above, "Successes set aside for fear", 0),
      words: text("What they see, hear or feel", 400),
    };
  },
  odds({ view }, input) {
    const test = hauntTest(view, find(hauntersOf(view), input.by) as Haunter, input);
    const { roll, dodged } = ghostPowerOf(view, input.power);
    const resisted = roll === "opposed" || dodged || victimsIn(view, input).some(isBuster);
    return test
      ? [chanceOf(() => successes(test), resisted ? "Before they resist" : undefined, successesNeeded(input))]
      : [];
  },
  stakes: ({ view }, { power }) => [wholeText(ghostPowerOf(view, power))],
  *run(play, input) {
    const haunter = find(hauntersOf(play.state), input.by);
    const seen = find(play.state.sightings, input.by)?.manifest;
    const noticed = haunter && (yield* unleash(play, haunter, input));
    yield* spendGo(play, input.by, noticed || seen);
  },
};

/** Something that a ghost does with its go, with nothing more to choose. */
function deed(
  about: Pick<Act, "id" | "label" | "rule">,
  why: (view: View, ghost: Ghost) => string | undefined,
  run: (play: Go, ghost: Ghost) => Rule | undefined,
): Act<{ ghost: string }> {
  return {
    ...about,
    by: "gm",
    blocked(seen) {
      const ghosts = looseGhosts(seen.view);
      const reasons = ghosts.map((ghost) => whyNotItsGo(seen.view, ghost.id) ?? why(seen.view, ghost));
      return whyNone(seen, ghosts) ?? (reasons.includes(undefined) ? undefined : reasons[0]);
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
  (view, { id }) => (find(view.sightings, id)?.manifest ? "It is already manifest." : undefined),
  (play, ghost) => void manifest(play, ghost),
);

export const vanish = deed(
  { id: "vanish", label: "Vanish", rule: "invisibility" },
  (view, ghost) => (find(view.sightings, ghost.id)?.manifest ? whyHeld(view, ghost) : "It is already unseen."),
  (play, ghost) => {
    const sighting = find(play.state.sightings, ghost.id);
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
  return remains || find(view.hidden?.spots ?? [], ghost.room)?.power
    ? undefined
    : "It needs a place of power or a disrupted ghost.";
}

export const absorb = deed(
  { id: "absorb", label: "Absorb Power", rule: "absorption" },
  whyNoFeeding,
  function* (play, ghost) {
    const gained = yield* successes(secretTest(`${ghost.name} absorbs`, "absorption", powerOf(ghost), 5));
    const restored = Math.min(gained, ghost.drained);
    ghost.drained -= restored;
    if (ghost.surplus === 0 && gained > restored) ghost.surplusFor = HOUR;
    ghost.surplus = Math.min(MOST_POWER, ghost.surplus + gained - restored);
    ghost.fullFor = HOUR;
    play.say(GM_ONLY, () => `${ghost.name} is at Power ${powerOf(ghost)}.`, { rule: "absorption" });
  },
);

export function moveGhost(play: Go, ghost: Ghost, room: string | null): void {
  const { state } = play;
  lift(play, ({ kind, from }) => kind === "possessed" && from === ghost.id);
  ghost.room = room;
  ghost.ended = false;
  const sighting = find(state.sightings, ghost.id);
  if (sighting?.fate === "fled") sighting.fate = null;
  if (sighting?.manifest) {
    sighting.room = room;
    sighting.trap = null;
  }
  const told = (): string => `${sighting?.name ?? ghost.name} moves to ${whereIs(state, room)}.`;
  play.say(sighting?.manifest ? ALL : GM_ONLY, told);
  if (!sighting?.manifest) forewarn(play, room);
}

export const drift: Act<{ ghost: string; room: string }> = {
  id: "drift",
  label: "Move a ghost",
  by: "gm",
  rule: "free-floating",
  blocked: (seen) =>
    whyNone(seen, looseGhosts(seen.view)) ?? (seen.view.rooms.length < 2 ? "There is only one room." : undefined),
  form: ({ view }) => ({
    ghost: whichField(view, looseGhosts(view), (id) => whyHeld(view, ghostOf(view, id) as Ghost)),
    room(above) {
      const ghost = ghostOf(view, above.ghost) as Ghost;
      const free = !view.fight || ghost.traits.includes("Free Floating");
      return pick("To", choices(free ? view.rooms.filter(({ id }) => id !== ghost.room) : nextTo(view, ghost.room)));
    },
  }),
  *run(play, input) {
    const ghost = ghostOf(play.state, input.ghost);
    if (ghost) moveGhost(play, ghost, input.room);
    yield* spendGo(play, input.ghost);
  },
};
