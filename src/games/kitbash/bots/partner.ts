import { answerScene, lastResort, mayDecide, nextPlace } from "../../../adventure/bots.ts";
import { storyActions } from "../../../adventure/game.ts";
import { routesFrom } from "../../../adventure/routes.ts";
import { type Story, storyUnderWay } from "../../../adventure/state.ts";
import { type Move, move } from "../../../engine/action.ts";
import { type Bot, type BotContext, type Reply, reply, temperament } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { best, byId } from "../../../engine/lists.ts";
import { distinctName } from "../../../engine/names.ts";
import { trySomething } from "../actions/attempt.ts";
import { benched, claim, hire, makeBuster, unhired } from "../actions/crew/hiring.ts";
import { keepCool } from "../actions/crew/panic.ts";
import type { Aim } from "../actions/fight/aim.ts";
import { defend } from "../actions/fight/defence.ts";
import { parley, TALK, whyDeaf } from "../actions/fight/parley.ts";
import { BLAST, blast, capture, split } from "../actions/fight/streams.ts";
import { DROP, teamDice, trap, whyNoTrap } from "../actions/fight/trap.ts";
import { hold, pickNext, pickUp } from "../actions/fight/turns.ts";
import { shakeOff, whyNoShake } from "../actions/ghosts/slime.ts";
import { followLead, goIn, leadsHere, leadTask, onTheCase } from "../actions/job/legwork.ts";
import { calledTest, plainTask } from "../actions/tests.ts";
import { ROSTER } from "../catalogue/roster.ts";
import { ATTRIBUTES, type Attribute, type Gain } from "../catalogue/terms.ts";
import { bestDefence, defenceTask } from "../checks/defence.ts";
import { diceFor, type Effort, fundFor, type Task, usualEffort } from "../checks/hand.ts";
import { MOST } from "../state/bounds.ts";
import type { Buster } from "../state/schema.ts";
import { dialect } from "../story/dialect.ts";
import { isLegworkOver } from "../story/leads.ts";
import { advisedNext, targetOf } from "../view/advice.ts";
import type { Fighter } from "../view/fighters.ts";
import { atLegwork, busterAt, characters, isLassoed, isSmallFry, openJob, standingBusters } from "../view/lookups.ts";
import type { Lead, SeenGhost, SeenJob, View } from "../view/view.ts";

type Style = "steady" | "gung-ho" | "gentle" | "careless";

function effortOf(view: View, me: Buster, task: Task, funds = 0): Effort {
  const effort = usualEffort(me, task);
  effort.gamble = me.stress <= 1 && me.cool > 1 && diceFor(me, task) < 4;
  const fund = fundFor(view, task);
  if (fund) effort.franchise = Math.min(funds, view.franchise[fund].left);
  return effort;
}

function aimAt(view: View, me: Buster, ghost: SeenGhost, task: Task, funds = 0): Aim {
  const { skill, gamble, franchise } = effortOf(view, me, task, funds);
  return { ghost: ghost.id, skill, gamble, franchise };
}

function signUp({ view, die }: BotContext<View>): Move | undefined {
  const [offDuty] = benched(view);
  if (offDuty) return move(claim, { buster: offDuty.id });
  if (view.busters.length >= MOST.busters) return undefined;
  const free = unhired(view);
  if (free.length > 0) return move(hire, { name: oneOf(die, free).name });
  const sheet = {
    ...oneOf(die, ROSTER),
    name: distinctName(`Temp No. ${view.busters.length + 1}`, characters(view)),
    about: "From the agency.",
  };
  return move(makeBuster, { sheet });
}

/** The people's busters who are in the scene. Discoveries and the deciding move are left to them. */
function leadersOf({ view, people }: BotContext<View>): Buster[] {
  return people ? standingBusters(view).filter(({ seat }) => people.includes(seat)) : [];
}

/** Leads that win an advantage, where the others tell the story. */
const CHORES: readonly Gain[] = ["drain", "drop", "abilities"];

/** Ordered to do the legwork, the first partner takes a person's go too. */
function whoseLead(seen: BotContext<View>): Buster | undefined {
  const [next, leaders] = [onTheCase(seen.view), leadersOf(seen)];
  if (seen.order !== "legwork" || !leaders.some((leader) => leader === next)) return next;
  return standingBusters(seen.view).find((buster) => !leaders.includes(buster));
}

