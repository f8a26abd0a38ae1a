import type { ComponentChildren, JSX } from "preact";
import { keysOf } from "../../../engine/records.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { capitalised, dollars, spaced } from "../../../engine/words.ts";
import { CATEGORIES } from "../../../games/new-busters/catalogue/priorities.ts";
import { ATTRIBUTES, type Attributes } from "../../../games/new-busters/catalogue/skills.ts";
import { buildingCost, sizeOf } from "../../../games/new-busters/sheets/building.ts";
import { type Building, buildingSchema } from "../../../games/new-busters/sheets/building-file.ts";
import type { Buster, Ghost } from "../../../games/new-busters/state/characters.ts";
import { derivedOf, ghostFigures } from "../../../games/new-busters/state/derived.ts";
import { particularsOf } from "../../../games/new-busters/state/gear.ts";
import { powerOf } from "../../../games/new-busters/state/ghosts.ts";
import type { View } from "../../../games/new-busters/view/view.ts";
import { type Box, Boxes, Lines, sheetsOf } from "../../campaign/print/parts.tsx";
import type { Printable } from "../../ui/game-ui.ts";
import { mineFirst } from "../../ui/mine-first.ts";
import { FloorPlan } from "./art/FloorPlan.tsx";
import "./print.css";

/** A box that is labelled by its key. */
const box = (key: string, value: ComponentChildren): Box => [capitalised(spaced(key)), value];
const rated = (list?: readonly { name: string; rating: number }[]): string[] | undefined =>
  list?.map(({ name, rating }) => `${name} ${rating}`);
const scores = (attributes?: Attributes): Box[] => keysOf(ATTRIBUTES).map((key) => box(key, attributes?.[key]));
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
    [one.name, ...particularsOf(view, buster, one), ...one.quirks, one.feature].filter(Boolean).join(", "),
  );
  return (
    <div class="nb-print">
      <h3>Personnel file: {buster?.name}</h3>
      <Boxes across={4} of={DETAILS.map((key) => box(key, buster?.details[key]))} />
      <Boxes
        across={7}
        of={[
          ...CATEGORIES.map((key) => box(`${key} rank`, buster?.priorities[key])),
          ["Cash", buster && dollars(buster.cash)],
          ["Experience", buster?.experience],
        ]}
      />
      <Boxes across={7} of={[...scores(buster?.attributes), ["Power", buster?.power || undefined]]} />
      <Boxes across={7} of={DERIVED.map((key) => box(key, derived?.[key]))} />
      <Boxes
        across={4}
        of={[
          ["Hit points lost", buster?.wounds || undefined],
          ["Stun points lost", buster?.stun || undefined],
          ["Cool points lost", buster?.coolLost || undefined],
          ["Power points spent", buster?.pointsUsed || undefined],
        ]}
      />
      <div class="nb-thirds">
        <Lines label="Active skills" text={rated(buster?.skills)} least={10} />
        <Lines label="Knowledge" text={rated(buster?.knowledge)} least={10} />
        <Lines
          label="Gear"
          text={[...(gear ?? []), ...(buster?.armor ? [`Body Armor ${buster.armor}`] : [])]}
          least={10}
        />
        <Lines
          label={buster?.powers.length ? `${capitalised(buster.gift)} powers` : "Powers"}
          text={rated(buster?.powers)}
          least={6}
        />
        <Lines label="Merits and flaws" text={buster?.traits.map(({ id, points }) => `${id} ${points}`)} least={6} />
        <Lines label="Goals" text={buster?.goals.map(({ goal, rating }) => `${goal} (${rating})`)} least={6} />
      </div>
      <Lines label="Past and notes" text={[buster?.details.past ?? "", buster?.details.notes ?? ""]} least={4} />
    </div>
  );
}

function ghostPage(ghost?: Ghost): JSX.Element {
  const figures = ghost && ghostFigures(ghost.attributes);
  const about: Box[] = [
    ["Called", ghost?.alias],
    ["Being", ghost?.being],
    ["Class", ghost?.class],
    ["Traits", ghost?.traits.join(", ")],
  ];
  return (
    <div class="nb-print">
      <h3>Entity file: {ghost?.name}</h3>
      <Boxes across={4} of={about} />
      <Boxes
        across={9}
        of={[
          ...scores(ghost?.attributes),
          ["Power", ghost && powerOf(ghost)],
          ["Action pool", figures?.actionPool],
          ["Initiative dice", figures?.initiativeDice],
        ]}
      />
      <Boxes across={2} of={(["looks", "mood", "motive", "source"] as const).map((key) => box(key, ghost?.[key]))} />
      <div class="nb-thirds">
        <Lines
          label="Powers"
          text={
            ghost && [
              ...ghost.powers,
              ...keysOf(ATTRIBUTES)
                .filter((key) => ghost.enhanced[key] > 0)
                .map((key) => `Enhanced ${capitalised(key)} ${ghost.enhanced[key]}`),
            ]
          }
          least={15}
        />
        <Lines label="Active skills" text={rated(ghost?.skills)} least={15} />
        <Lines label="Knowledge" text={rated(ghost?.knowledge)} least={15} />
      </div>
      <Lines label="Notes" text={[ghost?.notes ?? ""]} least={8} />
    </div>
  );
}

function buildingPage(building?: Building): JSX.Element {
  const plan = building ?? buildingSchema.parse({});
  const about = (["owner", "type", "address", "location", "residents", "vehicles"] as const).map((key) =>
    box(key, building?.[key]),
  );
  return (
    <div class="nb-print">
      <h3>Building record: {building?.name}</h3>
      <Boxes
        across={4}
        of={[...about, ["Boxes", building && sizeOf(building)], ["Cost", building && dollars(buildingCost(building))]]}
      />
      <div class="nb-halves">
        <FloorPlan building={plan} floor={1} />
        <FloorPlan building={plan} floor={2} />
        <Lines
          label="Rooms"
          text={building?.rooms.map(
            ({ room, rating, floor, boxes }) => `${room} ${rating || ""} (floor ${floor}: ${boxes.join(", ")})`,
          )}
          least={16}
        />
        <Lines label="Security" text={building?.security} least={16} />
      </div>
    </div>
  );
}

export function printables(view: View, seat: SeatId): Printable[] {
  return [
    ...sheetsOf(mineFirst(view.busters, seat), "A blank buster", (buster) => busterPage(view, buster)),
    ...sheetsOf(view.hidden?.ghosts ?? [], "A blank ghost", ghostPage),
    ...sheetsOf([{ ...view.franchise.building, id: "building" }], "A blank building", buildingPage),
  ];
}
