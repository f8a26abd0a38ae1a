import { createReadStream } from "node:fs";
import { checkFileSize, parseFile } from "../engine/files/parse.ts";
import type { JsonObject } from "../engine/json.ts";
import { Refusal } from "../refusal.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EEXIST: "it is already there",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
};

/** Why the system could not use a file, in plain words, or nothing if this is another kind of error. */
export function fileCause(error: unknown): string | undefined {
  const { code, syscall, message, cause } = error as NodeJS.ErrnoException;
  if ((cause as NodeJS.ErrnoException | undefined)?.code === "SQLITE_FULL") return CAUSES.ENOSPC;
  return syscall && (CAUSES[code ?? ""] ?? message);
}

/** The bytes of a file that was named on the command line, where `-` is standard input. */
export async function* fileBytes(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    const cause = fileCause(error);
    throw cause ? new Refusal(`Cannot read ${path}: ${cause}.`, "unreadable") : error;
  }
}

/** A whole file. `check` is given its size so far and its first bytes, and refuses one that is too large. */
export async function readBytes(path: string, check: (size: number, start: Uint8Array) => void): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of fileBytes(path)) {
    size += chunk.length;
    check(size, chunks[0] ?? chunk);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The fields of a YAML or JSON file. */
export async function readFields(path: string): Promise<JsonObject> {
  return parseFile(await readBytes(path, (size) => checkFileSize(size)));
}
