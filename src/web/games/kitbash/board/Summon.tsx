import type { JSX } from "preact";
import { SEEDS } from "../../../../adventure/actions/preparing.ts";
import { secureDie } from "../../../../dice/die.ts";
import { actionOf } from "../../../../engine/game.ts";
import { addGhost, bringOn } from "../../../../games/kitbash/actions/ghosts/file.ts";
import { BESTIARY } from "../../../../games/kitbash/catalogue/bestiary.ts";
import { newGhost } from "../../../../games/kitbash/sheets/ghost.ts";
import { openJob } from "../../../../games/kitbash/view/lookups.ts";
import type { View } from "../../../../games/kitbash/view/view.ts";
import { ActionButton } from "../../../ui/Action.tsx";
import { wholeOf } from "../../../ui/game-ui.ts";
import { lazy } from "../../../ui/loading.tsx";
import { Opener } from "../../../ui/Opener.tsx";
import { useTable } from "../../../ui/table.ts";
import { useTask } from "../../../ui/task.tsx";
import { GhostHead } from "./GhostHead.tsx";

const GhostBuilder = lazy(async () => (await import("../builders/GhostBuilder.tsx")).GhostBuilder);

/** The GM's ways to come by a ghost. */
export function Summon({ small }: { small?: boolean }): JSX.Element | null {
  const { ui, view, act, readOnly } = useTable<View>();
  const task = useTask();
  if (readOnly) return null;
  const drawJob = async (): Promise<void> => {
    const { library } = await import("../../../../games/kitbash/story/library.ts");
    await act(actionOf(await wholeOf(ui), "begin-story"), {
      ...library.generate(secureDie, view),
      automatic: false,
      seed: secureDie(SEEDS),
    });
  };
  const plain = small ? "small" : "";
  const waiting = small ? [] : view.ghosts.filter(({ status }) => status === "hidden");
  return (
    <div class="row tight kb-summon">
      {waiting.map(({ id, name }) => (
        <ActionButton key={id} action={bringOn} given={{ ghost: id }} label={`Bring on ${name}`} class="primary" />
      ))}
      <Opener label="Pick a ghost" title="Ready-made ghosts" class={plain || "primary"} wide>
        {(close) => <Bestiary onDone={close} />}
      </Opener>
      <Opener label="Make one" title="A new ghost" class={plain}>
        {(close) => <GhostBuilder onDone={close} />}
      </Opener>
      {!openJob(view) && (
        <button type="button" class={`button ${plain}`} onClick={() => task.run(drawJob)}>
          Draw a job
        </button>
      )}
      {task.problem}
    </div>
  );
}

function Bestiary({ onDone }: { onDone(): void }): JSX.Element {
  return (
    <div class="grid kb-bestiary">
      {BESTIARY.map((sheet) => (
        <article key={sheet.name} class="card stack tight" aria-label={sheet.name}>
          <GhostHead ghost={newGhost(sheet, "")} />
          <p class="grow">
            {sheet.designation}.{" "}
            <span class="muted">{sheet.abilities.map(({ name, dice }) => `${name} ${dice}`).join(", ")}.</span>
          </p>
          <div class="row tight">
            <ActionButton
              action={addGhost}
              given={{ sheet, appears: true }}
              label="It appears"
              class="small primary"
              quick
              onDone={onDone}
            />
            <ActionButton
              action={addGhost}
              given={{ sheet, appears: false }}
              label="Keep it on file"
              class="small"
              onDone={onDone}
            />
          </div>
        </article>
      ))}
    </div>
  );
}
