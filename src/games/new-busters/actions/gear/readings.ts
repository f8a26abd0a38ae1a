import { findById, idsOf } from "../../../../engine/lists.ts";
import type { RuleId } from "../../../../engine/notes.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { ALL, GM, GM_ONLY } from "../../../../engine/seat.ts";
import { capitalised, listed } from "../../../../engine/words.ts";
import type { EffectKind } from "../../catalogue/effects.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { adjust, rollSuccesses, rollSum } from "../../checks/dice.ts";
import type { Buster, Gear, Ghost } from "../../state/characters.ts";
import { effectOn, secretAmount, secretOn } from "../../state/condition.ts";
import { traitOf } from "../../state/derived.ts";
import { gearAtHand, reachOf } from "../../state/gear.ts";
import { ghostOf, hostOf, isManifest, looseGhosts, powerBehind, powerOf, spotAt } from "../../state/ghosts.ts";
import { roomsWithin } from "../../state/map.ts";
import { inASentence, nameOf, whereIs } from "../../state/names.ts";
import { contentsOf } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import { bookAt, knownRooms, mindOf } from "../../state/script.ts";
import { glimpsesOf } from "../../view/view.ts";
import { addEffect } from "../effects.ts";
import { learnMood, locate } from "../sightings.ts";
import { clueAmong, uncover } from "../site/clues.ts";
import { type GearUse, instrumentTest, moodTest } from "./tests.ts";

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
  const { buster, item, rule } = using;
  const old = findById(knownRooms(state), using.target);
  const live = old ? [] : roomsPictured(state, using);
  const scored = (yield* rollSuccesses(instrumentTest(state, using))) - secretAmount(state, "static", ...live);
  if (scored <= 0) return play.say(ALL, "The picture is a fog.", { rule });

  const pictured = old ? [old.id] : [...live, ...live.flatMap((room) => idsOf(contentsOf(state, room)))];
  const auras = pictured.filter((id) => spotAt(state, id)?.residue).map((id) => inASentence(state, id));
  const clue = clueAmong(state, "photo", pictured);
  const shows = ({ id }: Ghost) => isManifest(state, id) || (item.hosts && hostOf(state, id));
  const ghosts = looseGhosts(state).filter((ghost) => live.includes(ghost.room) && shows(ghost));
  if (auras.length > 0) play.say(ALL, `A ghostly aura clings to ${listed(auras)}.`, { rule });
  else if (ghosts.length === 0 && !clue) play.say(ALL, "The picture is sharp, and ordinary.", { rule });
  if (clue) uncover(play, buster, clue);
  for (const ghost of ghosts) {
    const host = hostOf(state, ghost.id);
    if (host) exposeHost(play, ghost, host, rule);
    else play.say(ALL, `${nameOf(state, ghost.id)} is in the picture.`, { rule });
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

export function findCold(play: Play<State>, { buster, gear, item, rule }: GearUse): void {
  const { state } = play;
  const ghosts = looseGhosts(state).filter(({ room }) => room === buster.room);
  for (const ghost of ghosts) locate(state, ghost);
  const cold = `a pocket of cold in ${whereIs(state, buster.room)}${item.degrees ? ", just above freezing" : ""}`;
  play.say(ALL, `${buster.name}'s ${gear.name}: ${ghosts.length > 0 ? cold : "no cold spot"}.`, { rule });
}

/** The plainest first. */
const COMPULSIONS: readonly EffectKind[] = ["possessed", "controlled", "influenced", "marked", "dreaming"];

export function* scanBrain(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { target = "", rule } = using;
  const hold = COMPULSIONS.map((kind) => secretOn(state, target, kind)).find(Boolean);
  const ghost = ghostOf(state, hold?.from);
  const found = (yield* rollSuccesses(instrumentTest(state, using, powerBehind(state, hold?.from)))) > 0 && hold;
  if (found && ghost && hold.kind === "possessed") return exposeHost(play, ghost, target, rule);
  const trace = found ? "a compulsion from outside" : "one mind only";
  play.say(ALL, `${nameOf(state, target)}'s trace shows ${trace}.`, { rule });
}

export function* testForLies(play: Play<State>, { target = "", rule }: GearUse): Rule {
  const errs = (yield* rollSum(GM, "The needle errs on a 1", rule, 1, GM_ONLY)) === 1;
  const lying = mindOf(play.state, target)?.story === "lying";
  const seemsToLie = errs ? !lying : lying;
  const verdict = seemsToLie ? "lying" : "telling the truth";
  play.say(ALL, `The needles say that ${nameOf(play.state, target)} is ${verdict}.`, { rule });
}

export function* record(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const { buster, gear, item, rule } = using;
  const boom = item.boom ? undefined : gearAtHand(state, buster, (one) => one.boom);
  const feet = boom && itemOf(boom.name)?.boom;
  const yards = Math.max(reachOf(gear, feet), boom ? reachOf(boom, feet) : 0);
  const clue = clueAmong(state, "tape", roomsWithin(state, buster.room, yards));
  const noise = secretAmount(state, "static", buster.room, clue && bookAt(state)?.placeOf(clue));
  if ((yield* rollSuccesses(instrumentTest(state, using))) > noise && clue) uncover(play, buster, clue);
  else play.say(ALL, `${buster.name}'s tape has only hiss, and the building settling.`, { rule });
}

export function* lookAhead(play: Play<State>, using: GearUse): Rule {
  const { state } = play;
  const [, ...beyond] = roomsWithin(state, using.buster.room, reachOf(using.gear));
  const clue = clueAmong(state, "search", beyond);
  const test = adjust(instrumentTest(state, using), "Well hidden", "target", (clue?.tn ?? 4) - 4, true);
  if ((yield* rollSuccesses(test)) > 0 && clue) uncover(play, using.buster, clue);
  else play.say(ALL, "Nothing catches the eye from here.", { rule: using.rule });
}