function pickLead(seen: BotContext<View>, me: Buster, style: Style): Move | undefined {
  const { view, die } = seen;
  const isLed = leadersOf(seen).length > 0 && seen.order !== "legwork";
  const leads = leadsHere(view).filter(({ gain }) => !isLed || CHORES.includes(gain));
  if (leads.length === 0) return undefined;
  const worth = (one: Lead): number => diceFor(me, leadTask(one)) + (one.gain === "motive" ? 1 : 0) + die(2);
  const lead = style === "careless" ? oneOf(die, leads) : (best(leads, worth) as Lead);
  const funds = lead.attribute === "academics" ? 2 : 0;
  return move(followLead, { lead: lead.id, ...effortOf(view, me, leadTask(lead), funds) });
}

/** With no lead left here: somewhere new, or back to what was passed over, or in. */
function moveOn(seen: BotContext<View>, story: Story, job: SeenJob): Move | undefined {
  const { travel, takeStock } = storyActions(dialect);
  if (story.asked.length > 0 || (isLegworkOver(story, job) && !job.stalled)) return undefined;
  const routes = routesFrom(story, story.here);
  const passedOver = story.automatic ? undefined : job.leads?.find(({ place }) => routes.has(place))?.place;
  const place = nextPlace(seen.view, story.here) ?? passedOver;
  if (place && routes.has(place)) return move(travel, { place });
  if (job.stalled) return lastResort(dialect, seen);
  if (!story.automatic) return undefined;
  return story.exhausted ? move(goIn, {}) : move(takeStock, {});
}

function doLegwork(seen: BotContext<View>, me: Buster, style: Style): Move | undefined {
  const { view } = seen;
  const story = storyUnderWay(view);
  if (!story || !view.players.every(({ id }) => busterAt(view, id))) return undefined;
  if (story.scene) return answerScene(dialect, seen, style !== "careless");
  const job = atLegwork(view);
  if (!job || story.finders?.length) return undefined;
  if (leadsHere(view).length > 0) return whoseLead(seen) === me ? pickLead(seen, me, style) : undefined;
  return mayDecide(dialect, seen) ? moveOn(seen, story, job) : undefined;
}

function catchIt(view: View, me: Buster, ghost: SeenGhost): Move {
  const holding = me.lasso?.ghost === ghost.id;
  const free = standingBusters(view).filter((other) => other !== me && other.lasso?.ghost !== ghost.id);
  if (!whyNoTrap(view, me, ghost) && (!holding || free.length === 0)) {
    const drop = aimAt(view, me, ghost, DROP, MOST.fund);
    const helpComing = view.options.trapDice === "team" && free.some(({ acted }) => !acted);
    const early = view.fight.round === 1 && !holding && view.options.trapDice === "team";
    if (!(helpComing || early) || teamDice(view, me, drop) >= 2 * ghost.pke) return move(trap, drop);
  }
  const alone = standingBusters(view).length === 1 && view.options.lassoFirst === "another";
  const loose = !isLassoed(view, ghost.id);
  const fresh = view.fight.round === 1 && ghost.pke >= 8;
  const tooStrong = loose && ghost.ectoplasm > 2 && (fresh || (ghost.pke >= 10 && free.every(({ acted }) => acted)));
  if (holding && !alone) return move(hold, {});
  if (me.wandDropped) return move(pickUp, {});
  return move(alone || tooStrong ? blast : capture, aimAt(view, me, ghost, BLAST));
}

/** On a job, a crew that is all bots uses the motive that it has found. With a person there, that is their decision. */
function opensTalks({ view, people }: BotContext<View>, style: Style): boolean {
  return style === "gentle" || (style !== "gung-ho" && !people?.length && openJob(view) !== undefined);
}

function talkTo(view: View, me: Buster, ghost: SeenGhost): Move {
  return move(parley, aimAt(view, me, ghost, TALK, diceFor(me, TALK) >= 4 ? 2 : 0));
}

function blastAt(view: View, me: Buster, ghost: SeenGhost): Move {
  return me.wandDropped ? move(pickUp, {}) : move(blast, aimAt(view, me, ghost, BLAST, 1));
}

/** Helps without attacking: by finding out what it wants, or else by tiring it. */
function harry(view: View, me: Buster, ghost: SeenGhost): Move {
  if (me.lasso || (ghost.motiveKnown && (ghost.pke === 0 || me.bumps < 3))) return move(hold, {});
  const attribute = best(ATTRIBUTES, (one) => me.attributes[one]) as Attribute;
  const intent = ghost.motiveKnown ? "distract" : "fathom";
  return move(trySomething, { intent, attribute, what: "", ...effortOf(view, me, plainTask({ attribute })) });
}

