import * as z from "zod";
import { equal } from "../../engine/json.ts";
import { address } from "../../engine/lines.ts";
import { clamp, findById } from "../../engine/lists.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, command } from "../command.ts";
import { withDesk } from "../desk/desk.ts";
import { pictureId } from "../desk/pictures.ts";
import { isAuthor } from "../desk/reader.ts";
import type { Line } from "../entry.ts";
import { boundsOf, isPicture, isTally, PROP_LIMITS, type Prop, readingOf } from "../improv/prop.ts";
import { cardText, clockSize, newProp, PROP_FIELDS, propId, propName, tallyCount } from "../improv/schemas.ts";
import { mayChange, mayStep } from "../improv/seen.ts";
import { isManager, nameOf, type Room } from "../room.ts";
import { readerOf } from "./desk.ts";
import { senderOf } from "./people.ts";

/** One that its sender may not know of is refused like one that is not there. */
export function propOf(context: CommandContext, id: string): Prop {
  const prop = findById(context.table.room.desk.props ?? [], id);
  if (prop && (prop.shown || isAuthor(prop, readerOf(context)))) return prop;
  throw new Refusal("That is no longer on the table.", "late");
}

export function propToChange(context: CommandContext, id: string): Prop {
  const prop = propOf(context, id);
  if (mayChange(prop, readerOf(context))) return prop;
  throw new Refusal("Only the GM, or whoever made that, can change it.", "forbidden");
}

function withProps(room: Room, props: Prop[]): Room {
  return withDesk(room, { props: props.length > 0 ? props : undefined });
}

/** One scene and one map are shown at a time, so the one before goes back to its author. */
export function withProp(room: Room, prop: Prop): Room {
  const { props = [] } = room.desk;
  const displaces = (other: Prop): boolean => isPicture(prop) && !!prop.shown && other.kind === prop.kind;
  const all = findById(props, prop.id) ? props : [...props, prop];
  return withProps(
    room,
    all.map((one) => (one.id === prop.id ? prop : displaces(one) ? { ...one, shown: undefined } : one)),
  );
}

/** A line for everybody that starts with the sender's name. */
export function announce({ table, actor }: CommandContext, words: string): Line[] {
  return [address<Line>(ALL, { text: `${nameOf(table.room, actor.seat)} ${words}.` })];
}

function titleOf({ kind, name }: Prop): string {
  return `the ${kind} “${name}”`;
}

/** The log tells only of what everybody can see. */
function changeInWords(was: Prop | undefined, now: Prop): string | undefined {
  if (!now.shown) return was?.shown ? `puts away ${titleOf(was)}` : undefined;
  if (!was?.shown) return `shows ${titleOf(now)}${isTally(now) ? `, at ${readingOf(now)}` : ""}`;
  if (!isTally(now) || !isTally(was) || readingOf(now) === readingOf(was)) return undefined;
  return `sets ${titleOf(now)} to ${readingOf(now)}${now.count === now.size ? ": it is full" : ""}`;
}

function change(context: CommandContext, was: Prop | undefined, wanted: Prop): { room: Room; lines?: Line[] } {
  const { min, max } = boundsOf(isTally(wanted) ? wanted : {});
  const now = isTally(wanted) ? { ...wanted, count: clamp(wanted.count, min, max) } : wanted;
  const { room } = context.table;
  if (equal(was, now)) return { room };
  const words = changeInWords(was, now);
  return { room: withProp(room, now), lines: words ? announce(context, words) : undefined };
}

function checkRoomForProp(context: CommandContext): void {
  const { props = [] } = context.table.room.desk;
  const isGm = context.actor.seat === GM;
  const most = isGm ? PROP_LIMITS.gmProps : PROP_LIMITS.playerProps;
  const reader = readerOf(context);
  const things = "clocks, counters, cards and pictures";
  if (props.filter((prop) => isAuthor(prop, reader)).length >= most)
    throw new Refusal(`You have all of your ${most} ${things}. Throw one away first.`, "limit");
  if (props.length >= PROP_LIMITS.props - (isGm ? 0 : PROP_LIMITS.gmProps))
    throw new Refusal(`This table has no room for more ${things}.`, "limit");
}

export const addProp = command({
  from: "playing",
  schema: z.object({
    fields: newProp,
    shown: z.boolean().optional(),
  }),
  decide(context, { fields, shown }) {
    const { seq, actor } = context;
    checkRoomForProp(context);
    const made = { id: `k${seq}`, by: senderOf(context), shown: shown ? seq : undefined };
    const pins = ("pins" in fields && fields.pins?.map((pin, i) => ({ id: `${made.id}.${i}`, ...pin }))) || [];
    const prop: Prop = fields.kind === "map" ? { ...made, ...fields, pins, tokens: [] } : { ...made, ...fields };
    if (isPicture(prop) && !isManager(actor))
      throw new Refusal("Only the GM or the owner can pin a picture.", "forbidden");
    return change(context, undefined, prop);
  },
});

/** Changes only what is given, and only what a prop of its kind has. A `picture` of null takes a card's off. */
export const setProp = command({
  from: "playing",
  schema: z.object({
    prop: propId,
    shown: z.boolean().optional(),
    name: propName.optional(),
    count: tallyCount.optional(),
    size: clockSize.optional(),
    open: z.boolean().optional(),
    text: cardText.optional(),
    secret: cardText.optional(),
    picture: pictureId.nullish(),
  }),
  decide(context, { prop: id, shown, ...given }) {
    const was = propToChange(context, id);
    if ((shown === false || given.secret !== undefined) && !isAuthor(was, readerOf(context)))
      throw new Refusal("Only whoever made that can hide it, or write on its back.", "forbidden");
    const picture =
      given.picture === null ? undefined : (given.picture ?? ("picture" in was ? was.picture : undefined));
    const fields = PROP_FIELDS[was.kind].safeParse({ ...was, ...given, picture }).data;
    if (!fields) throw new Refusal(`A ${was.kind} needs its picture.`, "illegal");
    const since = shown === false ? undefined : (was.shown ?? (shown ? context.seq : undefined));
    return change(context, was, { ...was, ...fields, shown: since } as Prop);
  },
});

/** Counts from wherever it is by then, so that two people who step at once both count. */
export const stepProp = command({
  from: "playing",
  schema: z.object({ prop: propId, by: tallyCount }),
  decide(context, { prop: id, by }) {
    const was = propOf(context, id);
    if (!isTally(was)) throw new Refusal("Only a clock or a counter can be stepped.", "illegal");
    if (!mayStep(was, readerOf(context))) throw new Refusal(`That ${was.kind} is not yours to change.`, "forbidden");
    return change(context, was, { ...was, count: was.count + by });
  },
});

export const dropProp = command({
  from: "playing",
  schema: z.object({ prop: propId }),
  decide(context, { prop: id }) {
    const { room } = context.table;
    const gone = propToChange(context, id);
    const left = (room.desk.props ?? [])
      .filter((one) => one !== gone)
      .map((one) => (one.kind === "map" ? { ...one, tokens: one.tokens.filter((token) => token.id !== id) } : one));
    return {
      room: withProps(room, left),
      lines: gone.shown ? announce(context, `throws away ${titleOf(gone)}`) : undefined,
    };
  },
});
