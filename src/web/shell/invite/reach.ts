/** Who can open an address: this machine, its network, or anybody. */
export type Reach = "machine" | "room" | "anywhere";

const MACHINE = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/;
const ROOM =
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+|\[f[c-e].*|[^.:]+|.+\.(local|lan|internal|home\.arpa))$/;

export function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (MACHINE.test(hostname)) return "machine";
  return ROOM.test(hostname) ? "room" : "anywhere";
}

/** It is another each time that the tunnel starts. */
export function isQuickTunnel(address: string): boolean {
  return new URL(address).hostname.endsWith(".trycloudflare.com");
}
