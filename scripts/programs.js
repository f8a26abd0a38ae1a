import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian keeps each version of PostgreSQL's server in a folder that is not on the PATH. */
function postgresFolders(root = "/usr/lib/postgresql") {
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => b - a) : [];
  return versions.map((version) => join(root, version, "bin"));
}

/**
 * The programs that the tests run: the setting that names each, what it may be called, and its Debian packages.
 * The tests can do without one that is `optional`.
 */
export const PROGRAMS = {
  chromium: {
    setting: "CHROMIUM",
    names: ["chromium", "chromium-browser", "google-chrome"],
    debian: "chromium fonts-liberation",
  },
  "headless-shell": {
    setting: "HEADLESS_SHELL",
    names: ["chromium-headless-shell", "chrome-headless-shell"],
    debian: "chromium-headless-shell",
    optional: true,
  },
  firefox: { setting: "FIREFOX", names: ["firefox-esr", "firefox"], debian: "firefox-esr" },
  webkit: { setting: "WEBKIT_DRIVER", names: ["WebKitWebDriver"], debian: "webkit2gtk-driver" },
  xvfb: { setting: "XVFB_RUN", names: ["xvfb-run"], debian: "xvfb xauth" },
  initdb: { setting: "INITDB", names: ["initdb"], debian: "postgresql" },
  nginx: { setting: "NGINX", names: ["nginx"], debian: "nginx" },
  openssl: { setting: "OPENSSL", names: ["openssl"], debian: "openssl" },
};

export function findProgram(program) {
  const { setting, names } = PROGRAMS[program];
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", ...postgresFolders()];
  return process.env[setting] || folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function howToGet(program) {
  const { setting, debian } = PROGRAMS[program];
  return `The tests need ${program}. Install it (on Debian: sudo apt-get install ${debian}), or set ${setting} to its path.`;
}

export function programPath(program) {
  const path = findProgram(program);
  if (!path) throw new Error(howToGet(program));
  return path;
}
