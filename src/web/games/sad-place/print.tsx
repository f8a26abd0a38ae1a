import type { JSX } from "preact";
import { signed } from "../../../engine/words.ts";
import type { ResidentSheet } from "../../../games/sad-place/sheets/schema.ts";
import { PAIR } from "../../../games/sad-place/state/bounds.ts";
import { FEELINGS, scoreIn } from "../../../games/sad-place/state/feelings.ts";
import type { Resident } from "../../../games/sad-place/state/schema.ts";
import type { View } from "../../../games/sad-place/view/view.ts";
import { padded, Ticks } from "../../campaign/print/parts.tsx";
import type { Printable } from "../../ui/game-ui.ts";
import "./print.css";

const ROOMS_A_PAGE = 6;
const POLARITIES = ["positive", "negative"] as const;

export function printables({ residents, cast, ghosts, pending }: View): Printable[] {
  const names = ghosts.filter(({ present }) => present).map(({ name }) => name);
  const filled = [
    { id: "house", label: "The house", people: residents, ghosts: names, pending },
    { id: "cast", label: "The whole cast", people: cast, ghosts: undefined },
  ];
  return [
    ...filled
      .filter(({ people }) => people.length > 0)
      .map(({ id, label, ...house }) => ({ id, label, page: <HouseSheet title={label} {...house} /> })),
    {
      id: "blank",
      label: "An empty house",
      blank: true,
      page: <HouseSheet title="The house" people={padded([], ROOMS_A_PAGE)} ghosts={[]} />,
    },
  ];
}

interface Props {
  title: string;
  people: readonly ((ResidentSheet & Partial<Resident>) | undefined)[];
  pending?: number;
  ghosts: readonly string[] | undefined;
}

function HouseSheet({ title, people, ghosts, pending }: Props): JSX.Element {
  return (
    <div class="sad-sheet">
      <header>
        <svg viewBox="0 0 400 60" preserveAspectRatio="none" aria-hidden="true">
          <path d="M1 59 70 12 200 1l130 11 69 47ZM342 20V3h22v32" />
        </svg>
        <h2>{title}</h2>
      </header>
      {ghosts && (
        <p class="sad-attic">
          <b>Ghosts</b> <span>{ghosts.join(", ")}</span> <b>Next d20</b> <span>{pending ? signed(pending) : ""}</span>
        </p>
      )}
      <div class="sad-rooms">
        {people.map((person) => (
          <section>
            <h3>{person?.name ?? <small>Name</small>}</h3>
            <p class="sad-who">{person?.who ?? <small>Who they are</small>}</p>
            <p class="sad-sorrow">{person?.sorrow ?? <small>Why they are sad</small>}</p>
            <Pair person={person} feelings={["joy", "sadness"]} />
            <Pair person={person} feelings={["courage", "fear"]} />
            {POLARITIES.map((polarity) => {
              const by = person?.[polarity];
              return by ? <small>{`Next ${polarity} influence: ${signed(by)} on the die. `}</small> : null;
            })}
          </section>
        ))}
      </div>
      <small>Each row shares {PAIR} points: a filled circle is Joy or Courage, and an empty one Sadness or Fear.</small>
    </div>
  );
}

type Feeling = keyof typeof FEELINGS;

function Pair({ person, feelings }: { person: ResidentSheet | undefined; feelings: [Feeling, Feeling] }): JSX.Element {
  const [left, right] = feelings.map((feeling) => `${FEELINGS[feeling]} ${person ? scoreIn(person, feeling) : ""}`);
  return (
    <p class="sad-pair">
      <b>{left}</b>
      <Ticks count={PAIR} marked={person && scoreIn(person, feelings[0])} />
      <b>{right}</b>
    </p>
  );
}
