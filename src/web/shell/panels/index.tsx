import type { ComponentType, JSX } from "preact";
import { backend } from "#backend";
import { hasPart } from "../../../engine/game.ts";
import { byId } from "../../../engine/lists.ts";
import { keysOf } from "../../../engine/records.ts";
import { storyViewOf } from "../../story/presence.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/loading.tsx";
import type { PanelProps } from "../../ui/panel.ts";
import { PREFERENCES, type Preference, usePreference } from "../../ui/preferences.ts";
import { Toggle } from "../../ui/Toggle.tsx";
import { hasShelf, type TableHandle, useTable } from "../../ui/table.ts";
import { lazyWithWhole } from "../../ui/whole.tsx";
import { playSound } from "../table/moments/sounds.ts";

/** Something that opens over the table. Its code loads when it is first opened. */
interface Panel {
  id: string;
  title: string;
  /** Lists it under "More", with these words beneath its title. */
  hint?: string;
  wide?: boolean;
  when?(table: TableHandle): boolean;
  View: ComponentType<PanelProps>;
}

const PicturePanel = lazy<PanelProps>(async () => (await import("../../improv/map/PicturePanel.tsx")).PicturePanel);

const PANELS: readonly Panel[] = [
  { id: "more", title: "More", View: More },
  {
    id: "rules",
    title: "How to play",
    wide: true,
    View: lazy(async () => (await import("./RulesPanel.tsx")).RulesPanel),
  },
  { id: "seats", title: "Seats", View: lazy(async () => (await import("./Seats.tsx")).Seats) },
  {
    id: "story",
    title: "Story",
    hint: "Clues, people and the casebook",
    when: (table) => !!storyViewOf(table)?.story || !!storyViewOf(table)?.casebook.length,
    View: lazy(async () => (await import("../../story/StoryPanel.tsx")).StoryPanel),
  },
  {
    id: "shelf",
    title: "Shelf",
    hint: "Your adventures, ready to run",
    wide: true,
    when: (table) => hasShelf(table) || table.sight.desk.shelf.length > 0,
    View: lazy(async () => (await import("../../story/shelf/ShelfPanel.tsx")).ShelfPanel),
  },
  {
    id: "dice",
    title: "Roll dice",
    hint: "Any dice, openly or in secret",
    when: ({ seat }) => seat !== "",
    View: lazy(async () => (await import("../../dice/Tray.tsx")).Tray),
  },
  {
    id: "call",
    title: "Ask for a roll",
    hint: "From some players, or from all",
    when: ({ isGm }) => isGm,
    View: lazyWithWhole(async () => (await import("../../improv/CallPanel.tsx")).CallPanel),
  },
  {
    id: "improvise",
    title: "Improvise",
    hint: "Clocks, counters, cards and pictures",
    when: ({ seat }) => seat !== "",
    View: lazy(async () => (await import("../../improv/ImprovisePanel.tsx")).ImprovisePanel),
  },
  { id: "scene", title: "Scene", wide: true, View: PicturePanel },
  { id: "map", title: "Map", wide: true, View: PicturePanel },
  {
    id: "faces",
    title: "Are the dice fair?",
    hint: "The faces so far, beside what chance predicts",
    wide: true,
    View: lazy(async () => (await import("../../dice/FacesPanel.tsx")).FacesPanel),
  },
  {
    id: "oracle",
    title: "Ask the oracle",
    hint: "Yes or no, where the rules are silent",
    when: ({ seat }) => seat !== "",
    View: lazy(async () => (await import("../../lab/OraclePanel.tsx")).OraclePanel),
  },
  {
    id: "danger",
    title: "How dangerous is this?",
    hint: "Let bots try it first",
    when: ({ isGm, ui }) => isGm && hasPart(ui.rules, "encounter"),
    View: lazy(async () => (await import("../../lab/DangerPanel.tsx")).DangerPanel),
  },
  {
    id: "ideas",
    title: "Ideas",
    hint: "The automated GM's generators",
    when: ({ isGm, ui }) => isGm && hasPart(ui.rules, "inspirations"),
    View: lazy(async () => (await import("../../lab/IdeasPanel.tsx")).IdeasPanel),
  },
  {
    id: "desk",
    title: "Desk",
    hint: "Notes, handouts and portraits",
    wide: true,
    View: lazy(async () => (await import("../../campaign/desk/DeskPanel.tsx")).DeskPanel),
  },
  {
    id: "chronicle",
    title: "Chronicle",
    hint: "The story so far, and any past moment",
    wide: true,
    View: lazy(async () => (await import("../../campaign/chronicle/ChroniclePanel.tsx")).ChroniclePanel),
  },
  {
    id: "turn",
    title: "When it is your move",
    hint: "A chime, a notification, or Discord",
    when: () => !backend.device,
    View: lazy(async () => (await import("../turn/TurnPanel.tsx")).TurnPanel),
  },
  {
    id: "care",
    title: "Lines and veils",
    hint: "What to keep out of the story",
    View: lazy(async () => (await import("../../campaign/care/CarePanel.tsx")).CarePanel),
  },
  {
    id: "campaign",
    title: "Campaign",
    hint: "Export it, or delete it",
    when: ({ actor }) => actor.owner,
    View: lazy(async () => (await import("../../campaign/keeping/CampaignPanel.tsx")).CampaignPanel),
  },
  {
    id: "print",
    title: "Print",
    hint: "Sheets, and the rules on a page",
    wide: true,
    View: lazy(async () => (await import("../../campaign/print/PrintPanel.tsx")).PrintPanel),
  },
  {
    id: "settings",
    title: "Settings",
    hint: "Names and house rules",
    View: lazy(async () => (await import("./Settings.tsx")).Settings),
  },
];

