import { type Move, move } from "../../../engine/action.ts";
import type { BotContext } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { findById, idsOf, inTurn } from "../../../engine/lists.ts";
import { pass, startFight } from "../actions/fight/turn-actions.ts";
import { appear, drift } from "../actions/ghosts/goes.ts";
import { haunt } from "../actions/ghosts/haunt.ts";
import { ghostPowerOf } from "../actions/ghosts/power-tests.ts";
import { haunterOf, mortalsInReach } from "../actions/ghosts/reach.ts";
import { portend } from "../actions/site/cases.ts";
import { putInRoom, wait } from "../actions/site/directing.ts";
import { canRest } from "../actions/site/peace.ts";
import { fitLine } from "../state/bounds.ts";
import type { Buster, Ghost } from "../state/characters.ts";
import { effectOn, standingBusters } from "../state/condition.ts";
import { hostOf, isHeld, isManifest, looseGhosts, spotAt } from "../state/ghosts.ts";
import { hasTriedAnywhere } from "../state/job.ts";
import { sightingOf } from "../state/lookups.ts";
import { nameOf } from "../state/names.ts";
import type { Job } from "../state/schema.ts";
import { foeOf, isKnownRoom } from "../state/script.ts";
import { WORDINGS } from "../story/wordings.ts";
import type { View } from "../view/view.ts";
import { leaderOf } from "./player-legwork.ts";

/** After the spotlight has gone round this often, a ghost gives away its room, and the omens thin out. */
const BECKONS_AFTER = 8;
/** How long a ghost with no lair of its own waits to be found. */
const PATIENCE = 14;

/** One turn of the spotlight, as the automated GM has it. */
interface Beat extends Pick<BotContext<View>, "view" | "die"> {
  job: Job;
  leader: Buster;
  room: string;
}

/** For words that go with a move of their own, and so cannot be dealt: each story starts further down the list. */
export function nextOf<T>({ backstage, casebook, job }: View, all: readonly T[]): T {
  return inTurn(all, (backstage?.memory.seed ?? 0) + casebook.length + (job?.beats ?? 0) * (all.length > 3 ? 3 : 0));
}

const tell = (wordings: readonly string[], room: string): Move => move(portend, { wordings, room });

function victimIn({ view, die, room }: Beat): string {
  return oneOf(
    die,
    standingBusters(view).filter((one) => one.room === room),
  ).id;
}

/** A place of power has a go at whoever lingers in it. */
function echo(beat: Beat): Move | undefined {
  const { view, die, leader, room: by } = beat;
  if (!spotAt(view, by)?.power || die(3) === 1) return undefined;
  const { power, words } = nextOf(view, WORDINGS.echoes);
  if (power === "Create Illusion")
    return move(haunt, { by, power, words, targets: [leader.id], illusions: 1, fear: 1 });
  if (power === "Scare" || power === "Confuse") return move(haunt, { by, power, words, target: victimIn(beat) });
  return effectOn(view, by, "mist") ? undefined : move(haunt, { by, power, words });
}

