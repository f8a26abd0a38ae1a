import * as z from "zod";
import { SEEDS } from "../../adventure/actions/preparing.ts";
import type { Season } from "../../adventure/format.ts";
import { storyActions } from "../../adventure/game.ts";
import { requireAdventures } from "../../adventure/library.ts";
import type { StoryView } from "../../adventure/state.ts";
import { type Move, move } from "../../engine/action.ts";
import { isObject, type JsonObject } from "../../engine/json.ts";
import { foldName } from "../../engine/names.ts";
import { GM } from "../../engine/seat.ts";
import { errorsIn } from "../../engine/sheets.ts";
import { plural } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, type CommandEffect, command } from "../command.ts";
import { DESK_LIMITS, deskSight, withDesk, withNote } from "../desk/desk.ts";
import { SHELF_KINDS, type ShelfItem, type ShelfKind } from "../desk/note.ts";
import { picturesIn } from "../desk/pictures.ts";
import { judgeShelved } from "../desk/shelf.ts";
import { findSeat, isBot, TABLE_LIMITS } from "../room.ts";
import { senderOf } from "./people.ts";
import { act } from "./play.ts";

// None of these says a line, and only its person's sight has a shelf, so nobody else hears of them.

const id = z.string().min(1).max(80);

function shelfOf({ table, actor }: CommandContext): ShelfItem[] {
  return deskSight(table.room, actor.seat).shelf;
}

/** With a `revision`, it must not have been saved since. */
function itemOf(context: CommandContext, wanted: string, revision?: number): ShelfItem {
  const item = shelfOf(context).find((one) => one.id === wanted);
  if (!item) throw new Refusal("That is no longer on your shelf.", "late");
  if (revision !== undefined && revision !== item.revision) {
    throw new Refusal(`“${item.title}” has been saved again meanwhile, in another tab or on another device.`, "clash");
  }
  return item;
}

function titleOf(fields: object): string {
  const name = Object.entries(fields).find(([key]) => foldName(key) === "name")?.[1];
  return (typeof name === "object" ? "" : String(name ?? "").trim()).slice(0, TABLE_LIMITS.title) || "Untitled";
}

function checkRoomOnShelf(context: CommandContext): void {
  const { shelf, shelves } = DESK_LIMITS;
  const isFull = shelfOf(context).length >= shelf;
  if (!isFull && context.table.room.desk.notes.filter(({ shelved }) => shelved).length < shelves) return;
  const holds = isFull ? `Your shelf holds ${shelf}` : `This table's shelves hold ${shelves}`;
  throw new Refusal(`${holds}, with what has been removed. Throw something away for good first.`, "limit");
}

/** As a new item, or in place of `over`. */
function putOnShelf(context: CommandContext, kind: ShelfKind, fields: object, over?: ShelfItem): CommandEffect {
  const { table, actor, seq } = context;
  const { room } = table;
  if (!findSeat(room, actor.seat)) throw new Refusal("Take a seat first.", "forbidden");
  const text = JSON.stringify(fields);
  const pictures = [...picturesIn(fields)];
  if (new TextEncoder().encode(text).length > DESK_LIMITS.shelvedBytes || pictures.length > DESK_LIMITS.pictures) {
    const most = `${DESK_LIMITS.shelvedBytes / 1e6} MB and ${DESK_LIMITS.pictures} pictures`;
    throw new Refusal(`That is too large for the shelf, which takes ${most} at most.`, "too-large");
  }
  const saved = { title: titleOf(fields), revision: seq, shelved: { kind, pictures } };
  if (over) return { text, room: withNote(room, { ...over, ...saved }) };
  checkRoomOnShelf(context);
  const item = { id: `n${seq}`, by: senderOf(context), to: [], ...saved };
  return { text, room: withDesk(room, { notes: [...room.desk.notes, item] }) };
}

