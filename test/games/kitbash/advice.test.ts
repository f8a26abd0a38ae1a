import { expect, test } from "vitest";
import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { game } from "../../../src/games/kitbash/index.ts";
import {
  advisedLead,
  advisedMove,
  advisedNext,
  advisedPlace,
  targetOf,
} from "../../../src/games/kitbash/view/advice.ts";
import { busterAt } from "../../../src/games/kitbash/view/lookups.ts";
import { whyWaitingForGm } from "../../../src/games/kitbash/view/waiting.ts";
import { playAsNewcomer } from "../../support/newcomer.ts";
import { Crew, dice, WAND } from "./crew.ts";

const advice = (crew: Crew, buster = crew.ann) => advisedMove(crew.view(buster.seat), buster, crew.ghost);

test("the board highlights a lasso, and then the trap for a partner and holding on for the holder", () => {
  const crew = new Crew();
  expect(advice(crew)).toBe("capture");
  crew.lasso();
  expect([advice(crew), advice(crew, crew.bo)]).toEqual(["hold", "trap"]);
});

test("it highlights a Blast against small fry, and talk with a ghost that is known to listen", () => {
  expect(advice(new Crew({ ghost: { class: 1, ectoplasm: 2 } }))).toBe("blast");
  const crew = new Crew({ ghost: { listens: true } });
  crew.act("gm", "reveal", { ghost: crew.ghost.id, secrets: ["motive"] });
  expect(advice(crew)).toBe("parley");
});

const act = (action, input = {}) => ({ type: "act", action, input });

function highlighted({ view, prompts: [prompt] }, seat) {
  const me = busterAt(view, seat);
  if (prompt)
    return { type: "answer", prompt: prompt.id, input: prompt.question === "keep-cool" ? { choice: "cool" } : {} };
  if (view.story.scene) return act("choose", { choice: view.story.scene.choices[0].id });
  if (view.fight.on && !view.fight.up) return act("next", { who: advisedNext(view).id });
  const ghost = targetOf(view);
  if (ghost) {
    const move = advisedMove(view, me, ghost);
    return act(move, move === "hold" || move === "pick-up" ? {} : { ghost: ghost.id });
  }
  const lead = advisedLead(view, me);
  return lead ? act("follow-lead", { lead: lead.id }) : act("travel", { place: advisedPlace(view) });
}

test("somebody who takes the highlighted move and the first choice earns the first job's whole fee", () => {
  const played = Array.from({ length: 30 }, (_, seed) => playAsNewcomer(game, seed, highlighted));
  const won = played.filter(({ view }) => ["trapped", "at-peace"].includes(view.job.result.ending));
  expect(won.length).toBeGreaterThanOrEqual(26);
});

test("a player is told why the table waits for the GM, from before the call to the bill", () => {
  const crew = new Crew({ ghost: null });
  const told = () => [whyWaitingForGm(crew.view("p1")), game.awaits(crew.view("p1"))];
  expect(told()).toEqual([expect.stringContaining("next call"), ["gm"]]);
  const foes = [{ name: "Lodger", pke: 0, ectoplasm: 1 }];
  crew.begin(readBuiltIn(game.dialect, { name: "Job", clues: [{ name: "Rent book" }], foes }), false);
  expect(told()).toEqual([undefined, []]);
  crew.act("p1", "go-in");
  expect(told()).toEqual([expect.stringContaining("showdown"), ["gm"]]);
  crew.act("gm", "showdown").turn(crew.ann);
  expect(told()).toEqual([undefined, ["p1"]]);
  crew.act("p1", "blast", {}, { faces: dice(WAND + 1, 1) });
  expect(told()).toEqual([expect.stringContaining("the bill"), ["gm"]]);
});
