import type { Action, OfferContext } from "../../../engine/action.ts";
import { choicesAmong, choicesFrom, type PickField } from "../../../engine/fields.ts";
import { numberField, pickField } from "../../../engine/kit/fields.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { best, byId, findById, namesOf } from "../../../engine/lists.ts";
import { forecast, type Outcomes } from "../../../engine/odds.ts";
import type { Play, Rule } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { capitalised, listed, plural } from "../../../engine/words.ts";
import { type GhostHand, ghostRoll, passes } from "../checks.ts";
import { bump, scare } from "../harm.ts";
import { boost, depart, feedOnOnes } from "../pke.ts";
import { whyUnlikelySlimer } from "../records/ghost.ts";
import { beginTurn, endTurn, whyNotTurnOf } from "../rounds.ts";
import type { Ability, Buster, Ghost, State } from "../state.ts";
import { DEFENCES, type Defence, MOST } from "../terms.ts";
import { holdersOf, type SeenGhost, standing, type View } from "../view.ts";
import { busterField, bustersField, ghostField, whyNobody, whyNoGhost, wordsField } from "./aim.ts";
import { bestDefence, defenceHand, defenceOutcome, strike } from "./defence.ts";

type WhyNot = (ghost: SeenGhost, view: View) => string | undefined;

/** The parts shared by everything that a ghost does with its turn. */
function ghostly(whyNot?: WhyNot): {
  blocked(seen: OfferContext<View>): string | undefined;
  field(view: View): PickField;
} {
  const reason = (view: View) => (ghost: SeenGhost) => whyNotTurnOf(view, ghost) ?? whyNot?.(ghost, view);
  return {
    blocked({ view }) {
      const up = findById(view.ghosts, view.fight.up);
      return whyNobody(view) ?? (up && reason(view)(up)) ?? whyNoGhost(view, reason(view));
    },
    field: (view) => ghostField(view, reason(view)),
  };
}

function ghostUp(play: Play<State>, id: string, words = ""): Ghost {
  const ghost = byId(play.state.ghosts, id);
  beginTurn(play, ghost);
  narrate(play, words);
  return ghost;
}

export const defenceChoices = choicesFrom(DEFENCES, (value) => ({
  label: value === "either" ? "Athletics or Technology" : capitalised(value),
}));

interface Haunt {
  ghost: string;
  ability: string;
  targets: string[];
  boost: number;
  defence: Defence;
}

/** Whoever holds a lasso, or else whoever has just acted. */
function likelyTarget(view: View): Buster | undefined {
  return best(standing(view), ({ id, lasso }) => (lasso ? 2 : Number(id === view.fight.last)));
}

export function isHarmful({ kind }: Ability): boolean {
  return kind === "attack" || kind === "fright";
}

function stakeOf({ house }: View, { kind }: Ability): string {
  if (kind === "attack") return `A hit costs ${plural(house.harm.bumpsPerSuccess, "Bump")} for each net success.`;
  return kind === "fright"
    ? `A hit gives ${house.stress.perScare} Stress.`
    : "It does no harm. The GM says what it does.";
}

function abilityOf(view: View, input: Pick<Haunt, "ghost" | "ability">): Ability {
  return byId(byId(view.ghosts, input.ghost).abilities, input.ability);
}

function abilityHand(ghost: SeenGhost, ability: Ability, boosted: number, at = ""): GhostHand {
  const modifiers = [{ label: ability.name, value: ability.dice, on: "dice" as const }];
  if (boosted > 0) modifiers.push({ label: "PKE spent", value: boosted, on: "dice" });
  const label = `${ghost.name} uses ${ability.name}${at && ` on ${at}`}`;
  return { label, rule: boosted > 0 ? "boost" : "attack", dice: ability.dice + boosted, modifiers };
}

const LANDS: Outcomes = { safe: { label: "Fails", tone: "poor" }, hit: { label: "Works", tone: "good" } };

const able = ghostly(({ name, abilities }) => (abilities.length === 0 ? `${name} has no abilities.` : undefined));

