import * as odds from "./odds.ts";
import { runProgram } from "./program.ts";
import * as roll from "./roll.ts";

runProgram({ roll: async () => roll, odds: async () => odds });
