import type { Question } from "../../../../engine/action.ts";
import { ask } from "../../../../engine/ask.ts";
import { choicesOf } from "../../../../engine/fields.ts";
import { picksField } from "../../../../engine/kit/fields.ts";
import { best, findById, idsOf } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import { keysOf } from "../../../../engine/records.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { capitalised, listed, plural } from "../../../../engine/words.ts";
import type { EffectKind } from "../../catalogue/effects.ts";
import { noteId } from "../../catalogue/entries.ts";
import { type GearFunction, type Item, type ItemName, itemOf } from "../../catalogue/gear.ts";
import { adjust, rollSuccesses, type Test } from "../../checks/dice.ts";
import { type Circumstance, skillTest } from "../../checks/tests.ts";
import { traitOf } from "../../state/derived.ts";
import { roomsWithin } from "../../state/distance.ts";
import { addEffect, effectOn, secretOn } from "../../state/effects.ts";
import { gearAtHand, reachOf } from "../../state/gear.ts";
import {
  contentsOf,
  ghostOf,
  hostOf,
  inASentence,
  looseGhosts,
  nameOf,
  powerBehind,
  powerOf,
  route,
  whereIs,
} from "../../state/lookup.ts";
import type { Buster, Gear, Ghost } from "../../state/people.ts";
import type { PublicState, State, View } from "../../state/schema.ts";
import { clueFor, glimpsesOf, learnMood, locate, notice, readPower, uncover } from "../../state/sightings.ts";
import { seatFor } from "../fight/order.ts";

const METER_FACTS = { direction: "Direction", distance: "Distance", power: "Power", area: "The area affected" };
export type MeterFact = keyof typeof METER_FACTS;

export const spend: Question<View, { successes: number }, { facts: MeterFact[] }> = {
  id: "spend",
  rule: "pke-meter",
  title: ({ about }) => `The meter gives you ${plural(about.successes, "success", "successes")}. What do you read?`,
  form: ({ about: { successes } }) => ({
    facts: picksField("One fact a success", choicesOf(METER_FACTS), {
      hint: "Direction and distance together give its room.",
      min: successes,
      max: successes,
      initial: keysOf(METER_FACTS).slice(0, successes),
    }),
  }),
};

function* factsBought(play: Play<State>, buster: Buster, successes: number): Rule<MeterFact[]> {
  const all = keysOf(METER_FACTS);
  if (successes >= all.length) return all;
  const { facts } = yield* ask(spend, seatFor(play.state, buster.id), { successes });
  return all.filter((fact) => facts.includes(fact));
}

export interface GearUse {
  buster: Buster;
  gear: Gear;
  item: Item;
  target?: string;
}

const WORKED_BY: Partial<Record<GearFunction, [skill: string, ...when: Circumstance[]]>> = {
  tape: ["Electronics", "hearing"],
  aid: ["First Aid", "fine"],
  look: ["brains", "sight"],
};

/** `power` comes off the TN of an instrument that reads it. */
export function instrumentTest(table: PublicState, { buster, gear, item }: GearUse, power = 0): Test {
  const what = `${buster.name} uses the ${gear.name}`;
  const [skill, ...when] = (item.use && WORKED_BY[item.use]) ?? ["Electronics"];
  const test = skillTest(table, buster, {
    skill,
    tn: item.tn ?? 4,
    gear,
    when,
    what,
    rule: noteId(gear.name as ItemName),
  });
  test.blind = item.use !== "aid";
  return adjust(test, "Power", "target", -power, true);
}

/** The ghost that a reading picks up: the nearest, and of those the strongest. */
function nearestGhost(state: State, room: string | null): Ghost | undefined {
  return best(looseGhosts(state), (ghost) => powerOf(ghost) - 1000 * (route(state, room, ghost.room)?.length ?? 99));
}

function secretAmount({ hidden }: State, kind: EffectKind, ...on: (string | null | undefined)[]): number {
  return Math.max(
    0,
    ...hidden.effects.filter((one) => one.kind === kind && on.includes(one.on)).map(({ amount }) => amount),
  );
}

