import { effectsIn } from "../../../adventure/book.ts";
import { MOST, type Part } from "../../../adventure/format.ts";
import { type Commission, generate } from "../../../adventure/generator.ts";
import type { Generated, Library } from "../../../adventure/library.ts";
import { isAmongNames } from "../../../adventure/running/conditions.ts";
import { type Memory, newStoryState } from "../../../adventure/state.ts";
import type { Die } from "../../../dice/die.ts";
import { move } from "../../../engine/action.ts";
import { sum } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import { goHome } from "../actions/site/job.ts";
import { CLASSES } from "../catalogue/ghosts.ts";
import { allGhosts } from "../state/ghosts.ts";
import type { State } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import type { Case } from "./fields.ts";
import { GENERATOR, PLAIN_DECKS, piecesOf, stacked } from "./generator.ts";
import { LABELS } from "./labels.ts";
import { dialect } from "./likenesses.ts";
import { reviewCase } from "./review.ts";
import { season } from "./season.ts";

const memoryOf = ({ backstage }: View): Memory => backstage?.memory ?? newStoryState().memory;

/** A ghost that got away comes back anywhere, and a Repeater whose source was left to the site that it last haunted. */
function returning(die: Die, view: View): Generated | undefined {
  const memory = memoryOf(view);
  const taleOf = (name: string) => piecesOf("hauntings").find(({ slots }) => slots?.ghost === name);
  const ghost = allGhosts(view).find(
    ({ name, room, ended }) => room === null && !ended && taleOf(name) && isAmongNames(memory.met, name),
  );
  if (!ghost || die(2) === 1) return undefined;
  const haunted = (site: unknown): boolean => isAmongNames(memory.facts, `${ghost.name} haunted ${site}`);
  const sites = ghost.traits.includes("Repeater")
    ? piecesOf("sites").find(({ slots }) => haunted(slots?.site))
    : undefined;
  return generate(dialect, stacked({ hauntings: taleOf(ghost.name), sites }), die, memory, {
    tags: ["back", sites ? "repeats" : "escaped"],
    slots: { power: ghost.power },
  });
}

export function drawCase(die: Die, view: View): Generated {
  return returning(die, view) ?? generate(dialect, GENERATOR, die, memoryOf(view));
}

/** For a site that is written already: a ghost that roams it, and clues that any room or library may hold. */
const A_GHOST: Commission = { decks: ["hauntings", "lore", "strays", "stray sources"], tags: ["stray"] };

function withGhost(own: Case, die: Die, view: View): Case {
  const order = own.places.length > 0 ? A_GHOST : { decks: PLAIN_DECKS };
  const made = generate(dialect, GENERATOR, die, memoryOf(view), { ...order, base: { name: own.name } })
    .adventure as Case;
  const joined = <T extends Part>(first: readonly T[], more: readonly T[], most: number): T[] =>
    [...first, ...more.filter(({ name }) => !namesake(name, first))].slice(0, most);
  return {
    ...own,
    client: own.client ?? made.client,
    pitch: own.pitch ?? made.pitch,
    places: joined(own.places, made.places, MOST.places),
    people: joined(own.people, made.people, MOST.people),
    clues: joined(own.clues, made.clues, MOST.clues),
    foes: made.foes,
    endings: own.endings.length > 0 ? own.endings : made.endings,
  };
}

function withPowersRolled(adventure: Case, die: Die): Case {
  if (adventure.foes.every(({ power }) => power !== undefined)) return adventure;
  const foes = adventure.foes.map((foe) => {
    const { count, sides } = CLASSES[foe.class].power;
    return { ...foe, power: foe.power ?? sum(Array.from({ length: count }, () => die(sides))) };
  });
  return { ...adventure, foes };
}

export const library: Library<State, View> = {
  season,
  generate: drawCase,
  complete(adventure, die, view) {
    if (adventure.foes.length > 0) return withPowersRolled(adventure as Case, die);
    return effectsIn(adventure).some(({ end }) => end) ? adventure : withGhost(adventure as Case, die, view);
  },
  review: (adventure) => reviewCase(adventure as Case),
  brings: (adventure) => (adventure as Case).clocks.flatMap(({ name, every }) => (every ? { tick: name } : [])),
  labels: LABELS,
  again: () => move(goHome, {}),
  harm: {
    unit: "points of harm",
    of: ({ busters }) => sum(busters.map(({ wounds, stun, coolLost }) => wounds + stun + coolLost)),
  },
};
