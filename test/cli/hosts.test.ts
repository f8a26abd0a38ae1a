import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nodeFault } from "../../scripts/node-version.js";
import { roomHosts } from "../../src/cli/addresses.ts";

const shell = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

function npmStart(...args: string[]) {
  // The real npm and the checkout's settings, with the built program in place of the script that builds it.
  const listed = spawnSync("npm", ["run", "env", ...args], { env: shell, encoding: "utf8" }).stdout;
  const set = [...listed.matchAll(/^(npm_\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]);
  return { listed, env: { ...shell, ...Object.fromEntries(set), npm_lifecycle_event: "start" } };
}

test("options that npm kept for itself are refused by name, and npm prints no banner", () => {
  const { listed, env } = npmStart("--lan", "--trust-proxy", "--port=80");
  expect(listed).toMatch(/^\w+=/);
  const options = { env, encoding: "utf8", timeout: 30_000 } as const;
  const { status, stderr } = spawnSync(process.execPath, ["dist/seance.js", "serve", "--help"], options);
  expect(stderr).toMatch(/^npm kept --port, --lan, --trust-proxy for itself\. .*npm\.cmd start --/);
  expect(status).toBe(2);
});

test("a Node that cannot build Seance is told so", () => {
  const versions = ["18.20.4", "20.18.3", "20.19.0", "21.7.3", "22.0.0", "22.11.0", "22.12.0", "24.0.0"];
  expect(versions.filter((version) => !nodeFault(version))).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(packages[""].engines).toEqual(packages["node_modules/rolldown"].engines);
});

test.each([
  ["VMware Network Adapter VMnet8", "192.168.80.1", "00:50:56:c0:00:08"],
  ["VirtualBox Host-Only Network", "192.168.56.1", "0a:00:27:00:00:0c"],
  ["Ethernet 2", "192.168.56.1", "0a:00:27:00:00:0c"],
  ["vEthernet (WSL)", "172.22.0.1", "00:15:5d:01:02:03"],
  ["Tailscale", "100.101.102.103", "00:00:00:00:00:00"],
  ["Hamachi", "25.1.2.3", "7a:79:19:01:02:03"],
  ["Ethernet 3", "26.1.2.3", "02:50:01:02:03:04"],
])("on Windows, Wi-Fi comes before %s", (name, address, mac) => {
  const adapters = {
    [name]: [{ family: "IPv4", address, mac }],
    WLAN: [{ family: "IPv4", address: "192.168.1.9", mac: "3c:21:9c:01:02:03" }],
  };
  expect(roomHosts(adapters)).toEqual(["192.168.1.9", address]);
});
