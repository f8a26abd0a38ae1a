import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { routesFrom } from "../../adventure/routes.ts";
import { storyUnderWay } from "../../adventure/state.ts";
import { whyBlocked } from "../../engine/action.ts";
import { namesOf } from "../../engine/lists.ts";
import { playersChart, wholeChart } from "./map/charts.ts";
import { MapDrawing } from "./map/MapDrawing.tsx";
import type { MapRoom } from "./map/passages.ts";
import { SCREEN } from "./presence.ts";
import { type StoryTable, useLookedAt, useStory } from "./use-story.ts";

interface Props {
  /** Draws who and what is in a place, in place of the party's names. */
  contents?(place: MapRoom): ComponentChildren;
  /** In place of the usual tap, which takes a party that travels together there, or brings it up on the GM's screen. */
  onTap?(place: MapRoom): void;
  /** Why `onTap` does nothing there, which a tap then shows. A player's tap is refused where they know no way. */
  whyNot?(place: MapRoom): string | undefined;
  /** The place that is picked, for a map whose tap picks one. */
  picked?: string;
}

function whyNoWay(
  { table, story, here }: StoryTable,
  routes: ReadonlyMap<string, unknown>,
  room: MapRoom,
): string | undefined {
  if (table.isGm || room.id === here || routes.has(room.id)) return undefined;
  const isBarred = room.locked || story?.places.some(({ barred }) => barred.includes(room.id));
  return isBarred ? "The way there is locked." : "You know no way there.";
}

/** The map as this seat knows it, with where everybody is. The GM's has every place. With no doors, it is a list. */
export function StoryMap({ contents, onTap, whyNot, picked }: Props): JSX.Element | null {
  const at = useStory();
  const { table, story, dialect, actions, party, here } = at;
  const [refused, setRefused] = useState<string>();
  const [, look] = useLookedAt();
  if (!story) return null;
  const { script, progress } = table.view.backstage ?? {};
  const chart = script && progress ? wholeChart(script, { story, progress }) : playersChart(story);
  const occupied = party.length > 0 ? party.map(({ place }) => place) : [story.here];
  const rooms = chart.rooms.map((room): MapRoom => {
    const isAsked = story.asked.some(({ place }) => place === room.id);
    const isHinted = story.hint === room.id;
    const marks = [...(room.marks ?? []), ...(isHinted ? ["worth a look"] : []), ...(isAsked ? ["asked for"] : [])];
    return { ...room, marks, pointed: isHinted || isAsked, look: occupied.includes(room.id) ? "here" : room.look };
  });

  const routes = routesFrom(story, here);
  const mayAct = !table.readOnly && storyUnderWay(table.view) && table.seat;
  const isLive = (room: MapRoom): boolean =>
    !!onTap || (!!mayAct && (table.isGm || (dialect.travel === "together" && room.id !== here)));
  const whyNotThere = (room: MapRoom): string | undefined =>
    whyNoWay(at, routes, room) ??
    (onTap ? whyNot?.(room) : table.isGm ? undefined : whyBlocked(actions.travel, table.seen));
  const lookAt = (place: string): void => {
    look(place);
    table.show(SCREEN);
  };
  const tap = (room: MapRoom): void => {
    setRefused(room.id);
    if (!isLive(room) || whyNotThere(room)) return;
    setRefused(undefined);
    if (onTap) onTap(room);
    else if (table.isGm) lookAt(room.id);
    else if (!table.busy) table.act(actions.travel, { place: room.id });
  };
  const names = (room: MapRoom): ComponentChildren => {
    const present = namesOf(party.filter(({ place }) => place === room.id));
    return (
      present.length > 0 && (
        <small class="map-party">
          {present.map((name) => (
            <bdi key={name}>{name} </bdi>
          ))}
        </small>
      )
    );
  };
  const lastRefused = rooms.find(({ id }) => id === refused);
  return (
    <div class="story-map">
      <MapDrawing
        rooms={rooms}
        doors={chart.doors}
        centre={picked ?? here}
        contents={contents ?? names}
        button={(room) => ({
          "aria-disabled": !isLive(room) || whyNotThere(room) !== undefined,
          "aria-current": room.id === here ? "location" : undefined,
          "aria-pressed": picked === undefined ? undefined : room.id === picked,
          onClick: () => tap(room),
        })}
      />
      <p class="muted map-why" role="status">
        {lastRefused && isLive(lastRefused) && whyNotThere(lastRefused)}
      </p>
    </div>
  );
}
