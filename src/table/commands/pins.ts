import * as z from "zod";
import { findById, namesOf } from "../../engine/lists.ts";
import { listed } from "../../engine/words.ts";
import { Refusal } from "../../refusal.ts";
import { type CommandContext, command } from "../command.ts";
import { isAuthor } from "../desk/reader.ts";
import { type PictureMap, type Pin, PROP_LIMITS, type Prop } from "../improv/prop.ts";
import { pinFields, propId } from "../improv/schemas.ts";
import { mayChange } from "../improv/seen.ts";
import { storyIn } from "../improv/story.ts";
import { findSeat, nameOf } from "../room.ts";
import { readerOf } from "./desk.ts";
import { announce, propOf, propToChange, withProp } from "./props.ts";

function asMap(prop: Prop): PictureMap {
  if (prop.kind === "map") return prop;
  throw new Refusal("Only a map has pins.", "illegal");
}

function pinOf(context: CommandContext, map: PictureMap, id: string): Pin {
  const pin = findById(map.pins, id);
  if (pin && (!pin.hidden || isAuthor(map, readerOf(context)))) return pin;
  throw new Refusal("That pin is no longer on the map.", "late");
}

/** A pin that stands for a place takes its name. */
function standFor({ table }: CommandContext, id: string): Pick<Pin, "place" | "name"> {
  const place = findById(storyIn(table.state)?.places ?? [], id);
  if (!place) throw new Refusal("The players know of no such place.", "illegal");
  return { place: id, name: place.name };
}

function checkHiding(context: CommandContext, map: PictureMap, hidden: boolean | undefined): void {
  if (hidden && !isAuthor(map, readerOf(context)))
    throw new Refusal("Only whoever pinned this map can hide a pin on it.", "forbidden");
}

export const addPin = command({
  from: "playing",
  schema: z.object({ map: propId, ...pinFields, place: propId.optional() }),
  decide(context, { map: id, place, ...fields }) {
    const map = asMap(propToChange(context, id));
    checkHiding(context, map, fields.hidden);
    if (map.pins.length >= PROP_LIMITS.pins) throw new Refusal(`A map holds ${PROP_LIMITS.pins} pins.`, "limit");
    const pin = { id: `k${context.seq}`, ...fields, ...(place && standFor(context, place)) };
    return { room: withProp(context.table.room, { ...map, pins: [...map.pins, pin] }) };
  },
});

/** Changes only what is given. With a `place` of null, it stands for none. */
export const setPin = command({
  from: "playing",
  schema: z.object(pinFields).partial().extend({ map: propId, pin: propId, place: propId.nullish() }),
  decide(context, { map: id, pin: wanted, place, ...given }) {
    const map = asMap(propToChange(context, id));
    const was = pinOf(context, map, wanted);
    checkHiding(context, map, given.hidden);
    const standing = place ? standFor(context, place) : { place: place === null ? undefined : was.place };
    const pins = map.pins.map((one) => (one === was ? { ...was, ...given, ...standing } : one));
    return { room: withProp(context.table.room, { ...map, pins }) };
  },
});

export const dropPin = command({
  from: "playing",
  schema: z.object({ map: propId, pin: propId }),
  decide(context, input) {
    const map = asMap(propToChange(context, input.map));
    const { id } = pinOf(context, map, input.pin);
    const pins = map.pins.filter((one) => one.id !== id);
    const tokens = map.tokens.filter(({ pin }) => pin !== id);
    return { room: withProp(context.table.room, { ...map, pins, tokens }) };
  },
});

/** A player moves their own token and those of their cards. Whoever may change the map moves any that they know of. */
function tokenOf(context: CommandContext, map: PictureMap, id: string): { name: string; shown: boolean } {
  const { room } = context.table;
  const reader = readerOf(context);
  const card = findSeat(room, id)?.role === "player" ? undefined : propOf(context, id);
  if (card && card.kind !== "card") throw new Refusal("Only a player or a card has a token.", "illegal");
  const own = card ? isAuthor(card, reader) : id === context.actor.playing;
  if (!own && !mayChange(map, reader)) throw new Refusal("That token is not yours to move.", "forbidden");
  return { name: card?.name ?? nameOf(room, id), shown: !card || !!card.shown };
}

/** Puts the tokens of these seats and cards at a pin or, with none, takes them off the map. */
export const moveTokens = command({
  from: "playing",
  schema: z.object({ map: propId, who: z.array(propId).min(1).max(PROP_LIMITS.gmProps), pin: propId.optional() }),
  decide(context, input) {
    const map = asMap(propOf(context, input.map));
    const pin = input.pin === undefined ? undefined : pinOf(context, map, input.pin);
    const who = [...new Set(input.who)];
    const moved = who
      .map((id) => ({ id, ...tokenOf(context, map, id) }))
      .filter(({ id }) => findById(map.tokens, id)?.pin !== pin?.id);
    const staying = map.tokens.filter(({ id }) => !findById(moved, id));
    const tokens = pin ? [...staying, ...moved.map(({ id }) => ({ id, pin: pin.id }))] : staying;
    const seen = map.shown && pin && !pin.hidden ? moved.filter(({ shown }) => shown) : [];
    const whom = seen.length === 1 && seen[0]?.id === context.actor.seat ? "" : ` ${listed(namesOf(seen))}`;
    return {
      room: withProp(context.table.room, { ...map, tokens }),
      lines: seen.length > 0 ? announce(context, `moves${whom} to “${pin?.name}”`) : undefined,
    };
  },
});
