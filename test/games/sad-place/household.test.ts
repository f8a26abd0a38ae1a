import { expect, test } from "vitest";
import { CAST } from "../../../src/games/sad-place/catalogue/cast.ts";
import { rules } from "../../../src/games/sad-place/rules.ts";
import { quietestGhost } from "../../../src/games/sad-place/state/house.ts";
import { Scene } from "../../support/scene.ts";
import { GOOD_LUCK, house } from "./house.ts";

test("three ghosts share the house with four Residents", () => {
  const scene = new Scene(rules, { players: ["Ann", "Bo", "Cy"] });
  expect(() => scene.act("gm", "open-house", { residents: ["edith", "pip", "wren"] })).toThrow("exactly 4");
  expect(scene.act("gm", "open-house").state.residents).toHaveLength(4);
});

test("our cast fills the largest table, each with a reason to be sad, Joy 1 to 3 and Fear 2 to 4", () => {
  expect(CAST.length).toBeGreaterThan(12);
  expect(CAST.filter(({ sorrow, joy, fear }) => !sorrow || joy < 1 || joy > 3 || fear < 2 || fear > 4)).toEqual([]);
});

test("the GM can write any Resident, but a house already won or lost is refused", () => {
  const scene = new Scene(rules);
  for (const name of ["Una", "Vic"]) scene.act("gm", "write-resident", { name, joy: 6, fear: 0 });
  const [vic, una] = scene.state.cast.map(({ id }) => id);
  expect(() => scene.act("gm", "open-house", { residents: [vic, una] })).toThrow("over at once");
  expect(scene.act("gm", "open-house", { residents: [vic, "pip"] }).view("p1").residents[0]).toMatchObject({
    name: "Vic",
    joy: 6,
  });
});

test("a ghost who joins or leaves forces no change of cast, and the GM may make one", () => {
  const scene = house();
  rules.join(scene.play("p2"), "Bo");
  expect(scene.state.residents).toHaveLength(2);
  expect(scene.act("gm", "move-in", { person: "pip" }).state.residents).toHaveLength(3);
  rules.leave(scene.play("p2"));
  expect(scene.act("gm", "move-out", { resident: "edith" }).state.residents.map(({ id }) => id)).toEqual([
    "tobias",
    "pip",
  ]);
});

test("nobody moves out if that would end the story", () => {
  expect(() => house({ joy: 6 }).act("gm", "move-out", { resident: "tobias" })).toThrow("over at once");
});

test("there are no turns, only a hint at who has waited longest", () => {
  const scene = house();
  rules.join(scene.play("p2"), "Bo");
  for (const _ of [1, 2]) scene.act("p1", "apparition", {}, { faces: [20], answers: [GOOD_LUCK, GOOD_LUCK] });
  expect(quietestGhost(scene.state)?.name).toBe("Bo");
});

test("the GM sets scenes, and everybody sees them", () => {
  const scene = house().act("gm", "scene", { text: "Breakfast." });
  expect(scene.view("").scene.text).toBe("Breakfast.");
  expect(scene.blocked("p1", "scene")).toBe("Only the GM can do that.");
});
