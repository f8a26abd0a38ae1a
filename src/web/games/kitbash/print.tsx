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
import type { Printable } from "../../ui/game-ui.ts";
import { Mugshot } from "./art/Figure.tsx";
import "./print.css";

export function printables({ busters, ghosts, franchise, house }: View, seat: SeatId): Printable[] {
  const crew = busters.toSorted((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  return [
    ...crew.map((buster) => ({
      id: buster.id,
      label: buster.name,
      page: <BusterPage buster={buster} house={house} />,
    })),
    ...ghosts.map((ghost) => ({ id: ghost.id, label: ghost.name, page: <GhostPage ghost={ghost} /> })),
    { id: "franchise", label: franchise.name, page: <FranchisePage franchise={franchise} house={house} /> },
    { id: "blank-buster", label: "Buster", blank: true, page: <BusterPage house={house} /> },
    { id: "blank-ghost", label: "Ghost", blank: true, page: <GhostPage /> },
    { id: "blank-franchise", label: "Franchise", blank: true, page: <FranchisePage house={house} /> },
  ];
}

function Form({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="kb-form">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** A ruled box, `span` twelfths wide. */
function Box({
  label,
  span = 12,
  tall,
  children,
}: {
  label: string;
  span?: number;
  tall?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={tall ? "kb-box kb-tall" : "kb-box"} style={{ gridColumn: `span ${span}` }}>
      <small>{label}</small>
      <div>{children}</div>
    </div>
  );
}

function Ticks({ count, crossed = 0 }: { count: number; crossed?: number }): JSX.Element {
  return (
    <span class="kb-ticks">
      {Array.from({ length: Math.max(count, crossed) }, (_, i) => (
        <i key={i}>{i < crossed && "×"}</i>
      ))}
    </span>
  );
}

/** The label over boxes that are crossed off as something is lost. */
function counter(name: string, now?: number, full?: number): string {
  return now === undefined ? `${name} lost` : `${name} ${now} of ${full}`;
}

function BusterPage({ buster, house }: { buster?: Buster; house: House }): JSX.Element {
  const { making } = house;
  const skills = buster?.skills ?? Array.from({ length: 1 + making.additionalSkills }, () => undefined);
  return (
    <Form title="Personnel record">
      <Box label="Name" span={6}>
        {buster?.name}
      </Box>
      <Box label="Pack" span={3}>
        {buster && `+${buster.pack}`}
      </Box>
      <Box label="Speed" span={3}>
        {buster && speedOf(buster)}
      </Box>
      {ATTRIBUTES.map((key) => (
        <Box key={key} label={capitalised(key)} span={3}>
          {buster?.attributes[key]}
        </Box>
      ))}
      {skills.map((skill, i) => (
        <Box
          key={i}
          label={(skill ? skill.id === "signature" : i === 0) ? "Signature Skill" : "Additional Skill"}
          span={4}
        >
          {skill && `${skill.name} +${skill.dice}`}
        </Box>
      ))}
      <Box label={counter("Bumps", buster?.bumps, buster?.maxBumps)} span={6}>
        <Ticks count={buster?.maxBumps ?? making.bumps} crossed={buster && buster.maxBumps - buster.bumps} />
      </Box>
      <Box label={counter("Cool", buster?.cool, buster?.maxCool)} span={6}>
        <Ticks count={buster?.maxCool ?? making.cool} crossed={buster && buster.maxCool - buster.cool} />
      </Box>
      <Box label="Stress" span={6}>
        <Ticks count={10} crossed={buster?.stress} />
      </Box>
      <Box label="Dice lost to slime" span={6}>
        <Ticks count={10} crossed={buster?.slime} />
      </Box>
      <Box label="Notes" tall>
        {buster?.about}
      </Box>
      <Box label="Panic: d6 + Stress Dice rolled + those showing 1 (the chart is a stand-in)">
        {panicChart(house).map((row) => (
          <p key={row.id}>
            <b>
              {row.from}+ {row.name}.
            </b>{" "}
            {panicEffects(row)}.
          </p>
        ))}
      </Box>
    </Form>
  );
}

function GhostPage({ ghost }: { ghost?: SeenGhost }): JSX.Element {
  const record = ghost?.record;
  return (
    <Form title="Entity report">
      <Box label="Case" span={5}>
        {record?.case}
      </Box>
      <Box label="Number" span={2}>
        {record?.number}
      </Box>
      <Box label="Client" span={5}>
        {record?.client}
      </Box>
      <Box label="Alias" span={5}>
        {ghost?.name}
      </Box>
      <Box label="Designation" span={7}>
        {record?.designation}
      </Box>
      <Box label="Class" span={3}>
        {record && className(record.class)}
      </Box>
      <Box label="Description" span={6}>
        {record?.description}
      </Box>
      <Box label="Intensity" span={3}>
        {record?.intensity}
      </Box>
      <Box label={counter("PKE", ghost?.pke, ghost?.maxPke)} span={7}>
        <Ticks count={ghost?.maxPke ?? 12} crossed={ghost && ghost.maxPke - ghost.pke} />
      </Box>
      <Box label={counter("Ectoplasm", ghost?.ectoplasm, ghost?.maxEctoplasm)} span={5}>
        <Ticks count={ghost?.maxEctoplasm ?? 8} crossed={ghost && ghost.maxEctoplasm - ghost.ectoplasm} />
      </Box>
      <Box label="Supernatural Abilities" span={8} tall>
        {ghost?.abilities.map(({ id, name, dice, text }) => (
          <p key={id}>
            <b>
              {name} {dice}.
            </b>{" "}
            {text}
          </p>
        ))}
        {ghost && (
          <p>{[ghost.solid ? "Solid." : "Incorporeal.", ghost.slimes && "It can Slime."].filter(Boolean).join(" ")}</p>
        )}
      </Box>
      <Box label="Sketch" span={4} tall>
        {ghost && <Mugshot look={ghost.look} />}
      </Box>
      <Box label="Motive" tall>
        {ghost?.motive}
      </Box>
      <Box label="When it returns">{ghost?.returns !== undefined && (ghost.returns || suggestedReturn(ghost))}</Box>
    </Form>
  );
}

function FranchisePage({ franchise, house }: { franchise?: State["franchise"]; house: House }): JSX.Element {
  return (
    <Form title="Franchise licence">
      <Box label="Trading as" span={8}>
        {franchise?.name}
      </Box>
      <Box label="Cash" span={4}>
        {franchise && dollars(franchise.cash)}
      </Box>
      {FUNDS.map((fund) => (
        <Box key={fund} label={`${capitalised(fund)}, for ${capitalised(attributeFunded(house, fund))}`} span={4}>
          <Ticks
            count={franchise?.[fund].dice ?? 5}
            crossed={franchise && franchise[fund].dice - franchise[fund].left}
          />
        </Box>
      ))}
      <Box label="Staff" tall />
      <Box label="Jobs done" tall />
    </Form>
  );
}
