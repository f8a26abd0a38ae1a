import type { ComponentChildren, JSX } from "preact";
import { findById } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Being } from "../../../games/ghostlight/state/being.ts";
import type { Ghost } from "../../../games/ghostlight/state/ghost.ts";
import type { Emotion } from "../../../games/ghostlight/state/parts.ts";
import type { Place } from "../../../games/ghostlight/state/scenery.ts";
import {
  beingIntensity,
  corpusOf,
  fullIntegrity,
  fullWill,
  intensityOf,
  leashOf,
  unspent,
} from "../../../games/ghostlight/state/stats.ts";
import {
  chimerasOf,
  driveStanding,
  keepsakesOf,
  outOf,
  rankStanding,
  resonancesOf,
} from "../../../games/ghostlight/view/standing.ts";
import type { View } from "../../../games/ghostlight/view/view.ts";
import type { Printable } from "../../ui/game-ui.ts";
import { Shape } from "./art/Shape.tsx";
import { standingOf } from "./board/BeingCard.tsx";
import "./print.css";

/** The items, and then empty lines up to `least`. */
function padded<T>(items: readonly T[] | undefined, least: number): (T | undefined)[] {
  return Array.from({ length: Math.max(least, items?.length ?? 0) }, (_, at) => items?.[at]);
}

function Lined({
  label,
  lines = 1,
  children,
}: {
  label: string;
  lines?: number;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="gl-lined">
      <b>{label}</b>
      {padded([children], lines).map((text) => (
        <p>{text}</p>
      ))}
    </div>
  );
}

function Boxes({ values }: { values: Record<string, string | number | undefined> }): JSX.Element {
  return (
    <dl class="gl-boxes">
      {Object.entries(values).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Emotions({ view, of, lines }: { view: View; of?: Ghost | Being; lines: number }): JSX.Element {
  const rank = (emotion: Emotion): string =>
    of && "seat" in of ? rankStanding(view, of, emotion) : outOf(unspent(emotion), emotion.rank);
  return (
    <table>
      <thead>
        <tr>
          <th>Emotion</th>
          <th>Rank</th>
          <th>Spent</th>
          <th>Stimuli</th>
        </tr>
      </thead>
      <tbody>
        {padded(of?.emotions, lines).map((emotion) => (
          <tr>
            <td>{emotion?.name}</td>
            <td>{emotion && rank(emotion)}</td>
            <td>{emotion?.spent || undefined}</td>
            <td>{of?.stimuli.flatMap((one) => (one.emotion === emotion?.id ? one.name : [])).join("; ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Sheet({
  title,
  name,
  of,
  children,
}: {
  title: string;
  name?: string;
  of?: Ghost | Being;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="gl-print">
      <header>
        <div>
          <small>Ghostlight · {title}</small>
          <h2>{name ?? "\u00a0"}</h2>
        </div>
        <Shape kind={of && "kind" in of ? of.kind : "ghost"} tints={of?.emotions ?? []} />
      </header>
      {children}
    </div>
  );
}

function GhostPage({ view, ghost }: { view: View; ghost?: Ghost }): JSX.Element {
  const drives = ghost?.drives.map((drive) => `${drive.goal} (${driveStanding(ghost, drive)})`) ?? [];
  const list = (of: (view: View, ghost: Ghost) => string[]): string | undefined => ghost && of(view, ghost).join("; ");
  return (
    <Sheet title="a ghost" name={ghost?.name} of={ghost}>
      <Lined label="Concept" lines={2}>
        {ghost?.concept}
      </Lined>
      <Boxes
        values={{
          Intensity: ghost && intensityOf(view, ghost),
          Will: ghost && outOf(ghost.will, fullWill(view, ghost)),
          Vitality: ghost?.vitality,
          Integrity: ghost && outOf(ghost.integrity, ghost.vitality),
        }}
      />
      <Emotions view={view} of={ghost} lines={6} />
      <Lined label="Drives" lines={drives.length > 1 ? 1 : 2}>
        {drives.join("\n")}
      </Lined>
      <Lined label="Ego" lines={3}>
        {ghost?.ego}
      </Lined>
      <Lined label="Chimeras">{list(chimerasOf)}</Lined>
      <Lined label="Resonance">{list(resonancesOf)}</Lined>
      <Lined label="Things kept">{list(keepsakesOf)}</Lined>
    </Sheet>
  );
}

function BeingPage({ view, being }: { view: View; being?: Being }): JSX.Element {
  const figure = being && findById(view.figures, being.id);
  const statless = being?.kind === "cairn" || being?.kind === "power";
  const spectre = being?.kind === "spectre" ? being : undefined;
  const boxes = {
    Intensity: being && beingIntensity(being),
    Integrity: being && outOf(being.integrity, fullIntegrity(being)),
  };
  return (
    <Sheet title={`a ${being?.kind ?? "chimera, spectre or cairn"}`} name={being?.name} of={being}>
      <Lined label="How it looks" lines={3}>
        {being?.look}
      </Lined>
      {!statless && (
        <Boxes values={spectre || !being ? { ...boxes, Vitality: spectre?.vitality, Will: spectre?.will } : boxes} />
      )}
      <Emotions view={view} of={being} lines={5} />
      <Lined label="Where it stands" lines={2}>
        {figure && `${standingOf(view, figure)}.`}
        {being?.bond && ` It is ${being.bond.metres} m away, on a leash of ${leashOf(being)} m.`}
      </Lined>
    </Sheet>
  );
}

function PlacePage({ view, place }: { view: View; place?: Place }): JSX.Element {
  return (
    <Sheet title="a place" name={place?.name}>
      <Lined label="How it looks" lines={3}>
        {place?.look}
      </Lined>
      <Boxes values={{ Ethos: place?.ethos, Corpus: place && corpusOf(view, place) }} />
      <Lined label="Pathos" lines={2}>
        {place?.pathos.map(({ name, rank }) => `${name} ${rank}`).join(", ")}
      </Lined>
      <Lined label="Logos">{place?.logos}</Lined>
      <Lined label="Folds" lines={2}>
        {place?.folds.join("; ")}
      </Lined>
    </Sheet>
  );
}

export function printables(view: View, seat: SeatId): Printable[] {
  const ghosts = view.ghosts.filter((ghost) => seat === GM || ghost.seat === seat).toReversed();
  return [
    ...ghosts.map((ghost) => ({ id: ghost.id, label: ghost.name, page: <GhostPage view={view} ghost={ghost} /> })),
    ...view.beings.map((being) => ({ id: being.id, label: being.name, page: <BeingPage view={view} being={being} /> })),
    ...view.places.map((place) => ({ id: place.id, label: place.name, page: <PlacePage view={view} place={place} /> })),
    { id: "blank-ghost", label: "A ghost", blank: true, page: <GhostPage view={view} /> },
    { id: "blank-being", label: "A being", blank: true, page: <BeingPage view={view} /> },
    { id: "blank-place", label: "A place", blank: true, page: <PlacePage view={view} /> },
  ];
}
