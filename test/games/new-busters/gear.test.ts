import { expect, test } from "vitest";
import { batteryOf } from "../../../src/games/new-busters/state/gear.ts";
import { dice, Firm, scoring } from "./firm.ts";

const job = () => new Firm().onJob();

/** The ghost is inside the clerk, unknown to the team. */
function possessed() {
  const firm = new Firm().facing().withClerk().haunt("Possession", { target: "clerk" }, dice(5, 5));
  firm.state.effects = [];
  firm.state.sightings = [];
  return firm;
}

test("at Power 5 a meter is TN 7, an improved one TN 3 with 2 more dice, and the player sees neither number", () => {
  expect(job().use("PKE Meter", dice(3, 2)).rolled()).toMatchObject({ dice: 3, tn: 7 });
  const firm = job().use("Improved PKE Meter", dice(5, 2));
  expect(firm.rolled()).toMatchObject({ dice: 5, tn: 3 });
  expect(firm.rolled("p1")).toEqual({ dice: 5, tn: undefined, total: undefined });
});

test("a failed reading looks the same to a player whatever the Power, and with no ghost at all", () => {
  const seen = [2, 9, undefined].map((power) => {
    const firm = new Firm().onJob({ power });
    if (!power) firm.state.hidden.ghosts = [];
    firm.use("PKE Meter", dice(3, 2));
    return JSON.stringify([firm.view("p1"), firm.lines.filter((line) => !line.to?.includes("gm"))]);
  });
  expect(new Set(seen).size).toBe(1);
});

const read = (...facts: string[]) => job().use("Improved PKE Meter", scoring(5, facts.length), {}, [], [{ facts }]);

test("the player spends each success on a meter as they like, once they know how many they have", () => {
  expect(read("power").known).toMatchObject({ power: 5, room: null });
  expect(read("area", "power").log("p1")).toMatch(/Porter: Power 5; it has soaked into 1 room\.$/);
  expect(read("direction").log("p1")).toMatch(/toward the Stairs\.$/);
  expect(read("direction", "distance").known).toMatchObject({ power: null, room: "cellar" });
  expect(() => job().use("Improved PKE Meter", scoring(5, 1), {}, [], [{ facts: ["power", "area"] }])).toThrow(
    "exactly 1",
  );
  expect(job().use("Improved PKE Meter", scoring(5, 4)).log("p1")).toContain("2 rooms away; Power 5; it has soaked");
});

test("a Kirlian Camera takes an hour, shows possession, and gives a mood at TN 6 less a third of Power", () => {
  const firm = possessed().use("Kirlian Camera", [...scoring(3, 1), ...scoring(3, 1)]);
  expect([firm.state.job?.minutes, firm.rolled().tn, firm.known.mood]).toEqual([60, 5, "stubborn duty"]);
  expect(firm.log("p1")).toMatch(/aura clings to Clerk.\nClerk is possessed/);
});

test("Kirlian video shows a manifest ghost, but neither possession nor one that hides", () => {
  expect(possessed().use("Kirlian Video Camera", scoring(3, 3)).state.sightings).toEqual([]);
  expect(new Firm().facing().use("Kirlian Video Camera", [...scoring(3, 1), ...scoring(3, 1)]).known.mood).toBe(
    "stubborn duty",
  );
});

test("Kirlian Goggles show a hidden ghost to their wearer alone, who can point it out", () => {
  const firm = job().act("p1", "go", { room: "cellar" });
  firm.give("Kirlian Goggles");
  expect([firm.view("p1").glimpses, firm.view("p2").glimpses]).toEqual([
    [{ id: "ghost", name: "The Night Porter" }],
    [],
  ]);
  expect(firm.act("p1", "point-out").view("p2").sightings[0]).toMatchObject({ room: "cellar", power: null });
});

test.each([
  ["Thermographic Camera", 60],
  ["Thermographic Goggles", 1],
  ["Thermographic Video Camera", 2],
])("a %s finds the cold in its own room and no other, in %i minutes", (name, minutes) => {
  const firm = job();
  firm.ghost.room = "stairs";
  expect([firm.use(name).state.sightings, firm.state.job?.minutes]).toEqual([[], minutes]);
  expect(firm.act("p1", "go", { room: "stairs" }).use(name).known.room).toBe("stairs");
  expect(firm.log().includes("above freezing")).toBe(name.includes("Video"));
});

