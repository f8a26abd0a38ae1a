import { findById } from "../../../../engine/lists.ts";
import { namesake } from "../../../../engine/names.ts";
import type { Play, Rule } from "../../../../engine/rule.ts";
import { NOBODY } from "../../../../engine/seat.ts";
import { capitalised } from "../../../../engine/words.ts";
import { contest, won } from "../../checks/contest.ts";
import { beingIntensitySide, intensitySide } from "../../checks/sides.ts";
import type { Being } from "../../state/being.ts";
import { isNight, turnsInAMoon } from "../../state/clock.ts";
import type { State } from "../../state/state.ts";
import { beingIntensity, fullIntegrity, isScattered, totalRanks } from "../../state/stats.ts";
import { playedGhosts } from "../../state/whereabouts.ts";
import { mendChimera, unbind } from "../beings/bonds.ts";
import { learnFromVisitors } from "../beings/cairn.ts";
import { travel } from "../beings/leash.ts";
import { settleBeing, wither } from "../harm.ts";
import { PRICE_IN_RANKS } from "../realms/trapped.ts";
import { readyHolder } from "../rolls/playing.ts";
import { announce, outwardName } from "../telling.ts";

// What a sunrise or a sunset does to beings.

/** A chimera that was bound by force tries to break away. */
function* strain(play: Play<State>, chimera: Being, skipping: boolean): Rule {
  const { state } = play;
  const holder = chimera.bond?.kind === "forced" ? findById(playedGhosts(state), chimera.bond.ghost) : undefined;
  if (!holder) return;
  const pulling = beingIntensitySide(state, chimera, state.house.chimeraEdge.escaping);
  const held = skipping
    ? intensitySide(state, holder, "holds on")
    : yield* readyHolder(play, holder, `The sun is rising, and ${chimera.name} strains to get loose.`);
  pulling.label = `${capitalised(outwardName(chimera))} strains at sunrise`;
  // Nobody should have to type in real dice for each sunrise of a month.
  if (skipping) [pulling.by, held.by] = [NOBODY, NOBODY];
  if (won(yield* contest(pulling, held, state.options, "escaping"))) {
    unbind(play, chimera, "breaking away at sunrise");
    chimera.fled = chimera.inside === "";
  } else if (!skipping) announce(play, chimera, () => `${holder.name} keeps hold of ${chimera.name}.`, "escaping");
}

/** In its ghost's Ego, an artifact mends an Emotion that they share first, and twice as fast. */
function mendArtifact(state: State, artifact: Being): void {
  const owner = artifact.inside === artifact.bond?.ghost ? findById(state.ghosts, artifact.inside) : undefined;
  const shared = owner && artifact.emotions.find(({ name, spent }) => spent > 0 && namesake(name, owner.emotions));
  mendChimera(artifact, shared);
  if (shared?.spent) mendChimera(artifact, shared);
}

function ageChimera(play: Play<State>, chimera: Being): void {
  mendChimera(chimera);
  const feedsOnAnEgo = chimera.inside !== "" && !chimera.bond;
  if (feedsOnAnEgo) return;
  chimera.age++;
  if (chimera.age < play.state.house.fadingDays * 2) return;
  chimera.age = 0;
  wither(chimera);
  chimera.integrity = Math.min(chimera.integrity, fullIntegrity(chimera));
  announce(play, chimera, () => `${chimera.name} has faded a little, and is hungrier.`, "chimera-fading");
  settleBeing(play, chimera);
}

/** A spectre pays to come back as a ghost might, in ranks, though never with its last. */
function gather(play: Play<State>, spectre: Being): void {
  const price = Math.min(PRICE_IN_RANKS, totalRanks(spectre.emotions) - 1);
  for (let paid = 0; paid < price; paid++) wither(spectre);
  spectre.will = Math.min(spectre.will, beingIntensity(spectre));
  spectre.integrity = 1;
  announce(play, spectre, () => `${spectre.name} has gathered itself, a little the less.`, "scattering");
}

function ageSpectre(play: Play<State>, spectre: Being): void {
  const spent = spectre.emotions.find((emotion) => emotion.spent > 0);
  if (isScattered(spectre)) gather(play, spectre);
  else if (spectre.integrity < spectre.vitality) spectre.integrity++;
  else if (spent) spent.spent--;
  spectre.age++;
  const aDayHasPassed = spectre.age % 2 === 0;
  if (aDayHasPassed) spectre.will = Math.max(spectre.will, beingIntensity(spectre));
  if (spectre.age < turnsInAMoon(play.state.house)) return;
  spectre.age = 0;
  spectre.vitality = Math.max(0, spectre.vitality - 1);
  spectre.integrity = Math.min(spectre.integrity, spectre.vitality);
  announce(play, spectre, () => `${spectre.name} loses 1 Vitality as the month turns.`, "spectre");
  settleBeing(play, spectre);
}

/** While `skipping` over many days, nobody is asked anything. */
export function* ageBeings(play: Play<State>, skipping: boolean): Rule {
  const sunrise = !isNight(play.state.sun);
  for (const being of play.state.beings.filter(({ met }) => met)) {
    if (sunrise) {
      being.follows = "";
      yield* strain(play, being, skipping);
    }
    travel(play, being);
    if (being.kind === "cairn") learnFromVisitors(play, being);
    if (being.kind === "spectre") ageSpectre(play, being);
    if (being.kind !== "chimera") continue;
    if (being.bond?.kind === "artifact") mendArtifact(play.state, being);
    else ageChimera(play, being);
  }
}
