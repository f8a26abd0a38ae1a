import type { JSX } from "preact";
import { findById } from "../../engine/lists.ts";
import { UNKNOWN_VOICE, voicesFor } from "../../table/improv/voices.ts";
import { readerAt, useTable } from "../ui/table.ts";

interface Props {
  value: string | undefined;
  onChange(voice: string | undefined): void;
}

/** In the chat box, for whoever has somebody else to speak as. */
export function SpeakAs({ value, onChange }: Props): JSX.Element | null {
  const table = useTable();
  const voices = voicesFor(table.sight.desk.props, table.view, readerAt(table));
  if (voices.length === 0 && !value) return null;
  return (
    <label class="speak-as" data-on={!!value}>
      <span class="muted">Speak as</span>
      <select value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
        <option value="">Yourself</option>
        {voices.map(({ id, name, hidden }) => (
          <option key={id} value={id}>
            {hidden ? `“${UNKNOWN_VOICE}”, since ${name} is hidden` : name}
          </option>
        ))}
        {/* It stays chosen, so that a character's words do not go out as the writer's own. */}
        {value && !findById(voices, value) && <option value={value}>Somebody who is gone</option>}
      </select>
    </label>
  );
}
