import type { Command } from "commander";
import { Refusal } from "../refusal.ts";

/**
 * Refuses to run without the options that npm took for its own, as it does when `--` is left out, or is dropped by
 * PowerShell. npm passes on too little to put them back: `--port 80` becomes a switch and a stray word.
 */
export function refuseLostOptions({ commands }: Command, env = process.env): void {
  if (env.npm_lifecycle_event !== "start" || env.npm_package_name !== "seance-table") return;
  const took = (name: string): boolean => `npm_config_${name.replace(/^no-/, "").replaceAll("-", "_")}` in env;
  const names = new Set(commands.flatMap(({ options }) => options.map((option) => option.name())));
  // To npm, --lan is -l -a -n.
  const lost = [...names].filter((name) => (name === "lan" && took("long") && took("all")) || took(name));
  if (lost.length === 0) return;
  const options = lost.map((name) => `--${name}`).join(", ");
  const advice = 'Begin with "npm start --", or in PowerShell with "npm.cmd start --".';
  throw new Refusal(`npm kept ${options} for itself. ${advice}`, "malformed");
}
