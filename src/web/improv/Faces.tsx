import type { JSX } from "preact";
import { boundsOf, type Card, readingOf, type Tally } from "../../table/improv/prop.ts";
import { mayStep } from "../../table/improv/seen.ts";
import { ClockFace } from "../ui/ClockFace.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { usePicture } from "../ui/pictures.ts";
import { readerAt, useTable } from "../ui/table.ts";
import "./improv.css";

export function HiddenMark({ children = "hidden" }: { children?: string }): JSX.Element {
  return (
    <span class="private hidden-mark">
      <Icon name="lock" />
      {children}
    </span>
  );
}

/** A clock or a counter, with its steps for whoever may take them. */
export function TallyFace({ tally }: { tally: Tally }): JSX.Element {
  const table = useTable();
  const { id, name, count, size, shown } = tally;
  const { min, max } = boundsOf(tally);
  const step = (by: number): unknown => table.attempt({ type: "stepProp", prop: id, by });
  return (
    <div class="tally" data-full={count === size}>
      {size ? <ClockFace size={size} ticks={count} /> : <b class="tally-count">{readingOf(tally)}</b>}
      <p class="grow">
        <b dir="auto" title={name}>
          {name}
        </b>{" "}
        <small class="muted">
          {size && readingOf(tally)} {!shown && <HiddenMark />}
        </small>
      </p>
      {table.seat && mayStep(tally, readerAt(table)) && (
        <>
          <IconButton icon="minus" label={`One less: ${name}`} disabled={count <= min} onClick={() => step(-1)} />
          <IconButton icon="plus" label={`One more: ${name}`} disabled={count >= max} onClick={() => step(1)} />
        </>
      )}
    </div>
  );
}

export function Thumbnail({ picture }: { picture: string | undefined }): JSX.Element | null {
  const { value: address } = usePicture(picture);
  return address ? <img class="prop-thumbnail" src={address} alt="" /> : null;
}

export function CardFace({ card: { name, text, secret, picture, shown } }: { card: Card }): JSX.Element {
  return (
    <div class="index-card">
      <Thumbnail picture={picture} />
      <b dir="auto">{name}</b> {!shown && <HiddenMark />}
      {text && <p dir="auto">{text}</p>}
      {secret && (
        <p class="muted">
          <HiddenMark>only you</HiddenMark> <bdi>{secret}</bdi>
        </p>
      )}
    </div>
  );
}
