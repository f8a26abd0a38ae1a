import type { Terms } from "../../ui/game-ui.ts";

export const terms: Terms = {
  buster: "One of the crew, who catch ghosts for a living. You play one.",
  lead: "Something to look into before you face the ghost. One 6 wins what it offers, and no 6 gives you a scare. There is time for only a few.",
  edge: "An advantage that the crew has won. Each adds dice when you drop the trap or talk the ghost down.",
  PKE: "A ghost's strength. It rolls this many dice to resist you, and may spend them on its attacks. So it is easiest to catch just after it has attacked.",
  Ectoplasm:
    "What a ghost is made of. Blasts burn it away. At 0 the ghost is gone for now, but there is nothing to trap, and the job pays less.",
  Blast: "A shot at a ghost. Roll more 6s than it does, and it loses Ectoplasm. Further 6s can take its PKE too.",
  "Capture Stream": "A lasso of light. Roll more 6s than the ghost does, and you hold it for a partner to trap.",
  lasso: "A Capture Stream that has hold of a ghost. The ghost cannot flee, and a trap can be dropped under it.",
  Bump: "How many more knocks you can take. At 0 you are out of the scene. They all come back after the job.",
  Stress: "Fright. Each point adds a die to all your rolls, but a 1 on such a die may bring on Panic.",
  "Stress Die": "A yellow die, from Stress or a gamble. A 6 counts as ever, but a 1 calls for a Panic roll.",
  "Action Die": "An ordinary die. A 6 counts, and nothing else does.",
  Panic:
    "What may follow a 1 on a Stress Die. The more Stress you have, the worse it is: from the jitters to running away. You can spend Cool to cancel it.",
  Cool: "Your nerve. Spend it to cancel Panic or to shake off slime. It comes back after the job.",
  slime: "What a ghost leaves when it goes through you. It costs you dice, which come back one a round.",
  Academics: "What you know, and can look up. It is the number of dice that you roll for that.",
  Athletics: "Running, climbing and dodging. It is the number of dice that you roll for that.",
  Technology: "Wands, traps and meters. It is the number of dice that you roll for those.",
  Contact: "Talking to people, living or dead. It is the number of dice that you roll for that.",
  Pack: "The gear on your back. It adds dice to your wand and your trap.",
  Speed: "Whoever has the most goes first in each round after the first.",
  "Franchise Die":
    "A die that the firm lends to a roll, from its Information, Equipment or Capital. They come back after the job.",
  Class: "A ghost's rank, from I, a cold spot, to VII, a god.",
  showdown: "The fight with the ghost behind the job. Trap it or talk it down to earn the whole fee.",
  GM: "The game master, who tells the story and plays the ghosts. When you play alone, the table does it.",
};