const isSpeech = (line: string): boolean => /^["“]/.test(line);

/** What the team gets of a ghost that is keeping out of sight. */
function sign({ view, die, job: { beats }, leader, room }: Beat, ghost: Ghost): Move {
  const { signs = [], lines = [] } = foeOf(view, ghost) ?? {};
  const isInRange = (power: string): boolean =>
    mortalsInReach(view, haunterOf(ghost), ghostPowerOf(view, power)).some(({ id }) => id === leader.id);
  const reach = (power: string, words: string): Move | undefined =>
    ghost.powers.includes(power) && !words.includes("{") && isInRange(power)
      ? move(haunt, { by: ghost.id, power, target: leader.id, words: fitLine(words).trim() })
      : undefined;
  if (beats >= BECKONS_AFTER) {
    if (beats % 2 === 1) return move(pass, {});
    const beckons = beats % 4 === 0 && ghost.room !== room && isKnownRoom(view, ghost.room);
    return beckons && ghost.room ? tell(WORDINGS.beckonings, ghost.room) : tell(WORDINGS.omens, room);
  }
  if (beats % 2 === 0 && beats < 2 * signs.length) return tell(signs, room);
  if (beats % 4 === 3 && beats < 4 * lines.length) {
    const line = inTurn(lines, beats / 4);
    if (!isSpeech(line)) return tell([line], room);
    return reach("Telepathy", line) ?? tell([`A voice comes from nowhere. ${line}`], room);
  }
  const dreamt = beats === 5 && die(3) > 1 ? reach("Manipulate Dream", nextOf(view, WORDINGS.dreams)) : undefined;
  return dreamt ?? tell(WORDINGS.omens, room);
}

/** Face to face, a ghost that can be reasoned with gives the team a chance to try. */
function standOff(beat: Beat, ghost: Ghost, cruel: boolean): Move {
  const { view, die, job, room } = beat;
  const sighting = sightingOf(view, ghost.id);
  const pleading = hasTriedAnywhere(view, "peace");
  if (cruel || !sighting || !canRest(sighting) || die(pleading || sighting.calm > 0 ? 5 : 2) === 1) {
    const allies = looseGhosts(view).filter((one) => one === ghost || (one.room === room && isManifest(view, one.id)));
    return move(startFight, { foes: idsOf(allies) });
  }
  if (pleading && job.beats % 2 === 0 && ghost.powers.includes("Scare"))
    return move(haunt, { by: ghost.id, power: "Scare", target: victimIn(beat), words: "" });
  const own = foeOf(view, ghost)?.lines ?? [];
  return tell(
    (own.length > 0 ? own : WORDINGS.standOffs).map((line) => `${sighting.name} hangs back. ${line}`),
    room,
  );
}

function isImpatient({ view, job }: Beat, ghost: Ghost): boolean {
  const { at, inside, patience = at || inside ? Number.POSITIVE_INFINITY : PATIENCE } = foeOf(view, ghost) ?? {};
  return job.beats >= patience;
}

/** It comes when it has been seen, has waited long enough, or is looked for where it last was. */
function isDrawnTo(beat: Beat, ghost: Ghost): boolean {
  const sighting = sightingOf(beat.view, ghost.id);
  const comes = sighting?.manifest || sighting?.room === beat.room || isImpatient(beat, ghost);
  return comes && ghost.room !== beat.room && !isHeld(beat.view, ghost.id);
}

/** The team is in its room. */
function lurk(beat: Beat, ghost: Ghost): Move | undefined {
  const { view, job, room } = beat;
  const host = hostOf(view, ghost.id);
  if (isImpatient(beat, ghost)) return move(appear, { ghost: ghost.id });
  if (host && job.beats % 2 === 0 && ghost.powers.includes("Scare")) {
    const words = nextOf(view, WORDINGS.hosts).replace("{host}", () => nameOf(view, host));
    return move(haunt, { by: ghost.id, power: "Scare", target: victimIn(beat), words });
  }
  const isFound = sightingOf(view, ghost.id)?.room === room;
  return isFound || job.beats > (findById(view.rooms, room)?.searched ? 1 : 4)
    ? move(appear, { ghost: ghost.id })
    : undefined;
}

/** The haunting builds until a ghost is found, or loses patience. */
export function takeBeat(seen: BotContext<View>, job: Job, cruel: boolean): Move {
  const { view } = seen;
  const leader = leaderOf(seen);
  // Terror and possession wear off with time, and nobody is able to spend any.
  if (!leader) return move(wait, { minutes: 10 });
  const { room } = leader;
  if (!room || !isKnownRoom(view, room)) return move(putInRoom, { who: leader.id, room: view.story?.here ?? "" });
  const beat = { view, die: seen.die, job, leader, room };
  const ghosts = looseGhosts(view);
  const drawn = ghosts.find((ghost) => isDrawnTo(beat, ghost));
  if (drawn) return move(drift, { ghost: drawn.id, room });
  const shown = ghosts.find(({ id }) => isManifest(view, id));
  if (shown) return standOff(beat, shown, cruel);
  const near = ghosts.find((ghost) => ghost.room === room);
  const [ghost] = ghosts;
  return (near && lurk(beat, near)) ?? echo(beat) ?? (ghost ? sign(beat, near ?? ghost) : move(pass, {}));
}
