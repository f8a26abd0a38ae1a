import type { JSX } from "preact";
import { signed } from "../../../../engine/words.ts";
import { gainInWords } from "../../../../games/sad-place/actions/picks.ts";
import { PAIR } from "../../../../games/sad-place/state/bounds.ts";
import { FEELINGS, type Feeling, moodOf, type Polarity } from "../../../../games/sad-place/state/feelings.ts";
import { isFirstSight } from "../../../../games/sad-place/state/house.ts";
import type { Resident } from "../../../../games/sad-place/state/schema.ts";
import type { View } from "../../../../games/sad-place/view/view.ts";
import { Chip } from "../../../ui/Card.tsx";
import { editsOf } from "../../../ui/Edit.tsx";
import { Term } from "../../../ui/Term.tsx";
import { useTable } from "../../../ui/table.ts";
import { RoomPicture } from "../art/RoomPicture.tsx";
import type { Picking } from "./use-picking.ts";

interface Props {
  resident: Resident;
  number: number;
  picking: Picking | undefined;
  marked: boolean;
  onTap(): void;
}

const OPPOSITES = { joy: "sadness", fear: "courage" } as const;

export function Room({ resident, number, picking, marked, onTap }: Props): JSX.Element {
  const { view, editing } = useTable<View>();
  const { id, name, who, sorrow } = resident;
  const edit = editsOf(["residents", id], resident, name);
  const sway = (polarity: Polarity): JSX.Element | false => {
    const by = resident[polarity];
    return (
      (by !== 0 || editing) && (
        <Chip tone={by === 0 ? "even" : by > 0 === (polarity === "negative") ? "good" : "bad"}>
          <Term of="influence">{by === 0 ? `${polarity} influence` : moodOf(polarity, by)}</Term>{" "}
          {editing && edit(polarity, `${polarity} modifier`, signed(by))}
        </Chip>
      )
    );
  };
  const picture = <RoomPicture number={number} resident={resident} />;
  return (
    <li class="room" aria-label={name} data-marked={marked} data-editing={editing}>
      {picking ? (
        picture
      ) : (
        <button type="button" class="room-door" aria-label={`Look in on ${name}`} aria-pressed={marked} onClick={onTap}>
          {picture}
        </button>
      )}
      <div class="room-words">
        <h3>
          {edit("name")} {(who || editing) && <small class="who">{edit("who")}</small>}
        </h3>
        {picking && !picking.step ? (
          <>
            <Gift resident={resident} stored="joy" picking={picking} />
            <Gift resident={resident} stored="fear" picking={picking} />
          </>
        ) : (
          <>
            <Tug resident={resident} stored="joy" />
            {!isFirstSight(view) && <Tug resident={resident} stored="fear" />}
          </>
        )}
        {picking?.step && <Step resident={resident} picking={picking} />}
        {sway("positive")}
        {sway("negative")}
        {(sorrow || editing) && <p class="sorrow">{edit("sorrow")}</p>}
      </div>
    </li>
  );
}

interface PairProps {
  resident: Resident;
  /** The feeling of the pair that can end the story. */
  stored: "joy" | "fear";
}

function Rope({ resident, stored }: PairProps): JSX.Element {
  return (
    <span class="rope" aria-hidden="true">
      {Array.from({ length: PAIR }, (_, i) => (
        <i data-feeling={i < resident[stored] ? stored : OPPOSITES[stored]} />
      ))}
    </span>
  );
}

function Tug({ resident, stored }: PairProps): JSX.Element {
  const edit = editsOf(["residents", resident.id], resident, resident.name);
  const opposite = OPPOSITES[stored];
  return (
    <div class="tug">
      <span data-feeling={stored}>
        <Term of={FEELINGS[stored]} /> <b>{edit(stored, FEELINGS[stored])}</b>{" "}
      </span>
      <span class="opposite" data-feeling={opposite}>
        {FEELINGS[opposite]} <b>{PAIR - resident[stored]}</b>{" "}
      </span>
      <Rope resident={resident} stored={stored} />
    </div>
  );
}

/** A pair of feelings as a button, which moves a point the way that the pick goes. */
function Gift({ resident, stored, picking }: PairProps & { picking: Picking }): JSX.Element {
  const { goesRight, advised, choose } = picking;
  const effect: Feeling = goesRight === (stored === "joy") ? stored : OPPOSITES[stored];
  const isAdvised = advised?.effect === effect && advised.resident === resident.id;
  return (
    <button
      type="button"
      class={isAdvised ? "button gift primary" : "button gift"}
      onClick={() => choose({ effect, resident: resident.id })}
    >
      <span>
        {FEELINGS[effect]}
        <span class="sr-only"> for {resident.name}:</span>
      </span>{" "}
      <small>{gainInWords(resident, effect)}</small>
      <Rope resident={resident} stored={stored} />
    </button>
  );
}

/** This Resident's part in a pick that takes more than one tap. */
function Step({ resident, picking: { step, choose } }: { resident: Resident; picking: Picking }): JSX.Element | null {
  const choice = step?.field.choices.find(({ value }) => value === resident.id);
  if (!step || !choice) return null;
  return (
    <button type="button" class="button gift" onClick={() => choose({ [step.key]: resident.id })}>
      <span>{resident.name}</span> <small>{choice.hint}</small>
    </button>
  );
}
