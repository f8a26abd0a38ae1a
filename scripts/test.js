import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { findProgram, howToGet, PROGRAMS } from "./programs.js";
import { build, fail, install, run } from "./steps.js";

function missing() {
  return Object.keys(PROGRAMS).filter((program) => !findProgram(program));
}

/** Installs Debian's packages where that is ours to do: as root, or on a CI machine. */
async function installPrograms() {
  const root = process.getuid?.() === 0;
  const packages = missing().flatMap((program) => PROGRAMS[program].debian.split(" "));
  if (packages.length === 0 || !existsSync("/usr/bin/apt-get") || !(root || process.env.CI)) return;
  const apt = `${root ? "" : "sudo -n "}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const command = `${apt} update && ${apt} install -y --no-install-recommends ${packages.join(" ")}`;
  console.error(`Installing ${packages.join(", ")}…`);
  const [status] = await once(spawn(command, { shell: true, stdio: ["ignore", "ignore", "inherit"] }), "exit");
  if (status !== 0) fail(`Failed: ${command}`);
}

function check(...commands) {
  for (const command of commands) {
    console.log(`\n> ${command}`);
    run(command);
  }
}

// Debian's packages arrive while all is done that needs none of them.
const installing = installPrograms();
install();
build();
check("biome ci --error-on-warnings .", "tsc", "knip");
await installing;
const needed = missing().filter((program) => !PROGRAMS[program].optional);
if (needed.length > 0) fail(needed.map(howToGet).join("\n"));
check("vitest run", "playwright test");
