import { build, fail, install, root } from "./steps.js";

// npm calls this as `prepare` when it packs Seance or installs it from git, and also, needlessly, after it has
// installed the checkout's own packages.
const { npm_lifecycle_event: event, npm_command: command, npm_config_local_prefix: project } = process.env;
// Under --global, npm prepares a git clone by linking it over the very folder that it is filling, and then deletes it.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global && !process.env.npm_config_install_links) {
  fail(
    "npm cannot install Seance globally from git. Run npm pack with the same address, then npm install -g with the file that it makes.",
  );
}
if (event !== "prepare" || project !== root || command === "pack" || command === "publish") {
  install();
  build();
}
