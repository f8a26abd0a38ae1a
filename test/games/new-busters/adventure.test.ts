import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkAdventure } from "../../../src/adventure/file/check.ts";
import { playSitting } from "../../../src/adventure/playtest.ts";
import { seededDie } from "../../../src/dice/die.ts";
import { parseFile } from "../../../src/engine/files/parse.ts";
import { playUntil } from "../../../src/engine/play-out.ts";
import { game } from "../../../src/games/new-busters/index.ts";
import { dice, Firm, INITIATIVE, plain, scoring } from "./firm.ts";

const { game: _, kind: __, ...HOTEL } = parseFile(readFileSync("examples/new-busters/adventure.yaml"));
const GHOST = { name: "Finch", like: "Ambrose Finch" };

const names = (parts) => parts.map(({ name }) => name);
const allOf = (firm: Firm, seat = "p1") => JSON.stringify(firm.view(seat)) + firm.log(seat);
const go = (firm: Firm, room: string, together = true) => firm.act("p1", "go", { room: firm.idOf(room), together });
const problemsOf = (fields) => checkAdventure(game, { name: "A case", ...fields }).problems;

function byBots(firm: Firm, seed = 1) {
  const seats = [{ id: "gm", bot: "fair" }, ...["p1", "p2", "p3"].map((id) => ({ id, bot: "thorough" }))];
  playUntil(game, { state: firm.state, seats }, () => undefined, {
    die: seededDie(seed),
    log: firm.lines,
    before: 999,
  });
  return firm.state.story!.ending!;
}

test("a skill that only a foe brings is not announced", () => {
  const foe = { name: "Finch", at: "Attic", skills: { Juggling: 2 }, additions: [{ kind: "skill", name: "Juggling" }] };
  const firm = new Firm().begin({ name: "A case", places: [{ name: "Hall" }, { name: "Attic" }], foes: [foe] }, false);
  expect(names(firm.state.hidden.ghosts[0]!.skills)).toEqual(["Juggling"]);
  expect(allOf(firm)).not.toContain("Juggling");
});

