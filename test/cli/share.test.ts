import { spawnSync } from "node:child_process";
import { request } from "node:https";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { installLine } from "../../src/cli/tunnel.ts";
import { tempFolder, testServer } from "../support/server.ts";
import { SharedServer } from "../support/tunnel.ts";

const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

async function sharing(...args: string[]) {
  const server = await SharedServer.start(...args);
  onTestFinished(() => server.remove());
  await soon(() => expect(server.tunnels).toHaveLength(1));
  return server;
}

/** The status that a visitor gets through the newest tunnel. */
function visit(server: SharedServer, path: string, visitor: string) {
  const headers = { host: new URL(server.tunnels.at(-1)).host, "x-test-visitor": visitor };
  return new Promise((resolve, reject) => {
    const options = {
      host: "127.0.0.1",
      port: server.edgePort,
      path,
      headers,
      rejectUnauthorized: false,
      agent: false,
    };
    request(options, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe("seance --share", () => {
  test("takes up the tunnel's address, starts it again when it dies, and ends it on exit", async () => {
    const server = await sharing();
    expect((await server.json("api/server")).address).toBe(server.tunnels[0]);
    process.kill(server.pids[0], "SIGKILL");
    await soon(() => expect(server.tunnels).toHaveLength(2));
    expect((await server.json("api/server")).address).toBe(server.tunnels[1]);
    expect(await visit(server, "/api/server", "203.0.113.1")).toBe(200);
    expect(server.output).toContain("everybody will need a new invite");
    expect(server.output.match(/Cloudflare can read/g)).toHaveLength(1);
    await expect(server.json("api/address", [server.hostKey], { address: "x.test" })).rejects.toThrow("--share");
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(server.pids.filter(isAlive)).toEqual([]);
  });

  test("gives each visitor their own limits, and none of the host's rights", async () => {
    const server = await sharing("--limit", "addressPerMinute=20");
    const statuses = [];
    for (let i = 0; i < 8; i++) statuses.push(await visit(server, "/api/tables", "203.0.113.1"));
    expect([statuses[0], statuses.at(-1)]).toEqual([403, 429]);
    expect(await visit(server, "/api/server", "203.0.113.2")).toBe(200);
  });

  test("is the only way for a visitor's address to come in that header", async () => {
    const server = await testServer({ limits: { addressPerMinute: 10 } });
    const statuses = [];
    for (let i = 0; i < 4; i++) {
      const headers = { "cf-connecting-ip": `203.0.113.${i}` };
      statuses.push((await server.request("api/server", [], undefined, { headers })).status);
    }
    expect(statuses.at(-1)).toBe(429);
  });

  test("with no cloudflared, says how to install it", () => {
    const line = ["dist/seance.js", "--share", "--port", "0", "--data", tempFolder()];
    const { status, stdout, stderr } = spawnSync(process.execPath, line, {
      encoding: "utf8",
      env: { PATH: tempFolder() },
      timeout: 30_000,
    });
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain(`To install it:\n  ${installLine()}`);
    expect(installLine("darwin")).toMatch(/^brew/);
    expect(installLine("win32")).toMatch(/^winget/);
    expect(installLine("linux", "x64")).toContain("cloudflared-linux-amd64 ");
  });
});