export function* sweep(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { room } = using.buster;
  const ghost = nearestGhost(state, room);
  const test = instrumentTest(state, using, ghost ? powerOf(ghost) : 0);
  if (ghost)
    adjust(
      test,
      "Conceal",
      "target",
      secretAmount(state, "concealed", ghost.id, ghost.room, hostOf(state, ghost.id)),
      true,
    );
  const scored = (yield* rollSuccesses(test)) - secretAmount(state, "static", room, ghost?.room);
  if (!ghost || scored <= 0) return play.say(ALL, "The needle barely stirs.", { rule: test.rule });
  const facts = yield* factsBought(play, using.buster, scored);
  const way = route(state, room, ghost.room);
  const sighting = notice(state, ghost);
  const tainted = state.rooms.filter(({ id }) => id === ghost.room || findById(state.hidden.spots, id)?.residue);
  const told = facts.map((fact) => {
    if (fact === "power") return readPower(play, ghost);
    if (fact === "area") return `it has soaked into ${plural(tainted.length, "room")}`;
    if (way?.length === 0) return fact === "direction" ? "the needle spins on the spot" : "it is in this room";
    if (fact === "distance") return way ? `${plural(way.length, "room")} away` : "beyond any door";
    return way ? `toward ${whereIs(state, way[0])}` : "through the wall";
  });
  const [direction, distance] = [facts.includes("direction"), facts.includes("distance")];
  if ((direction && distance) || (way?.length === 0 && (direction || distance))) locate(state, ghost);
  const where = direction && distance && way?.length ? ` That puts it in ${whereIs(state, ghost.room)}.` : "";
  play.say(ALL, () => `The meter reads ${sighting.name}: ${told.join("; ")}.${where}`, { rule: test.rule });
}

export function moodTest(table: PublicState, buster: Buster, power: number): Test {
  const { moodTn, powerPerMoodStep } = table.house;
  const test = skillTest(table, buster, {
    skill: "Metaphysics",
    tn: moodTn,
    what: `${buster.name} reads the aura`,
    rule: "mood",
  });
  test.blind = true;
  return adjust(test, "Power", "target", -Math.floor(power / powerPerMoodStep), true);
}

function* readMood(play: Play<State>, buster: Buster, ghost: Ghost): Rule {
  if (traitOf(play.state, buster, "Color Blind"))
    return play.say(ALL, () => `Its colour means nothing to ${buster.name}.`, { rule: "color-blind" });
  if ((yield* rollSuccesses(moodTest(play.state, buster, powerOf(ghost)))) > 0) learnMood(play, ghost, "mood");
  else play.say(ALL, "The colours will not settle.", { rule: "mood" });
}

function exposeHost(play: Play<State>, ghost: Ghost, host: string, rule: RuleId): void {
  locate(play.state, ghost);
  if (!effectOn(play.state, host, "possessed")) addEffect(play, { kind: "possessed", on: host, unit: "lasting" });
  play.say(ALL, () => `${capitalised(nameOf(play.state, host))} is possessed.`, { rule });
}

export const FRESH_PHOTO = "fresh";

export const cameraFor = (table: PublicState, buster: Buster): Gear | undefined =>
  gearAtHand(table, buster, ({ photos }) => photos === "takes");

/** The rooms in a picture that is taken now. An analyzer reads what a camera took. */
function roomsPictured(state: State, { buster, gear, item }: GearUse): (string | null)[] {
  const camera = item.photos === "reads" ? cameraFor(state, buster) : gear;
  return roomsWithin(state, buster.room, camera ? reachOf(camera) : 0);
}

