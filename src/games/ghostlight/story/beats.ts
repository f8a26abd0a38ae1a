import { type Die, seededDie } from "../../../dice/die.ts";
import { between, oneOf, someOf } from "../../../engine/chance.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { best, clamp, inTurn } from "../../../engine/lists.ts";
import { sameName } from "../../../engine/names.ts";
import { capitalised } from "../../../engine/words.ts";
import { BEINGS } from "../catalogue/beings.ts";
import { PLACES } from "../catalogue/places.ts";
import type { PlaceSheet } from "../sheets/schemas.ts";
import type { Ghost } from "../state/ghost.ts";
import { LONGEST } from "../state/parts.ts";
import { SCENES, type SceneKind } from "../state/state.ts";
import { drivesOf } from "../state/stats.ts";
import { ERRANDS, MEMORIES, STRAY_OFFER, STRAYS } from "./detour-tables.ts";
import type { Beat, Task } from "./stage.ts";
import { FINALE_DEEDS, FINALES, HIDING, LAST_CHANCE, PEOPLE, TOKENS, TRADES } from "./tables.ts";
import { AMBUSHES, CHIMERAS, KEEPSAKE, KEEPSAKES, OBSTACLES, TWISTS, WITNESSES } from "./trail-tables.ts";

/** A story's fixed facts, and the ghost that the next scene is for. */
export interface Telling {
  die: Die;
  star: Ghost;
  /** Added to difficulties and to a chimera's ranks. */
  harshness: number;
  places: PlaceSheet[];
  words: Record<string, string>;
  finale: string;
}

const SOFT_PLACES = PLACES.filter(({ ethos }) => ethos <= 3);
/** Each kind of scene has a place of its own, and the finale has the next. */
const FINALE = SCENES.length;

/** The same seed gives the same people and places, so the bot need remember nothing else. */
export function tellingOf(die: Die, seed: number, star: Ghost, harshness: number, thread = 0): Telling {
  const fixed = seededDie(seed);
  const places = someOf(fixed, SOFT_PLACES, SOFT_PLACES.length);
  places.splice(FINALE, thread % (places.length - FINALE));
  const [witness = "", ...keepers] = someOf(fixed, PEOPLE, PEOPLE.length);
  const tokens = someOf(fixed, TOKENS, TOKENS.length);
  const site = places[FINALE]?.name ?? "";
  const words = {
    ...inTurn(tokens, thread),
    star: star.name,
    goal: drivesOf(star)[0]?.goal.replace(/[.!]+$/, "") ?? "Find out why I stayed",
    keeper: inTurn(keepers, thread),
    witness,
    trade: oneOf(fixed, TRADES),
    hiding: inTurn(someOf(fixed, HIDING, HIDING.length), thread),
    site: site.replace(/^The /, "the "),
  };
  const finale = inTurn(FINALES, seed + thread);
  return { die, star, harshness, places, words, finale };
}

export function fill({ words }: Telling, template: string, more: Record<string, string> = {}): string {
  const sentences = template.split(/(?<=[.?]”? )/).map((sentence) => {
    const filled = fillTemplate(sentence, { ...words, ...more });
    return sentence.startsWith("{") ? capitalised(filled) : filled;
  });
  return sentences.join("");
}

function feltBy({ die, star }: Telling): { id: string; name: string } {
  const felt = star.emotions.filter(({ rank }) => rank > 1);
  return felt.length > 0 ? oneOf(die, felt) : { id: "", name: "Sorrow" };
}

/** A scene at a place whose Pathos answers one of the ghost's Emotions, with one of its Stimuli present. */
function setting(telling: Telling, scene: SceneKind | "finale", felt = feltBy(telling), lift = 0) {
  const { die, star, places } = telling;
  const sheet = places[scene === "finale" ? FINALE : SCENES.indexOf(scene)] as PlaceSheet;
  const others = Object.entries(sheet.pathos).filter(([name]) => !sameName(name, felt.name));
  const place = {
    ...sheet,
    pathos: Object.fromEntries([[felt.name, between(die, 2, 4) + lift], ...others.slice(0, 2)]),
  };
  const stimulus = star.stimuli.length > 0 ? oneOf(die, star.stimuli).id : undefined;
  return { place, star: star.id, stimulus };
}

function hurdle({ die, harshness }: Telling, name: string, { ethos }: PlaceSheet): Task {
  return { name, realm: "id", difficulty: Math.min(9, between(die, 6, 7) - Math.ceil(ethos / 2)) + harshness };
}

function trailBeat(telling: Telling): Beat {
  const scene = setting(telling, "trail");
  const { text, name } = oneOf(telling.die, OBSTACLES);
  const pathos = oneOf(telling.die, Object.keys(scene.place.pathos)).toLowerCase();
  return { ...scene, text: fill(telling, text, { pathos }), obstacles: [hurdle(telling, name, scene.place)] };
}

