import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Usage } from "./child.ts";
import type { Place, Seated, Sitting } from "./tables.ts";

export interface Contender {
  /** The server's file and its arguments. */
  server: readonly [string, ...string[]];
  sit: Sitting;
}

export interface Figures {
  commands: number;
  cpuSeconds: number;
  p50: number;
  p99: number;
  megabytes: number;
}

/** A server in a process of its own, with its tables seated. */
export interface Load {
  /** Has every table send a command at once, so many times over. A commit takes `commitMs` longer. */
  play(times: number, commitMs?: number): Promise<Figures>;
  stop(): Promise<void>;
}

const SITTING_AT_ONCE = 50;

/** `PROFILE=DIR` profiles the server. */
export async function startLoad(
  { server: [name, ...args], sit }: Contender,
  tables: number,
  nodeOptions: string[] = [],
): Promise<Load> {
  const child = fork(new URL(`./${name}.child.js`, import.meta.url), args, {
    env: { ...process.env, NODE_ENV: "production" },
    execArgv: process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : nodeOptions,
    stdio: ["ignore", 2, 2, "ipc"],
  });
  child.on("exit", (code) => assert.equal(code, 0, `The ${name} server died.`));
  const [place] = (await once(child, "message")) as [Place];
  const seated: Seated[] = [];
  while (seated.length < tables) {
    seated.push(...(await Promise.all(Array.from({ length: SITTING_AT_ONCE }, () => sit(place)))));
  }

  async function play(times: number, commitMs = 0): Promise<Figures> {
    const usage = async (): Promise<Usage> => child.send(commitMs) && (await once(child, "message"))[0];
    const before = await usage();
    const latencies: number[] = [];
    let refused = 0;
    for (let time = 0; time < times; time++) {
      // Bots think for longer than a server works. Choosing first keeps it as busy as a peer whose clients do not think.
      const sends = await Promise.all(seated.map(({ prepare }) => prepare()));
      await Promise.all(
        sends.map(async (send) => {
          const start = performance.now();
          if (await send()) latencies.push(performance.now() - start);
          else refused++;
        }),
      );
    }
    const after = await usage();
    assert(refused < latencies.length / 10, `${name} refused ${refused} commands and took ${latencies.length}.`);
    latencies.sort((a, b) => a - b);
    return {
      commands: latencies.length,
      cpuSeconds: after.cpuSeconds - before.cpuSeconds,
      p50: latencies[latencies.length >> 1],
      p99: latencies[Math.floor(latencies.length * 0.99)],
      megabytes: after.megabytes,
    };
  }

  async function stop(): Promise<void> {
    for (const table of seated) table.leave();
    await Promise.all([once(child, "exit"), child.disconnect()]);
  }

  return { play, stop };
}
