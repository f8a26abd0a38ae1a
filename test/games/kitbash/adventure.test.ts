import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { checkAdventure } from "../../../src/adventure/file/check.ts";
import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { clone } from "../../../src/engine/json.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { finishJob } from "../../../src/games/kitbash/actions/job/wrap-up.ts";
import { ROSTER } from "../../../src/games/kitbash/catalogue/roster.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import { drawJob } from "../../../src/games/kitbash/story/library.ts";
import { fieldLabel } from "../../../src/web/editor/labels.ts";
import { gameFieldsInWords } from "../../../src/web/story/words.ts";
import { TestTable } from "../../support/table.ts";
import { Crew, dice, WAND } from "./crew.ts";

const { game: _game, kind: _kind, ...BAKERY } = parse(readFileSync("examples/kitbash/adventure.yaml", "utf8"));
const GHOST = { name: "Rattler", pke: 6, ectoplasm: 1, motive: "It wants its chains oiled." };

const read = (fields) => readBuiltIn(game.dialect, { name: "A job", ...fields });
const problemsOf = (fields) =>
  checkAdventure(game, { name: "A job", ...fields }).problems.map(({ message }) => message);

class Job extends Crew {
  constructor(fields: object, automatic = true) {
    super({ ghost: null });
    this.begin(read(fields), automatic);
    if (automatic) this.act("gm", "let-through", { automatic });
  }

  get leads() {
    return this.view("p1").job.leads.map(({ title }) => title);
  }

  go(name: string) {
    return this.act("p1", "travel", { place: this.state.story.places.find((place) => place.name === name).id });
  }

  follow(title: string, sixes = 1) {
    const lead = this.view("p1").job.leads.find((one) => one.title === title).id;
    return this.act("p1", "follow-lead", { lead, skill: "none" }, { faces: dice(3 + this.ann.stress, sixes) });
  }

  choose(at: number, script = {}) {
    return this.act("p1", "choose", { choice: this.state.story.scene.choices[at].id }, script);
  }

  /** The automated GM and bots take over, until nobody has a move. */
  handOver(seed = 1) {
    const seats = [{ id: "gm", bot: "showman" }, ...this.state.players.map(({ id }) => ({ id, bot: "steady" }))];
    playUntil(game, { state: this.state, seats }, () => undefined, {
      die: seededDie(seed),
      log: this.lines,
      before: 999,
    });
    return this.state.job.result?.ending;
  }
}

/** A job whose first scene has had these effects. */
const after = (...then) => new Job({ foes: [GHOST], scenes: [{ name: "It happens", then }] });

describe("leads", () => {
  test("are known only where the crew has been, and do not name their clues", () => {
    const job = new Job(BAKERY);
    expect(job.leads).toEqual(["Question Ted Dunmore"]);
    expect(JSON.stringify(job.view("p1"))).not.toMatch(/invoices|Her knock|Ida|cellar/i);
    expect(job.go("Office").leads).toEqual(["Question Ted Dunmore", "Go through the invoices"]);
    expect(() => job.follow("Question Ted Dunmore")).toThrow("not a choice");
  });

  test("have a usual test and gain, and the first gives the motive", () => {
    const job = new Job({
      places: [{ name: "Attic" }],
      people: [{ name: "Joan" }],
      clues: [{ name: "A", at: "Attic" }, { name: "B", at: "Attic" }, { name: "C", from: "Joan" }, { name: "D" }],
      foes: [GHOST],
    });
    const usual = () => job.view("p1").job.leads.map(({ attribute, gain }) => `${attribute} ${gain}`);
    expect(usual()).toEqual(["academics leverage", "contact leverage", "technology motive"]);
    expect(job.follow("Sweep the Attic with a meter").log("p2")).toContain(GHOST.motive);
    expect(usual()[2]).toBe("technology leverage");
  });

  test("give their clue and its gain only when a GM who is a person lets them", () => {
    const job = new Job(BAKERY, false).follow("Question Ted Dunmore");
    expect([job.leads, job.state.job.edge]).toEqual([[], 0]);
    expect(job.log("p1")).not.toContain("taps each loaf");
    job.act("gm", "deliver", { item: "clue-1", how: "show" });
    expect([job.state.job.edge, job.log("p1")]).toEqual([1, expect.stringContaining("taps each loaf")]);
  });

  test("that went cold come back on taking stock, but only with no ghost to face", () => {
    const clues = [{ name: "Wires", lead: "Look up", then: [{ end: "A hoax" }] }];
    const endings = [{ name: "A hoax", outcome: "solved" }];
    const retried = (foes) => new Job({ clues, endings, foes, time: 1 }).follow("Look up", 0).act("p1", "take-stock");
    expect(retried([GHOST]).leads).toEqual([]);
    expect(retried([]).follow("Look up").state.job.result).toMatchObject({ ending: "solved", pay: 3000 });
  });
});

