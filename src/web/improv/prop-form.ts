import type { Form } from "../../engine/fields.ts";
import { numberField, textField, toggleField } from "../../engine/kit/fields.ts";
import type { Command } from "../../table/commands/index.ts";
import { boundsOf, PROP_LIMITS, type Prop, type PropKind } from "../../table/improv/prop.ts";

/** Whatever any kind of prop has that can be typed or chosen. */
export interface PropDraft {
  name: string;
  size?: number;
  count?: number;
  open?: boolean;
  text?: string;
  secret?: string;
  picture?: string;
}

export const BLANKS: Record<PropKind, PropDraft> = {
  clock: { name: "", size: 6, count: 0, open: false },
  counter: { name: "", count: 0, open: false },
  card: { name: "", text: "", secret: "", picture: "" },
  scene: { name: "", picture: "" },
  map: { name: "", picture: "" },
};

export function draftOf(prop: Prop): PropDraft {
  const blank = BLANKS[prop.kind];
  return { ...blank, ...Object.fromEntries(Object.entries(prop).filter(([key]) => key in blank)) };
}

/** Only the author of a card has its back. */
export function propForm(kind: PropKind, { size }: PropDraft, author: boolean): Form<PropDraft> {
  const name = textField("Name", PROP_LIMITS.name, { required: true });
  const open = toggleField("Players may step it too");
  const { min, max } = boundsOf({ size });
  const count = numberField(size ? "Filled" : "Count", min, max);
  if (kind === "clock") return { name, size: numberField("Slices", 2, PROP_LIMITS.clockSize), count, open };
  if (kind === "counter") return { name, count, open };
  if (kind !== "card") return { name };
  const side = (label: string, hint: string) => textField(label, PROP_LIMITS.text, { long: true, hint });
  return {
    name,
    text: side("Front", "What everybody reads once it is shown"),
    ...(author && { secret: side("Back", "Only ever for you") }),
  };
}

export function addCommand(kind: PropKind, draft: PropDraft, shown: boolean): Command {
  return { type: "addProp", fields: { kind, ...draft, picture: draft.picture || undefined }, shown } as Command;
}

/** Sends only what differs, so that it leaves alone what others change meanwhile. */
export function changeCommand(prop: Prop, draft: PropDraft): Command {
  const now = draftOf(prop);
  const changed = Object.entries(draft).filter(([key, value]) => value !== now[key as keyof PropDraft]);
  const given: Partial<PropDraft> = Object.fromEntries(changed);
  return { type: "setProp", prop: prop.id, ...given, picture: given.picture === "" ? null : given.picture };
}
