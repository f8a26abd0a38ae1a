import type { ComponentChildren, JSX } from "preact";
import { findById } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Being } from "../../../games/ghostlight/state/being.ts";
import type { Ghost } from "../../../games/ghostlight/state/ghost.ts";
import type { Emotion } from "../../../games/ghostlight/state/parts.ts";
import type { Place } from "../../../games/ghostlight/state/scenery.ts";
import {
  beingIntensity,
  fullIntegrity,
  fullWill,
  intensityOf,
  leashOf,
  unspent,
} from "../../../games/ghostlight/state/stats.ts";
import { corpusOf } from "../../../games/ghostlight/state/whereabouts.ts";
import {
  chimerasOf,
  driveStanding,
  keepsakesOf,
  outOf,
  rankStanding,
  resonancesOf,
} from "../../../games/ghostlight/view/standing.ts";
import type { View } from "../../../games/ghostlight/view/view.ts";
import { type Box, Boxes, Lines, padded, sheetsOf } from "../../campaign/print/parts.tsx";
import type { Printable } from "../../ui/game-ui.ts";
import { Shape } from "./art/Shape.tsx";
import { standingOf } from "./board/BeingCard.tsx";
import "./print.css";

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

interface SheetProps {
  title: string;
  name?: string;
  of?: Ghost | Being;
  children: ComponentChildren;
}

function Sheet({ title, name, of, children }: SheetProps): JSX.Element {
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
  const boxes: Box[] = [
    ["Intensity", ghost && intensityOf(view, ghost)],
    ["Will", ghost && outOf(ghost.will, fullWill(view, ghost))],
    ["Vitality", ghost?.vitality],
    ["Integrity", ghost && outOf(ghost.integrity, ghost.vitality)],
  ];
  return (
    <Sheet title="a ghost" name={ghost?.name} of={ghost}>
      <Lines label="Concept" text={ghost?.concept} least={2} />
      <Boxes across={4} of={boxes} />
      <Emotions view={view} of={ghost} lines={6} />
      <Lines label="Drives" text={drives.join("\n")} least={drives.length > 1 ? 1 : 2} />
      <Lines label="Ego" text={ghost?.ego} least={3} />
      <Lines label="Chimeras" text={list(chimerasOf)} />
      <Lines label="Resonance" text={list(resonancesOf)} />
      <Lines label="Things kept" text={list(keepsakesOf)} />
    </Sheet>
  );
}

function BeingPage({ view, being }: { view: View; being?: Being }): JSX.Element {
  const figure = being && findById(view.figures, being.id);
  const statless = being?.kind === "cairn" || being?.kind === "power";
  const leash = being?.bond ? ` It is ${being.bond.metres} m away, on a leash of ${leashOf(being)} m.` : "";
  const boxes: Box[] = [
    ["Intensity", being && beingIntensity(being)],
    ["Integrity", being && outOf(being.integrity, fullIntegrity(being))],
  ];
  if (!being || being.kind === "spectre") boxes.push(["Vitality", being?.vitality], ["Will", being?.will]);
  return (
    <Sheet title={`a ${being?.kind ?? "chimera, spectre or cairn"}`} name={being?.name} of={being}>
      <Lines label="How it looks" text={being?.look} least={3} />
      {!statless && <Boxes across={4} of={boxes} />}
      <Emotions view={view} of={being} lines={5} />
      <Lines label="Where it stands" text={figure && `${standingOf(view, figure)}.${leash}`} least={2} />
    </Sheet>
  );
}

function PlacePage({ view, place }: { view: View; place?: Place }): JSX.Element {
  const boxes: Box[] = [
    ["Ethos", place?.ethos],
    ["Corpus", place && corpusOf(view, place)],
  ];
  return (
    <Sheet title="a place" name={place?.name}>
      <Lines label="How it looks" text={place?.look} least={3} />
      <Boxes across={4} of={boxes} />
      <Lines label="Pathos" text={place?.pathos.map(({ name, rank }) => `${name} ${rank}`).join(", ")} least={2} />
      <Lines label="Logos" text={place?.logos} />
      <Lines label="Folds" text={place?.folds.join("; ")} least={2} />
    </Sheet>
  );
}

export function printables(view: View, seat: SeatId): Printable[] {
  const ghosts = view.ghosts.filter((ghost) => seat === GM || ghost.seat === seat).toReversed();
  return [
    ...sheetsOf(ghosts, "A ghost", (ghost) => <GhostPage view={view} ghost={ghost} />),
    ...sheetsOf(view.beings, "A being", (being) => <BeingPage view={view} being={being} />),
    ...sheetsOf(view.places, "A place", (place) => <PlacePage view={view} place={place} />),
  ];
}
