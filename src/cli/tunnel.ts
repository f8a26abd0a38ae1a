import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { JobFailure, printable } from "./output.ts";

/** The name of a quick tunnel. cloudflared also names `api.` there, when it cannot get one. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w.-])/;
const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 60_000;
/** cloudflared would wait half a minute for its connections to end. */
const GRACE_MS = 2_000;

const LINUX_BUILDS: Readonly<Record<string, string>> = { x64: "amd64", ia32: "386" };

/** The command that installs cloudflared on a system. */
export function installLine(platform: string = process.platform, arch: string = process.arch): string {
  if (platform === "darwin") return "brew install cloudflared";
  if (platform === "win32") return "winget install --id Cloudflare.cloudflared";
  const build = `https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux-${LINUX_BUILDS[arch] ?? arch}`;
  return `sudo curl -fLo /usr/local/bin/cloudflared ${build} && sudo chmod +x /usr/local/bin/cloudflared`;
}

export interface TunnelListener {
  opened(url: URL): void;
  /** `last` is the last thing that cloudflared said. It is about to be started again. */
  closed(last: string): void;
}

/** The user's own cloudflared, kept running. Each start gives another address. */
export class Tunnel {
  private child?: ChildProcess;
  private timer?: NodeJS.Timeout;
  private pause = FIRST_PAUSE_MS;
  private stopped = false;

  constructor(
    private readonly target: string,
    private readonly listener: TunnelListener,
  ) {}

  /** Resolves once the program runs, which is some seconds before it has an address. */
  async start(): Promise<void> {
    await once(this.launch(), "spawn").catch(({ code, message }: NodeJS.ErrnoException) => {
      this.stopped = true;
      if (code !== "ENOENT") throw new JobFailure(`cloudflared could not be started: ${message}`);
      throw new JobFailure(`--share needs Cloudflare's program cloudflared. To install it:\n  ${installLine()}`);
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    const { child } = this;
    if (!child?.kill()) return;
    const deadline = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
    await once(child, "exit");
    clearTimeout(deadline);
  }

  private launch(): ChildProcess {
    const args = ["tunnel", "--no-autoupdate", "--url", this.target];
    const child = spawn("cloudflared", args, { stdio: ["ignore", "ignore", "pipe"], windowsHide: true });
    const began = Date.now();
    let address: string | undefined;
    let last = "";
    createInterface(child.stderr).on("line", (line) => {
      last = line.trim() || last;
      if (address) return;
      address = ADDRESS.exec(line)?.[0];
      if (address) this.listener.opened(new URL(address));
    });
    child.on("error", ({ message }) => {
      last = message;
    });
    child.on("close", () => {
      if (this.stopped) return;
      if (Date.now() - began > LONGEST_PAUSE_MS) this.pause = FIRST_PAUSE_MS;
      this.listener.closed(printable(last));
      this.timer = setTimeout(() => this.launch(), this.pause);
      this.pause = Math.min(this.pause * 2, LONGEST_PAUSE_MS);
    });
    this.child = child;
    return child;
  }
}
