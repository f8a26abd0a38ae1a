import { expect, test } from "vitest";
import { seededDie } from "../../../src/dice/die.ts";
import { finishJob } from "../../../src/games/kitbash/actions/job/wrap-up.ts";
import { PLAIN_DECKS } from "../../../src/games/kitbash/story/decks.ts";
import { drawJob } from "../../../src/games/kitbash/story/library.ts";
import { Crew, DROP, dice, WAND } from "./crew.ts";

function onJob(ghost: object = {}) {
  const crew = new Crew({ ghost: null });
  const { adventure } = drawJob(seededDie(1), crew.view("gm"), { decks: PLAIN_DECKS });
  Object.assign(adventure.foes[0], { pke: 4, ectoplasm: 1, listens: true, ...ghost });
  return crew.begin({ ...adventure, fee: 4000 });
}

function follow(crew: Crew, gain: string, sixes = 1) {
  const lead = crew.view("p1").job!.leads!.find((one) => one.gain === gain)!;
  return crew.act("p1", "follow-lead", { lead: lead.id, skill: "none" }, { faces: dice(3 + crew.ann.stress, sixes) });
}

/** The showdown, with its scare taken off again to keep the pools plain. */
function meet(crew: Crew) {
  crew.act("gm", "showdown");
  for (const buster of crew.state.busters) buster.stress--;
  return crew.turn(crew.ann);
}

const talk = (crew: Crew, buster = crew.ann) =>
  crew.turn(buster).act(buster.seat, "parley", {}, { faces: [...dice(3, 1), ...dice(4)] });

test("Information dice add to an Academics roll, and are spent until the job is over", () => {
  const crew = onJob().act("p1", "test", { attribute: "academics", franchise: 2 }, { faces: dice(5) });
  expect(() => crew.act("p1", "test", { attribute: "academics", franchise: 2 })).toThrow("from 0 to 1");
  expect(crew.act("gm", "finish-job").state.franchise.information.left).toBe(3);
});

test("Equipment adds to Technology and Capital to Contact, and nothing to Athletics", () => {
  const crew = onJob();
  crew.act("p1", "test", { intent: "haggle", attribute: "technology", franchise: 1 }, { faces: dice(4) });
  crew.act("p1", "test", { intent: "haggle", attribute: "contact", franchise: 3 }, { faces: dice(6) });
  crew.act("p1", "test", { intent: "haggle", attribute: "athletics", franchise: 1 }, { faces: dice(3) });
  expect(crew.state.franchise).toMatchObject({
    information: { left: 3 },
    equipment: { left: 2 },
    capital: { left: 0 },
  });
});

test("a cracked lead gives its clue, and a failed one a scare and nothing else", () => {
  const { motive } = onJob().ghost;
  expect(JSON.stringify(follow(onJob(), "motive").view("p2"))).toContain(motive);
  const failed = follow(onJob(), "motive", 0);
  expect(JSON.stringify(failed.view("p1")) + failed.log("p1")).not.toContain(motive);
  expect(failed.ann.stress).toBe(1);
});

test("there is time for only so many leads", () => {
  const crew = onJob();
  for (const gain of ["motive", "drop", "drain", "abilities"]) follow(crew, gain);
  expect(crew.blocked("p2", "follow-lead")).toBe("There is no lead to follow.");
});

test("clues drain the ghost, show its abilities and add to the trap", () => {
  const crew = meet(follow(follow(follow(onJob(), "drain"), "abilities"), "leverage"));
  expect(crew.view("p1").ghosts[0]?.abilities).toHaveLength(crew.ghost.abilities.length);
  expect(crew.ghost.pke).toBe(2);
  crew
    .lasso()
    .turn(crew.bo)
    .act("p2", "trap", {}, { faces: [...dice(2), ...dice(DROP + 1, 1), ...dice(WAND)] });
  expect(crew.act("gm", "finish-job").state.job?.result).toMatchObject({ ending: "trapped", pay: 4000 });
});

test("the ghost opens the showdown, unless a clue gave the crew the first move", () => {
  expect(onJob({ name: "Rattler" }).act("gm", "showdown").up).toBe("Rattler");
  expect(follow(onJob(), "drop").act("gm", "showdown").up).toBe("Ann");
});

test("a ghost can be talked down only once its motive is known, and only if it listens", () => {
  expect(meet(onJob()).blocked("p1", "parley")).toContain("You do not know what");
  expect(meet(follow(onJob({ listens: false }), "motive")).blocked("p1", "parley")).toContain(
    "cannot be reasoned with",
  );
});

test("two wins talk it down, unless it is attacked in between", () => {
  const crew = talk(meet(follow(onJob(), "motive")));
  talk(crew.lasso(crew.bo), crew.cy);
  expect(crew.ghost.status).toBe("present");
  expect(talk(crew.endRound()).ghost.status).toBe("at-peace");
});

