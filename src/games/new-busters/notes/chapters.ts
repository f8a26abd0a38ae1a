import { type Notes, under } from "../../../engine/notes.ts";
import { FRANCHISE_KIT } from "../catalogue/rooms.ts";

// biome-ignore format: a table
export const CHAPTERS: Notes = {
  ...under("Dice", {
    tests: ["Tests", "ruling", "Roll your skill in d6. Each die at or over the target number (TN) is a success. A 6 rolls again and adds. Without the skill, roll its attribute at +4 TN, with no pool. All 1s is a mishap.", "core"],
    opposed: ["Opposed tests", "ruling", "Each side rolls against the other's rating. Net successes count, and a tie changes nothing."],
    pools: ["Pools", "printed", "The Action Pool, (Moves + Brawn + Body) / 2, refreshes each turn. The Power Pool, (Power + Will) / 3, refreshes each scene. Pool dice can double a skill, or defend.", "core"],
  }),
  ...under("Busters", {
    priorities: ["Priorities", "printed", "Give Mysticism, Skills, Attributes, Equipment and Bonus each a different rank from 1 to 5. Every $10,000 of the bonus can buy an equipment point."],
    points: ["Spending points", "ruling", "An attribute costs its rating, from 1 to 6. A skill rank costs 1, or 2 above its attribute; knowledge follows Brains. A power's cost buys level 1, and further levels cost 1. Electronics and Energy Weapons are required."],
    highest: ["Highest at the start", "stand-in", "No skill or power starts above 6."],
    power: ["Power", "ruling", "Everybody rolls Power by their Mysticism rank, and has that many power points. Anybody may use magic that they find; only ranks 1 and 2 learn powers."],
    "using-powers": ["Using a power", "ruling", "Roll its level, with up to as many Power Pool dice again, and pay its power points. A ghost rolls its Power, and pays nothing."],
    spells: ["Spells", "printed", "Magic is real, and is whatever the GM says. It is for what packs and traps cannot touch."],
    tracks: ["Three tracks", "printed", "Hit points are 5 × Body, stun points 5 × Will, and Cool points 5 × Cool.", "core"],
    traits: ["Merits and flaws", "stand-in", "The author gives their names and points. Their effects are ours, and flaws pay for merits, up to 10 points."],
    grades: ["Grades", "ruling", "Only goods bought with cash come in grades. A laptop has three prices of its own."],
    leave: ["The GM's leave", "stand-in", "A sheet that breaks a rule of creation can be played once the GM allows it. It stays flagged."],
    revising: ["Revising a sheet", "ruling", "A rolled Power and the GM's goals are never yours to change. After your first job or award, priorities, merits and spent points stand too, and goods that you give up bring no money back. Points left over can still be spent. Anything else needs the GM's leave."],
    additions: ["The GM's additions", "printed", "The GM may add any skill, item, power or room."],
    "added-powers": ["Added powers", "stand-in", "A power of the GM's own is rolled at its TN. Each success harms, binds, heals or shields its target, as the GM set it up."],
  }),
  ...under("On a job", {
    clues: ["Clues", "stand-in", "Search with Brains, and question people with Negotiation or Cool. One success against a hidden TN finds what is there. Each takes ten minutes.", "core"],
    research: ["Research", "ruling", "An hour in books, or two with a specimen. The library caps the TN of the one and the laboratory of the other; a missing room counts as rating 0."],
    mood: ["Reading a mood", "stand-in", "An aura's colour gives a ghost's mood: Metaphysics at TN 6, less 1 for every 3 Power."],
    darkness: ["Darkness", "stand-in", "Seeing is at +2 TN in a dark room, unless somebody has a flashlight or flares."],
    feedback: ["Psychic feedback", "stand-in", "Reliving a moment below TN 6 does a d6 of Mental damage for each point below, less your Will."],
    "first-aid": ["First aid", "stand-in", "With an Emergency Kit, First Aid at TN 4 restores a hit point a success, once a scene for each patient."],
    peace: ["Laying a ghost to rest", "stand-in", "Face a Class IV or VI ghost, knowing what it wants, and gather 3 net successes against its Will: Negotiation or Cool for a person, Research or Brains for an animal. Knowing its mood adds 2 dice.", "core"],
  }),
  ...under("Fighting", {
    initiative: ["Initiative", "ruling", "Roll Moves + a d6 per 3 Moves. Act once a pass, taking off 10 each time, while above 0. Then a new turn begins. Ties go to Moves, then a die.", "core"],
    declaring: ["Declaring", "ruling", "The slowest declares first and the fastest acts first. If your target is gone or the deed impossible, do something else.", "core"],
    attacks: ["Attacks", "ruling", "Skill at TN 4, less the defence; a tie misses. Every 2 net successes after the first add a damage die.", "core"],
    defence: ["Dodge and parry", "ruling", "Spend Action Pool dice at TN 4, chosen as each attack comes. A parry works only in melee. Nobody who is bound or held can do either."],
    damage: ["Damage", "ruling", "Add up d6s: a pistol 4, a rifle 6, a shotgun 8, a proton wand 10, a fall one per 10 feet. Those are Physical. Fists do your Brawn, and are Mental, like ghost powers."],
    edges: ["Blades, hurled things and animals", "stand-in", "A blade does Brawn in Physical dice. A thing hurled by Telekinesis does its strength in Mental dice. Animals attack with a die for each point of their master's Power, for 2 Physical dice."],
    armor: ["Armor", "ruling", "Roll its dice, and take their sum off Physical damage."],
    out: ["Down and out", "ruling", "At 0 hit or stun points you fall. At minus Body you are dead; past minus Will, in a coma.", "core"],
    terror: ["Terror", "ruling", "Each 5 Cool lost to Scare in a scene costs you a turn: on d100, 1 to 50 you run, and otherwise you freeze."],
    recovery: ["Recovery", "stand-in", "At 0 Cool you are out of the scene. A night restores stun, Cool, power points, batteries, and your Body in hit points."],
  }),
  ...under("The catch", {
    containing: ["Containing", "ruling", "With your pack on, roll Energy Weapons at TN 5, less the ghost's dodge. 3 net successes contain it; 1 or 2 take 1 off your next shot's TN.", "core"],
    collateral: ["Collateral damage", "ruling", "Each 1 in a stream does a d6 of damage to something that the GM names.", "core"],
    holding: ["Holding", "ruling", "Holders do nothing else. Each round, all roll Brawn at TN Power, the holders at −1 for each past the first. The ghost escapes by beating the best of them.", "core"],
    trapping: ["Trapping", "ruling", "Somebody who is not holding throws the trap (Athletics, TN 4), then closes it: three successes in all at TN 5, −1 a holder.", "core"],
  }),
  ...under("The franchise", {
    franchise: ["The standard kit", "printed", `Every franchise starts with ${FRANCHISE_KIT}, and whatever else the GM gives.`],
    building: ["Building", "ruling", "A box costs $250, $500, $750 or $1,000 by location, once. The standard building is free, and counts toward a larger one."],
    ledger: ["The ledger", "stand-in", "Fees come in. Collateral damage, wages and monthly upkeep go out."],
    repairs: ["Repairs", "stand-in", "Broken gear takes an hour and a Repair test: TN 3 for goods, and for equipment 2, plus 1 for every 3 points or part. Your workshop must allow that TN."],
    "new-goals": ["New goals", "ruling", "A completed goal frees its points: set another, up to 15 points of your own."],
    goals: ["Goals", "printed", "Start with 15 points of goals, none above 6. Completing one pays its rating in experience; a big step pays up to half. The GM may also reward a written past."],
    advancing: ["Spending experience", "printed", "For a new rating N: an attribute costs 3N, or 4N above 6. An active skill costs 1.5N up to its attribute, 2N up to twice that, then 2.5N; knowledge 1N, 1.5N, 2N. A new power costs twice its price, and a level 4N."],
  }),
  ...under("Kinds of ghost", {
    "making-ghosts": ["Making a ghost", "ruling", "Its class gives its Power roll, its points and its number of powers. With Power set by hand it has a power a point: about 2 or 3 for a dog, 6 to 12 for a killer, 20 to 30 for a god."],
    classes: ["Classes", "printed", "There are seven. A Class III ghost whose name is learned becomes Class IV."],
    places: ["Places of power", "printed", "Belief and age give a place a rating: 1 for a corner with one bad memory, 5 for a house that the whole town avoids, 8 where spirits show, 9 and more where a legend ended. It can use ghost powers at that Power."],
  }),
};
