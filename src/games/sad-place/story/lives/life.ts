/** What the automated seats can tell of one Resident. `{name}` stands for their name. */
export interface Life {
  /** Things of theirs that a ghost might move. */
  things: readonly string[];
  /** Where they are found while they are still sad. */
  scenes: readonly string[];
  /** How Sadness takes them. */
  aches: readonly string[];
  /** Ways that their story can go: what happens as Joy first reaches 3, 4, 5 and 6. */
  arcs: readonly (readonly [string, string, string, string])[];
}

/** For a Resident whom the GM wrote. */
export const ANY_LIFE: Life = {
  things: ["the chipped mug", "the old photograph", "the bedside lamp"],
  scenes: [
    "{name} sits on the stairs with a coat still on, in no hurry to go up or down.",
    "{name} is washing one plate, and has been for some time.",
    "{name} stands at the landing window, watching other people go home.",
  ],
  aches: [
    "It brings the old trouble back to {name}, as fresh as the day it came.",
    "{name} nearly tells somebody what is wrong, and says something about the weather instead.",
  ],
  arcs: [
    [
      "{name} opens the curtains before noon, for the first time in weeks.",
      "{name} says the trouble out loud, to the empty room. It sounds smaller than it felt.",
      "{name} says it again, this time to somebody, and is listened to.",
      "{name} makes a plan for next spring, and writes it on the calendar in ink.",
    ],
    [
      "{name} sleeps the whole night through, and lies there surprised.",
      "{name} fills three sacks with what there is no more need to keep.",
      "{name} takes the long way home, just to see what is down there.",
      "{name} has people round. There are not enough chairs, and nobody leaves early.",
    ],
  ],
};
