import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../../engine/game.ts";
import { isObject, type JsonObject } from "../../../engine/json.ts";
import { GM } from "../../../engine/seat.ts";
import { Refusal } from "../../../refusal.ts";
import { createTable } from "../../../table/lifecycle.ts";
import { sightOf } from "../../../table/sight.ts";
import { type GameUi, wholeOf } from "../../ui/game-ui.ts";
import { settleDraft } from "../../ui/kept-draft.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { NotesContext } from "../../ui/Origin.tsx";
import { TableContext, type TableHandle } from "../../ui/table.ts";

/** A builder needs a table, so it gets an empty one, which hands over the sheet that it is sent. */
function emptyTable(
  ui: GameUi,
  rules: Game,
  id: string,
  person: string,
  take: (sheet: JsonObject) => void,
): TableHandle {
  const actor = { seat: GM, playing: GM, owner: true };
  const sight = sightOf(rules, createTable(rules, { title: "" }, Date.now()).table, actor);
  const { view } = sight;
  const refuse = (): never => {
    throw new Refusal("That needs a table.");
  };
  return {
    ...{ id, ui, sight, view, actor, person, seat: GM, seen: { view, seat: GM, about: undefined } },
    ...{ isGm: true, editing: false, busy: false, held: [GM], online: [GM] },
    ...{ attempt: refuse, act: refuse, open: refuse, show: refuse, sit: refuse, nameOf: () => "GM" },
    async send(command, draft) {
      const sheet = command.type === "act" && isObject(command.input) && command.input.sheet;
      // The draft is marked as sent once this has returned.
      await Promise.resolve();
      if (draft) settleDraft(draft, isObject(sheet));
      take(isObject(sheet) ? sheet : refuse());
    },
  };
}

interface Props {
  ui: GameUi;
  load: NonNullable<GameUi["foeBuilder"]>;
  /** The ids of the adventure's draft and of the foe, under which the builder keeps its own draft. */
  draft: string;
  foe: string;
  start: unknown;
  onSheet(sheet: JsonObject): void;
  onDone(): void;
}

/** The builder that the game's GM uses at a table. */
export function FoeBuilder({ ui, load, draft, foe, start, onSheet, onDone }: Props): JSX.Element {
  const { value: loaded, error } = useLoaded(async () => ({ Builder: await load(), rules: await wholeOf(ui) }));
  const table = useMemo(() => loaded && emptyTable(ui, loaded.rules, draft, foe, onSheet), [loaded, foe]);
  if (!loaded) return <Waiting error={error} />;
  return (
    <TableContext.Provider value={table}>
      <NotesContext.Provider value={ui.rules.rules}>
        <loaded.Builder start={start as never} onDone={onDone} />
      </NotesContext.Provider>
    </TableContext.Provider>
  );
}