export const haunt: Action<State, View, Haunt> = {
  id: "haunt",
  label: "Use an ability",
  hint: "On one buster, several, or the room.",
  by: "gm",
  rule: "attack",
  blocked: able.blocked,
  form: ({ view }) => ({
    ghost: able.field(view),
    ability({ ghost }) {
      const { abilities } = byId(view.ghosts, ghost);
      const choices = choicesAmong(abilities, ({ name, dice, kind }) => ({
        label: `${name} ${dice}`,
        hint: capitalised(kind),
      }));
      return pickField("Ability", choices);
    },
    targets(above) {
      const likely = likelyTarget(view);
      return bustersField(view, "Against", likely && isHarmful(abilityOf(view, above)) ? [likely] : [], 0);
    },
    boost({ ghost }) {
      const { pke } = byId(view.ghosts, ghost);
      return numberField("PKE to spend", 0, pke, { hint: `It has ${pke}. Each adds a die.`, rule: "boost" });
    },
    defence: (above) =>
      pickField("They defend with", defenceChoices, { initial: abilityOf(view, above).defence, advanced: true }),
  }),
  odds({ view }, input) {
    const hand = abilityHand(byId(view.ghosts, input.ghost), abilityOf(view, input), input.boost);
    function* outcome(id?: string): Rule<string> {
      const thrown = yield* ghostRoll(hand);
      if (!id) return passes(thrown) ? "hit" : "safe";
      const target = byId(view.busters, id);
      return yield* defenceOutcome(thrown.total, defenceHand(view, target, bestDefence(view, target, input.defence)));
    }
    if (input.targets.length === 0) return [forecast(outcome, LANDS)];
    return input.targets.map((id) => forecast(() => outcome(id), LANDS, byId(view.busters, id).name));
  },
  stakes: ({ view }, input) => [
    stakeOf(view, abilityOf(view, input)),
    `It is left with ${byId(view.ghosts, input.ghost).pke - input.boost} PKE to defend with, plus any 1s.`,
  ],
  *run(play, input) {
    const { state } = play;
    const ability = abilityOf(state, input);
    const ghost = ghostUp(play, input.ghost, ability.known && state.fight.round > 1 ? "" : ability.text);
    const targets = input.targets.map((id) => byId(state.busters, id));
    ability.known = true;
    boost(ghost, input.boost);
    if (input.boost > 0)
      play.say(ALL, () => `${ghost.name} spends ${input.boost} PKE, leaving ${ghost.pke}.`, { rule: "boost" });
    const thrown = yield* ghostRoll(abilityHand(ghost, ability, input.boost, listed(namesOf(targets))));
    feedOnOnes(play, ghost, thrown);
    if (targets.length === 0 && passes(thrown)) play.say(ALL, () => `${ability.name} works.`, { rule: "unopposed" });
    yield* strike(
      play,
      targets,
      { what: ability.name, successes: thrown.total, defence: input.defence, stake: stakeOf(state, ability) },
      (target, net) => {
        if (ability.kind === "fright") scare(play, [target]);
        else if (ability.kind === "attack") bump(play, target, net * state.house.harm.bumpsPerSuccess, "bumps");
        else play.say(ALL, () => `${ability.name} works on ${target.name}.`, { rule: "attack" });
      },
    );
    endTurn(play, ghost);
  },
};

function slimeHand({ name, ectoplasm }: SeenGhost, victim = ""): GhostHand {
  const modifiers = [{ label: "Ectoplasm", value: ectoplasm, on: "dice" as const }];
  return { label: `${name} slimes ${victim}`, rule: "slime", dice: ectoplasm, modifiers };
}

const SLIMED: Outcomes = {
  0: { label: "No dice lost", tone: "poor" },
  1: { label: "1 die", tone: "even" },
  2: { label: "2 dice", tone: "fair" },
  3: { label: "3 or more", tone: "good" },
};

const slimy = ghostly(({ name, slimes }) => (slimes ? undefined : `${name} cannot Slime.`));

export const slime: Action<State, View, { ghost: string; buster: string; words: string }> = {
  id: "slime",
  label: "Slime",
  hint: "Straight through somebody. No defence.",
  by: "gm",
  rule: "slime",
  blocked: slimy.blocked,
  form: ({ view }) => ({
    ghost: slimy.field(view),
    buster: { ...busterField(view, "Victim"), initial: likelyTarget(view)?.id },
    words: wordsField,
  }),
  odds({ view }, input) {
    function* lost(): Rule<number> {
      return Math.min(3, (yield* ghostRoll(slimeHand(byId(view.ghosts, input.ghost)))).total);
    }
    return [forecast(lost, SLIMED)];
  },
  stakes({ view }, input) {
    const unlikely = whyUnlikelySlimer(byId(view.ghosts, input.ghost).record);
    return unlikely ? [unlikely] : [];
  },
  *run(play, input) {
    const ghost = ghostUp(play, input.ghost, input.words);
    const victim = byId(play.state.busters, input.buster);
    const thrown = yield* ghostRoll(slimeHand(ghost, victim.name));
    feedOnOnes(play, ghost, thrown);
    if (passes(thrown)) {
      victim.slime = Math.min(MOST.slime, victim.slime + thrown.total);
      victim.slimedThisRound = true;
      play.say(
        ALL,
        () => `${victim.name} is slimed, and is down ${plural(victim.slime, "attribute die", "attribute dice")}.`,
        { rule: "slime" },
      );
    } else play.say(ALL, () => `${victim.name} is sticky, but unshaken.`, { rule: "slime" });
    endTurn(play, ghost);
  },
};

const free = ghostly(({ id, name }, view) =>
  holdersOf(view, id).length > 0 ? `${name} is lassoed and cannot leave.` : undefined,
);

export const flee: Action<State, View, { ghost: string; words: string }> = {
  id: "flee",
  label: "Flee",
  hint: "Through the nearest wall.",
  by: "gm",
  rule: "lasso",
  blocked: free.blocked,
  form: ({ view }) => ({ ghost: free.field(view), words: wordsField }),
  apply(play, input) {
    const ghost = ghostUp(play, input.ghost, input.words);
    depart(play.state, ghost, "escaped");
    play.say(ALL, () => `${ghost.name} gets away.`);
    endTurn(play, ghost);
  },
};

const idle = ghostly();

export const lurk: Action<State, View, { ghost: string; words: string }> = {
  id: "lurk",
  label: "Lurk",
  hint: "Spend its turn on nothing that needs dice.",
  by: "gm",
  rule: "round",
  blocked: idle.blocked,
  form: ({ view }) => ({ ghost: idle.field(view), words: wordsField }),
  apply(play, input) {
    const ghost = ghostUp(play, input.ghost, input.words);
    if (!input.words) play.say(ALL, () => `${ghost.name} bides its time.`);
    endTurn(play, ghost);
  },
};
