import type { Errand, Reply } from "../../device/messages.ts";
import { ROOT } from "../shell/root.ts";

const worker = new Worker(new URL("../../device/worker.ts", import.meta.url), { type: "module" });
const failed = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
failed.catch(() => {});

/** Gives the port on which the worker answers. */
export function sendErrand(errand: Errand): MessagePort {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(errand, [port2]);
  return port1;
}

async function answerTo<T>(errand: Errand): Promise<T> {
  const port = sendErrand(errand);
  const answer = new Promise<T>((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
  return Promise.race([answer, failed]).finally(() => port.close());
}

export async function fetchFromDevice(url: URL, { method = "GET", headers, body }: RequestInit): Promise<Response> {
  // The runtime's routes know nothing of the path that the site is under.
  const own = new URL(url.pathname.slice(ROOT.pathname.length - 1) + url.search, url).href;
  const sent = new Blob(body ? [body as BlobPart] : []);
  const reply = await answerTo<Reply>({
    type: "request",
    url: own,
    method,
    headers: [...new Headers(headers)],
    body: sent,
  });
  return new Response(reply.body, reply);
}

/** Whether tables outlast this page. */
export function keepsTables(): Promise<boolean> {
  return answerTo({ type: "keeping" });
}
