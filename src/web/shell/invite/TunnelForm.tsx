import type { JSX } from "preact";
import { Refusal } from "../../../refusal.ts";
import type { AddressOnTrial, ServerInfo } from "../../../table/protocol.ts";
import { LineForm } from "../../ui/LineForm.tsx";
import { callerOf } from "../../ui/worker-calls.ts";
import { api } from "../api.ts";
import { hostKeys } from "../keys.ts";
import { ROOT } from "../root.ts";

/** Takes the address of a tunnel of the host's own, once this browser has reached the server through it. */
export function TunnelForm({ onTaken }: { onTaken(server: ServerInfo): void }): JSX.Element {
  const check = async (typed: string): Promise<void> => {
    const { address, proof } = await api<AddressOnTrial>("address", hostKeys(), { address: typed });
    const worker = callerOf<string, boolean>(
      new Worker(new URL("./prove-address.ts", import.meta.url), { type: "module" }),
    );
    const answered = await worker.ask(proof).finally(worker.end);
    // Another server may answer anything, so only this one's word counts.
    const server = await api<ServerInfo>("server", hostKeys());
    if (!answered || (server.address ?? ROOT.href) !== address) {
      throw new Refusal(`${address} does not lead to this Seance. Check it, and that the tunnel is running.`);
    }
    onTaken(server);
  };
  return (
    <LineForm
      label="Or the address of a tunnel of your own"
      button="Check it, and use it"
      inputMode="url"
      onSubmit={check}
    />
  );
}
