import { pictureType } from "../../engine/files/picture-type.ts";
import type { WholeGame } from "../../engine/whole-game.ts";
import { Refusal } from "../../refusal.ts";
import { finishImport, importEntry } from "../../table/copy/import.ts";
import type { Decision } from "../../table/decide.ts";
import { DESK_LIMITS, picturesOn } from "../../table/desk/desk.ts";
import { storyPictures } from "../../table/desk/pictures.ts";
import type { Entry } from "../../table/entry.ts";
import type { MadeTable } from "../../table/protocol.ts";
import { StoreFailure } from "../../table/store.ts";
import type { Table } from "../../table/table.ts";
import { type ChargeQuota, saveNewTable } from "../new-tables.ts";
import { newTableId } from "../open-tables.ts";
import type { Platform } from "../platform.ts";
import type { Runtime } from "../runtime.ts";
import { cutShort, damaged, type FileLine, fileLines, tooLarge } from "./file-lines.ts";
import { CAMPAIGN_LIMITS, endSchema, headingSchema, pictureSchema, VERSION } from "./format.ts";

export interface Imported extends MadeTable {
  title: string;
  game: string;
  entries: number;
  pictures: number;
}

type Importer = Pick<Runtime, "store" | "tables" | "log" | "platform">;

const BATCH = { entries: 200, bytes: 2_000_000 };

/**
 * Makes a new table from a campaign file. Nobody can open it until all is read, and a refusal leaves nothing behind.
 * `spend` hears of the bytes that are about to be stored, and may refuse them.
 */
export async function importCampaign(
  runtime: Importer,
  bytes: AsyncIterable<Uint8Array>,
  limit: number,
  spend: ChargeQuota = () => {},
): Promise<Imported> {
  let job: Import | undefined;
  let decision: Decision | undefined;
  try {
    for await (const line of fileLines(bytes, limit)) {
      if (decision) throw damaged(line.number, "it goes on after its end");
      if (job) decision = await job.read(line);
      else job = await Import.begin(runtime, line, limit, spend);
    }
    if (!job) throw new Refusal("The file is empty.", "foreign");
    if (!decision) throw cutShort();
  } catch (error) {
    if (job && !(error instanceof StoreFailure)) await runtime.store.bin.purge(job.id);
    throw error;
  }
  const { seq, room } = decision.table;
  const made = await saveNewTable(runtime, decision, undefined, job.id);
  return { ...made, title: room.title, game: room.game, entries: seq, pictures: job.pictures };
}

/** A log being written under an id that is not yet a table's. */
class Import {
  readonly id = newTableId();
  pictures = 0;
  private readonly checksum: ReturnType<Platform["sha256"]>;
  private table: Table | undefined;
  private batch: Entry[] = [];
  private batchBytes = 0;
  private snapshotBytes = 0;
  private pictureBytes = 0;
  /** The pictures still to come, once the entries have ended. */
  private wanted: Set<string> | undefined;

  private constructor(
    private readonly runtime: Importer,
    private readonly game: WholeGame,
    private readonly limit: number,
    private readonly spend: ChargeQuota,
  ) {
    this.checksum = runtime.platform.sha256();
  }

  static async begin(
    runtime: Importer,
    { number, text, value }: FileLine,
    limit: number,
    spend: ChargeQuota,
  ): Promise<Import> {
    if (typeof value.version === "number" && value.version > VERSION) {
      const formats = `It is in format ${value.version}, and this one reads formats up to ${VERSION}.`;
      throw new Refusal(`This campaign was saved by a newer Seance. ${formats} Upgrade to import it.`, "newer-version");
    }
    const heading = headingSchema.safeParse(value).data;
    if (!heading) throw damaged(number, "it does not give a version and a game");
    const job = new Import(runtime, await runtime.tables.game(heading.game), limit, spend);
    job.checksum.update(`${text}\n`);
    await runtime.store.bin.expect(job.id, Date.now());
    return job;
  }

  /** At the file's end, gives what is left to save. */
  async read({ number, size, text, value }: FileLine): Promise<Decision | undefined> {
    this.spend(size);
    try {
      if ("entry" in value && !this.wanted) await this.entry(value.entry, size);
      else if ("picture" in value && this.table) await this.picture(this.table, value.picture);
      else if ("end" in value && this.table) return this.end(this.table, value.end);
      else throw new Error("it is not the entry, picture or end that should come next");
      this.checksum.update(`${text}\n`);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal || error instanceof StoreFailure) throw error;
      throw damaged(number, (error as Error).message.replace(/\s+/g, " ").replace(/\.$/, "").slice(0, 200));
    }
  }

  private async entry(raw: unknown, size: number): Promise<void> {
    const { entry, table } = importEntry(this.game, this.table, raw);
    this.table = table;
    this.batch.push(entry);
    this.batchBytes += size;
    if (entry.seq % BATCH.entries !== 0 && this.batchBytes < BATCH.bytes) return;
    // The store keeps snapshots, so a small file with a huge table could fill a disk.
    const tableBytes = JSON.stringify(table).length;
    this.snapshotBytes += tableBytes;
    if (tableBytes > CAMPAIGN_LIMITS.tableBytes) throw new Error("the table is larger than play can make it");
    if (this.snapshotBytes > 4 * this.limit) throw tooLarge(this.limit);
    this.spend(tableBytes);
    if (!(await this.runtime.store.append(this.id, { entries: this.batch, table }))) {
      throw new StoreFailure("The store declined part of an import.");
    }
    [this.batch, this.batchBytes] = [[], 0];
  }

  private async picture({ room, state }: Table, raw: unknown): Promise<void> {
    this.wanted ??= new Set([...picturesOn(room.desk), ...storyPictures(state)]);
    const picture = pictureSchema.safeParse(raw).data;
    if (!picture || !this.wanted.delete(picture.id)) throw new Error("it is a picture that the table does not use");
    const bytes = this.runtime.platform.fromBase64(picture.base64);
    this.pictureBytes += bytes.length;
    if (!pictureType(bytes) || this.runtime.platform.toBase64(bytes) !== picture.base64)
      throw new Error("a picture is unreadable");
    if (bytes.length > DESK_LIMITS.pictureBytes || this.pictureBytes > DESK_LIMITS.galleryBytes) {
      throw new Error("its pictures are larger than a table may keep");
    }
    await this.runtime.store.pictures.add(this.id, picture.id, bytes, Date.now());
    this.pictures++;
  }

  private end(read: Table, raw: unknown): Decision {
    const end = endSchema.safeParse(raw).data;
    if (end?.entries !== read.seq || end.pictures !== this.pictures) {
      throw new Error("some of the entries or pictures that it counts are missing");
    }
    const { entries, table } = finishImport(this.game, read, Date.now());
    if (end.sha256 !== undefined && end.sha256 !== this.checksum.digest("hex")) {
      const way = 'Copy or export it again. To import it as it is, take "sha256" out of its last line.';
      throw new Refusal(`The campaign file was damaged or edited after it was exported. ${way}`, "damaged");
    }
    return { entries: [...this.batch, ...entries], table };
  }
}