/** Sets the ghost up for a person, and finishes it only when one of them has it lassoed. */
function backUp(view: View, me: Buster, ghost: SeenGhost, leaders: readonly Buster[]): Move {
  if (!whyDeaf(ghost)) {
    const isUndecided = ghost.calm === null && view.fight.round === 1 && !leaders.some(({ acted }) => acted);
    if (isUndecided) return move(hold, {});
    if (ghost.calm !== null)
      return ghost.calm + 1 < view.house.job.winsToTalkDown ? talkTo(view, me, ghost) : harry(view, me, ghost);
  }
  if (leaders.some(({ lasso }) => lasso?.ghost === ghost.id)) return catchIt(view, me, ghost);
  if (me.lasso?.ghost === ghost.id) return move(hold, {});
  return me.wandDropped ? move(pickUp, {}) : move(capture, aimAt(view, me, ghost, BLAST));
}

/** What the people's order, or their being there, asks of it. With neither, it goes by its temperament. */
function obey(seen: BotContext<View>, me: Buster, ghost: SeenGhost, style: Style): Move | undefined {
  const { view, order } = seen;
  const leaders = leadersOf(seen);
  if (order === "hold-fire" && leaders.length > 0) return move(hold, {});
  if (order === "blast") return blastAt(view, me, ghost);
  if (isSmallFry(ghost)) return undefined;
  if (order === "trap") return catchIt(view, me, ghost);
  if (order === "talk" && !ghost.motiveKnown) return harry(view, me, ghost);
  if (order === "talk" && !whyDeaf(ghost)) return talkTo(view, me, ghost);
  return leaders.length > 0 && (style === "steady" || style === "careless")
    ? backUp(view, me, ghost, leaders)
    : undefined;
}

function takeTurn(seen: BotContext<View>, me: Buster, style: Style): Move {
  const { view } = seen;
  if (me.slime >= 2 && me.cool > 1 && !whyNoShake(me)) return move(shakeOff, {});
  const ghost = targetOf(view) as SeenGhost;
  const ordered = obey(seen, me, ghost, style);
  if (ordered) return ordered;
  // Once somebody has started talking to it, a shot would undo their work.
  const talking = ghost.calm !== null && (ghost.calm > 0 || view.fight.round <= 5);
  if (!whyDeaf(ghost) && (talking || (opensTalks(seen, style) && view.fight.round <= 5)))
    return talkTo(view, me, ghost);
  const smallFry = isSmallFry(ghost) && !isLassoed(view, ghost.id);
  return style !== "gung-ho" && !smallFry ? catchIt(view, me, ghost) : blastAt(view, me, ghost);
}

function replies(style: Style): Reply<View>[] {
  return [
    reply(defend, ({ view }, about) => {
      const me = byId(view.busters, about.buster);
      const { attribute } = bestDefence(view, me, about.defence);
      return { attribute, ...effortOf(view, me, defenceTask(attribute)) };
    }),
    reply(calledTest, ({ view }, about) => effortOf(view, byId(view.busters, about.buster), plainTask(about))),
    reply(split, ({ view, order }, { ghost, points, pke, ectoplasm }) => {
      const finish =
        style === "gung-ho" ||
        order === "blast" ||
        standingBusters(view).length === 1 ||
        isSmallFry(byId(view.ghosts, ghost));
      if (finish) return { damage: { pke: 0, ectoplasm: Math.min(points, ectoplasm) } };
      return { damage: { pke: Math.min(points, pke), ectoplasm: 0 } };
    }),
    reply(keepCool, ({ view, seat }, { row }) => {
      const me = busterAt(view, seat);
      const matters = row.dropsWand || row.losesTurn || row.leavesScene || row.spreads > 0 || me?.lasso;
      return { choice: matters && (me?.cool ?? 0) >= view.house.stress.coolToCancelPanic ? "cool" : "panic" } as const;
    }),
  ];
}

function act(seen: BotContext<View>, style: Style): Move | undefined {
  const { view } = seen;
  const me = busterAt(view, seen.seat);
  if (!me) return signUp(seen);
  const { on, up, last } = view.fight;
  if (!on) return doLegwork(seen, me, style);
  if ((up || last) !== me.id) return undefined;
  return up ? takeTurn(seen, me, style) : move(pickNext, { who: (advisedNext(view) as Fighter).id });
}

function partner(style: Style, hint: string): Bot<View> {
  return temperament(style, hint, (seen) => act(seen, style), replies(style));
}

export const PARTNERS: readonly Bot<View>[] = [
  partner("steady", "Lassoes, holds and traps, and backs up anybody who tries talking."),
  partner("gung-ho", "Blasts until there is nothing left to catch."),
  partner("gentle", "Talks a ghost down when it can, and traps it when it cannot."),
  partner("careless", "Follows leads and makes choices by chance, and fights as a steady one does."),
];