test("a choice's test is an ordinary one, with its player's effort and Panic", () => {
  const job = new Job(BAKERY).go("Bakehouse");
  expect(job.blocked("p2", "follow-lead")).toBe("There is a choice to make first.");
  job.choose(0, { answers: [{ gamble: true, franchise: 1 }], faces: [...dice(5, 1, 1), 1] });
  expect(job.log("p1")).toMatch(/Ann fights down Panic.*It sighs and stops/s);
  expect([job.ghost.pke, job.state.franchise.equipment.left]).toEqual([6, 2]);
});

describe("a story's effects", () => {
  test("harm and help the crew", () => {
    const { ann, bo } = after({ scareAll: 3 }, { scare: 1 }, { soothe: 2 }, { hurt: 4 }, { heal: 1 }, { cool: -2 });
    expect([ann.stress, bo.stress, ann.bumps, bo.bumps, ann.cool]).toEqual([2, 1, 3, 6, 1]);
  });

  test("change the money, the time and the franchise", () => {
    const { state } = after({ fee: 500, damage: 2, time: -1, cash: 70, invest: "capital", forfeit: "equipment" });
    expect(state.job).toMatchObject({ fee: 3500, damage: 2, time: 3 });
    expect(state.franchise).toMatchObject({ cash: 70, capital: { dice: 4, left: 4 }, equipment: { dice: 2, left: 2 } });
  });

  test("weaken, feed and win over the ghost, and do not name it", () => {
    const job = after({ feed: 3 }, { drain: 1 }, { listens: true }, { edge: 2 }, { gain: "drop" });
    expect(job.log("p1")).not.toContain(GHOST.name);
    expect([job.ghost.pke, job.ghost.maxPke, job.ghost.listens, job.state.job.edge]).toEqual([8, 9, true, 2]);
    expect(job.act("gm", "showdown").up).toBe("Ann");
  });

  test("can lay it to rest with no fight, for the whole fee", () => {
    expect(after({ ghost: "at-peace" }).act("gm", "finish-job").state.franchise.cash).toBe(3000);
  });

  test("start the showdown by revealing it", () => {
    expect(after({ reveal: GHOST.name }).up).toBe(GHOST.name);
  });

  test("can make another foe the job's ghost", () => {
    const foes = [GHOST, { name: "The real one", secret: true }];
    const job = new Job({ foes, scenes: [{ name: "A lie", then: [{ quarry: "The real one" }] }] });
    expect(job.act("gm", "showdown").view("p1").ghosts).toMatchObject([{ name: "The real one" }]);
  });
});

test.each([
  [{ crew: 3 }, { crew: 4 }],
  [{ stress: 2 }, { stress: 3 }],
  [{ cash: 50 }, { cash: 51 }],
  [{ time: 4 }, { time: 5 }],
  [{ damage: 1 }, { damage: 2 }],
  [{ edge: 1 }, { edge: 2 }],
  [{ gained: "drop" }, { gained: "motive" }],
  [{ ghost: "hidden" }, { ghost: "trapped" }],
  [{ listens: false }, { listens: true }],
  [{ temper: "wild" }, { temper: "shy" }],
])("a story can tell %j from %j", (holds, fails) => {
  const scenes = [
    { name: "First", then: [{ scare: 2, cash: 50, damage: 1, edge: 1, gain: "drop" }] },
    { name: "Yes", when: [{ played: "First" }, holds], text: "It holds." },
    { name: "No", when: [{ played: "First" }, fails], text: "It fails." },
  ];
  expect(new Job({ foes: [GHOST], scenes }).log().match(/It (holds|fails)/g)).toEqual(["It holds"]);
});