test("a brain scanner needs a laptop, which a Palm Pilot is not, and finds possession at TN 10 for Power 5", () => {
  const firm = possessed();
  firm.give("Palm Pilot");
  expect(() => firm.use("Neural Brain Scanner")).toThrow("of use now");
  firm.give("Laptop");
  firm.use("Neural Brain Scanner", [6, 2, 2, 4], { target: "clerk" });
  expect([firm.rolled().tn, firm.state.effects[0]?.kind]).toEqual([10, "possessed"]);
});

test("a brain scanner finds Control Actions at TN 15 less Power too", () => {
  const firm = new Firm()
    .facing()
    .withClerk()
    .haunt("Control Actions", { target: "clerk" }, [...dice(5, 5), ...dice(3, 2)]);
  firm.give("Laptop");
  firm.use("Neural Brain Scanner", [6, 2, 2, 4], { target: "clerk" });
  expect([firm.rolled().tn, firm.log("p1").includes("a compulsion from outside")]).toEqual([10, true]);
});

test("a Palm Pilot adds a die to Computer Use, and to nothing else", () => {
  const firm = new Firm();
  const gear = firm.give("Palm Pilot");
  firm.ann.skills.push({ id: "pc", name: "Computer Use", rating: 3, link: "brains" });
  expect(firm.act("p1", "test", { skill: "Computer Use", gear }, { faces: dice(4, 2) }).rolled().dice).toBe(4);
  expect(firm.act("p1", "test", { skill: "Research", gear }, { faces: dice(3, 2) }).rolled().dice).toBe(3);
});

test.each([
  ["lying", 3, "is lying"],
  ["mistaken", 3, "telling the truth"],
  ["true", 1, "is lying"],
])("the polygraph, on a story that is %s and a die of %i, says '%s'", (story, face, verdict) => {
  const firm = job().add("people", { name: "Clerk", story });
  expect(firm.use("Stress Induction Test", [face]).log("p1")).toContain(verdict);
});

const A_SIX = [6, 2, 2, 1];

test("a Spectral Analyzer reads an old photo at TN 6, with no camera at hand", () => {
  const firm = job().clue("photo", { at: "cellar" }).use("Spectral Analyzer", A_SIX, { target: "cellar" });
  expect([firm.rolled().tn, firm.state.story?.clues.length]).toEqual([6, 1]);
});

test.each(["Digital Camera", "Kirlian Camera", "Thermographic Camera"])(
  "a Spectral Analyzer finds possession in a photo just taken with a %s, and not in an old one",
  (camera) => {
    const firm = possessed();
    firm.give(camera);
    expect(firm.use("Spectral Analyzer", A_SIX, { target: "hall" }).state.effects).toEqual([]);
    expect(firm.use("Spectral Analyzer", A_SIX).state.effects).toMatchObject([{ kind: "possessed", on: "clerk" }]);
  },
);

test("a flashlight burns for 10 hours of darkness, and is charged again by a night", () => {
  const firm = job();
  const wait = (minutes: number) => firm.act("gm", "pass-time", { minutes });
  const tn = () => firm.act("p2", "search", {}, { faces: dice(3, 2) }).rolled().tn;
  firm.give("Shotgun Flashlight");
  wait(700).state.rooms[0]!.dark = true;
  wait(590);
  expect([tn(), tn()]).toEqual([4, 6]);
  expect(firm.log("p1")).toContain("Ann's Shotgun Flashlight gives no more light.");
  firm.act("gm", "night");
  expect(tn()).toBe(4);
});

test("a kit whose flares are spent still gives first aid", () => {
  const firm = job();
  const gear = firm.give("Emergency Kit");
  firm.state.rooms[0]!.dark = true;
  firm.act("gm", "pass-time", { minutes: 300 }).bo.wounds = 1;
  expect(firm.act("p2", "search", {}, { faces: dice(3, 2) }).rolled().tn).toBe(6);
  expect(firm.act("p1", "use", { gear }, { faces: scoring(3, 1) }).bo.wounds).toBe(0);
});

test.each(["Shotgun Flashlight", "Emergency Kit"])("a %s cancels the dark", (light) => {
  const firm = job();
  firm.state.rooms[0]!.dark = true;
  expect(firm.act("p2", "search", {}, { faces: dice(3, 2) }).rolled().tn).toBe(6);
  firm.give(light);
  expect(firm.act("p2", "search", {}, { faces: dice(3, 2) }).rolled().tn).toBe(4);
});

test("a Portable Lab saves the drive home", () => {
  const firm = job();
  const study = () => firm.act("p1", "research", { means: "specimen" }, { faces: dice(3, 2) }).state.job?.minutes;
  expect(study()).toBe(120);
  firm.give("Portable Lab");
  firm.ann.studied = 0;
  expect(study()).toBe(150);
});

