import type { ComponentChildren, JSX } from "preact";
import type { SeatId } from "../../../engine/seat.ts";
import { capitalised, dollars } from "../../../engine/words.ts";
import { panicChart, panicEffects } from "../../../games/kitbash/actions/crew/panic.ts";
import { ATTRIBUTES, className, FUNDS } from "../../../games/kitbash/catalogue/terms.ts";
import { attributeFunded } from "../../../games/kitbash/checks/hand.ts";
import { suggestedReturn } from "../../../games/kitbash/sheets/ghost.ts";
import type { House } from "../../../games/kitbash/state/house.ts";
import type { Buster, State } from "../../../games/kitbash/state/schema.ts";
import { speedOf } from "../../../games/kitbash/view/fighters.ts";
import type { SeenGhost, View } from "../../../games/kitbash/view/view.ts";
import { type Box, Boxes, padded, sheetsOf, Ticks } from "../../campaign/print/parts.tsx";
import type { Printable } from "../../ui/game-ui.ts";
import { mineFirst } from "../../ui/mine-first.ts";
import { Mugshot } from "./art/Figure.tsx";
import "./print.css";

export function printables({ busters, ghosts, franchise, house }: View, seat: SeatId): Printable[] {
  return [
    ...sheetsOf(mineFirst(busters, seat), "Buster", (buster) => <BusterPage buster={buster} house={house} />),
    ...sheetsOf(ghosts, "Ghost", (ghost) => <GhostPage ghost={ghost} />),
    ...sheetsOf([{ ...franchise, id: "franchise" }], "Franchise", (one) => (
      <FranchisePage franchise={one} house={house} />
    )),
  ];
}

/** Ruled boxes, whose spans are in twelfths. */
function Form({ title, boxes }: { title: string; boxes: Box[] }): JSX.Element {
  return (
    <div class="kb-form">
      <h2>{title}</h2>
      <Boxes across={12} of={boxes} />
    </div>
  );
}

/** A box with room to write in. */
function tall(label: string, value?: ComponentChildren, span = 12): Box {
  return [label, <div class="kb-tall">{value}</div>, span];
}

/** Ticks that are crossed off as something is lost. */
function counter(name: string, now: number | undefined, full: number, span: number): Box {
  const label = now === undefined ? `${name} lost` : `${name} ${now} of ${full}`;
  return [label, <Ticks count={full} marked={full - (now ?? full)} />, span];
}

function BusterPage({ buster, house }: { buster?: Buster; house: House }): JSX.Element {
  const { making } = house;
  const skills = padded(buster?.skills, buster ? 0 : 1 + making.additionalSkills).map((skill, at): Box => {
    const signature = skill ? skill.id === "signature" : at === 0;
    return [signature ? "Signature Skill" : "Additional Skill", skill && `${skill.name} +${skill.dice}`, 4];
  });
  const panic = panicChart(house).map((row) => (
    <p key={row.id}>
      <b>{`${row.from}+ ${row.name}.`}</b> {panicEffects(row)}.
    </p>
  ));
  const boxes: Box[] = [
    ["Name", buster?.name, 6],
    ["Pack", buster && `+${buster.pack}`, 3],
    ["Speed", buster && speedOf(buster), 3],
    ...ATTRIBUTES.map((key): Box => [capitalised(key), buster?.attributes[key], 3]),
    ...skills,
    counter("Bumps", buster?.bumps, buster?.maxBumps ?? making.bumps, 6),
    counter("Cool", buster?.cool, buster?.maxCool ?? making.cool, 6),
    ["Stress", <Ticks count={10} marked={buster?.stress} />, 6],
    ["Dice lost to slime", <Ticks count={10} marked={buster?.slime} />, 6],
    tall("Notes", buster?.about),
    ["Panic: d6 + Stress Dice rolled + those showing 1 (the chart is a stand-in)", panic, 12],
  ];
  return <Form title="Personnel record" boxes={boxes} />;
}

function Abilities({ ghost }: { ghost: SeenGhost }): JSX.Element {
  return (
    <>
      {ghost.abilities.map(({ id, name, dice, text }) => (
        <p key={id}>
          <b>{`${name} ${dice}.`}</b> {text}
        </p>
      ))}
      <p>{[ghost.solid ? "Solid." : "Incorporeal.", ghost.slimes && "It can Slime."].filter(Boolean).join(" ")}</p>
    </>
  );
}

function GhostPage({ ghost }: { ghost?: SeenGhost }): JSX.Element {
  const record = ghost?.record;
  const boxes: Box[] = [
    ["Case", record?.case, 5],
    ["Number", record?.number, 2],
    ["Client", record?.client, 5],
    ["Alias", ghost?.name, 5],
    ["Designation", record?.designation, 7],
    ["Class", record && className(record.class), 3],
    ["Description", record?.description, 6],
    ["Intensity", record?.intensity, 3],
    counter("PKE", ghost?.pke, ghost?.maxPke ?? 12, 7),
    counter("Ectoplasm", ghost?.ectoplasm, ghost?.maxEctoplasm ?? 8, 5),
    tall("Supernatural Abilities", ghost && <Abilities ghost={ghost} />, 8),
    tall("Sketch", ghost && <Mugshot look={ghost.look} />, 4),
    tall("Motive", ghost?.motive),
    ["When it returns", ghost?.returns !== undefined && (ghost.returns || suggestedReturn(ghost)), 12],
  ];
  return <Form title="Entity report" boxes={boxes} />;
}

function FranchisePage({ franchise, house }: { franchise?: State["franchise"]; house: House }): JSX.Element {
  const funds = FUNDS.map((fund): Box => {
    const { dice = 5, left = dice } = franchise?.[fund] ?? {};
    const label = `${capitalised(fund)}, for ${capitalised(attributeFunded(house, fund))}`;
    return [label, <Ticks count={dice} marked={dice - left} />, 4];
  });
  const boxes: Box[] = [
    ["Trading as", franchise?.name, 8],
    ["Cash", franchise && dollars(franchise.cash), 4],
    ...funds,
    tall("Staff"),
    tall("Jobs done"),
  ];
  return <Form title="Franchise licence" boxes={boxes} />;
}