describe("foes", () => {
  const places = [{ name: "Hall" }, { name: "Cellar" }, { name: "Vault", secret: true }];

  test("the showdown is in the lair if the crew knows the way, and otherwise comes to them", () => {
    const where = (at) => new Job({ places, foes: [{ ...GHOST, at }] }).act("gm", "showdown").state.story.here;
    expect([where("Cellar"), where("Vault")]).toEqual(["place-2", "place-1"]);
  });

  test("another foe is met in its place, goes on file only then, and holds back scenes until it is gone", () => {
    const foes = [GHOST, { name: "Mop", lesser: true, at: "Cellar", pke: 0, ectoplasm: 1 }];
    const job = new Job({ places, foes, scenes: [{ name: "After", at: "Cellar", text: "All is still." }] });
    expect(job.state.ghosts).toHaveLength(1);
    expect(job.go("Cellar").blocked("p1", "travel")).toBe("Deal with the ghost first.");
    expect(job.log()).not.toContain("All is still.");
    expect(job.act("p1", "blast", {}, { faces: dice(WAND, 1) }).log()).toContain("All is still.");
    expect(job.state.job.stage).toBe("legwork");
  });

  test("one that has got away comes back when it is revealed", () => {
    const scenes = [{ name: "Again", when: [{ ghost: "escaped" }], then: [{ reveal: GHOST.name }] }];
    expect(new Job({ foes: [GHOST], scenes }).act("gm", "showdown").act("gm", "flee").ghost.status).toBe("present");
  });

  test("a second foe with no place joins the showdown", () => {
    const job = new Job({ foes: [GHOST, { name: "Twin" }] }).act("gm", "showdown");
    expect(job.view("p1").ghosts.map(({ name }) => name)).toEqual(["Rattler", "Twin"]);
  });

  test("a secret one that nothing reveals is never met, and the bots withdraw", () => {
    const job = new Job({ places, foes: [{ ...GHOST, secret: true }] });
    expect([job.handOver(), job.log("p1").includes(GHOST.name)]).toEqual(["withdrew", false]);
  });
});

test("an ending may change the pay, and the GM is told so first", () => {
  const job = new Job({ foes: [GHOST], endings: [{ name: "A tip", then: [{ fee: 200 }] }] });
  job.ghost.status = "trapped";
  expect(finishJob.stakes({ view: job.view("gm"), seat: "gm" }).at(-1)).toMatch(/A tip.*changes the pay/);
  expect(job.act("gm", "finish-job").state.job.result.pay).toBe(3200);
});

test("an adventure's own busters are there to be played, once", () => {
  const busters = [{ ...ROSTER[0], name: "Aunt Vi" }];
  const job = new Job({ busters }).act("gm", "finish-job").begin(read({ busters }));
  expect(job.state.busters.filter(({ seat }) => !seat)).toMatchObject([{ name: "Aunt Vi" }]);
});

test("the checker passes the example, and says what is wrong by this game's rules", () => {
  expect(problemsOf(BAKERY)).toEqual([]);
  const faults = [
    [{ foes: [{ name: "Mop", lesser: true }] }, "Every foe is lesser"],
    [{ time: 0, clues: [{ name: "A" }] }, "no lead can be followed"],
    [{ endings: [{ name: "Hoax", outcome: "solved" }] }, 'Add "end: Hoax"'],
    [{ foes: [{ ...GHOST, farewell: "Bye." }] }, "without its motive"],
    [{ busters: [{ ...ROSTER[0], attributes: { academics: 9 } }] }, ROSTER[0].name],
  ];
  for (const [fields, words] of faults) expect(problemsOf(fields).join()).toContain(words);
});

