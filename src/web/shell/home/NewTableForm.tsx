import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import type { OpenedAdventure } from "../../../adventure/file/open.ts";
import type { Choice, Form } from "../../../engine/fields.ts";
import { firstProblem } from "../../../engine/forms.ts";
import { hasPart, type Offers } from "../../../engine/game.ts";
import { Refusal } from "../../../refusal.ts";
import type { MadeTable, NewTable } from "../../../table/protocol.ts";
import { type Role, TABLE_LIMITS } from "../../../table/room.ts";
import type { Listing } from "../../games/listing.ts";
import { useAnswers } from "../../ui/answers.ts";
import { Fields } from "../../ui/Fields.tsx";
import type { GameUi } from "../../ui/game-ui.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { NotesContext } from "../../ui/Origin.tsx";
import { readStored, writeStored } from "../../ui/stored.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { addKeys, hostKeys } from "../keys.ts";
import { AdventureFile } from "./AdventureFile.tsx";

export function NewTableForm({ listing }: { listing: Listing }): JSX.Element {
  const { value: ui, error } = useLoaded(listing.load);
  return ui ? <TableForm ui={ui} /> : <Waiting error={error} />;
}

/** With an adventure, a player has the automated GM: with bot `partners`, or `alone` until others join. */
type Maker = Pick<NewTable, "name" | "title"> & { role: Role | "partners" | "alone" };

function rolesFor(game: Offers, opened: OpenedAdventure | undefined): Choice<Maker["role"]>[] {
  const player = `A ${game.player}`;
  if (!opened) {
    return [
      { value: "gm", label: "The GM" },
      { value: "player", label: player },
      { value: "spectator", label: "A spectator" },
    ];
  }
  const blocked = opened.ok ? undefined : "The automated GM cannot run it with errors.";
  return [
    { value: "gm", label: "The GM", hint: "It waits on your shelf until you run it" },
    { value: "partners", label: `${player}, with bot partners`, hint: "The automated GM runs it", blocked },
    {
      value: "alone",
      label: `${player}, with no bot partners`,
      hint: "The automated GM runs it, and friends can join",
      blocked,
    },
  ];
}

function makerForm(game: Offers, opened: OpenedAdventure | undefined): Form<Maker> {
  const day = new Date().toLocaleDateString("en", { weekday: "long" });
  return {
    name: { type: "text", label: "Your name", max: TABLE_LIMITS.name, required: true, initial: readStored("name") },
    title: {
      type: "text",
      label: "The table's name",
      max: TABLE_LIMITS.title,
      required: true,
      initial: opened?.draft?.name ?? `${day}'s haunting`,
    },
    role: {
      type: "pick",
      label: "You will be",
      initial: "gm",
      choices: rolesFor(game, opened),
    },
  };
}

function TableForm({ ui }: { ui: GameUi }): JSX.Element {
  const game = ui.rules;
  const [, navigate] = useLocation();
  const [opened, setOpened] = useState<OpenedAdventure>();
  const maker = useAnswers(makerForm(game, opened));
  const options = useAnswers(game.options);
  const task = useTask();
  const make = async (): Promise<void> => {
    const problem = firstProblem([...maker.filled, ...options.filled]);
    if (problem) throw new Refusal(problem);
    const { role, ...names } = maker.input;
    const forBot = role === "partners" || role === "alone";
    const wanted = {
      game: game.id,
      ...names,
      options: options.input,
      ...(forBot ? { alone: role === "alone" } : { role }),
    };
    const made = await api<MadeTable>(forBot ? "solo" : "tables", hostKeys(), wanted);
    writeStored("name", maker.input.name);
    addKeys(made.table, made.keys);
    if (opened) await (await import("./from-adventure.ts")).furnish(made, opened, forBot);
    navigate(`/t/${made.table}`);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(make);
  };
  return (
    <NotesContext.Provider value={game.rules}>
      <form class="stack" onSubmit={submit}>
        {hasPart(game, "adventures") && <AdventureFile ui={ui} opened={opened} onChange={setOpened} />}
        <Fields form={maker} />
        <details class="more">
          <summary>House rules</summary>
          <div class="stack">
            <Fields form={options} />
          </div>
        </details>
        <div class="offer-foot">
          {task.problem}
          <button type="submit" class="button primary" aria-disabled={task.busy}>
            Make the table
          </button>
        </div>
      </form>
    </NotesContext.Provider>
  );
}