/** Keeps an adventure or a season, whatever is wrong with it. `over` is the revision that it was made from. */
export const shelve = command({
  from: "manager",
  schema: z.object({
    kind: z.enum(SHELF_KINDS),
    /** As in its file, without `game` and `kind`. */
    fields: z.custom<JsonObject>(isObject),
    over: z.object({ item: id, revision: z.int() }).optional(),
  }),
  decide(context, { kind, fields, over }) {
    requireAdventures(context.game);
    return putOnShelf(context, kind, fields, over && itemOf(context, over.item, over.revision));
  },
});

/** Shelves the game's own season or adventure of this name or, with none, a new adventure from its generator. */
export const shelveBuiltIn = command({
  from: "manager",
  schema: z.object({ kind: z.enum(SHELF_KINDS), name: z.string().max(TABLE_LIMITS.title).optional() }),
  decide(context, { kind, name }) {
    const { adventures } = requireAdventures(context.game);
    const season = adventures.season();
    const written = kind === "season" ? season : season?.adventures.find((one) => one.name === name);
    if (written) return putOnShelf(context, kind, written);
    if (kind === "season" || name !== undefined) throw new Refusal(`This game brings no such ${kind}.`, "illegal");
    return putOnShelf(context, kind, adventures.generate(context.die, gmView(context)).adventure);
  },
});

/** What is removed can be put `back`, until it is thrown away `for-good`. */
export const unshelve = command({
  from: "seated",
  schema: z.object({ item: id, how: z.enum(["remove", "back", "for-good"]) }),
  decide(context, { item: wanted, how }) {
    const { room } = context.table;
    const item = itemOf(context, wanted);
    const removed = how === "remove" || undefined;
    if (how !== "for-good") return { room: withNote(room, { ...item, shelved: { ...item.shelved, removed } }) };
    if (!item.shelved.removed) throw new Refusal(`“${item.title}” is back on your shelf. Remove it first.`, "late");
    return { room: withDesk(room, { notes: room.desk.notes.filter((one) => one.id !== item.id) }) };
  },
});

function gmView({ game, table }: CommandContext): StoryView {
  return game.view(table.state, GM) as StoryView;
}

/** The GM's move that begins an item, or plans it. The automated GM completes and begins what is planned by itself. */
function moveFor(context: CommandContext, { title, shelved }: ShelfItem, later?: boolean): Move {
  const { table, die, recalled } = context;
  const game = requireAdventures(context.game);
  const { adventure, season, problems } = judgeShelved(game, shelved.kind, recalled?.text);
  const errors = errorsIn(problems);
  const planned: Season | undefined = adventure
    ? { name: adventure.name, adventures: [{ ...adventure, when: [] }] }
    : season;
  if (!planned || errors.length > 0) {
    const first = errors[0]?.message ?? "";
    throw new Refusal(`“${title}” has ${plural(errors.length, "error")}, so it cannot be run. ${first}`, "illegal");
  }
  const { begin, plan } = storyActions(game.dialect);
  if (isBot(table.room, GM)) return move(plan, { season: planned });
  const view = gmView(context);
  const adventures = planned.adventures.map((one) => game.adventures.complete(one, die, view));
  const first = !later && adventure && adventures[0];
  if (first) return move(begin, { adventure: first, automatic: false, seed: die(SEEDS) });
  return move(plan, { season: { ...planned, adventures } });
}

/** The table gets a copy, so a later edit changes no story under way. `later` only plans it. */
export const runShelved = command({
  from: "manager",
  plays: true,
  schema: z.object({ item: id, revision: z.int().positive(), later: z.boolean().optional() }),
  recalls: ({ revision }) => revision,
  decide(context, { item, revision, later }) {
    const { table, actor } = context;
    if (actor.seat !== GM && !isBot(table.room, GM)) {
      throw new Refusal("Only the GM can run that, or the automated GM if it has the GM's seat.", "forbidden");
    }
    const chosen = moveFor(context, itemOf(context, item, revision), later);
    return act.decide({ ...context, actor: { ...actor, seat: GM, playing: GM } }, chosen);
  },
});