test.each([
  ["cheap", 4],
  ["average", 5],
  ["expensive", 7],
])("a %s laptop makes Research %i dice, in half the time, for two hours", (grade, count) => {
  const firm = job();
  firm.give("Laptop", { grade });
  for (let i = 0; i < 4; i++) firm.act("p1", "research", {}, { faces: dice(count, 2) });
  expect(firm.act("p1", "research", {}, { faces: dice(3, 2) }).state.job?.minutes).toBe(180);
});

test("a laptop's dice and speed serve a specimen too, but only for somebody who has Research", () => {
  const firm = job();
  firm.give("Laptop");
  expect(firm.act("p1", "research", { means: "specimen" }, { faces: dice(5, 2) }).state.job?.minutes).toBe(60);
  firm.ann.skills = [];
  expect(firm.act("p1", "research", {}, { faces: dice(3, 2) }).rolled().dice).toBe(3);
});

test("a recorder hears its own room, and the next with a boom; a boom alone needs TN 8", () => {
  const firm = job().clue("tape", { at: "stairs" });
  expect(firm.use("Voice Recorder", scoring(3, 1)).state.story?.clues).toEqual([]);
  expect(firm.use("Boom Microphone", scoring(3, 1)).rolled().tn).toBe(8);
  expect(firm.use("Voice Recorder", scoring(3, 1)).state.story?.clues).toHaveLength(1);
});

function paired(quirks: string[] = []) {
  const firm = job();
  firm.give("Headset Radios", { quirks });
  return firm.act("p1", "lend-radio", { to: firm.bo.id });
}

test("radios let the pair who wear them talk, both ways and unheard, and move nobody", () => {
  const firm = paired().act("p1", "go", { room: "cellar", together: false });
  firm.act("p1", "radio", { words: "Marco." }).act("p2", "radio", { words: "Polo." });
  expect(["p1", "p2", "p3"].map((seat) => firm.log(seat).match(/Marco|Polo/g)?.length)).toEqual([2, 2, undefined]);
  expect([firm.bo.room, firm.blocked("p3", "radio")]).toEqual(["hall", "You share no pair of radios."]);
});

test.each([
  [1700, [], true],
  [1800, [], false],
  [2600, ["Improved Range"], true],
  [2700, ["Improved Range"], false],
])("at %i yards, radios with %j carry: %s", (away, quirks, carry) => {
  const firm = paired(quirks).add("places", { name: "Docks", doors: ["Hall"], away });
  firm.act("gm", "place", { who: firm.bo.id, room: firm.idOf("Docks") });
  expect(firm.blocked("p1", "radio")).toBe(carry ? undefined : "Bo is out of range.");
});

test("Improved Range takes a camera, a boom, binoculars and flares a room further", () => {
  const finds = (quirks: string[]) => {
    const camera = job().clue("photo", { at: "stairs" });
    camera.give("Digital Camera", { quirks });
    const dark = job().act("p2", "go", { room: "stairs", together: false });
    dark.state.rooms[1]!.dark = true;
    dark.give("Emergency Kit", { quirks });
    const looks = [
      camera.use("Spectral Analyzer", A_SIX),
      job().clue("tape", { at: "stairs" }).use("Boom Microphone", [6, 2, 2, 3], {}, quirks),
      job().clue("search", { at: "cellar" }).use("Binoculars", scoring(3, 1), {}, quirks),
    ];
    const lit = dark.act("p2", "search", {}, { faces: dice(3, 2) }).rolled().tn === 4;
    return [...looks.map(({ state }) => state.story?.clues.length === 1), lit];
  };
  expect([finds([]), finds(["Improved Range"])]).toEqual([Array(4).fill(false), Array(4).fill(true)]);
});

test("Spirit Static spoils a recording, unless the recorder scores more", () => {
  const firm = new Firm().facing().clue("tape").haunt("Spirit Static", {}, scoring(5, 2));
  expect(firm.use("Voice Recorder", scoring(3, 2)).state.story?.clues).toEqual([]);
  expect(firm.use("Voice Recorder", scoring(3, 3)).state.story?.clues).toHaveLength(1);
});

test("a GPS finds the way out, and Binoculars search the next room", () => {
  const firm = job();
  const lost = new Firm()
    .facing()
    .haunt("Confuse", { target: firm.ann.id }, [...dice(5, 5), ...dice(3, 2)], [{ dice: 0 }]);
  expect(lost.use("GPS").blocked("p1", "go")).toBeUndefined();
  expect(job().clue("search", { at: "stairs" }).use("Binoculars", scoring(3, 1)).state.story?.clues).toHaveLength(1);
});

