import { closingEntry, unclaimed } from "../../table/copy/export.ts";
import { Redaction } from "../../table/copy/redaction.ts";
import { readCommand, SERVER } from "../../table/decide.ts";
import { picturesOn } from "../../table/desk/desk.ts";
import { storyPictures } from "../../table/desk/pictures.ts";
import type { PersonId } from "../../table/person.ts";
import { entriesSince, replayOf, tableAt } from "../../table/store.ts";
import type { OpenTable } from "../open-table.ts";
import type { Platform } from "../platform.ts";
import type { Runtime } from "../runtime.ts";
import { FORMAT, VERSION } from "./format.ts";

export interface Exporter {
  /** How the log names them. */
  name: string;
  /** Whose private things go into the file. */
  person?: PersonId;
  /** The owner of a copy has had its file in their hands, so what came in that and is unclaimed goes in too. */
  owner?: boolean;
  /** Hears which entries were damaged in the store, before the file ends. */
  onDamage?(entries: readonly number[]): void;
}

type Source = Pick<Runtime, "store" | "platform">;

const CHUNK = 256 * 1024;

/** Says in the log that an export is made, and gives the file in parts: the campaign up to that line. */
export async function exportCampaign(
  source: Source,
  open: OpenTable,
  who: Exporter,
): Promise<AsyncGenerator<Uint8Array>> {
  const command = readCommand({ type: "noteExport", by: who.name, owner: who.owner });
  const { seq } = await open.submit({ command, actor: SERVER });
  return campaignFile(source, open.id, seq - 1, who);
}

/** The campaign up to an entry. It writes nothing to the store. */
export function campaignFile(source: Source, id: string, upTo: number, who: Exporter): AsyncGenerator<Uint8Array> {
  return toChunks(lines(source, id, upTo, who), source.platform);
}

async function* lines(
  { store, platform }: Source,
  id: string,
  upTo: number,
  { person, owner, onDamage }: Exporter,
): AsyncGenerator<string> {
  const checksum = platform.sha256();
  const line = (value: object): string => {
    const text = `${JSON.stringify(value)}\n`;
    checksum.update(text);
    return text;
  };
  const table = await tableAt(store, id, upTo);
  const { room } = table;
  yield line({ format: FORMAT, version: VERSION, game: room.game, title: room.title });
  const own = person ? [person] : [];
  const recall = async (seq: number): Promise<string | undefined> =>
    (await store.entriesAfter(id, seq - 1, 1))[0]?.text;
  const redaction = new Redaction(room, owner ? [...own, ...unclaimed(room)] : own, recall);
  let at = 0;
  const replay = replayOf(store, id);
  for await (const entry of entriesSince(store, id, 0, upTo)) {
    at = entry.at;
    yield line({ entry: await redaction.next(await replay.next(entry)) });
  }
  if (replay.damaged.length > 0) onDamage?.(replay.damaged);
  const last = closingEntry(replay.table ?? table, at, own);
  if (last) yield line({ entry: last });
  let pictures = 0;
  const onDesk = picturesOn({ ...room.desk, ...redaction.desk });
  for (const picture of new Set([...onDesk, ...storyPictures(table.state)])) {
    const bytes = await store.pictures.read(id, picture);
    if (!bytes) continue;
    pictures++;
    yield line({ picture: { id: picture, base64: platform.toBase64(bytes) } });
  }
  yield `${JSON.stringify({ end: { entries: last?.seq ?? upTo, pictures, sha256: checksum.digest("hex") } })}\n`;
}

async function* toChunks(texts: AsyncIterable<string>, platform: Platform): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let chunk = "";
  for await (const text of texts) {
    chunk += text;
    if (chunk.length < CHUNK) continue;
    yield encoder.encode(chunk);
    chunk = "";
    await platform.nextTurn();
  }
  yield encoder.encode(chunk);
}
