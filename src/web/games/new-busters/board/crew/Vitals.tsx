import type { JSX } from "preact";
import type { Tone } from "../../../../../engine/odds.ts";
import { isBuster, type Mortal } from "../../../../../games/new-busters/state/characters.ts";
import { conditionOf } from "../../../../../games/new-busters/state/condition.ts";
import { derivedOf } from "../../../../../games/new-busters/state/derived.ts";
import { packOf } from "../../../../../games/new-busters/state/gear.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { Chip } from "../../../../ui/Card.tsx";
import { Edit } from "../../../../ui/Edit.tsx";
import { mineFirst } from "../../../../ui/mine-first.ts";
import { Term } from "../../../../ui/Term.tsx";
import { Track } from "../../../../ui/Track.tsx";
import { useTable } from "../../../../ui/table.ts";
import { EffectChips } from "../effects.tsx";
import { Paper } from "../papers.tsx";

/** The three tracks and, when `whole`, the power points and both pools. */
export function Vitals({ one, whole }: { one: Mortal; whole?: boolean }): JSX.Element {
  const { view } = useTable<View>();
  const most = derivedOf(view, one);
  const buster = isBuster(one) ? one : undefined;
  const condition = conditionOf(view, one);
  const track = (label: string, key: string, lost: number, max: number, tone: Tone): JSX.Element => (
    <Track label={<Term of={label} />} value={max - lost} max={max} tone={tone}>
      <Edit path={[buster ? "busters" : "people", one.id, key]} label={`${one.name}'s ${label} lost`} value={lost}>
        {String(max - lost)}
      </Edit>
    </Track>
  );
  return (
    <div class="stack tight">
      <div class="row tight">
        <h3>{one.name}</h3>
        {condition && <Chip tone="bad">{condition}</Chip>}
        {buster && packOf(view, buster) && (
          <Chip tone={buster.packOn ? "good" : undefined}>Pack {buster.packOn ? "on" : "off"}</Chip>
        )}
        {[one, ...(buster?.gear ?? [])].map(({ id }) => (
          <EffectChips key={id} on={id} />
        ))}
      </div>
      <div class="nb-tracks">
        {track("Hit", "wounds", one.wounds, most.hitPoints, "bad")}
        {track("Stun", "stun", one.stun, most.stunPoints, "poor")}
        {track("Cool", "coolLost", one.coolLost, most.coolPoints, "fair")}
        {whole && buster && (
          <>
            {track("Action Pool", "actionUsed", one.actionUsed, most.actionPool, "even")}
            {track("Power Pool", "powerUsed", buster.powerUsed, most.powerPool, "even")}
            {track("Points", "pointsUsed", buster.pointsUsed, most.powerPoints, "even")}
          </>
        )}
      </div>
    </div>
  );
}

export function Team(): JSX.Element {
  const { view, seat } = useTable<View>();
  const crew = mineFirst(view.busters, seat).filter((one) => one.seat ?? one.room);
  return (
    <Paper title="On duty">
      {crew.length === 0 && <p class="muted">Nobody has signed on yet. Each player picks or builds a buster.</p>}
      {crew.map((buster) => (
        <Vitals key={buster.id} one={buster} whole={buster.seat === seat} />
      ))}
    </Paper>
  );
}
