import { compose } from "../../../adventure/running/text.ts";
import { backstageOf } from "../../../adventure/state.ts";
import { findById, mapped } from "../../../engine/lists.ts";
import { GM, type SeatId } from "../../../engine/seat.ts";
import type { Ghost, Job, State } from "../state/schema.ts";
import { dialect } from "../story/dialect.ts";
import { isShowdownInSight } from "../story/foes.ts";
import { isLegworkOver, leadsLeft } from "../story/leads.ts";
import { atLegwork } from "./lookups.ts";
import type { SeenGhost, SeenJob, View } from "./view.ts";

export function view(state: State, seat: SeatId): View {
  const { options, house, players, busters, franchise, fight, ghosts, story, casebook } = state;
  const job = state.job && seenJob(state, state.job, seat);
  if (seat === GM) {
    const backstage = backstageOf(state, seat);
    return { options, house, players, busters, franchise, fight, ghosts, job, story, casebook, backstage };
  }
  const met = ghosts.filter(({ status }) => status !== "hidden");
  const { on, round, up, last } = fight;
  // The GM may have named a ghost that nobody has met.
  const fastest = (findById(busters, fight.fastest) ?? findById(met, fight.fastest))?.id ?? "";
  return {
    options,
    house,
    players,
    busters,
    franchise,
    fight: { on, round, up, last, fastest },
    ghosts: mapped(met, seenGhost),
    job,
    story,
    casebook,
  };
}

function seenGhost(ghost: Ghost): SeenGhost {
  return {
    id: ghost.id,
    name: ghost.name,
    record: ghost.record,
    look: ghost.look,
    status: ghost.status,
    pke: ghost.pke,
    maxPke: ghost.maxPke,
    spent: ghost.spent,
    ectoplasm: ghost.ectoplasm,
    maxEctoplasm: ghost.maxEctoplasm,
    solid: ghost.solid,
    acted: ghost.acted,
    calm: ghost.calm,
    // Numbered afresh, so that a gap gives no hidden ability away.
    abilities: mapped(
      ghost.abilities.filter(({ known }) => known),
      (ability, i) => ({ ...ability, id: `known-${i}` }),
    ),
    motiveKnown: ghost.motiveKnown,
    motive: ghost.motiveKnown ? ghost.motive : undefined,
    listens: ghost.motiveKnown ? ghost.listens : undefined,
    returnsKnown: ghost.returnsKnown,
    returns: ghost.returnsKnown ? ghost.returns : undefined,
  };
}

function seenJob(state: State, job: Job, seat: SeatId): SeenJob {
  const { fee, damage, stage, time, last, edge, drained, insights, result } = job;
  const seen: SeenJob = seat === GM ? { ...job } : { fee, damage, stage, time, last, edge, drained, insights, result };
  if (!atLegwork(state)) return seen;
  seen.leads = leadsLeft(state);
  for (const lead of seen.leads) lead.title = compose(dialect, state, lead.title);
  seen.stalled = !!state.story?.automatic && !isShowdownInSight(state) && isLegworkOver(state.story, seen);
  return seen;
}
