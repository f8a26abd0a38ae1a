import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { programPath } from "../../scripts/programs.js";
import { freePort } from "./ports.ts";
import { ServerProcess } from "./process.ts";

/** `seance --share`, with the stand-in for cloudflared first on its PATH. Every tunnel's name leads to `edgePort`. */
export class SharedServer extends ServerProcess {
  private constructor(
    private readonly folder: string,
    readonly edgePort: number,
    args: string[],
  ) {
    const env = { PATH: `${folder}${delimiter}${process.env.PATH}`, TUNNEL_PORT: `${edgePort}`, TUNNEL_FOLDER: folder };
    super({ storage: ["--data", join(folder, "data")], args: ["--share", ...args], env });
  }

  static async start(...args: string[]) {
    const folder = mkdtempSync(join(tmpdir(), "seance-"));
    const script = `#!/bin/sh\nexec "${process.execPath}" "${resolve("test/support/cloudflared.js")}" "$@"\n`;
    writeFileSync(join(folder, "cloudflared"), script, { mode: 0o755 });
    const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tunnel -keyout - -out -";
    writeFileSync(
      join(folder, "tunnel.pem"),
      execFileSync(programPath("openssl"), making.split(" "), { stdio: "pipe" }),
    );
    return new SharedServer(folder, await freePort(), args).start();
  }

  /** Each address that it has announced. */
  get tunnels() {
    return [...this.output.matchAll(/can reach it at (https:\S+)/g)].map(([, address]) => address);
  }

  /** Of each cloudflared that it has started. */
  get pids() {
    return readFileSync(join(this.folder, "pids"), "utf8").trim().split("\n").map(Number);
  }

  async remove() {
    await this.kill("SIGTERM");
    rmSync(this.folder, { recursive: true });
  }
}
