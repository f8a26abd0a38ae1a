import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { NOBODY } from "../../../../engine/seat.ts";
import { whoseGo } from "../../../../games/new-busters/state/order.ts";
import { busterAt } from "../../../../games/new-busters/state/roster.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { useFrameEffect } from "../../../ui/frame.ts";
import { lazy } from "../../../ui/loading.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { useTable } from "../../../ui/table.ts";
import { Job } from "./job/Job.tsx";

const Recruit = lazy(async () => (await import("./crew/Recruit.tsx")).Recruit);
const Admission = lazy(async () => (await import("./crew/Recruit.tsx")).Admission, true);
const Crew = lazy(async () => (await import("./crew/Crew.tsx")).Crew);
const Firehouse = lazy(async () => (await import("./Firehouse.tsx")).Firehouse);
const Ghosts = lazy(async () => (await import("./ghosts/Ghosts.tsx")).Ghosts);

const TABS = { job: "Job", crew: "Crew", firehouse: "Firehouse" };

export function Board(): JSX.Element {
  const { view, seat, isGm } = useTable<View>();
  const [tab, setTab] = useState<keyof typeof TABS | "ghosts">("job");
  const root = useRef<HTMLDivElement>(null);
  const buster = busterAt(view, seat);
  const phase = view.fight
    ? `fight ${!isGm && whoseGo(view) === seat}`
    : view.job?.ending
      ? "closed"
      : view.job && `${view.story?.title} ${buster?.room}`;
  const newcomer = !isGm && seat !== NOBODY && !buster;
  const toTop = (): void => root.current?.closest(".board")?.scrollTo(0, 0);
  // What can be done now is at the top, and a phone may be scrolled far below it.
  useFrameEffect(() => {
    if (document.querySelector("dialog[open]")) return;
    if (view.fight) setTab("job");
    if (view.fight || tab === "job") toTop();
  }, [phase]);
  useFrameEffect(toTop, [tab]);
  return (
    <div class="nb" ref={root} data-working={tab === "job" && !newcomer && !!(isGm ? view.fight : view.job)}>
      <Tabs
        label="The franchise's files"
        tabs={isGm ? { ...TABS, ghosts: "Ghosts" } : TABS}
        value={tab}
        onChange={setTab}
      />
      <div class="nb-folder stack">
        <Admission />
        {tab === "job" && (newcomer ? <Recruit /> : <Job />)}
        {tab === "crew" && <Crew />}
        {tab === "firehouse" && <Firehouse />}
        {tab === "ghosts" && isGm && <Ghosts />}
      </div>
    </div>
  );
}
