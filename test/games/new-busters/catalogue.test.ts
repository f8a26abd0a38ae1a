import { expect, test } from "vitest";
import { acceptMove, beginAction } from "../../../src/engine/game.ts";
import { runInPlace } from "../../../src/engine/in-place.ts";
import { ARMOR, EQUIPMENT, GOODS, QUIRKS } from "../../../src/games/new-busters/catalogue/gear.ts";
import { TRAITS } from "../../../src/games/new-busters/catalogue/traits.ts";
import { derivedOf } from "../../../src/games/new-busters/state/derived.ts";
import { Refusal } from "../../../src/refusal.ts";
import { Firm } from "./firm.ts";

type Step = [seat: string, action: string, input?: object];

const use: Step = ["p1", "use", { gear: "it" }];
const trial = (skill: string, purpose = "plain"): Step => ["p1", "test", { skill, purpose }];
const contain: Step = ["p1", "contain", { pool: 0 }];
const site = (firm: Firm) => firm.onJob().withClerk();
const face = (firm: Firm) => firm.facing().withClerk();

/** A day's work: places, and what is tried in each. */
const WORK: [arrive: (firm: Firm) => unknown, ...Step[]][] = [
  [face, use],
  [face, ["gm", "harm", { kind: "physical", amount: 5 }]],
  [face, ["gm", "harm", { kind: "cool", amount: 3 }]],
  [face, ["p1", "use", { gear: "goggles" }], ["p1", "use", { gear: "analyzer" }], ["p1", "use", { gear: "scanner" }]],
  [
    (firm) => Object.assign(site(firm).state.rooms[0]!, { dark: true }),
    ["p1", "search"],
    ["p1", "go", { room: "cellar" }],
  ],
  [(firm) => Object.assign(site(firm).ghost, { room: "stairs" }), use],
  [(firm) => site(firm).clue("tape", { at: "stairs" }), use],
  [(firm) => Object.assign(site(firm).state.job!, { storm: true, minutes: 120 }), use, trial("Brawl")],
  [(firm) => Object.assign(site(firm).ann.gear.at(-1)!, { drain: 600 }), use],
  [site, ["p1", "lend-radio"], ["p1", "use", { gear: "analyzer", target: "fresh" }]],
  [
    (firm) => firm.ann.skills.push({ id: "pc", name: "Computer Use", rating: 2, link: "brains" }),
    ["p1", "test", { skill: "Computer Use", gear: "it" }],
  ],
  [site, ["p1", "research"], ["p1", "research", { means: "specimen" }], ["p1", "improvise", { into: "a key" }]],
  [
    site,
    ...["The Glitch", "Unpredictable", "accident"].map(
      (trouble): Step => ["gm", "gear-trouble", { gear: "it", trouble }],
    ),
  ],
  [(firm) => firm.fighting(), contain],
  [(firm) => firm.fighting().known.holders.push(firm.bo.id), ["p1", "trap", { pool: 0 }]],
  [() => {}, trial("Metaphysics"), trial("Athletics"), trial("brains", "sight"), trial("brains", "hearing")],
  [
    () => {},
    trial("cool", "charm"),
    trial("cool", "officials"),
    ["gm", "month-end"],
    ["p1", "buy", { purchase: { item: "GPS" } }],
  ],
  [(firm) => Object.assign(firm.ann, { experience: 20 }), ["p1", "advance", { of: "attribute", name: "body" }]],
];

/** What happened, with every die a 5: rolls, time, money, harm and finds. Names are left out, and refusals are all alike. */
function outcome(outfit: (firm: Firm) => void, [arrive, ...steps]: (typeof WORK)[number]) {
  const firm = new Firm();
  firm.ann.gear = [];
  firm.give("Kirlian Goggles", { id: "goggles" });
  firm.give("Spectral Analyzer", { id: "analyzer" });
  firm.give("Neural Brain Scanner", { id: "scanner" });
  outfit(firm);
  arrive(firm);
  const { game, state, ann } = firm;
  const told = firm.lines.length;
  for (const [seat, action, input = {}] of steps) {
    try {
      const rule = beginAction(game, firm.play(seat), acceptMove(game, state, seat, { action, input }));
      if (rule)
        runInPlace(rule, {
          log: firm.lines,
          die: (sides) => Math.min(5, sides),
          answer: () => ({ dice: 0, facts: ["direction"] }),
        });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const lines = firm.lines
    .slice(told)
    .map(({ roll }) => roll?.pools.map(({ faces, target }) => [faces.length, target]));
  const { cash, experience, wounds, coolLost } = ann;
  const found = [state.job?.minutes, state.story?.clues, state.people.length, state.sightings, state.effects.length];
  return JSON.stringify([lines, cash, experience, wounds, coolLost, derivedOf(state, ann), found]);
}

function matters(having: (firm: Firm) => void, lacking: (firm: Firm) => void) {
  return WORK.some((work) => outcome(having, work) !== outcome(lacking, work));
}
const carrying =
  (name: string, more = {}) =>
  (firm: Firm) =>
    void firm.give(name, { id: "it", ...more });

test("something with no rules changes nothing", () => {
  expect(matters(carrying("A brick"), carrying("A pebble"))).toBe(false);
});

test.each(Object.keys({ ...EQUIPMENT, ...GOODS }))("carrying %s changes what happens on a day's work", (name) => {
  const helpers = (firm: Firm) => {
    firm.ann.wounds = 1;
    if (name.includes("Scanner")) firm.give("Laptop");
  };
  const having = (firm: Firm) => {
    helpers(firm);
    if (name === ARMOR) firm.ann.armor = 1;
    carrying(name)(firm);
  };
  const lacking = (firm: Firm) => {
    helpers(firm);
    carrying("A brick")(firm);
  };
  expect(matters(having, lacking)).toBe(true);
});

/** One needs its feature named, and is tested with it; the other is a reminder on the GM's board. */
const TOLD = ["Extra Feature", "This looks like a job for…"];

test.each(Object.keys(QUIRKS).filter((quirk) => !TOLD.includes(quirk)))("%s changes how a recorder serves", (quirk) => {
  expect(matters(carrying("Voice Recorder", { quirks: [quirk] }), carrying("Voice Recorder"))).toBe(true);
});

test.each(Object.entries(TRAITS))("%s changes what happens on a day's work", (id, { points }) => {
  const having = (firm: Firm) => {
    carrying("Proton Pack")(firm);
    firm.ann.traits.push({ id, points: points[0]! });
  };
  expect(matters(having, carrying("Proton Pack"))).toBe(true);
});
