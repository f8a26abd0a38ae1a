import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { Api } from "./api.ts";

interface Launch {
  /** `--data DIR` or `--database URL`. */
  storage: string[];
  args?: string[];
  /** The built program. */
  program?: string;
  env?: Record<string, string>;
}

/** The built `seance serve` as a process of its own, on a free port. */
export class ServerProcess extends Api {
  port = 0;
  /** All that it has printed. */
  output = "";
  child: ChildProcess;
  private launch: Required<Launch>;

  constructor(launch: Launch) {
    super("", "");
    this.launch = { args: [], env: {}, program: "dist/seance.js", ...launch };
  }

  get hostLink() {
    return `${this.url}#host=${this.hostKey}`;
  }

  /** After a kill, it starts again on the same port. */
  async start() {
    const { program, storage, args, env } = this.launch;
    const line = [program, "serve", "--port", String(this.port), ...storage, ...args];
    const child = spawn(process.execPath, line, { env: { ...process.env, ...env } });
    this.child = child;
    child.stderr.on("data", (data) => (this.output += data));
    this.port = await new Promise((resolve, reject) => {
      child.stdout.on("data", (data) => {
        this.output += data;
        const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(data)?.[1];
        if (port) resolve(Number(port));
      });
      child.on("close", () => reject(new Error(`The server did not start:\n${this.output}`)));
    });
    this.url = `http://127.0.0.1:${this.port}/`;
    if (!this.hostKey) {
      const { stdout } = await promisify(execFile)(process.execPath, [program, "host-link", "--json", ...storage]);
      this.hostKey = JSON.parse(stdout).key;
      this.build = /name="build" content="(\w+)"/.exec(await (await this.request("")).text())![1];
    }
    return this;
  }

  /** Gives its exit code. */
  async kill(signal: NodeJS.Signals = "SIGKILL") {
    const { child } = this;
    if (child.exitCode === null && child.signalCode === null)
      await Promise.all([once(child, "close"), child.kill(signal)]);
    return child.exitCode;
  }

  async restart() {
    await this.kill();
    await this.start();
  }
}
