import type { Peers } from "../table/store.ts";

/** Each tab has a runtime of its own, as a node of a server has. They hold the same seats, so they share only news. */
export function otherTabs(name: string): Peers {
  const channel = new BroadcastChannel(name);
  const peers: Peers = {
    beat: async () => true,
    async tell(tables) {
      if (tables.length > 0) channel.postMessage(tables);
    },
    async show() {},
    elsewhere: async () => new Map(),
    leave: async () => channel.close(),
  };
  channel.onmessage = ({ data }: MessageEvent<string[]>) => peers.onNews?.(data);
  return peers;
}
