import { clamp } from "../../../engine/lists.ts";
import { leadOver } from "../checks/prospects.ts";
import { type Push, sourcesFor, strongest } from "../checks/push.ts";
import { type Reach, shortOfCorpus } from "../checks/reach.ts";
import type { Ghost } from "../state/ghost.ts";
import { callableDrives, resonanceOf } from "../state/stats.ts";
import type { View } from "../view/view.ts";
import { channelRanks, maySpend } from "./answers.ts";

// What a bot puts into a roll outside a fight.

/** The ranks that a bot channels when its Drive is at stake. */
const ALL_IT_TAKES = 4;

export function reachFor(view: View, me: Ghost, isWorthADrive: boolean): Partial<Reach> {
  const driven = isWorthADrive && (me.vitality > 1 || me.calling !== "");
  const drive = driven ? callableDrives(me)[0] : undefined;
  const short = shortOfCorpus(view, me) - (drive?.strength ?? 0);
  const pool = resonanceOf(view, me);
  const sources = sourcesFor(view, me, strongest(view, me, "world")?.feeling.id);
  return {
    resonance: pool > 0 ? clamp(short, 0, pool) : undefined,
    crossingWill: (short > pool && me.will > 2 && maySpend(view, me.will)) || undefined,
    drive: drive?.id,
    channel: driven ? channelRanks(sources, ALL_IT_TAKES) : undefined,
  };
}

export function pushAgainst(view: View, me: Ghost, difficulty: number): Push {
  const lead = leadOver(view, me, difficulty);
  const will = (lead < 1 && me.will > 3 && maySpend(view, me.will)) || undefined;
  const sources = sourcesFor(view, me, strongest(view, me)?.feeling.id);
  return { will, channel: channelRanks(sources, will ? 0 : Math.min(2, 1 - lead)) };
}