test("an Emergency Kit heals a point a success, once a scene", () => {
  const firm = job();
  firm.bo.wounds = 5;
  expect(firm.use("Emergency Kit", scoring(3, 2)).bo.wounds).toBe(3);
  expect(firm.blocked("p1", "use")).toBeDefined();
});

test("OnStar, a Pager and Foreign supplies are charged each month", () => {
  const firm = new Firm();
  firm.give("OnStar");
  firm.give("Pager", { quirks: ["Foreign"] });
  expect(firm.act("gm", "month-end").ann.cash).toBe(10_000 - 30 - 10 - 40);
});

test("Look at it go! adds 4 dice in a fifth of the time, and Out Dated is slow at +1", () => {
  expect(job().use("Voice Recorder", dice(7, 2), {}, ["Look at it go!"]).state.job?.minutes).toBe(2);
  const old = job().use("Voice Recorder", dice(3, 2), {}, ["Out Dated"]);
  expect([old.state.job?.minutes, old.rolled().tn]).toEqual([20, 5]);
});

test("Improved Range reaches further, Improved Life lasts longer, and Weatherproofed ignores a storm", () => {
  expect(
    job().clue("tape", { at: "stairs" }).use("Voice Recorder", scoring(3, 1), {}, ["Improved Range"]).state.story
      ?.clues,
  ).toHaveLength(1);
  const firm = job();
  firm.state.job!.storm = true;
  expect(firm.use("Voice Recorder", dice(3, 2), {}, ["Improved Life"]).rolled().tn).toBe(5);
  expect(batteryOf(firm.ann.gear.at(-1)!)).toBe(15 * 60);
  expect(firm.use("Voice Recorder", dice(3, 2), {}, ["Weatherproofed"]).rolled().tn).toBe(4);
});

test("Just what I need is rigged into other gear once a job, and lasts until it is over", () => {
  const firm = job();
  firm.give("Pager", { quirks: ["Just what I need"] });
  expect(firm.act("p1", "improvise", { like: "Thermographic Goggles" }).blocked("p1", "improvise")).toContain(
    "nothing left",
  );
  expect(firm.act("p1", "use").log()).toContain("no cold spot");
  expect(firm.act("gm", "close-job").ann.gear.at(-1)?.name).toBe("Pager");
  expect(firm.act("gm", "new-job", { title: "Another" }).blocked("p1", "improvise")).toBeUndefined();
});

test.each([
  ["The Glitch", 1, "30 seconds"],
  ["The Glitch", 2, "15 seconds"],
  ["The Glitch", 3, "behaves"],
  ["Unpredictable", 4, "fails"],
  ["Unpredictable", 5, "behaves"],
])("%s on a %i: %s", (trouble, face, told) => {
  const firm = job();
  firm.act("gm", "gear-trouble", { gear: firm.give("GPS", { quirks: [trouble] }), trouble }, { faces: [face] });
  expect(firm.log()).toContain(told);
  expect(firm.blocked("p1", "use") === undefined).toBe(told === "behaves");
});

test("an accident breaks gear until it is repaired, unless it Just Won't Die", () => {
  const firm = job();
  expect(
    firm.act("gm", "gear-trouble", { gear: firm.give("GPS", { quirks: ["Just Won't Die"] }) }).effect("failed"),
  ).toBeUndefined();
  const gear = firm.give("GPS");
  expect(firm.act("gm", "gear-trouble", { gear }).effect("failed")?.on).toBe(gear);
  firm.act("p1", "repair", { gear }, { faces: [6, 2, 2, 1] });
  expect(firm.effect("failed")).toBeUndefined();
});

test("each test with an added item spends a charge, an empty one cannot be used, and a night restores it", () => {
  const firm = new Firm().act("gm", "invent", { kind: "item", name: "Salt Gun", dice: 2, charges: 2 });
  firm.act("gm", "issue", { buster: firm.ann.id, item: "Salt Gun" });
  const faces = () => dice(firm.ann.attributes.moves + 2, 2);
  const fire = () => firm.act("p1", "test", { skill: "moves", gear: firm.ann.gear.at(-1)!.id }, { faces: faces() });
  fire();
  fire();
  expect(firm.rolled().dice).toBe(firm.ann.attributes.moves + 2);
  expect(firm.lines.at(-1)?.text).toBe("Salt Gun: 0 charges left.");
  expect(fire).toThrow("no charges left");
  firm.act("gm", "night");
  expect(fire().lines.at(-1)?.text).toBe("Salt Gun: 1 charge left.");
});