/** An old photo holds its traces, but nothing of who is there today. */
export function* photograph(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { buster, item } = using;
  const old = findById(state.rooms, using.target);
  const rooms = old ? [old.id] : roomsPictured(state, using);
  const test = instrumentTest(state, using);
  const { rule } = test;
  if ((yield* rollSuccesses(test)) <= (old ? 0 : secretAmount(state, "static", ...rooms)))
    return play.say(ALL, "The picture is a fog.", { rule });
  const pictured = [...rooms, ...rooms.flatMap((room) => (old ? [] : idsOf(contentsOf(state, room))))];
  const here = old ? [] : looseGhosts(state).filter(({ room }) => rooms.includes(room));
  const shown = here.filter(({ id }) => findById(state.sightings, id)?.manifest || (item.hosts && hostOf(state, id)));
  const clue = pictured.map((id) => clueFor(state, "photo", id)).find(Boolean);
  const auras = pictured.filter((id) => findById(state.hidden.spots, id)?.residue).map((id) => inASentence(state, id));
  if (auras.length > 0) play.say(ALL, `A ghostly aura clings to ${listed(auras)}.`, { rule });
  else if (shown.length === 0 && !clue) play.say(ALL, "The picture is sharp, and ordinary.", { rule });
  if (clue) uncover(play, clue);
  for (const ghost of shown) {
    const host = hostOf(state, ghost.id);
    if (host) exposeHost(play, ghost, host, rule);
    else play.say(ALL, () => `${nameOf(state, ghost.id)} is in the picture.`, { rule });
    if (item.colours) yield* readMood(play, buster, ghost);
  }
}

export function* gaze(play: Play<State>, { buster }: GearUse): Rule {
  const { state } = play;
  const shown = state.sightings.find(({ manifest, room }) => manifest && room === buster.room);
  const ghost = ghostOf(state, (shown ?? glimpsesOf(state, buster)[0])?.id);
  if (!ghost) return play.say(ALL, () => `${buster.name} sees no aura here.`, { rule: "kirlian-goggles" });
  locate(state, ghost);
  yield* readMood(play, buster, ghost);
}

export function findCold(play: Play<State>, { buster, gear, item }: GearUse): undefined {
  const { state } = play;
  const ghosts = looseGhosts(state).filter(({ room }) => room === buster.room);
  for (const ghost of ghosts) locate(state, ghost);
  const cold = `a pocket of cold in ${whereIs(state, buster.room)}${item.degrees ? ", just above freezing" : ""}`;
  play.say(ALL, () => `${buster.name}'s ${gear.name}: ${ghosts.length > 0 ? cold : "no cold spot"}.`, {
    rule: noteId(gear.name as ItemName),
  });
}

/** The plainest first. */
const COMPULSIONS: readonly EffectKind[] = ["possessed", "controlled", "influenced", "marked", "dreaming"];

export function* scanBrain(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { target = "" } = using;
  const hold = COMPULSIONS.map((kind) => secretOn(state, target, kind)).find(Boolean);
  const ghost = ghostOf(state, hold?.from);
  const test = instrumentTest(state, using, powerBehind(state, hold?.from));
  const found = (yield* rollSuccesses(test)) > 0 && hold;
  if (found && ghost && hold.kind === "possessed") return exposeHost(play, ghost, target, test.rule);
  play.say(
    ALL,
    () => `${nameOf(state, target)}'s trace shows ${found ? "a compulsion from outside" : "one mind only"}.`,
    {
      rule: test.rule,
    },
  );
}

export function* record(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { buster, gear, item } = using;
  const test = instrumentTest(state, using);
  const boom = item.boom ? undefined : gearAtHand(state, buster, (one) => one.boom);
  const feet = boom && itemOf(boom.name)?.boom;
  const yards = Math.max(reachOf(gear, feet), boom ? reachOf(boom, feet) : 0);
  const clue = roomsWithin(state, buster.room, yards)
    .map((room) => clueFor(state, "tape", room))
    .find(Boolean);
  const scored = (yield* rollSuccesses(test)) - secretAmount(state, "static", buster.room, clue?.at);
  if (scored > 0 && clue) uncover(play, clue);
  else play.say(ALL, `${buster.name}'s tape has only hiss, and the building settling.`, { rule: test.rule });
}

export function* lookAhead(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const clue = roomsWithin(state, using.buster.room, reachOf(using.gear))
    .slice(1)
    .map((room) => clueFor(state, "search", room))
    .find(Boolean);
  const test = adjust(instrumentTest(state, using), "Well hidden", "target", (clue?.tn ?? 4) - 4, true);
  if ((yield* rollSuccesses(test)) > 0 && clue) uncover(play, clue);
  else play.say(ALL, "Nothing catches the eye from here.", { rule: test.rule });
}
