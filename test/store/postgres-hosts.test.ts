import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { programPath } from "../../scripts/programs.js";
import { Postgres } from "../../src/store/postgres.ts";
import { probeWriting } from "../../src/store/probe.ts";
import { FORMAT_TABLE, stepsFrom } from "../../src/store/schema.ts";
import { ServerProcess } from "../support/process.ts";
import { tempFolder, usePostgres } from "../support/server.ts";

const postgres = usePostgres();
const nameOf = (url: string) => url.split("/").at(-1);

async function firstRow(url: string, query: string) {
  const database = await Postgres.open(url);
  return (await database.read(query).finally(() => database.close()))[0];
}

test("the limit on an idle transaction is no startup parameter, which a pooler would refuse", async () => {
  const query = "SELECT setting, source FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'";
  expect(await firstRow(await postgres.database(), query)).toEqual({ setting: "10000", source: "session" });
});

test("sslmode means what it does to psql", async () => {
  const url = await postgres.database();
  const [{ data_directory: folder }] = await postgres.query("SHOW data_directory");
  const [key, certificate] = [join(folder, "server.key"), join(folder, "server.crt")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db.test".split(" ");
  execFileSync(programPath("openssl"), [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  chownSync(key, statSync(folder).uid, statSync(folder).gid);
  await postgres.query("ALTER SYSTEM SET ssl = on");
  await postgres.query("SELECT pg_reload_conf()");
  const ssl = (query: string) =>
    firstRow(`${url}?${query}`, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
  await vi.waitFor(async () => expect(await ssl("sslmode=require")).toEqual({ ssl: true }), 10_000);
  expect(await ssl(`sslmode=verify-ca&sslrootcert=${certificate}`)).toEqual({ ssl: true });
  await expect(ssl("sslmode=verify-full")).rejects.toThrow(/self.signed/);
  await expect(ssl(`sslmode=verify-full&sslrootcert=${certificate}`)).rejects.toThrow(/does not match/);
});

test("a database that cannot hold an emoji is refused, and tables already in one can be moved out", async () => {
  const url = (await postgres.database()).replace(/\w+$/, "western");
  await postgres.query("CREATE DATABASE western ENCODING WIN1252 TEMPLATE template0");
  await expect(Postgres.open(url)).rejects.toThrow(/encoding is WIN1252.*\n.*createdb/);
  expect(await postgres.query("SELECT * FROM pg_tables WHERE schemaname = 'public'", url)).toEqual([]);

  await postgres.query(`${FORMAT_TABLE}; ${stepsFrom(0)}`, url);
  const seance = (...args: string[]) =>
    spawnSync(process.execPath, ["dist/seance.js", ...args, "--database", url], { encoding: "utf8", timeout: 30_000 });
  expect(seance("serve", "--port", "0").stderr).toContain("move the tables with seance backup");
  expect(seance("backup", join(tempFolder(), "copy")).status).toBe(0);
});

test("a read-only database fails the probe behind /healthz", async () => {
  const url = await postgres.database();
  const database = await Postgres.open(url);
  onTestFinished(() => database.close());
  await probeWriting(database);
  await database.read("SET default_transaction_read_only = on");
  await expect(probeWriting(database)).rejects.toThrow(/read-only/);
});

test("SIGTERM stops a server whose database is frozen", async () => {
  const url = await postgres.database();
  const server = await new ServerProcess({ storage: ["--database", url] }).start();
  const sessions = await postgres.query(`SELECT pid FROM pg_stat_activity WHERE datname = '${nameOf(url)}'`);
  // Through a program, which shrugs at a session that has ended since.
  const signal = (name: string) => spawnSync("sh", ["-c", `kill -${name} ${sessions.map(({ pid }) => pid).join(" ")}`]);
  onTestFinished(async () => {
    signal("CONT");
    await server.kill();
  });
  signal("STOP");
  expect(await server.kill("SIGTERM")).toBe(1);
  expect(server.output).toContain("stopping without the database");
});
