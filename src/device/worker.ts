import { Connection } from "../runtime/connection/connection.ts";
import { failureOf, statusOf } from "../runtime/failures.ts";
import { createApi } from "../runtime/routes/index.ts";
import { CLOSED, type Errand, OPENED, type Reply } from "./messages.ts";
import { startOnDevice } from "./start.ts";

// The server's own runtime, with messages from the page in place of HTTP and WebSockets.

const ADDRESS = "device";

const started = startOnDevice().then((device) => ({ ...device, api: createApi(device.runtime) }));

async function* partsOf(body: Blob): AsyncGenerator<Uint8Array> {
  const reader = body.stream().getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
}

async function answer({ url, method, headers, body }: Extract<Errand, { type: "request" }>): Promise<Response> {
  const { api } = await started;
  return api.fetch(new Request(url, { method, headers }), { address: ADDRESS, body: () => partsOf(body) });
}

function refusal(error: unknown): Response {
  const failure = failureOf(error, console, {});
  return Response.json(failure, { status: statusOf(failure) });
}

async function replyOf(response: Response): Promise<Reply> {
  return { status: response.status, headers: [...response.headers], body: new Blob([await response.arrayBuffer()]) };
}

async function connect(table: string, port: MessagePort): Promise<void> {
  const transport = {
    address: ADDRESS,
    isOpen: true,
    send: (text: string) => port.postMessage(text),
    close() {
      transport.isOpen = false;
      port.postMessage(CLOSED);
      port.close();
      connection.end();
    },
  };
  const connection = new Connection(transport, table, (await started).runtime);
  port.onmessage = ({ data }) => (data === CLOSED ? transport.close() : connection.receive(data));
  port.postMessage(OPENED);
}

addEventListener("message", async ({ data: errand, ports: [port] }: MessageEvent<Errand>) => {
  if (!port) return;
  if (errand.type === "socket") await connect(errand.table, port);
  else if (errand.type === "keeping") port.postMessage((await started).keeps);
  else
    port.postMessage(
      await answer(errand)
        .then(replyOf)
        .catch((error) => replyOf(refusal(error))),
    );
});
