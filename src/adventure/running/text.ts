import { fillTemplate } from "../../engine/kit/narration.ts";
import { findById, inTurn } from "../../engine/lists.ts";
import type { Member, Teller } from "../dialect.ts";
import type { Text, Variant } from "../format.ts";
import type { StoryState } from "../state.ts";
import { holds } from "./conditions.ts";

/** The roles that every game has. */
export const ROLES = { actor: "the character who acted last", place: "where they are" } as const;

/** A short key for a text, the same in every version. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(at), 0x2c1b3c6d);
  return (hash >>> 0).toString(36);
}

/** A place's name as it stands in a sentence: "the Cellar", but "Room 412", "Studio A" and "Lund's office". */
export function thePlace(name: string): string {
  return /^(the|an?) /i.test(name)
    ? name.replace(/^./, (first) => first.toLowerCase())
    : /\d|\b[A-Z]$|^\S+['’]s /.test(name)
      ? name
      : `the ${name}`;
}

export function actorOf(dialect: Teller, state: StoryState): Member | undefined {
  const party = dialect.party(state);
  return party.find(({ seat }) => seat === state.progress.actor) ?? party[0];
}

/** The variants with the most conditions that hold. */
function fitting(dialect: Teller, state: StoryState, variants: readonly Variant[]): string[] {
  const open = variants
    .map((variant) => (typeof variant === "string" ? { text: variant, when: [] } : variant))
    .filter(({ when }) => holds(dialect, state, when));
  const most = Math.max(...open.map(({ when }) => when.length));
  return open.filter(({ when }) => when.length === most).map(({ text }) => text);
}

/** Takes the next of several wordings. A table reads each before it reads any again. */
export function deal({ progress, memory }: StoryState, wordings: readonly string[]): string {
  if (wordings.length < 2) return wordings[0] ?? "";
  const key = fingerprint(wordings.join());
  const turn = progress.dealt[key] ?? 0;
  progress.dealt[key] = turn + 1;
  return inTurn(wordings, memory.seed + Number.parseInt(key, 36) + (memory.dealt[key] ?? 0) + turn);
}

/** A text as it is told now: one of its variants, with its roles filled in. */
export function compose(dialect: Teller, state: StoryState, text: Text | undefined): string {
  const template = typeof text === "object" ? deal(state, fitting(dialect, state, text)) : (text ?? "");
  if (!template.includes("{")) return template;
  const actor = actorOf(dialect, state);
  const place = findById(state.story?.places ?? [], actor?.place ?? state.story?.here);
  const roles = { actor: actor?.name, place: place ? thePlace(place.name) : "this place" };
  return fillTemplate(template, { ...roles, ...dialect.fillRoles?.(state, actor) });
}