describe("the hotel, run by a person", () => {
  const hotel = () => new Firm().begin(HOTEL, false);

  test("checks with no problem", () => {
    expect(problemsOf(HOTEL)).toEqual([]);
  });

  test("players see the lobby and its doors, and nothing beyond", () => {
    const firm = hotel();
    expect(names(firm.view("p1").story!.places)).toEqual(["Lobby", "Bar", "Office", "Stairs"]);
    expect(allOf(firm)).not.toMatch(/Room 13|Lund|Okoro|Cellar|gas fire/);
    expect(() => go(firm, "Room 13")).toThrow("not a choice");
    expect(() => go(firm, "Office")).toThrow("not a choice");
  });

  test("nobody breaks new ground or takes the others along until the GM lets them", () => {
    const firm = go(hotel(), "Bar");
    expect(firm.state.busters.map(({ room }) => room)).toEqual(Array(3).fill(firm.idOf("Lobby")));
    firm.act("gm", "deliver");
    expect([firm.bo.room, firm.state.job?.minutes]).toEqual([firm.idOf("Bar"), 1]);
    expect(go(firm, "Lobby").ann.room).toBe(firm.idOf("Bar"));
    expect(go(firm, "Lobby", false).ann.room).toBe(firm.idOf("Lobby"));
    expect(firm.state.story?.asked).toEqual([]);
  });

  test("a clue that is found waits for the GM, who may read it aloud", () => {
    const firm = hotel().act("p1", "interview", {}, { faces: dice(3, 5) });
    expect(allOf(firm)).not.toMatch(/bricklayer|The wall/);
    expect(names(firm.act("gm", "deliver", { how: "aloud" }).found)).toEqual(["The wall"]);
    expect(allOf(firm)).not.toContain("bricklayer");
  });

  test("what the GM adds or changes in a room that nobody has seen stays unseen", () => {
    const firm = hotel().add("people", { name: "Mr. Marker", at: "Room 13" });
    const room = firm.idOf("Room 13");
    firm.act("gm", "add-thing", { name: "a marker", room }).act("gm", "dress-room", { room, dark: true });
    firm.act("gm", "charge-room", { room }).act("gm", "set-doors", { room, doors: [firm.idOf("Lobby")] });
    firm.act("gm", "manifest").act("gm", "haunt", { power: "Mist" }, { faces: scoring(7, 0) });
    expect(allOf(firm)).not.toMatch(/marker|Room 13/i);
    firm.act("gm", "lead-party", { place: room });
    expect(allOf(firm)).toMatch(/a marker.*Mr. Marker|Mr. Marker.*a marker/s);
    expect(firm.state.rooms.at(-1)?.dark).toBe(true);
  });

  test("a foe that is added in play is on the site at once, and unseen", () => {
    const firm = hotel().add("foes", { name: "The Guest", at: "Cellar", power: 4 });
    expect(firm.state.hidden.ghosts[1]).toMatchObject({ name: "The Guest", room: firm.idOf("Cellar") });
    expect(allOf(firm)).not.toContain("Guest");
  });

  test("the GM can strike out a clue, a person or an empty room, but not a room with anything in it", () => {
    const firm = hotel().add("places", { name: "Porch", doors: ["Lobby"] });
    for (const name of ["Porch", "The tray", "Bridie", "Mrs. Voss"])
      firm.act("gm", "remove", { what: firm.idOf(name) });
    expect(names(firm.view("p1").story!.places)).not.toContain("Porch");
    expect([names(firm.state.script!.people), firm.state.people]).toEqual([["Mrs. Voss", "Mr. Okoro"], []]);
    expect(() => firm.act("gm", "remove", { what: firm.idOf("Room 13") })).toThrow("not a choice");
  });

  test("a meter points the way to a secret room, and does not name it", () => {
    const firm = hotel().use("Improved PKE Meter", dice(5, 5));
    expect(firm.log("p1")).toContain("toward the Stairs; 3 rooms away");
    expect([firm.known.room, allOf(firm).includes("Room 13")]).toEqual([null, false]);
  });

  test("a closed job stays in the casebook, with its ending", () => {
    const firm = hotel().act("gm", "manifest");
    firm.known.fate = "trapped";
    firm.act("gm", "close-job").act("gm", "go-home");
    expect(firm.view("p1").casebook).toMatchObject([{ title: "The Hotel Belvedere", ending: "Checked out" }]);
    expect(firm.state.franchise.ledger[0]?.amount).toBe(6000);
  });

  test("a clock runs with the job's own minutes, and its ending closes the job", () => {
    const firm = hotel().act("gm", "pass-time", { minutes: 190 });
    expect(firm.state.story?.clocks).toMatchObject([{ name: "Dawn", ticks: 2 }]);
    expect(firm.act("gm", "pass-time", { minutes: 900 }).state.job?.ending).toBe("Mrs. Voss will not be paying.");
  });

  test("a scene at a place is for those who are there, and bots elsewhere leave it to them", () => {
    const firm = go(hotel(), "Stairs", false).act("gm", "deliver").act("gm", "deliver");
    expect(firm.blocked("p1", "choose")).toBeUndefined();
    expect(() => firm.act("p2", "choose", { choice: "scene-1.2" })).toThrow("not a choice");
    expect(byBots(firm).outcome).not.toBe("withdrew");
  });

  test("a scene that one buster has walked off to holds nobody up, since the others can join them", () => {
    const firm = go(hotel().act("gm", "let-through", { automatic: true }), "Stairs", false);
    expect(() => firm.act("p1", "choose", { choice: "join" })).toThrow("not a choice");
    firm.act("p2", "choose", { choice: "join" }).act("p2", "choose", { choice: "scene-1.2" });
    expect(firm.state.busters.map(({ room }) => room)).toEqual(
      ["Stairs", "Stairs", "Lobby"].map((at) => firm.idOf(at)),
    );
    expect(firm.blocked("p3", "search")).toBeUndefined();
  });

  test("a witness who is renamed in play goes by the new name, and still has her clue", () => {
    const firm = hotel();
    firm.act("gm", "edit-part", { part: firm.idOf("Mrs. Voss"), changes: { name: "Mrs. Kray" } });
    firm.act("p1", "interview", {}, { faces: dice(3, 5) }).act("gm", "deliver");
    expect([names(firm.view("p1").people), names(firm.found)]).toEqual([["Mrs. Kray"], ["The wall"]]);
  });

  test("the automated GM takes it over half-way, with a move and a find waiting", () => {
    const firm = go(hotel().act("p1", "interview", {}, { faces: dice(3, 5) }), "Bar");
    expect(byBots(firm).outcome).not.toBe("withdrew");
    expect([names(firm.found)[0], firm.state.progress.faced]).toEqual(["The wall", [firm.idOf("Teddy Lund")]]);
  });
});

