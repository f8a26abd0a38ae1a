import type { Die } from "../../../src/dice/die.ts";
import { oneOf } from "../../../src/engine/chance.ts";
import { BESTIARY } from "../../../src/games/kitbash/catalogue/bestiary.ts";
import { TEMPERS } from "../../../src/games/kitbash/catalogue/terms.ts";
import { newGhost } from "../../../src/games/kitbash/sheets/ghost.ts";
import type { State } from "../../../src/games/kitbash/state/schema.ts";

export function disguise(state: State, _seat: string, die: Die) {
  const secret = () => `Secret ${die(999)}`;
  state.ghosts = state.ghosts.filter(({ status }) => status !== "hidden");
  if (die(2) === 1) state.ghosts.unshift(newGhost(oneOf(die, BESTIARY), "unseen"));
  if (![...state.busters, ...state.ghosts].some(({ id }) => id === state.fight.fastest)) state.fight.fastest = "unseen";
  for (const ghost of state.ghosts) {
    ghost.abilities = ghost.abilities.filter(({ known }) => known);
    if (die(2) === 1) {
      ghost.abilities.unshift({
        id: "unseen",
        name: secret(),
        dice: die(9),
        kind: "speed",
        defence: "either",
        text: "",
        known: false,
      });
    }
    ghost.slimes = die(2) === 1;
    ghost.temper = oneOf(die, TEMPERS);
    if (!ghost.motiveKnown) Object.assign(ghost, { motive: secret(), listens: die(2) === 1 });
    if (!ghost.returnsKnown) ghost.returns = secret();
  }
  if (!state.job) return;
  state.job.ghost = secret();
  state.job.sprung = die(2) === 1;
  state.job.plot = {
    entrance: secret(),
    farewell: secret(),
    twist: die(2) === 1 ? null : { text: secret(), attribute: "contact", passed: secret(), failed: secret() },
  };
  for (const lead of state.job.leads) {
    lead.scare = secret();
    if (lead.status !== "cracked") lead.clue = secret();
  }
}

export function secretTexts({ ghosts, job }: State) {
  const paths: string[][] = [];
  for (const ghost of ghosts) {
    const hide = (...path: string[]) => paths.push(["ghosts", ghost.id, ...path]);
    const unused = ghost.abilities.filter(({ known }) => !known);
    if (ghost.status === "hidden") {
      // To reveal anything of a hidden ghost is to name it.
      if (!ghost.motiveKnown && !ghost.returnsKnown && unused.length === ghost.abilities.length) hide("name");
      for (const key of ["case", "number", "client", "designation", "description", "intensity"]) hide("record", key);
    }
    for (const { id } of unused) for (const key of ["name", "text"]) hide("abilities", id, key);
    if (!ghost.motiveKnown) hide("motive");
    if (!ghost.returnsKnown) hide("returns");
  }
  if (!job) return paths;
  for (const { id, status } of job.leads) {
    if (status !== "cracked") paths.push(["job", "leads", id, "clue"]);
    if (status !== "cold") paths.push(["job", "leads", id, "scare"]);
  }
  const quarry = ghosts.find(({ id }) => id === job.ghost);
  if (job.stage === "legwork") paths.push(["job", "plot", "entrance"]);
  if (quarry?.status !== "at-peace") paths.push(["job", "plot", "farewell"]);
  if (job.plot.twist && !job.sprung)
    for (const key of ["text", "passed", "failed"]) paths.push(["job", "plot", "twist", key]);
  return paths;
}
