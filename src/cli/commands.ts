import { runProgram } from "./program.ts";

runProgram({
  serve: () => import("./serve.ts"),
  "host-link": () => import("./host-link.ts"),
  site: () => import("./site.ts"),
  roll: () => import("./roll.ts"),
  odds: () => import("./odds.ts"),
  simulate: () => import("./simulate.ts"),
  check: () => import("./check.ts"),
  playtest: () => import("./playtest.ts"),
  schema: () => import("./schema.ts"),
  export: () => import("./export.ts"),
  import: () => import("./import.ts"),
  backup: () => import("./backup.ts"),
  restore: () => import("./restore.ts"),
});
