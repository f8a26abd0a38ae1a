// A stand-in for cloudflared. It says what the real one says of a quick tunnel, and carries that name's traffic, with
// HTTPS and the visitor's address, from a port on loopback. The test gives it the port and a certificate.
import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";

const { TUNNEL_PORT, TUNNEL_FOLDER } = process.env;
const target = new URL(process.argv[process.argv.indexOf("--url") + 1]);
const name = `${randomUUID().slice(0, 13)}.trycloudflare.com`;
const isOurs = ({ headers }) => headers.host === name;
const headersOf = ({ headers }) => ({ ...headers, "cf-connecting-ip": headers["x-test-visitor"] ?? "203.0.113.1" });
const say = (text) => console.error(`${new Date().toISOString()} INF ${text}`);

const pem = readFileSync(join(TUNNEL_FOLDER, "tunnel.pem"));
const edge = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
  if (!isOurs(incoming)) return outgoing.writeHead(530).end();
  const { method, url: path } = incoming;
  const onward = request(target, { method, path, headers: headersOf(incoming) }, (answer) => {
    answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
  });
  incoming.pipe(onward.on("error", () => outgoing.destroy()));
});
edge.on("upgrade", (incoming, stream) => {
  if (!isOurs(incoming)) return stream.destroy();
  const onward = connect(Number(target.port), target.hostname);
  const headers = Object.entries(headersOf(incoming)).map(([key, value]) => `${key}: ${value}`);
  onward.write([`GET ${incoming.url} HTTP/1.1`, ...headers, "", ""].join("\r\n"));
  onward.on("error", () => stream.destroy()).pipe(stream);
  stream.on("error", () => onward.destroy()).pipe(onward);
});
edge.listen(Number(TUNNEL_PORT), "127.0.0.1", () => {
  appendFileSync(join(TUNNEL_FOLDER, "pids"), `${process.pid}\n`);
  say(
    "Terms are at https://www.cloudflare.com/website-terms/, and tunnels come from https://api.trycloudflare.com/tunnel",
  );
  say(`|  https://${name}  |`);
});
