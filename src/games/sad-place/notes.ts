import { notesOn } from "../../engine/notes.ts";

export const NOTES = {
  ...notesOn("The house", {
    ghosts: [
      "The ghosts",
      "printed",
      "Each player is a ghost with no memory of life. Ghosts chat freely among themselves; reaching the living takes a roll. The GM frames scenes, speaks for the living and says what comes of things.",
      "core",
    ],
    residents: [
      "The Residents",
      "printed",
      "The GM chooses who lives here: one more Resident than there are ghosts.",
      "core",
    ],
    pairs: [
      "Two tugs of war",
      "printed",
      "Joy pulls against Sadness, and Courage against Fear. To gain one is to take a point from its partner, and none goes above 6.",
      "core",
    ],
    "six-a-pair": ["Six points a pair", "ruling", "Each pair holds six points of its own, so Joy 2 means Sadness 4."],
    cast: [
      "The cast",
      "stand-in",
      "The people on offer are ours, each with Joy 1 to 3 and Fear 2 to 4. The GM may edit them or write others. A household that has already won or lost is refused.",
    ],
    "cast-change": [
      "Ghosts come and go",
      "ruling",
      "When a ghost joins or leaves, the GM is offered a change of household, and may ignore it.",
    ],
  }),
  ...notesOn("Haunting", {
    haunt: [
      "Three ways to haunt",
      "printed",
      "Show yourself (Apparition), move or sound something (Poltergeist), or steer somebody (Possession), and roll a d20. Up to 3 is a blunder: 2 Repercussions. On 4 to 10 nothing happens, and you roll again at +2. 11 to 15 brings 1 Repercussion and 1 Development; 16 to 19, 1 and 2; 20 or more, 2 Developments alone.",
      "core",
    ],
    "reroll-flat": [
      "Rerolls",
      "ruling",
      "A reroll is automatic, and each is at a flat +2. A table may let the bonus add up instead.",
      "core",
    ],
    "pending-spent": [
      "Pending luck",
      "ruling",
      "Every waiting +2 and −2 is summed and spent on the next d20, whoever rolls it, and on its first die only. A table may let it last through rerolls.",
      "core",
    ],
    totals: ["Only totals count", "ruling", "A total under 1 is a blunder, and a natural 20 is nothing special."],
    turns: ["No turns", "ruling", "Any ghost may haunt at any time. The table only hints at who has waited longest."],
  }),
  ...notesOn("Repercussions and Developments", {
    repercussions: [
      "Repercussions",
      "printed",
      "The GM picks and tells each one: a Resident gains Sadness or Fear, with no roll; one Resident spreads either to another; the next d20 is at −2; a Resident's next positive influence is harder; or their next negative one is easier.",
      "core",
    ],
    developments: [
      "Developments",
      "printed",
      "The haunting ghost picks and tells each one: a Resident gains Joy or Courage, with no roll; one Resident spreads either to another; the next d20 is at +2; a Resident's next negative influence is harder; or their next positive one is easier.",
      "core",
    ],
    "pick-order": [
      "One pick at a time",
      "ruling",
      "Repercussions come first, then Developments. The same pick may be made twice, and whoever picks names the Residents.",
    ],
    "no-room": ["Nothing left to move", "ruling", "A point that would pass 6 or 0 has no effect."],
  }),
  ...notesOn("Influence", {
    influence: [
      "Influence",
      "printed",
      "The haunting ghost rolls a d6, even for a Repercussion. At or under the giver's score in the feeling, the receiver gains a point of it. A score of 6 always works, and 0 never does.",
      "core",
    ],
    "influence-modifier": [
      "Harder and easier",
      "ruling",
      "The roll is roll-under, so +1 on the die is harder and −1 easier. It waits for that Resident's next roll as the giver, of that kind.",
      "core",
    ],
    "influence-automatic": [
      "No die at 0 or 6",
      "ruling",
      "With a score of 0 or 6 nothing is rolled, so a waiting modifier keeps waiting.",
    ],
  }),
  ...notesOn("In an adventure", {
    "adventure-household": [
      "An adventure's Residents",
      "stand-in",
      "Its first people move in, one more than there are ghosts, and the cast makes up any shortfall. The story may move somebody in or out, as the GM may.",
    ],
    "adventure-clues": [
      "Uncovering a clue",
      "stand-in",
      "A Development uncovers the next clue that its Resident holds, or else the next in the room. A bot leaves clues for a person to find.",
    ],
    "adventure-feelings": [
      "What the story does",
      "stand-in",
      "A scene or a clue may move a point of feeling or tilt the next d20, as a pick does. Once the house has reached an ending, it changes nothing.",
    ],
  }),
  ...notesOn("The end", {
    "passed-on": [
      "Passing on",
      "printed",
      "When every Resident has Joy 6, the ghosts remember who they were and go to their rest.",
      "core",
    ],
    exorcised: [
      "The exorcist",
      "printed",
      "When every Resident has Fear 6, the ghosts are cast out for ever, still nameless.",
      "core",
    ],
    "ending-when": [
      "When the story ends",
      "ruling",
      "Endings are checked once the whole action has resolved, and if both hold the ghosts pass on. A table may check after each pick instead.",
    ],
    "ending-holds": [
      "An ending taken back",
      "ruling",
      "If the GM changes a score so that the ending no longer holds, the story goes on.",
    ],
  }),
};

declare module "../../engine/notes.ts" {
  interface RuleIds {
    "sad-place": keyof typeof NOTES;
  }
}