test("every drawn job checks with no problem", () => {
  const crew = new Crew({ ghost: null });
  for (let seed = 0; seed < 60; seed++) {
    const { adventure } = drawJob(seededDie(seed), crew.view("gm"));
    expect(problemsOf(clone(adventure))).toEqual([]);
  }
});

describe("bots", () => {
  const { scenes, clocks, endings, ...plain } = BAKERY;
  const carriedOff = {
    places: [{ name: "Hall" }, { name: "Loft" }],
    clues: [{ name: "Out of reach", at: "Loft" }],
    scenes: [{ name: "Shove", at: "Loft", repeat: true, then: [{ go: "Hall" }] }],
  };
  const bruising = { scenes: [{ name: "Stairs", then: [{ hurt: 9 }], choices: [{ label: "Get up" }] }] };

  test("play any of these to an end, with one to six players", () => {
    const adventures = [BAKERY, plain, {}, { pitch: "Knocking." }, carriedOff, bruising].map(read);
    const player = fc.constantFrom(...game.bots.player.map(({ id }) => id));
    fc.assert(
      fc.property(
        fc.constantFrom(...adventures),
        fc.integer({ min: 1, max: 6 }),
        player,
        fc.nat(),
        (one, players, bot, seed) => {
          const [story] = playSitting(
            game,
            { season: { name: "One", adventures: [one] }, players, temperament: bot },
            seed,
          );
          expect([story.ending?.outcome, story.reached.foes.length > 0]).toEqual([
            expect.not.stringMatching(/withdrew|^$/),
            true,
          ]);
        },
      ),
      { numRuns: 120 },
    );
  });

  test("take over from a person half-way, even in a job that has no ghost yet", () => {
    const halfWay = new Job(BAKERY, false).follow("Question Ted Dunmore").go("Office");
    expect([halfWay.handOver(), new Job({}, false).handOver()]).not.toContain(undefined);
    expect(halfWay.log("p1")).toMatch(/Invoices on a spike.*taps each loaf.*made of steam/s);
  });

  test("talk to a ghost that listens, unless a person could decide that", () => {
    const job = after({ listens: true, gain: "motive" }, { gain: "drop" }).act("gm", "showdown");
    const move = (people) =>
      game.bots.player[0].act({ view: job.view("p1"), seat: "p1", die: seededDie(1), narrate: true, people }).action;
    expect([move([]), move(["p2"])]).toEqual(["parley", "hold"]);
  });

  test("leave choices and moves to a person", () => {
    const job = new Job(BAKERY).follow("Question Ted Dunmore");
    const move = (people) =>
      game.bots.player[0].act({ view: job.view("p2"), seat: "p2", die: seededDie(1), narrate: true, people })?.action;
    expect([move(["p1"]), move([])]).toEqual([undefined, "travel"]);
    job.go("Bakehouse");
    expect([move(["p1"]), move([])]).toEqual([undefined, "choose"]);
  });
});

test("with no time left for leads, the table waits for a person as GM to start the showdown", () => {
  const job = new Job(BAKERY, false);
  expect(game.awaits(job.view("p1"))).toEqual([]);
  expect(game.awaits(job.act("p1", "go-in").view("p1"))).toEqual(["gm"]);
});

test("the GM's screen calls a clue's fields what the editor does", () => {
  const labelsOf = (owner) => (key) => fieldLabel(game, owner, key);
  const words = gameFieldsInWords(game.dialect, "clues", read(BAKERY).clues[2], labelsOf);
  expect(words).toEqual({ "What it wins": "The first move" });
});

test("a latecomer's tap on a badge outlasts the crew's move to a new place", () => {
  const table = new TestTable(game);
  table.act("gm", "begin-story", { adventure: read(BAKERY) });
  const seen = table.table.seq;
  table.act("gm", "lead-party", { place: "place-2" });
  table.send("p2", { type: "act", action: "hire", input: { name: "Teo Vance" }, seen });
  expect(table.state.busters.map(({ seat }) => seat)).toEqual(["p2"]);
});
