import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { listed } from "../../../../../engine/words.ts";
import { go } from "../../../../../games/new-busters/actions/site/legwork.ts";
import { conditionOf, effectOn } from "../../../../../games/new-busters/state/condition.ts";
import { atLarge, looseGhosts } from "../../../../../games/new-busters/state/ghosts.ts";
import { nextTo, route } from "../../../../../games/new-busters/state/map.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import type { SiteRoom } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view.ts";
import { lazy } from "../../../../ui/loading.tsx";
import { Toggle } from "../../../../ui/Toggle.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GhostMark, initials } from "../../art/marks.tsx";
import { EffectChips } from "../effects.tsx";
import "./site-map.css";

const RoomFile = lazy(async () => (await import("../ghosts/RoomFile.tsx")).RoomFile);

/** Only such a door is drawn. Any other line would pass under a third room, and look like a door into it. */
const shareAWall = (a: SiteRoom, b: SiteRoom): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

export function SiteMap(): JSX.Element {
  const { view, seen, seat, isGm, readOnly, act } = useTable<View>();
  const [opened, setOpened] = useState<string>();
  const [alone, setAlone] = useState(false);
  const { rooms } = view;
  const here = busterAt(view, seat)?.room;
  const [columns, rows] = [Math.max(0, ...rooms.map(({ x }) => x)) + 1, Math.max(0, ...rooms.map(({ y }) => y)) + 1];
  const free = !readOnly && here !== undefined && !whyBlocked(go, seen);
  const press = ({ id }: SiteRoom): (() => void) | undefined => {
    if (isGm) return () => setOpened(id);
    const steps = free ? route(view, here, id)?.length : 0;
    if (!steps || (view.fight && steps > 1)) return undefined;
    return () => act(go, { room: id, together: view.fight ? undefined : !alone });
  };
  const doors = rooms.flatMap((room) =>
    nextTo(view, room.id)
      .filter((to) => shareAWall(room, to))
      .map((to) => `M${room.x + 0.5} ${room.y + 0.5}L${to.x + 0.5} ${to.y + 0.5}`),
  );
  const shown = findById(rooms, opened);
  return (
    <section class="nb-blueprint" aria-label="The site">
      <div class="nb-scroll" tabIndex={columns > 3 ? 0 : undefined}>
        <div class="nb-map" style={{ "--columns": columns, "--rows": rows }}>
          <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            <path d={doors.join("")} />
          </svg>
          {rooms.map((room) => {
            const onClick = press(room);
            return (
              <button
                key={room.id}
                type="button"
                class="nb-room"
                data-action={onClick && !isGm ? go.id : undefined}
                style={{ gridArea: `${room.y + 1} / ${room.x + 1}` }}
                data-dark={room.dark}
                aria-current={room.id === here}
                aria-disabled={!onClick}
                onClick={onClick}
              >
                <Contents room={room} />
              </button>
            );
          })}
        </div>
      </div>
      {free && !view.fight && (
        <Toggle checked={alone} onChange={setAlone}>
          Go alone
        </Toggle>
      )}
      {shown && <RoomFile room={shown} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function Contents({ room }: { room: SiteRoom }): JSX.Element {
  const { view, seat } = useTable<View>();
  const inside = <T extends { room: string | null }>(all: readonly T[]): T[] =>
    all.filter((one) => one.room === room.id);
  const known: readonly { id: string; name: string; room: string | null }[] = view.hidden
    ? looseGhosts(view)
    : atLarge(view);
  const glimpsed =
    busterAt(view, seat)?.room === room.id ? view.glimpses.filter(({ id }) => !findById(inside(known), id)) : [];
  const power = findById(view.hidden?.spots ?? [], room.id)?.power;
  const notes = [
    room.away > 0 && `${room.away} yards off`,
    room.dark && "dark",
    room.searched && "searched",
    power && `place of power ${power}`,
  ].filter(Boolean);
  const ways = nextTo(view, room.id).filter((to) => !shareAWall(room, to));
  const state = (id: string): string => (effectOn(view, id, "possessed") ? " (possessed)" : "");
  return (
    <>
      <b>{room.name}</b> {notes.length > 0 && <small>{notes.join(", ")}</small>}{" "}
      {ways.length > 0 && <small class="nb-way">{`Door to ${listed(ways.map(({ name }) => name))}`} </small>}
      <span class="nb-tokens">
        {inside(view.busters).map(({ id, name, seat: player }) => (
          <span key={id} class="nb-token" data-mine={player === seat} role="img" aria-label={name}>
            {initials(name)}
          </span>
        ))}
        {[...inside(known), ...glimpsed].map(({ id, name }) => (
          <span key={id} role="img" aria-label={name}>
            <GhostMark faint={!findById(view.sightings, id)?.manifest} />
          </span>
        ))}
      </span>{" "}
      {inside(view.people).map((person) => (
        <small key={person.id} class="nb-person">
          {person.name}
          {state(person.id)} {conditionOf(view, person)}{" "}
        </small>
      ))}
      {inside(view.things).map(({ id, name, damage }) => (
        <small key={id}>
          <i>
            {name}
            {state(id)} {damage > 0 && "(scorched) "}
          </i>
        </small>
      ))}
      <EffectChips on={room.id} />
    </>
  );
}