describe("a choice", () => {
  function choosing(choice: object, more: object = {}) {
    const scenes = [{ name: "Now", choices: [{ label: "Do it", ...choice }] }];
    return new Firm().begin({ foes: [GHOST], scenes, ...more }).act("gm", "deliver");
  }
  const choose = (firm: Firm, faces: number[] = []) => firm.act("p1", "choose", { choice: "scene-1.1" }, { faces });
  const after = (then: object[], faces: number[] = [], more = {}) =>
    choose(choosing({ success: { then } }, more), faces);

  test("is a test by the game's rules, and other legwork waits for it", () => {
    const results = { success: { text: "Yes." }, failure: { text: "No." } };
    const climbing = () => choosing({ test: { skill: "athletics", tn: 5, successes: 2 }, ...results });
    expect(climbing().blocked("p2", "search")).toBe("There is a choice to make first.");
    expect(choose(climbing(), scoring(3, 2)).log()).toContain("Yes.");
    expect(choose(climbing(), scoring(3, 1)).log()).toContain("No.");
    expect(choose(choosing({ test: { skill: "Stealth", tn: 2 } }), dice(3, 2)).tnOf("Stealth")).toBe(6);
  });

  test("can harm and help whoever made it, with Body soaking", () => {
    const { ann } = after(
      [{ hurt: 2 }, { stun: 1 }, { scare: 4 }, { heal: 2 }, { calm: 1 }],
      [4, 4, ...scoring(3, 1), 5],
    );
    expect(ann).toMatchObject({ wounds: 5, stun: 5, coolLost: 3 });
  });

  test("can cost and earn", () => {
    const firm = after([{ fee: 500 }, { bill: 200 }, { pay: 50 }, { experience: 2 }, { wait: 30 }]);
    expect(firm.state).toMatchObject({ job: { fee: 5500, bill: 200, minutes: 30 }, franchise: { funds: -50 } });
    expect(firm.bo.experience).toBe(2);
  });

  test("can break gear, and give what the adventure has kept back", () => {
    const additions = [{ kind: "item", name: "Silver Whistle", dice: 2 }];
    const firm = choosing({ success: { then: [{ give: "silver whistle" }, { break: "proton pack" }] } }, { additions });
    expect(allOf(firm)).not.toContain("Whistle");
    expect(choose(firm).ann.gear.at(-1)?.name).toBe("Silver Whistle");
    expect([names(firm.state.customs), firm.effect("failed")?.on]).toEqual([["Silver Whistle"], firm.ann.gear[0]!.id]);
  });

  test("can make a foe weaker, stronger, known or willing", () => {
    expect(after([{ weaken: "Finch" }]).ghost).toMatchObject({ power: 7, drained: 2 });
    expect(after([{ strengthen: "Finch" }]).ghost.power).toBe(9);
    const { known } = after([{ learn: "identity" }, { sever: "Finch" }, ...Array(4).fill({ soothe: "Finch" })]);
    expect(known).toMatchObject({ name: "Finch", class: "IV", sourceStopped: true, calm: 2, fate: null });
  });

  test.each([
    ["rest", "rested", "rested"],
    ["banish", "disrupted", "gone"],
    ["flee", "fled", "fled"],
  ])("can %s a foe, which a later text can ask about", (effect, fate, condition) => {
    const clues = [
      { name: "After", secret: true, text: ["No.", { text: "So {ghost} went.", when: [{ [condition]: "Finch" }] }] },
    ];
    const firm = after([{ [effect]: "Finch" }, { reveal: "After" }], [], { clues });
    expect([firm.known.fate, firm.found[0]?.text]).toEqual([fate, "So The Night Porter went."]);
  });

  test("can start a fight, with a foe that was not on the site", () => {
    const firm = choosing(
      { success: { then: [{ fight: "Finch" }] } },
      { foes: [{ ...GHOST, secret: true, text: "Keys!" }] },
    );
    expect(firm.state.hidden.ghosts).toEqual([]);
    expect(choose(firm, [...INITIATIVE.slice(0, 3), 2]).state.fight?.foes).toEqual([firm.ghost.id]);
    expect(firm.log("p1")).toMatch(/Keys!\nThe fight begins/);
  });

  test.each([
    [{ has: "proton pack" }, { has: "Exorcise" }],
    [{ funds: 0 }, { funds: 1 }],
    [{ not: [{ minutes: 1 }, { damage: 1 }, { wounds: 1 }] }, { knows: "motive" }],
  ])("is offered when %j, and not when %j", (holds, fails) => {
    const offered = (condition) => choosing({ when: [condition] }).state.story?.scene !== null;
    expect([offered(holds), offered(fails)]).toEqual([true, false]);
  });
});