function witnessBeat(telling: Telling): Beat {
  const { text, name } = oneOf(telling.die, WITNESSES);
  return {
    ...setting(telling, "witness"),
    text: fill(telling, `{star} knew this place well in life. ${text}`),
    tie: telling.harshness > 0 ? "familiar" : "important",
    obstacles: [{ name, realm: "world", effect: "faint" }],
  };
}

function chimeraBeat(telling: Telling, ghosts: number): Beat {
  const { die, star, harshness } = telling;
  const felt = feltBy(telling);
  const feeling = felt.name.slice(0, LONGEST.name / 2);
  const form = oneOf(die, CHIMERAS);
  const top = Math.min(12, Math.max(2, star.intensity + between(die, 0, 1)) + Math.floor(ghosts / 2) + harshness);
  const lesser = oneOf(
    die,
    ["Hunger", "Spite", "Fear", "Envy"].filter((name) => !sameName(name, felt.name)),
  );
  return {
    ...setting(telling, "chimera", felt),
    text: fill(telling, oneOf(die, AMBUSHES), { feeling }),
    being: {
      name: fill(telling, form.name, { feeling }),
      nature: "chimera",
      look: fill(telling, form.look),
      emotions: Object.fromEntries([
        [felt.name, top],
        [lesser, clamp(ghosts, 1, top)],
      ]),
      stimuli: {},
    },
  };
}

function twistBeat(telling: Telling): Beat {
  const { die } = telling;
  const scene = setting(telling, "twist");
  if (die(4) === 1) return { ...scene, text: fill(telling, KEEPSAKE), keepsake: oneOf(die, KEEPSAKES) };
  const { being, text, name } = oneOf(die, TWISTS);
  return {
    ...scene,
    text: fill(telling, text),
    being: BEINGS.find((one) => one.name === being),
    obstacles: [hurdle(telling, name, scene.place)],
  };
}

function errandBeat(telling: Telling): Beat {
  const scene = setting(telling, "errand");
  const { text, id, world } = oneOf(telling.die, ERRANDS);
  return {
    ...scene,
    text: fill(telling, `${text} There are two ways to help.`),
    tie: "familiar",
    obstacles: [hurdle(telling, id, scene.place), { name: world, realm: "world", effect: "faint" }],
  };
}

function strayBeat(telling: Telling): Beat {
  const felt = feltBy(telling);
  const scene = setting(telling, "stray", felt);
  const { being, look, text, name } = oneOf(telling.die, STRAYS);
  return {
    ...scene,
    text: fill(telling, `${text} ${STRAY_OFFER}`, { feeling: felt.name }),
    being: { name: being, nature: "chimera", look, emotions: { [felt.name]: between(telling.die, 3, 4) }, stimuli: {} },
    harmless: true,
    obstacles: [hurdle(telling, name, scene.place)],
  };
}

/** Its Pathos is strong enough to make the ghost's faintest Emotion worth rolling. */
function memoryBeat(telling: Telling): Beat {
  const faintest = best(telling.star.emotions, ({ rank }) => -rank) ?? feltBy(telling);
  const scene = setting(telling, "memory", faintest, 2);
  const { text, name } = oneOf(telling.die, MEMORIES);
  return {
    ...scene,
    text: fill(telling, text, { feeling: faintest.name }),
    obstacles: [hurdle(telling, name, scene.place)],
  };
}

export const BEATS: Record<SceneKind, (telling: Telling, ghosts: number) => Beat> = {
  trail: trailBeat,
  witness: witnessBeat,
  chimera: chimeraBeat,
  twist: twistBeat,
  stray: strayBeat,
  errand: errandBeat,
  memory: memoryBeat,
};

/** The more that has gone right, the less it takes to be heard. */
export function finaleBeat(telling: Telling, setbacks: number, again: boolean): Beat {
  const { star } = telling;
  const trouble = setbacks + telling.harshness / 2;
  const effect = trouble === 0 ? "dialogue" : trouble <= 2 ? "form" : "forceful";
  const driving = best(star.emotions, ({ id, rank }) => (id === drivesOf(star)[0]?.emotion ? 100 : rank));
  const text = again ? LAST_CHANCE : `${telling.finale} If ever there was a time to call on a Drive, it is now.`;
  return {
    ...setting(telling, "finale", driving),
    text: fill(telling, text),
    tie: telling.harshness > 0 ? "familiar" : "important",
    obstacles: [{ name: fill(telling, FINALE_DEEDS[effect]), realm: "world", effect }],
  };
}
