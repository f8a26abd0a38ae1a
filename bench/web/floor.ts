import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";

const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>[data-busy] { opacity: 0.6 } button { user-select: none }</style>
<div class="table"><div class="board"></div><p></p><dialog><form><button type="submit">Roll</button></form></dialog></div>
<script>
  const [table, board, line, dialog] = document.querySelectorAll(".table, .board, p, dialog");
  const socket = new WebSocket("ws://" + location.host);
  socket.onopen = () => {
    board.innerHTML = '<button data-action="direct">Roll</button> <button data-action="form">Roll…</button>';
  };
  onclick = (event) => {
    event.preventDefault();
    if (event.target.dataset.action === "form") return dialog.showModal();
    event.target.toggleAttribute("data-busy", true);
    table.ariaBusy = "true";
    socket.send("roll");
  };
  socket.onmessage = ({ data }) => {
    dialog.close();
    document.querySelector("[data-busy]").removeAttribute("data-busy");
    table.ariaBusy = "false";
    line.textContent = data;
  };
</script>`;

/** The least that a tap can cost: two bare buttons, one behind a form, and a server that answers with a line and saves nothing. */
export async function startFloor(): Promise<{ url: string; stop(): void }> {
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(PAGE),
  );
  let rolls = 0;
  new WebSocketServer({ server }).on("connection", (socket) =>
    socket.on("message", () => socket.send(`Roll ${++rolls}`)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, stop: () => void server.close() };
}
