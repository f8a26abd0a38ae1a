import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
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
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|vmnet|tun|tap|utun|wg|zt|ham\d)/i;
const MAKERS = /vmware|virtualbox|tailscale|hamachi|zerotier|wireguard|nordlynx|vpn/i;
/** Windows may call one just "Ethernet 2". These are the host's ends of VirtualBox and VMware, and a tunnel's lack of any. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:00:00:00:00:00)/;
/** Tailscale, Hamachi and Radmin hand out addresses outside these. */
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

function remoteness(name: string, { mac, address }: NetworkInterfaceInfo): number {
  if (VIRTUAL.test(name) || MAKERS.test(name) || VIRTUAL_MAC.test(mac)) return 2;
  return PRIVATE.test(address) ? 0 : 1;
}

/** This machine's addresses on its networks, the likeliest for the room first. */
export function roomHosts(adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) => addresses.map((one) => ({ ...one, rank: remoteness(name, one) })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
