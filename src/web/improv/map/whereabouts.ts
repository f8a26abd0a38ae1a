import type { StoryView } from "../../../adventure/state.ts";
import { findById } from "../../../engine/lists.ts";
import { isAuthor } from "../../../table/desk/reader.ts";
import type { PictureMap, Pin } from "../../../table/improv/prop.ts";
import { mayChange } from "../../../table/improv/seen.ts";
import { storyIn } from "../../../table/improv/story.ts";
import { storyTableOf } from "../../story/use-story.ts";
import { readerAt, type TableHandle } from "../../ui/table.ts";

/** A player, a card or somebody in the story. */
export interface Figure {
  id: string;
  name: string;
  /** The pin that they are at. */
  at?: string;
  player?: boolean;
  mine?: boolean;
  /** A card that only its author knows of. */
  hidden?: boolean;
  /** The person at the screen can move them. Those whom the story puts at a pin, only the story moves. */
  movable?: boolean;
}

export interface PinnedPlace {
  pin: Pin;
  here: Figure[];
}

/** A later story may use the same id for another place, so its name must agree too. */
export function standsFor(pin: Pin, view: unknown): string | undefined {
  return findById(storyIn(view)?.places ?? [], pin.place)?.name === pin.name ? pin.place : undefined;
}

/** Who is where on a map: by the story where a pin stands for their place, and otherwise by their token. */
export function whereabouts(table: TableHandle, map: PictureMap): { figures: Figure[]; places: PinnedPlace[] } {
  const { sight, view, actor, seat } = table;
  const reader = readerAt(table);
  const story = storyIn(view);
  const pinFor = (place: string): string | undefined => map.pins.find((pin) => standsFor(pin, view) === place)?.id;
  const party = story ? storyTableOf(table as TableHandle<StoryView>).party : [];
  const inStory: Figure[] = [
    ...party.map((one) => ({ ...one, at: pinFor(one.place), player: true, mine: !!seat && one.seat === seat })),
    ...(story?.people ?? []).map(({ id, name, at }) => ({ id, name, at: pinFor(at) })),
  ].flatMap((figure) => (figure.at ? { ...figure, id: `story:${figure.id}` } : []));
  const token = (id: string, own: boolean): Pick<Figure, "at" | "movable"> => ({
    at: findById(map.tokens, id)?.pin,
    movable: !!seat && (own || mayChange(map, reader)),
  });
  const players = sight.room.seats
    .filter(({ role, removed, person, bot }) => role === "player" && !removed && (person || bot))
    .filter(({ id }) => !party.some((member) => member.seat === id && pinFor(member.place)))
    .map(({ id, name }) => ({ id, name, player: true, mine: id === seat, ...token(id, id === actor.playing) }));
  const cards = sight.desk.props
    .filter(({ kind }) => kind === "card")
    .map((card) => ({ id: card.id, name: card.name, hidden: !card.shown, ...token(card.id, isAuthor(card, reader)) }));
  const figures: Figure[] = [...inStory, ...players, ...cards];
  return { figures, places: map.pins.map((pin) => ({ pin, here: figures.filter(({ at }) => at === pin.id) })) };
}
