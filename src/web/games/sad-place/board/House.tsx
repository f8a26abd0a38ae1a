import type { JSX } from "preact";
import {
  hauntingCount,
  presentGhosts,
  quietestGhost,
  residentsWanted,
} from "../../../../games/sad-place/state/house.ts";
import type { Ghost } from "../../../../games/sad-place/state/schema.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { Edit } from "../../../ui/Edit.tsx";
import { useTable } from "../../../ui/table.ts";
import { RoomPicture } from "../art/RoomPicture.tsx";
import { Room } from "./Room.tsx";
import type { Picking } from "./use-picking.ts";
import "./house.css";

interface Props {
  picking: Picking | undefined;
  /** The Resident whose room is lit up. */
  marked: string | undefined;
  onTap(resident: string): void;
}

/** The house, cut away: the ghosts in the attic, and a room for each Resident. */
export function House({ picking, marked, onTap }: Props): JSX.Element {
  const { view } = useTable<View>();
  const { residents } = view;
  const rooms = residents.length || residentsWanted(view);
  const ghosts = presentGhosts(view);
  const next =
    view.phase === "haunted" && ghosts.length > 1 && hauntingCount(view) > 0 ? quietestGhost(view) : undefined;
  return (
    <section class="house" data-wide={rooms > 4 || rooms === 3} ref={picking?.place} tabIndex={-1}>
      <h2 class="sr-only">The house</h2>
      <div class="attic">
        <svg class="roof" viewBox="0 0 400 90" preserveAspectRatio="none" aria-hidden="true">
          <path class="chimney" d="M312 6h30v6h-3v50h-24V12h-3Z" />
          <path class="slates" d="M0 90 74 16l126-14 126 14 74 74Z" />
          <path class="loft" d="M24 90 80 25l120-13 120 13 56 65Z" />
          <path class="rafters" d="M200 12v12M80 25l18 16M320 25l-18 16" />
        </svg>
        <ul class="plain ghosts" aria-label="Ghosts">
          {ghosts.map((ghost) => (
            <Spirit key={ghost.id} ghost={ghost} waited={ghost === next} />
          ))}
        </ul>
      </div>
      <ul class="plain rooms">
        {residents.map((resident, i) => (
          <Room
            key={resident.id}
            resident={resident}
            number={i}
            picking={picking}
            marked={resident.id === marked}
            onTap={() => onTap(resident.id)}
          />
        ))}
        {residents.length === 0 &&
          Array.from({ length: Math.max(2, rooms) }, (_, i) => (
            <li class="room">
              <RoomPicture number={i} />
              <span class="sr-only">An empty room</span>
            </li>
          ))}
      </ul>
      <svg class="garden" viewBox="0 0 400 26" aria-hidden="true">
        <path d="M10 0h380q10 0 10 5c-30 6-60 3-92 9s-62 12-108 12-80-8-112-12S30 11 0 5q0-5 10-5Z" />
        <path d="M186 2h28l3 5h-34ZM180 10h40l3 5h-46ZM174 18h52l2 4h-56Z" fill="#3c3264" />
      </svg>
    </section>
  );
}

function Spirit({ ghost, waited }: { ghost: Ghost; waited: boolean }): JSX.Element {
  return (
    <li class="spirit">
      <svg viewBox="0 0 30 34" aria-hidden="true">
        <path class="sheet" d="M2 33V14a13 13 0 0 1 26 0v19l-6.500-5-6.500 5-6.500-5Z" />
        <path class="face" d="M11 13v1.500M19 13v1.500M12.500 19.500q2.500 2 5 0" />
      </svg>
      <span>
        <Edit path={["ghosts", ghost.id, "name"]} label="the ghost's name" value={ghost.name} />
      </span>
      {waited && <small>next?</small>}
    </li>
  );
}
