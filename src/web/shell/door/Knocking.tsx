import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Door } from "../../../table/protocol.ts";
import type { Knock } from "../../../table/room.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { known } from "../keys.ts";
import { readDoor } from "./way-in.ts";

const LOOK_MS = 1_000;

interface Props {
  table: string;
  knock: Knock;
  onAnswered(door: Door, withdrawn: boolean): void;
}

export function Knocking({ table, knock, onAnswered }: Props): JSX.Element {
  const task = useTask();
  useEffect(() => {
    if (task.busy) return;
    let waiting = true;
    const look = async (): Promise<void> => {
      const door = await readDoor(table).catch(() => undefined);
      if (!waiting) return;
      if (door && door.knocking?.id !== knock.id) onAnswered(door, false);
      else timer = setTimeout(look, LOOK_MS);
    };
    let timer = setTimeout(look, LOOK_MS);
    return () => {
      waiting = false;
      clearTimeout(timer);
    };
  }, [knock.id, task.busy]);
  const stop = async (): Promise<void> => {
    await api(`tables/${table}/unknock`, known(table).keys, {});
    onAnswered(await readDoor(table), true);
  };
  return (
    <div class="stack">
      <p role="status">
        <b>You have knocked as {knock.name}.</b> The table opens here as soon as{" "}
        {knock.seat === "gm" ? "its owner" : "the GM"} lets you in.
      </p>
      {task.problem}
      <button type="button" class="button" onClick={() => task.run(stop)}>
        Stop knocking
      </button>
    </div>
  );
}
