import { Inflate, ZipPassThrough } from "fflate";
import { Refusal } from "../../refusal.ts";
import { FILE_LIMITS } from "./limits.ts";

// The library's own reader believes the sizes that a zip states: it cuts a longer file short in silence, after
// inflating all of it, and checks no sum. So the directory is read here, and the library inflates a little at a time.

export interface ZipEntry {
  name: string;
  /** As the zip states it. No more is ever unpacked. */
  size: number;
  unpack(): Uint8Array;
}

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const STORED = 0;
const DEFLATED = 8;
/** So much can swell to 4 MB at most. */
const STEP = 4096;

function damaged(what: string): Refusal {
  return new Refusal(`The zip is damaged: ${what}. Make it again.`, "damaged");
}

function checksum(bytes: Uint8Array): number {
  const file = new ZipPassThrough("");
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}

/** Gives nothing as soon as it proves longer than `size`, or not to be deflated at all. */
function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP) {
      inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
    }
  } catch {
    return undefined;
  }
  return bytes.subarray(0, length);
}

/** The files that a zip lists. None is unpacked until it is wanted. */
export function entriesOf(zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (at: number): number => (at + 2 <= zip.length ? view.getUint16(at, true) : 0);
  const long = (at: number): number => short(at) + short(at + 2) * 0x10000;
  let end = zip.length - 22;
  while (end >= 0 && long(end) !== END_MARK && zip.length - end < 0x10020) end--;
  if (end < 0 || long(end) !== END_MARK) throw damaged("its end is missing");
  const count = short(end + 10);
  if (count > FILE_LIMITS.entries) throw new Refusal(`The zip holds over ${FILE_LIMITS.entries} files.`, "limit");

  const entryAt = (at: number): ZipEntry => {
    const name = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    const [method, packedSize, size, header] = [short(at + 10), long(at + 20), long(at + 24), long(at + 42)];
    const unpack = (): Uint8Array => {
      if (short(at + 8) & 1 || (method !== STORED && method !== DEFLATED)) {
        throw new Refusal(`"${name}" has a password or an unusual compression. Make a plain zip.`, "unreadable");
      }
      const start = header + 30 + short(header + 26) + short(header + 28);
      const packed = zip.subarray(start, start + Math.min(packedSize, 2 * size + STEP));
      const bytes = method === STORED ? new Uint8Array(packed) : inflate(packed, size);
      if (bytes?.length === size && checksum(bytes) === long(at + 16)) return bytes;
      throw damaged(`"${name}" is not what the zip says it is`);
    };
    return { name, size, unpack };
  };
  const entries: ZipEntry[] = [];
  for (let at = long(end + 16); entries.length < count; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    if (long(at) !== ENTRY_MARK) throw damaged("its list of files cannot be read");
    entries.push(entryAt(at));
  }
  return entries;
}
