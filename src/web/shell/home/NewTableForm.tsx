import type { JSX } from "preact";
import { useLocation } from "wouter-preact";
import type { Form } from "../../../engine/fields.ts";
import { firstProblem } from "../../../engine/forms.ts";
import type { Game } from "../../../engine/game.ts";
import { Refusal } from "../../../refusal.ts";
import type { MadeTable, NewTable } from "../../../table/protocol.ts";
import { TABLE_LIMITS } from "../../../table/room.ts";
import type { Listing } from "../../games/listing.ts";
import { useAnswers } from "../../ui/answers.ts";
import { Fields } from "../../ui/Fields.tsx";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { NotesContext } from "../../ui/Origin.tsx";
import { readStored, writeStored } from "../../ui/stored.ts";
import { useTask } from "../../ui/task.tsx";
import { api } from "../api.ts";
import { addKeys, hostKeys } from "../keys.ts";

export function NewTableForm({ listing }: { listing: Listing }): JSX.Element {
  const { value: ui, error } = useLoaded(listing.load);
  return ui ? <TableForm game={ui.rules} /> : <Waiting error={error} />;
}

function makerForm(game: Game): Form<Pick<NewTable, "name" | "role" | "title">> {
  const day = new Date().toLocaleDateString("en", { weekday: "long" });
  return {
    name: { type: "text", label: "Your name", max: TABLE_LIMITS.name, required: true, initial: readStored("name") },
    title: {
      type: "text",
      label: "The table's name",
      max: TABLE_LIMITS.title,
      required: true,
      initial: `${day}'s haunting`,
    },
    role: {
      type: "pick",
      label: "You will be",
      initial: "gm",
      choices: [
        { value: "gm", label: "The GM" },
        { value: "player", label: `A ${game.player}` },
        { value: "spectator", label: "A spectator" },
      ],
    },
  };
}

function TableForm({ game }: { game: Game }): JSX.Element {
  const [, navigate] = useLocation();
  const maker = useAnswers(makerForm(game));
  const options = useAnswers(game.options);
  const task = useTask();
  const make = async (): Promise<void> => {
    const problem = firstProblem([...maker.filled, ...options.filled]);
    if (problem) throw new Refusal(problem);
    const made = await api<MadeTable>("tables", hostKeys(), { game: game.id, ...maker.input, options: options.input });
    writeStored("name", maker.input.name);
    addKeys(made.table, made.keys);
    navigate(`/t/${made.table}`);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(make);
  };
  return (
    <NotesContext.Provider value={game.rules}>
      <form class="stack" onSubmit={submit}>
        <Fields form={maker} />
        <h3 class="eyebrow">House rules</h3>
        <Fields form={options} />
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
