import { serve } from "../../ui/worker-calls.ts";

const PATIENCE_MS = 10_000;

serve(async (proof: string): Promise<boolean> => {
  const init = { method: "POST", credentials: "omit", signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  return fetch(proof, init).then(
    ({ ok }) => ok,
    () => false,
  );
});
