import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { whyBlocked } from "../../../../../engine/action.ts";
import { findById } from "../../../../../engine/lists.ts";
import { go } from "../../../../../games/new-busters/actions/site/legwork.ts";
import { conditionOf, effectOn } from "../../../../../games/new-busters/state/condition.ts";
import { atLarge, looseGhosts, spotAt } from "../../../../../games/new-busters/state/ghosts.ts";
import { roomsToGoTo } from "../../../../../games/new-busters/state/map.ts";
import { busterAt } from "../../../../../games/new-busters/state/roster.ts";
import { allRooms, bookAt } from "../../../../../games/new-busters/state/script.ts";
import type { Sighting } from "../../../../../games/new-busters/state/site.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import type { MapRoom } from "../../../../story/map/passages.ts";
import { StoryMap } from "../../../../story/StoryMap.tsx";
import { lazy } from "../../../../ui/loading.tsx";
import { Toggle } from "../../../../ui/Toggle.tsx";
import { useTable } from "../../../../ui/table.ts";
import { GhostMark, initials } from "../../art/marks.tsx";
import { EffectChips } from "../effects.tsx";
import "./site-map.css";

const Spook = lazy(async () => (await import("./Apparition.tsx")).Spook, true);
const RoomFile = lazy(async () => (await import("../ghosts/RoomFile.tsx")).RoomFile);

export function SiteMap(): JSX.Element {
  const { view, seen, seat, isGm, readOnly, busy, act } = useTable<View>();
  const [opened, setOpened] = useState<string>();
  const [alone, setAlone] = useState(false);
  const buster = readOnly ? undefined : busterAt(view, seat);
  const blocked = whyBlocked(go, seen);
  const whyNot = ({ id }: MapRoom): string | undefined => {
    if (isGm) return undefined;
    if (id === buster?.room) return "You are there.";
    const isNear = findById(roomsToGoTo(view, buster?.room ?? null), id);
    return blocked ?? (isNear ? undefined : "In a fight you can go only next door.");
  };
  const walk = ({ id }: MapRoom): unknown => busy || act(go, { room: id, together: view.fight ? undefined : !alone });
  const shown = findById(allRooms(view), opened);
  return (
    <section class="nb-blueprint nb-site" aria-label="The site">
      <StoryMap
        contents={(room) => <Contents room={room} />}
        onTap={isGm ? ({ id }) => setOpened(id) : buster && walk}
        whyNot={whyNot}
      />
      {(isGm || (buster && !blocked)) && (
        <p class="nb-caption">
          {isGm ? "Tap a room to stock it. What is in it stays secret until it is reached." : "Tap a room to go there."}
        </p>
      )}
      {buster && !blocked && !view.fight && (
        <Toggle checked={alone} onChange={setAlone}>
          Go alone
        </Toggle>
      )}
      {shown && <RoomFile room={shown} onClose={() => setOpened(undefined)} />}
    </section>
  );
}

function Mark({ sighting }: { sighting?: Sighting }): JSX.Element {
  return sighting?.manifest ? <Spook sighting={sighting} /> : <GhostMark />;
}

function Contents({ room }: { room: MapRoom }): JSX.Element {
  const { view, seat } = useTable<View>();
  const inside = <T extends { room: string | null }>(all: readonly T[]): T[] =>
    all.filter((one) => one.room === room.id);
  const known: readonly { id: string; name: string; room: string | null }[] = view.hidden
    ? looseGhosts(view)
    : atLarge(view);
  const glimpsed =
    busterAt(view, seat)?.room === room.id ? view.glimpses.filter(({ id }) => !findById(inside(known), id)) : [];
  const power = spotAt(view, room.id)?.power;
  const entered = findById(view.rooms, room.id);
  const { away = 0, dark } = entered ?? bookAt(view)?.get("places", room.id) ?? {};
  const notes = [
    away > 0 && `${away} yards off`,
    dark && "dark",
    entered?.searched && "searched",
    power && `place of power ${power}`,
  ].filter(Boolean);
  const state = (id: string): string => (effectOn(view, id, "possessed") ? " (possessed)" : "");
  return (
    <>
      {notes.length > 0 && <small>{notes.join(", ")}</small>}{" "}
      <span class="nb-tokens">
        {inside(view.busters).map(({ id, name, seat: player }) => (
          <span key={id} class="nb-token" data-mine={player === seat} role="img" aria-label={name}>
            {initials(name)}
          </span>
        ))}
        {[...inside(known), ...glimpsed].map(({ id, name }) => (
          <span key={id} role="img" aria-label={name}>
            <Mark sighting={findById(view.sightings, id)} />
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
