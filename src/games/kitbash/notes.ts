import { notesOn } from "../../engine/notes.ts";

export const NOTES = {
  ...notesOn("Dice", {
    test: [
      "Rolling",
      "printed",
      "Roll an attribute plus one fitting skill in Action Dice, and a Stress Die for each point of Stress. Every 6 is a success.",
      "core",
    ],
    unopposed: ["Unopposed tests", "ruling", "When nobody resists, one success is enough.", "core"],
    ties: ["Ties", "ruling", "An attack must beat the defence. The defender wins a tie."],
    gamble: [
      "Gambling",
      "printed",
      "You may add one extra Stress Die to a roll. It can succeed, and it can panic you.",
    ],
    "ghost-dice": [
      "Ghost Dice",
      "printed",
      "A ghost rolls only Ghost Dice: a 6 succeeds, and each 1 gives back 1 PKE.",
      "core",
    ],
  }),
  ...notesOn("Stress and Panic", {
    stress: ["Stress", "printed", "Stress comes from being spooked, nearly falling, catching fire and the like."],
    scare: ["Scares", "stand-in", "Each scare gives 1 Stress. So does a ghost's fright that beats your defence."],
    panic: [
      "Panic",
      "printed",
      "After a 1 on a Stress Die, roll a d6 and add the Stress Dice rolled and their 1s.",
      "core",
    ],
    "panic-chart": [
      "The Panic chart",
      "stand-in",
      "Nothing happens up to 6; from 7 it gets steadily worse. Your successes stand, and 1 Cool cancels it. Outside a fight it costs no turn and no wand.",
      "core",
    ],
  }),
  ...notesOn("Catching a ghost", {
    blast: [
      "Blast",
      "printed",
      "Roll Technology, a skill and 1 for the pack against its PKE. Winning takes 1 Ectoplasm; each further success takes Ectoplasm or PKE.",
      "core",
    ],
    split: [
      "Splitting a Blast",
      "ruling",
      "Net successes after the first are a point each. Share them out after the roll, or hold some back.",
    ],
    capture: ["Capture Stream", "printed", "Roll as for a Blast. Win, and the ghost is lassoed.", "core"],
    "capture-drain": [
      "Streams and PKE",
      "ruling",
      "A Capture Stream gets the pack's die and does no damage. A table may let its net successes drain PKE.",
    ],
    lasso: [
      "Keeping a lasso",
      "stand-in",
      "A lassoed ghost can attack but not leave. You lose your lasso if you do something else, get hit or panic, or a trap fails.",
      "core",
    ],
    trap: ["The trap", "printed", "The team needs twice the successes that the ghost rolls with its PKE.", "core"],
    "team-trap": [
      "Who rolls for a trap",
      "ruling",
      "The trapper and everyone with a lasso roll afresh and add up. They need at least 1.",
      "core",
    ],
    "lasso-first": ["Lasso first", "ruling", "A trap needs another buster's lasso on the ghost."],
    "no-pke": ["No PKE", "printed", "At 0 PKE a ghost cannot boost, and rolls nothing to resist."],
    dissipation: ["Dissipation", "printed", "At 0 Ectoplasm a ghost scatters, to re-form in days or years.", "core"],
    return: [
      "Coming back",
      "ruling",
      "The GM decides when a dissipated ghost returns, whole. The stronger it is the longer it takes, and a god may need its followers' help.",
    ],
  }),
  ...notesOn("What ghosts do", {
    ghost: [
      "A ghost's record",
      "printed",
      "A ghost has Ectoplasm, which is its health; PKE, which it resists and boosts with; and Supernatural Abilities rated in dice.",
    ],
    secrets: [
      "What the crew knows",
      "ruling",
      "PKE and Ectoplasm are public. Abilities, motive and the terms of its return are the GM's until they are used or revealed.",
    ],
    attack: [
      "Attacks",
      "printed",
      "A ghost rolls an ability, and hits whoever it beats. Busters usually defend with Athletics or Technology.",
      "core",
    ],
    boost: [
      "Boosting",
      "printed",
      "It may spend PKE for extra dice, one for one. It regains 1 PKE each new round.",
      "core",
    ],
    "at-once": [
      "An attack on several",
      "ruling",
      "The ghost rolls once, and everybody defends at the same moment. Any Panic comes after all those dice.",
    ],
    "pke-limit": [
      "Regaining PKE",
      "ruling",
      "The 1s of every ghost roll count, before any damage. PKE returns even from 0, but never passes its starting value.",
    ],
    bumps: [
      "Bumps",
      "stand-in",
      "A ghost's hit costs 1 Bump for each net success. At 0 you are out of the scene.",
      "core",
    ],
    slime: [
      "Sliming",
      "printed",
      "The ghost rolls its Ectoplasm. Each 6 takes away an attribute die, and one comes back each round.",
      "core",
    ],
    slimers: [
      "Who can Slime",
      "printed",
      "Ghosts that are at least partly incorporeal, mostly of Class III to VI or from Mist to Mass, Slime by passing through people. Some leave residue on whatever their abilities touch.",
    ],
    "slime-limits": [
      "What slime takes",
      "ruling",
      "Sliming uses the ghost's turn and allows no defence. It stacks, costs no Bumps, and never touches skill, pack or Stress Dice.",
    ],
    "shake-off": ["Shaking it off", "printed", "From the next round, 1 Cool for every 3 dice lost clears it.", "core"],
  }),
  ...notesOn("Rounds", {
    round: ["A round", "printed", "Everybody goes once, ghosts included.", "core"],
    first: ["Who starts", "printed", "Whoever starts the fight opens round 1.", "core"],
    fastest: [
      "The fastest",
      "printed",
      "The fastest opens later rounds: by Athletics and a skill that helps, or by a ghost's speed ability. The table may agree who is fastest instead, though a very fast ghost still beats them.",
      "core",
    ],
    "speed-skill": [
      "A skill for speed",
      "ruling",
      "A buster adds one skill to Athletics for speed. Their player or the GM says which one helps. Busters win ties.",
    ],
    agreed: [
      "A very fast ghost",
      "ruling",
      "A buster who is agreed to be fastest yields only to a ghost whose speed ability beats every buster's speed.",
    ],
    next: ["Who is next", "printed", "Whoever has just acted picks who goes next.", "core"],
    cutaway: [
      "Cutaways",
      "printed",
      "The GM may look in on somebody else for a roll or a moment, and then returns to whoever was picked.",
    ],
  }),
  ...notesOn("Fists and beams", {
    punch: [
      "Punches",
      "printed",
      "Roll Athletics and a skill. The base damage is half those dice, rounded up. Incorporeal ghosts ignore it.",
    ],
    beam: ["Beams on matter", "printed", "Against things or people, a wand's base damage is 3."],
    "extra-damage": ["Extra successes", "ruling", "Each net success after the first adds 1 to a punch or a beam."],
    stray: [
      "Stray beams",
      "stand-in",
      "A stream with no success and a 1 on a Stress Die hits the fittings. The GM may also send one at a buster, who dodges it with one success.",
    ],
  }),
  ...notesOn("The business", {
    making: [
      "Making a buster",
      "stand-in",
      "Share 12 dice among Academics, Athletics, Technology and Contact, from 1 to 5 each. Take a Signature Skill at 2, two Additional Skills at 1, 6 Bumps and 3 Cool.",
    ],
    franchise: [
      "The franchise",
      "printed",
      "A franchise splits 8 or 9 dice among Information, Equipment and Capital. Information dice add to Academics rolls for research.",
    ],
    funds: [
      "Spending Franchise Dice",
      "stand-in",
      "Equipment adds to Technology and Capital to Contact, as Information does to Academics, but never to a defence. A die is spent until the job is over.",
    ],
    job: [
      "Jobs and leads",
      "stand-in",
      "There is time for a few leads before the showdown. Each is one test: a success finds a clue, and a failure is a scare. Trapping or laying a ghost to rest earns the fee and dissipating it half, less repairs.",
    ],
    "job-story": [
      "What a story does",
      "stand-in",
      "An adventure may scare, hurt or help the crew, change the fee or the time, and weaken, feed or win over the job's ghost. Its tests are ordinary unopposed tests.",
    ],
    intents: [
      "Trying something",
      "stand-in",
      "Say what it is for. In the legwork it takes the time of a lead, to win an edge, raise the fee by a quarter or take 1 Stress off everybody. In a fight it takes your turn, to learn a ghost's motive, drain 1 PKE or steady the crew. Failing always costs something.",
    ],
    parley: [
      "Talking it down",
      "stand-in",
      "Once you know its motive, a ghost that was a person may listen. Beat its PKE with Contact twice, with no attack on it in between, and it rests.",
    ],
    rest: ["After the job", "stand-in", "Stress clears, and Bumps, Cool and Franchise Dice come back."],
  }),
};

declare module "../../engine/notes.ts" {
  interface RuleIds {
    kitbash: keyof typeof NOTES;
  }
}
