import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { findById, inTurn } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import { startFight } from "../actions/fight/turn-actions.ts";
import { appear, drift } from "../actions/ghosts/goes.ts";
import { haunt } from "../actions/ghosts/haunt.ts";
import { narration, wait } from "../actions/site/directing.ts";
import { canRest } from "../actions/site/peace.ts";
import { leaderOf } from "../bots/player-legwork.ts";
import type { Buster, Ghost } from "../state/characters.ts";
import { effectOn, standingBusters } from "../state/condition.ts";
import { hostOf } from "../state/ghosts.ts";
import { hasTriedAnywhere } from "../state/job.ts";
import { nameOf } from "../state/names.ts";
import type { Job } from "../state/schema.ts";
import type { View } from "../view.ts";
import { inRoom } from "./case.ts";
import { TALES } from "./hauntings.ts";
import { BECKONINGS, ECHOES, OMENS } from "./sites.ts";

/** After the spotlight has gone round this often, the ghost gives away its room; later, it comes for the team. */
const BECKONS_AFTER = 8;
const PATIENCE = 14;

function victimIn({ view, die }: BotContext<View>, leader: Buster): string {
  return oneOf(
    die,
    standingBusters(view).filter(({ room }) => room === leader.room),
  ).id;
}

/** A place of power has a go at whoever lingers in it. */
function echo(seen: BotContext<View>, job: Job, leader: Buster): Move | undefined {
  const { view, die } = seen;
  const by = leader.room;
  if (!by || !findById(view.rooms, by) || !findById(view.hidden?.spots ?? [], by)?.power || die(3) === 1)
    return undefined;
  const { power, words } = inTurn(ECHOES, job.beats * 3 + job.brief.length);
  const target = victimIn(seen, leader);
  if (power === "Create Illusion")
    return move(haunt, { by, power, words, targets: [leader.id], illusions: 1, fear: 1 });
  if (power === "Scare" || power === "Confuse") return move(haunt, { by, power, words, target });
  return effectOn(view, by, "mist") ? undefined : move(haunt, { by, power, words });
}

/** What the team gets of a ghost that is keeping out of sight. */
function sign({ view, die }: BotContext<View>, job: Job, ghost: Ghost, leader: Buster): Move {
  const { beats } = job;
  const tale = entryOf(TALES, ghost.name);
  const tell = (line: string, room = leader.room): Move => move(narration, { words: inRoom(line, nameOf(view, room)) });
  const reach = (power: string, words: string): Move | undefined =>
    ghost.powers.includes(power) ? move(haunt, { by: ghost.id, power, target: leader.id, words }) : undefined;
  if (beats >= BECKONS_AFTER && beats % 2 === 0) return tell(inTurn(BECKONINGS, beats / 2), ghost.room);
  if (tale && beats % 2 === 0 && beats < 2 * tale.signs.length) return tell(inTurn(tale.signs, beats / 2));
  if (tale && (beats === 3 || beats === 7)) {
    const line = inTurn(tale.lines, beats / 4);
    return line.startsWith('"')
      ? (reach("Telepathy", line) ?? tell(`A voice comes from nowhere. ${line}`))
      : tell(line);
  }
  const dream = "For a moment you are somebody else, who has been waiting here for a very long time.";
  const dreamt = beats === 5 && die(3) > 1 ? reach("Manipulate Dream", dream) : undefined;
  return dreamt ?? tell(inTurn(OMENS, beats * 3 + job.brief.length));
}

/** Face to face, a ghost that can be reasoned with gives the team a chance to try. */
function standOff(seen: BotContext<View>, job: Job, ghost: Ghost, leader: Buster, cruel: boolean): Move {
  const { view, die } = seen;
  const sighting = findById(view.sightings, ghost.id);
  const lines = entryOf(TALES, ghost.name)?.lines;
  const pleading = hasTriedAnywhere(view, "peace");
  if (cruel || !lines || !sighting || !canRest(sighting) || die(pleading ? 5 : 2) === 1)
    return move(startFight, { foes: [ghost.id] });
  if (pleading && job.beats % 2 === 0 && ghost.powers.includes("Scare"))
    return move(haunt, { by: ghost.id, power: "Scare", target: victimIn(seen, leader), words: "" });
  return move(narration, { words: `${sighting.name} hangs back. ${inTurn(lines, job.beats / 2)}` });
}

/** One turn of the spotlight: the haunting builds until the ghost is found, or loses patience. */
export function beat(seen: BotContext<View>, job: Job, ghost: Ghost, cruel: boolean): Move {
  const { view } = seen;
  const leader = leaderOf(view);
  // Terror and possession wear off with time, and nobody is able to spend any.
  if (!leader) return move(wait, { minutes: 10 });
  const sighting = findById(view.sightings, ghost.id);
  const together = leader.room === ghost.room;
  const held = (sighting?.holders.length ?? 0) > 0;
  if (
    !together &&
    !held &&
    leader.room &&
    findById(view.rooms, leader.room) &&
    (sighting?.manifest || job.beats >= PATIENCE)
  )
    return move(drift, { ghost: ghost.id, room: leader.room });
  if (sighting?.manifest) return standOff(seen, job, ghost, leader, cruel);
  const host = together && hostOf(view, ghost.id);
  if (host && job.beats < PATIENCE && job.beats % 2 === 0 && ghost.powers.includes("Scare")) {
    const words = `It looks out at them from inside ${nameOf(view, host)}.`;
    return move(haunt, { by: ghost.id, power: "Scare", target: victimIn(seen, leader), words });
  }
  if (job.beats >= PATIENCE || (together && (sighting?.room === ghost.room || job.beats > 4)))
    return move(appear, { ghost: ghost.id });
  return echo(seen, job, leader) ?? sign(seen, job, ghost, leader);
}
