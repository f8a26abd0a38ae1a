import { pictureType } from "../../engine/files/picture-type.ts";
import { Refusal } from "../../refusal.ts";
import { DESK_LIMITS, deskSight, picturesOn } from "../../table/desk/desk.ts";
import { storyPictures } from "../../table/desk/pictures.ts";
import { DAY } from "../../table/keeping.ts";
import { pastDesk } from "../../table/past.ts";
import type { NoteText } from "../../table/protocol.ts";
import { findSeat } from "../../table/room.ts";
import { sightOf } from "../../table/sight.ts";
import { tableAt } from "../../table/store.ts";
import { randomToken } from "../bytes.ts";
import { quotaFor } from "../new-tables.ts";
import type { OpenTable } from "../open-table.ts";
import { type App, forbidden, readBytes, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";
import { momentOf } from "./chronicle.ts";

/** A picture that is on no note, in no frame and in no adventure is kept this long, for its sender to place it. */
const LOOSE = DAY / 24;

function placedPictures({ table }: OpenTable): Set<string> {
  return new Set([...picturesOn(table.room.desk), ...storyPictures(table.state)]);
}

function hasRoom(kept: readonly { size: number }[], adding: number): boolean {
  const size = kept.reduce((sum, one) => sum + one.size, adding);
  return size <= DESK_LIMITS.galleryBytes && kept.length < DESK_LIMITS.pictures;
}

export function deskRoutes(app: App, runtime: Runtime): void {
  const { store } = runtime;
  /** Pictures that were sent here and have not been seen in use. A full table keeps these, and no other loose ones. */
  const awaited = new WeakMap<OpenTable, Set<string>>();
  runtime.tables.listen({
    changed(open) {
      const sent = awaited.get(open);
      if (sent?.size) for (const id of placedPictures(open)) sent.delete(id);
    },
    closed() {},
  });

  app.get("/api/tables/:table/notes/:note", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const { seat } = actor();
    const { room } = open.table;
    const at = call.req.query("at");
    const desk = at
      ? pastDesk((await tableAt(store, open.id, momentOf(open, at))).room, room, seat)
      : deskSight(room, seat);
    const note = [...desk.notes, ...desk.shelf].find((one) => one.id === call.req.param("note"));
    if (!note) throw new Refusal("That note is not on your desk.", "not-found");
    const [entry] = await store.entriesAfter(open.id, note.revision - 1, 1);
    return call.json<NoteText>({ revision: note.revision, text: entry?.text ?? "" });
  });

  app.post("/api/tables/:table/pictures", async (call) => {
    const { open, access } = await requestAtTable(call, runtime);
    if (!access().seats.some((seat) => findSeat(open.table.room, seat)?.role !== "spectator")) {
      throw forbidden("Only the GM and the players can add pictures.");
    }
    const bytes = await readBytes(call, DESK_LIMITS.pictureBytes);
    if (!pictureType(bytes)) throw new Refusal("A picture must be a PNG, JPEG, GIF or WebP file.", "malformed");
    const spend = await quotaFor(call, runtime);
    const picture = randomToken(16);
    await open.exclusively(async () => {
      const now = Date.now();
      const placed = placedPictures(open);
      const sent = awaited.get(open) ?? new Set<string>();
      awaited.set(open, sent);
      const all = await store.pictures.list(open.id);
      const recent = all.filter(({ id, at }) => placed.has(id) || at >= now - LOOSE);
      const kept = hasRoom(recent, bytes.length) ? recent : recent.filter(({ id }) => placed.has(id) || sent.has(id));
      const stale = all.filter((one) => !kept.includes(one)).map(({ id }) => id);
      await store.pictures.remove(open.id, stale);
      for (const id of stale) sent.delete(id);
      if (!hasRoom(kept, bytes.length)) {
        const most = `${DESK_LIMITS.pictures} pictures or ${DESK_LIMITS.galleryBytes / 1e6} MB`;
        throw new Refusal(`This table is full of pictures: it keeps ${most}. Throw some away first.`, "limit");
      }
      spend(bytes.length);
      await store.pictures.add(open.id, picture, bytes, now);
      sent.add(picture);
    });
    return call.json({ picture });
  });

  app.get("/api/tables/:table/pictures/:picture", async (call) => {
    const { open, actor } = await requestAtTable(call, runtime);
    const id = call.req.param("picture");
    const { desk, view } = sightOf(open.game, open.table, actor());
    const shown = picturesOn(desk).includes(id) || storyPictures(view).has(id);
    const bytes = shown ? await store.pictures.read(open.id, id) : undefined;
    if (!bytes) throw new Refusal("That picture is not on your desk.", "not-found");
    return call.body(bytes as Uint8Array<ArrayBuffer>, 200, { "content-type": pictureType(bytes) ?? "" });
  });
}
