import { execSync } from "node:child_process";
import { unlinkSync } from "node:fs";
import { join } from "node:path";
import { build, install, root, run } from "./steps.js";

// npm calls this as `prepare` when it packs Seance or installs it from git, and also, needlessly, after it has
// installed the checkout's own packages.
const { npm_lifecycle_event: event, npm_command: command, npm_config_local_prefix: project } = process.env;
// Under --global, npm prepares a git clone by linking it over the very folder that it is filling, and then deletes it.
const isLinkedOver =
  process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global && !process.env.npm_config_install_links;

if (event !== "prepare" || project !== root || command === "pack" || command === "publish" || isLinkedOver) {
  install();
  build();
}
if (isLinkedOver) {
  // A copy takes the link's place.
  unlinkSync(join(execSync("npm root --global", { encoding: "utf8" }).trim(), process.env.npm_package_name));
  run("npm install --global --install-links --no-audit --no-fund .", process.stderr);
}
