import { seededDie } from "../../src/dice/die.ts";
import { fuzzAdventures } from "./adventures.ts";
import { fuzzDice } from "./dice.ts";
import { fuzzImports } from "./imports.ts";
import { fuzzProtocol } from "./protocol.ts";

const [target, seed, depth] = process.argv.slice(2);
const tally = { taken: 0, refused: 0 };
const fuzz = { protocol: fuzzProtocol, imports: fuzzImports, dice: fuzzDice, adventures: fuzzAdventures }[target];
await fuzz(seededDie(Number(seed)), Number(depth), (taken: boolean) => tally[taken ? "taken" : "refused"]++);
console.log(JSON.stringify(tally));