test("dissipating it earns half the fee, less repairs", () => {
  const crew = onJob().act("p1", "beam", {}, { faces: dice(WAND, 1) });
  meet(crew).act("p1", "blast", {}, { faces: [...dice(WAND, 1), ...dice(4)] });
  expect(crew.act("gm", "finish-job").state.franchise.cash).toBe(2000 - 300);
});

test("a ghost that gets away, or routs the crew, earns nothing", () => {
  expect(onJob().act("gm", "showdown").act("gm", "flee").act("gm", "finish-job").state.job?.result).toMatchObject({
    ending: "escaped",
    pay: 0,
  });
  const crew = meet(onJob());
  for (const buster of crew.state.busters) buster.bumps = 0;
  expect(crew.settle().act("gm", "finish-job").state.job?.result).toMatchObject({ ending: "routed", pay: 0 });
});

test("after the job Stress clears, and Bumps and Cool come back", () => {
  const crew = onJob();
  Object.assign(crew.ann, { stress: 7, bumps: 0, cool: 0, out: true });
  expect(crew.act("gm", "finish-job").ann).toMatchObject({ stress: 0, bumps: 6, cool: 3, out: false });
});

/** What the GM is told before finishing. */
function beforeFinishing(crew: Crew) {
  const seen = { view: crew.view("gm"), seat: "gm", about: undefined };
  return { stakes: finishJob.stakes?.(seen, { epilogue: "" }), warning: finishJob.confirm?.(seen, { epilogue: "" }) };
}

function blastAway(crew: Crew) {
  const { pke } = crew.state.ghosts.find(({ status }) => status === "present")!;
  return crew.turn(crew.ann).act("p1", "blast", {}, { faces: [...dice(WAND + crew.ann.stress, 1), ...dice(pke)] });
}

test("finishing during the legwork warns that the job pays nothing", () => {
  expect(beforeFinishing(onJob())).toEqual({
    stakes: ["It got away. The job pays nothing."],
    warning: expect.stringContaining("has not met the job's ghost, so the job pays nothing"),
  });
  expect(beforeFinishing(onJob().act("gm", "bring-on").act("gm", "flee")).warning).toContain("still to come");
});

test("a ghost that is dealt with early ends the legwork, and the job pays for it", () => {
  const crew = blastAway(onJob().act("gm", "bring-on"));
  expect(crew.log("p1")).toContain("so the legwork is over");
  expect([crew.blocked("p1", "follow-lead"), crew.blocked("gm", "showdown")]).not.toContain(undefined);
  expect(beforeFinishing(crew)).toEqual({ stakes: ["Dissipated, for now. The job pays $2,000."], warning: undefined });
  expect(crew.act("gm", "finish-job").state.franchise.cash).toBe(2000);
});

test("a ghost that shows itself early and flees is back for the showdown, short of the PKE that a lead won", () => {
  const crew = follow(onJob().act("gm", "bring-on").act("gm", "flee"), "drain").act("gm", "showdown");
  expect([crew.ghost.status, crew.ghost.pke, crew.state.fight.on]).toEqual(["present", 2, true]);
});

test("when the job's ghost is removed, the next to appear takes its place", () => {
  const crew = onJob().act("gm", "remove-ghost");
  expect(crew.blocked("gm", "showdown")).toContain("Give it another first");
  crew.summon({ ectoplasm: 1 });
  expect(blastAway(crew).act("gm", "finish-job").state.job?.result).toMatchObject({ ending: "dissipated", pay: 2000 });
});

test("a lesser ghost is not the job's, until the GM says that it was", () => {
  const crew = onJob();
  const { id } = crew.summon({ ectoplasm: 1 });
  expect(beforeFinishing(blastAway(crew)).warning).toContain("change the job's ghost first");
  expect(crew.act("gm", "swap-ghost", { ghost: id }).act("gm", "finish-job").state.franchise.cash).toBe(2000);
});

test("after a swap, the clues and the showdown are about the new ghost", () => {
  const crew = follow(follow(onJob(), "abilities"), "drain");
  const slammer = crew.summon({}, false);
  crew.act("gm", "swap-ghost", { ghost: slammer.id });
  expect(crew.log("p1")).toContain("Gate 7 and Moan 4");
  expect(crew.log("p1")).not.toContain("Slammer");
  follow(crew, "motive").act("gm", "showdown");
  expect(crew.inFull("p1")).toMatch(/They call it Slammer. He wants his parole hearing.*Slammer appears.*PKE 7/s);
  expect(crew.inFull("p1")).not.toContain(crew.ghost.motive);
  expect(crew.ghost.status).toBe("hidden");
});

test("a finished job is put away when another ghost appears", () => {
  const crew = blastAway(meet(onJob())).act("gm", "finish-job");
  crew.summon({});
  expect([crew.view("p1").job, crew.state.franchise.cash]).toEqual([null, 2000]);
});

test("a job's complication is sprung once", () => {
  const crew = meet(onJob());
  crew.act("gm", "twist", { buster: crew.ann.id }, { answers: [{}], faces: dice(3, 1) });
  expect(crew.blocked("gm", "twist")).toBe("This job has no complication left.");
});
