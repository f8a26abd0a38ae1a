/** Words that ask for a rule. Taken for a label, they would give another roll than was meant. */
const RULE_WORDS = new RegExp(
  `\\b(${[
    "(dis)?adv(antage)?|dis|keep\\w*|drop\\w*|re-?roll\\w*|explod\\w*|plus|minus|times|twice|thrice|half|halved|doubled?",
    "high(est|er)|low(est|er)|best|worst|min|max|even|odd|crit|sort\\w*|successes",
  ].join("|")})\\b`,
  "i",
);

/** A first word of one or two letters is most likely another tool's rule. These are not. */
const FIRST_WORD = /^(\p{L}[\p{L}\p{M}'’]{2}|(a|an|as|at|by|I|if|in|my|of|on|to|vs)\b|\P{ASCII})/iu;

/** Whether what follows a roll can only be words about it. */
export function isPlainLabel(words: string): boolean {
  return FIRST_WORD.test(words) && !/[\p{N}+*/<>=×÷−]|\s-/u.test(words) && !RULE_WORDS.test(words);
}