export function PanelDialog({ id, onClose }: PanelProps & { id: string }): JSX.Element {
  const { title, wide, View } = byId(PANELS, id);
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <View onClose={onClose} />
    </Dialog>
  );
}

function PreferenceToggle({ name }: { name: Preference }): JSX.Element {
  const [on, set] = usePreference(name);
  const change = (wanted: boolean): void => {
    set(wanted);
    // It lets its person hear how loud they are, and this tap is the browser's leave to play them.
    if (name === "sounds" && wanted) playSound("dice");
  };
  return (
    <Toggle checked={on} onChange={change}>
      {PREFERENCES[name]}
    </Toggle>
  );
}

function More({ onClose }: PanelProps): JSX.Element {
  const table = useTable();
  const { sight, actor, seat, attempt, show, nameOf } = table;
  const { back, paused, room } = sight;
  const real = room.seats.some(({ id, realDice }) => id === actor.seat && realDice);
  return (
    <div class="stack">
      {actor.seat && (
        <p class="muted">
          You are <b>{nameOf(actor.seat)}</b>, at <b>{room.title}</b>.
        </p>
      )}
      <div class="choices wordy">
        {PANELS.filter(({ hint, when }) => hint && (when?.(table) ?? true)).map(({ id, title, hint }) => (
          <button type="button" class="choice" key={id} onClick={() => show(id)}>
            {title} <small>{hint}</small>
          </button>
        ))}
        {back && !paused && (
          <button
            type="button"
            class="choice"
            onClick={() => attempt({ type: "back", deed: back.deed, answer: back.answer }).then(onClose)}
          >
            Step back <small>Change the last answer, and keep the dice</small>
          </button>
        )}
      </div>
      <div class="stack tight">
        {seat && (
          <label class="toggle">
            <input
              type="checkbox"
              checked={real}
              onChange={(event) => attempt({ type: "realDice", on: event.currentTarget.checked })}
            />
            I roll real dice, and type them in
          </label>
        )}
        {keysOf(PREFERENCES).map((name) => (
          <PreferenceToggle key={name} name={name} />
        ))}
      </div>
    </div>
  );
}