describe("the automated GM", () => {
  test("runs an adventure that is only a name, or only rooms, with a ghost of its own", () => {
    for (const fields of [{}, { places: [{ name: "Shed" }, { name: "Yard" }] }]) {
      const { adventure } = checkAdventure(game, { name: "Mine", ...fields });
      const whole = game.adventures.complete(adventure, seededDie(1), new Firm().view("gm"));
      expect([whole.name, whole.foes.length, problemsOf(structuredClone(whole))]).toEqual(["Mine", 1, []]);
      const [story] = playSitting(game, { season: { name: "One", adventures: [adventure] } }, 1);
      expect(story.reached.foes).toHaveLength(1);
    }
  });

  test("goes on after the first of two ghosts, and does not wait for a minor one", () => {
    const places = [{ name: "Hall" }, { name: "Attic" }];
    const scenes = [{ name: "Luck", then: [{ rest: "Finch" }] }];
    const two = (minor: boolean) =>
      new Firm().begin({ places, scenes, foes: [GHOST, { name: "Posy", like: "Posy Whitlock", at: "Attic", minor }] });
    const [both, one] = [two(false), two(true)];
    byBots(both);
    expect([byBots(one).outcome, one.state.progress.faced.length, both.state.progress.faced.length]).toEqual([
      "rested",
      1,
      2,
    ]);
  });

  test("withdraws a team that cannot get to the ghost, or is thrown out of its room each time", () => {
    const foes = [{ ...GHOST, at: "Vault" }];
    const locked = [{ name: "Hall" }, { name: "Vault", locked: true }];
    expect(byBots(new Firm().begin({ foes, places: locked })).outcome).toBe("withdrew");
    const scenes = [{ name: "Out", at: "Vault", repeat: true, then: [{ go: "Hall" }] }];
    expect(byBots(new Firm().begin({ foes, scenes, places: [{ name: "Hall" }, { name: "Vault" }] })).outcome).toBe(
      "withdrew",
    );
  });

  test("draws only cases that check with no problem", () => {
    const view = new Firm().view("gm");
    for (let seed = 0; seed < 25; seed++)
      expect(problemsOf(game.adventures.generate(seededDie(seed), view).adventure)).toEqual([]);
  });
});

test("a bot leaves the way and the choices to a person, wherever they sit", () => {
  const firm = new Firm().begin(HOTEL);
  firm.state.rooms[0]!.searched = true;
  const act = (people: string[]) =>
    game.bots.player[0]!.act({ view: firm.view("p1"), seat: "p1", die: () => 1, people })?.action;
  expect([act([]), act(["p3"])]).toEqual(["go", "pass"]);
});

test("an adventure can bring busters, for players to take over", () => {
  const firm = new Firm().begin({ busters: [{ ...plain("Dot") }] });
  expect(firm.state.busters.at(-1)).toMatchObject({ name: "Dot", seat: null, room: null });
  game.join(firm.play("p4"), "Di");
  expect(firm.act("p4", "take-over").state.busters.at(-1)).toMatchObject({ name: "Dot", room: firm.ann.room });
});

test.each([
  [{ clues: [{ name: "A", by: "moment", on: "the bell" }] }, 'no object called "the bell"'],
  [{ clues: [{ name: "A", by: "tape", then: [{ fee: 1 }] }] }, "a team may lack"],
  [{ clues: [{ name: "A", by: "books", tn: 5, then: [{ fee: 1 }] }] }, "only up to TN 2"],
  [{ clues: [{ name: "A", then: [{ give: "Protn Pack" }] }] }, 'Did you mean "Proton Pack"'],
  [{ foes: [{ ...GHOST, inside: "Nobody" }] }, 'no person or object called "Nobody"'],
  [{ foes: [{ ...GHOST, power: 30 }] }, "Class III Power is 30"],
  [{ scenes: [{ name: "A", choices: [{ label: "B", test: { skill: "Atletics" } }] }] }, 'Did you mean "Athletics"'],
])("the check of %j says: %s", (fields, words) => {
  expect(problemsOf(fields).map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});
