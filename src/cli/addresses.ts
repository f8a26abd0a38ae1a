import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { Refusal } from "../refusal.ts";
import { rootOf } from "../server/root.ts";

export const PORT = 7313;
export const LOOPBACK = "127.0.0.1";

export function addressAt(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** Reads `--url`. The result ends in a slash. */
export function readUrl(text: string): URL {
  const url = rootOf(text);
  if (!url) throw new Refusal(`--url takes an address like https://example.org/seance/, not "${text}".`, "malformed");
  return url;
}

/** Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|vmnet|vEthernet|tun|tap|utun|wg|tailscale|zt)/;

/** This machine's addresses on its networks, the likeliest for the room first. */
export function roomHosts(adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ address }) => address);
}
