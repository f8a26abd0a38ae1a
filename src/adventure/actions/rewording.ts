import * as z from "zod";
import type { Action } from "../../engine/action.ts";
import { blankPickField, dataField } from "../../engine/kit/fields.ts";
import { name, prose } from "../../engine/kit/schema.ts";
import { findById } from "../../engine/lists.ts";
import { namesake } from "../../engine/names.ts";
import { keysOf } from "../../engine/records.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL, GM_ONLY } from "../../engine/seat.ts";
import { type AnyPart, bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import { type Kind, LIMITS, MOST, type Script, SINGULAR } from "../format.ts";
import { referencesTo, withName } from "../references.ts";
import { quoted } from "../running/people.ts";
import { compose } from "../running/text.ts";
import type { Running, Story, StoryView } from "../state.ts";
import { partsOf, whyNoStory } from "./gm.ts";

/** What is left out stays as it is. A person's `text` is what they say. */
const rewording = z.object({
  name: name.optional(),
  text: prose.optional(),
  notes: z.string().max(LIMITS.notes).optional(),
});
export type Rewording = z.infer<typeof rewording>;

/** A part that comes to the table as a character goes by the name on its sheet. */
export function mayRename({ sheets }: Dialect, kind: Kind): boolean {
  return kind !== "foes" && !(kind === "people" && sheets.people);
}

function reworded(dialect: Dialect, script: Script, { kind, part }: AnyPart, { name, text, notes }: Rewording): Script {
  const ref = { kind, id: part.id };
  const renamed = name === undefined ? script : withName(script, ref, name, referencesTo({ dialect }, script, ref));
  const words = {
    ...(text !== undefined && { [kind === "people" ? "says" : "text"]: text }),
    ...(notes !== undefined && { notes }),
  };
  return { ...renamed, [kind]: renamed[kind].map((one) => (one.id === part.id ? { ...one, ...words } : one)) };
}

function knownAs({ places, people, clues, clocks }: Story, id: string): { name: string } | undefined {
  return findById<{ id: string; name: string }>([...places, ...people, ...clues, ...clocks], id);
}

/** The players' copy changes only where they have been shown the old words. */
function retell(dialect: Dialect, { state }: Play<Running>, { kind, part }: AnyPart): void {
  const { places, people, clues, scene } = state.story;
  if (kind === "people") {
    const met = findById(people, part.id);
    if (met?.said) met.said = quoted(part.name, compose(dialect, state, part.says));
  } else {
    const known = findById<{ id: string; text: string }>([...places, ...clues, ...(scene ? [scene] : [])], part.id);
    if (known?.text) known.text = compose(dialect, state, part.text);
  }
}

export function rewordAction(dialect: Dialect): Action<Running, StoryView, { part: string; changes: Rewording }> {
  return {
    id: "edit-part",
    label: "Reword a part of the story",
    hint: "The players get only what they know of already.",
    by: "gm",
    blocked: whyNoStory,
    form: ({ view }) => ({
      part: blankPickField(
        "What",
        keysOf(MOST).flatMap((kind) => partsOf(view, kind)),
      ),
      changes: dataField("Changes", rewording, () => [{ name: "Alder" }, { text: "It is quiet." }]),
    }),
    objection({ view }, { part, changes: { name } }) {
      const script = view.backstage?.script;
      const kind = script && bookOf(script).any(part)?.kind;
      if (!kind || name === undefined) return undefined;
      if (!mayRename(dialect, kind)) return `A ${SINGULAR[kind]} goes by the name on its sheet.`;
      // A `reveal` names a part of any kind, so it could pass to a namesake of another.
      const others = keysOf(MOST).flatMap((one) => script[one].filter(({ id }) => id !== part));
      return namesake(name, others) && "Something else in the story has that name.";
    },
    apply(play, { part, changes }) {
      const { state } = play;
      const before = bookOf(state.script).any(part);
      if (!before) return;
      state.script = reworded(dialect, state.script, before, changes);
      const after = bookOf(state.script).any(part) as AnyPart;
      const known = knownAs(state.story, part);
      const { name } = after.part;
      if (known && known.name !== name) {
        play.say(ALL, `“${known.name}” is now called “${name}”.`);
        known.name = name;
        if (after.kind === "people") dialect.renamePerson?.(play, after.part);
      } else play.say(GM_ONLY, `The story's ${SINGULAR[after.kind]} “${name}” is reworded.`);
      if (changes.text !== undefined || after.kind === "people") retell(dialect, play, after);
    },
  };
}
