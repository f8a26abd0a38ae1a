import { MOST } from "../../src/adventure/format.ts";
import { applyChanges } from "../../src/engine/changes.ts";
import { keysOf } from "../../src/engine/records.ts";

// For the `secrets.ts` of a game with adventures.

function textPaths(value, path) {
  if (typeof value === "string") return [path];
  if (!Array.isArray(value)) return [];
  return value.map((variant, at) => (typeof variant === "string" ? [...path, `${at}`] : [...path, `${at}`, "text"]));
}

/** The script's texts that have not been told yet, and all of its notes. Names are left alone, since parts refer to them. */
export function storySecrets({ story, script, progress }) {
  if (!story || !script) return [];
  const known = [...story.places.filter(({ visited }) => visited), ...story.people, ...story.clues].map(({ id }) => id);
  const isTold = (kind, { id, name }) =>
    known.includes(id) ||
    id in progress.times ||
    progress.faced.includes(id) ||
    (kind === "endings" && story.ending?.name === name);
  return [
    ...textPaths(script.notes, ["script", "notes"]),
    ...keysOf(MOST).flatMap((kind) =>
      script[kind].flatMap((part) =>
        (isTold(kind, part) ? ["notes"] : ["notes", "text", "says"]).flatMap((key) =>
          textPaths(part[key], ["script", kind, part.id, key]),
        ),
      ),
    ),
  ];
}

export function disguiseStory(state, die) {
  const changes = storySecrets(state).map((path) => ({ path, now: `Secret ${die(999)}` }));
  state.script = applyChanges(state, changes).script;
  state.memory = { ...state.memory, facts: [...state.memory.facts, `Secret ${die(999)}`] };
}
