import { seededDie } from "../../src/dice/die.ts";
import { formOf, type Offer, type OfferContext, whyBlocked } from "../../src/engine/action.ts";
import { fillForm } from "../../src/engine/forms.ts";
import type { Game } from "../../src/engine/game.ts";
import { byId } from "../../src/engine/lists.ts";
import { legalInput, type RandomPlay } from "./random-play.ts";

/** All that a page works out for one offer. */
function shown(offer: Offer<unknown, unknown, unknown>, seen: OfferContext<unknown, unknown>, seed: number) {
  const input = legalInput(offer, seen, seededDie(seed), 3);
  const { filled } = fillForm(formOf(offer, seen), (_, key) => input?.[key]);
  const fields = filled.map(({ field }) => (field.type === "data" ? field.label : field));
  return input
    ? [fields, offer.odds?.(seen, input), offer.stakes?.(seen, input), offer.confirm?.(seen, input)]
    : [fields];
}

/** All that a page works out for one seat, by these rules. */
export function pageOf(play: RandomPlay, state: unknown, seat: string, seed: number, rules: Game = play.game) {
  const seen = { view: play.game.view(state, seat), seat, about: undefined };
  const offers = rules.actions.map((action) => whyBlocked(action, seen) ?? shown(action, seen, seed));
  const prompts = play.sight(seat).prompts.flatMap((prompt) => {
    if ("throw" in prompt) return [];
    const question = byId(rules.questions, prompt.question);
    const asked = { ...seen, about: prompt.about };
    return [question.title(asked), shown(question, asked, seed)];
  });
  return { view: seen.view, offers, prompts };
}
