import type { JSX } from "preact";
import { keysOf } from "../../../engine/records.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { capitalised, dollars, spaced } from "../../../engine/words.ts";
import { CATEGORIES } from "../../../games/new-busters/catalogue/priorities.ts";
import { ATTRIBUTES, type Attributes } from "../../../games/new-busters/catalogue/skills.ts";
import { type Building, buildingCost, buildingSchema, sizeOf } from "../../../games/new-busters/sheets/building.ts";
import { derivedOf, ghostFigures } from "../../../games/new-busters/state/derived.ts";
import { particularsOf } from "../../../games/new-busters/state/gear.ts";
import { powerOf } from "../../../games/new-busters/state/lookup.ts";
import type { Buster, Ghost } from "../../../games/new-busters/state/people.ts";
import type { View } from "../../../games/new-busters/state/schema.ts";
import type { Printable } from "../../ui/game-ui.ts";
import { FloorPlan } from "./art/FloorPlan.tsx";
import "./print.css";

type Cell = readonly [label: string, value: string | number | undefined];

function Boxes({ cells, across }: { cells: readonly Cell[]; across: number }): JSX.Element {
  return (
    <dl class="nb-boxes" style={{ "--across": across }}>
      {cells.map(([label, value]) => (
        <div key={label}>
          <dt>{capitalised(spaced(label))}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Lines({ title, lines = [], least }: { title: string; lines?: readonly string[]; least: number }): JSX.Element {
  return (
    <div class="nb-lines">
      <h4>{title}</h4>
      {Array.from({ length: Math.max(least, lines.length) }, (_, at) => (
        <p key={at}>{lines[at]}</p>
      ))}
    </div>
  );
}

const rated = (list?: readonly { name: string; rating: number }[]): string[] | undefined =>
  list?.map(({ name, rating }) => `${name} ${rating}`);
const scores = (attributes?: Attributes): Cell[] => keysOf(ATTRIBUTES).map((key) => [key, attributes?.[key]]);
const DERIVED = [
  "hitPoints",
  "stunPoints",
  "coolPoints",
  "powerPoints",
  "actionPool",
  "powerPool",
  "initiativeDice",
] as const;
const DETAILS = ["player", "chronicle", "role", "nature", "team", "location", "supervisor", "resources"] as const;

function busterPage(view: View, buster?: Buster): JSX.Element {
  const derived = buster && derivedOf(view, buster);
  const gear = buster?.gear.map((one) =>
    [one.name, ...particularsOf(buster, one), ...one.quirks, one.feature].filter(Boolean).join(", "),
  );
  return (
    <div class="nb-print">
      <h3>Personnel file: {buster?.name}</h3>
      <Boxes across={4} cells={DETAILS.map((key) => [key, buster?.details[key]])} />
      <Boxes
        across={7}
        cells={[
          ...CATEGORIES.map((key): Cell => [`${key} rank`, buster?.priorities[key]]),
          ["cash", buster && dollars(buster.cash)],
          ["experience", buster?.experience],
        ]}
      />
      <Boxes across={7} cells={[...scores(buster?.attributes), ["power", buster?.power || undefined]]} />
      <Boxes across={7} cells={DERIVED.map((key) => [key, derived?.[key]])} />
      <Boxes
        across={4}
        cells={[
          ["hit points lost", buster?.wounds || undefined],
          ["stun points lost", buster?.stun || undefined],
          ["Cool points lost", buster?.coolLost || undefined],
          ["power points spent", buster?.pointsUsed || undefined],
        ]}
      />
      <div class="nb-thirds">
        <Lines title="Active skills" lines={rated(buster?.skills)} least={10} />
        <Lines title="Knowledge" lines={rated(buster?.knowledge)} least={10} />
        <Lines
          title="Gear"
          lines={[...(gear ?? []), ...(buster?.armor ? [`Body Armor ${buster.armor}`] : [])]}
          least={10}
        />
        <Lines
          title={buster?.powers.length ? `${capitalised(buster.gift)} powers` : "Powers"}
          lines={rated(buster?.powers)}
          least={6}
        />
        <Lines title="Merits and flaws" lines={buster?.traits.map(({ id, points }) => `${id} ${points}`)} least={6} />
        <Lines title="Goals" lines={buster?.goals.map(({ goal, rating }) => `${goal} (${rating})`)} least={6} />
      </div>
      <Lines title="Past and notes" lines={[buster?.details.past ?? "", buster?.details.notes ?? ""]} least={4} />
    </div>
  );
}

function ghostPage(ghost?: Ghost): JSX.Element {
  const figures = ghost && ghostFigures(ghost.attributes);
  const about: Cell[] = [
    ["called", ghost?.alias],
    ["being", ghost?.being],
    ["class", ghost?.class],
    ["traits", ghost?.traits.join(", ")],
  ];
  return (
    <div class="nb-print">
      <h3>Entity file: {ghost?.name}</h3>
      <Boxes across={4} cells={about} />
      <Boxes
        across={9}
        cells={[
          ...scores(ghost?.attributes),
          ["power", ghost && powerOf(ghost)],
          ["actionPool", figures?.actionPool],
          ["initiativeDice", figures?.initiativeDice],
        ]}
      />
      <Boxes across={2} cells={(["looks", "mood", "motive", "source"] as const).map((key) => [key, ghost?.[key]])} />
      <div class="nb-thirds">
        <Lines
          title="Powers"
          lines={
            ghost && [
              ...ghost.powers,
              ...keysOf(ATTRIBUTES)
                .filter((key) => ghost.enhanced[key] > 0)
                .map((key) => `Enhanced ${capitalised(key)} ${ghost.enhanced[key]}`),
            ]
          }
          least={15}
        />
        <Lines title="Active skills" lines={rated(ghost?.skills)} least={15} />
        <Lines title="Knowledge" lines={rated(ghost?.knowledge)} least={15} />
      </div>
      <Lines title="Notes" lines={[ghost?.notes ?? ""]} least={8} />
    </div>
  );
}

function buildingPage(building?: Building): JSX.Element {
  const plan = building ?? buildingSchema.parse({});
  const about = (["owner", "type", "address", "location", "residents", "vehicles"] as const).map(
    (key): Cell => [key, building?.[key]],
  );
  return (
    <div class="nb-print">
      <h3>Building record: {building?.name}</h3>
      <Boxes
        across={4}
        cells={[
          ...about,
          ["boxes", building && sizeOf(building)],
          ["cost", building && dollars(buildingCost(building))],
        ]}
      />
      <div class="nb-halves">
        <FloorPlan building={plan} floor={1} />
        <FloorPlan building={plan} floor={2} />
        <Lines
          title="Rooms"
          lines={building?.rooms.map(
            ({ room, rating, floor, boxes }) => `${room} ${rating || ""} (floor ${floor}: ${boxes.join(", ")})`,
          )}
          least={16}
        />
        <Lines title="Security" lines={building?.security} least={16} />
      </div>
    </div>
  );
}

export function printables(view: View, seat: SeatId): Printable[] {
  const crew = view.busters.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  const { building } = view.franchise;
  return [
    ...crew.map((buster) => ({ id: buster.id, label: buster.name, page: busterPage(view, buster) })),
    ...(view.hidden?.ghosts ?? []).map((ghost) => ({ id: ghost.id, label: ghost.name, page: ghostPage(ghost) })),
    { id: "building", label: building.name, page: buildingPage(building) },
    { id: "blank-buster", label: "A blank buster", blank: true, page: busterPage(view) },
    { id: "blank-ghost", label: "A blank ghost", blank: true, page: ghostPage() },
    { id: "blank-building", label: "A blank building", blank: true, page: buildingPage() },
  ];
}
