import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { busterAt, presentGhosts } from "../../../../games/kitbash/view/lookups.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { whyWaitingForGm } from "../../../../games/kitbash/view/waiting.ts";
import { gmIsBot } from "../../../story/presence.ts";
import { useFrameEffect } from "../../../ui/frame.ts";
import { Later } from "../../../ui/Later.tsx";
import { lazy } from "../../../ui/loading.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { Controls } from "./Controls.tsx";
import { JobSheet } from "./Job.tsx";
import { Findings } from "./Legwork.tsx";
import { Order } from "./Order.tsx";
import { QuietScope, Scope } from "./Scope.tsx";

const Charts = lazy(async () => (await import("./Charts.tsx")).Charts);
const Crew = lazy(async () => (await import("./Crew.tsx")).Crew);
const Franchise = lazy(async () => (await import("./Franchise.tsx")).Franchise);
const GhostFile = lazy(async () => (await import("./GhostFile.tsx")).GhostFile);
const SignOn = lazy(async () => (await import("./SignOn.tsx")).SignOn);
const Summon = lazy(async () => (await import("./Summon.tsx")).Summon);

const DRAWERS = { crew: "Crew", ghosts: "Ghosts", firm: "Franchise", charts: "Charts" };

export function Board(): JSX.Element {
  const table = useTable<View>();
  const { view, seat, isGm, readOnly, sight } = table;
  const [drawer, setDrawer] = useState<keyof typeof DRAWERS>("crew");
  const ghosts = presentGhosts(view);
  const newcomer = !readOnly && view.players.some(({ id }) => id === seat) && !busterAt(view, seat);
  const waiting = isGm || newcomer || sight.paused || gmIsBot(table) ? undefined : whyWaitingForGm(view);
  const field = useRef<HTMLDivElement>(null);
  // What was scrolled to has gone, and the new thing starts at the top.
  useFrameEffect(() => {
    if (!document.activeElement?.matches("input, textarea")) field.current?.closest(".board")?.scrollTo(0, 0);
  }, [newcomer, ghosts.length === 0, view.job?.time, view.story?.here]);
  return (
    <div class="columns kitbash">
      <div class="kb-field" ref={field}>
        {newcomer && <SignOn />}
        {waiting && (
          <p class="kb-status" role="status">
            {waiting}
          </p>
        )}
        <Order />
        {ghosts.map((ghost) => (
          <Scope key={ghost.id} ghost={ghost} />
        ))}
        {ghosts.length === 0 && view.job && <JobSheet job={view.job} />}
        {ghosts.length === 0 && !view.job && !newcomer && <QuietScope>{isGm && <Summon />}</QuietScope>}
        <Controls />
        {ghosts.length > 0 && <Findings />}
      </div>
      <Later class="kb-drawers stack">
        <Tabs label="Records" tabs={DRAWERS} value={drawer} onChange={setDrawer} />
        {drawer === "crew" && <Crew />}
        {drawer === "ghosts" && <GhostFile />}
        {drawer === "firm" && <Franchise />}
        {drawer === "charts" && <Charts />}
      </Later>
    </div>
  );
}
