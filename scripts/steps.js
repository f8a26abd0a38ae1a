import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { nodeFault } from "./node-version.js";

// Not `import.meta.dirname`: a Node that lacks it must get as far as being told that it is too old.
export const root = join(fileURLToPath(import.meta.url), "..", "..");

export function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

/** Runs a command in the checkout, and ends this script if it fails. `output` is where its standard output goes. */
export function run(command, output = "inherit") {
  const PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  const options = { cwd: root, shell: true, stdio: ["ignore", output, "inherit"], env: { ...process.env, PATH } };
  const { status } = spawnSync(command, options);
  if (status !== 0) fail(`Failed: ${command}`, status ?? 1);
}

function filesIn(path) {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function textOf(path) {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

/** Waits while another command installs or builds in this checkout, since each would spoil the other's files. */
function inTurn(work) {
  const lock = join(root, ".preparing");
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (tries === 1) console.error(`Waiting for another command to build Seance. If there is none, delete ${lock}.`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    const holder = Number(textOf(lock));
    if (!holder || holder === process.pid || !isRunning(holder)) rmSync(lock, { force: true });
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}

/** Does `work` unless `stamp` shows that it was done for these very files, on this `system`. */
function whenChanged(inputs, stamp, work, system = "") {
  const hash = createHash("sha256").update(system);
  const files = inputs.flatMap((input) => filesIn(join(root, input)));
  for (const file of files) hash.update(file.slice(root.length)).update(readFileSync(file));
  const digest = hash.digest("hex");
  const path = join(root, stamp);
  if (textOf(path) === digest) return;
  inTurn(() => {
    if (textOf(path) === digest) return;
    work();
    writeFileSync(path, digest);
  });
}

export function install() {
  const fault = nodeFault(process.versions.node);
  if (fault) fail(fault);
  const work = () => {
    console.error("Installing packages…");
    run(
      "npm install --no-global --prefix . --no-dry-run --include=dev --ignore-scripts --no-audit --no-fund --no-save --loglevel=error",
      process.stderr,
    );
  };
  // npm leaves out the native packages that do not suit this Node and this machine.
  whenChanged(
    ["package-lock.json"],
    "node_modules/.installed",
    work,
    [process.version, process.platform, process.arch].join(),
  );
}

function compress(folder) {
  for (const file of filesIn(folder).filter((name) => /\.(js|css|svg)$/.test(name))) {
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(bytes));
    writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

export function build() {
  const settings = readdirSync(root).filter((name) => /\.(json|config\.ts)$/.test(name));
  whenChanged(["src", "adventures", "scripts", ...settings], "dist/.built", () => {
    console.error("Building Seance…");
    rmSync(join(root, "dist"), { recursive: true, force: true });
    run("npm run --silent build:node", "ignore");
    run("npm run --silent build:schemas", process.stderr);
    run("npm run --silent build:web", "ignore");
    run("npm run --silent build:site", "ignore");
    run("tsc -p tsconfig.library.json", process.stderr);
    compress(join(root, "dist", "web"));
  });
}
