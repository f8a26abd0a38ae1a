import type { JSX } from "preact";
import { wantedBy } from "../../../adventure/file/yaml/wanted.ts";
import { LIMITS } from "../../../adventure/format.ts";
import { isObject, type Json } from "../../../engine/json.ts";
import { prose } from "../../../engine/kit/schema.ts";
import { pathTo } from "../editing.ts";
import type { Schema } from "../edits/blanks.ts";
import { AddButton, type Draw, Group, RemoveButton, type Slot } from "./Field.tsx";
import { TextControl } from "./leaves.tsx";
import { itemsOf } from "./lists.tsx";
import { Terms } from "./Terms.tsx";

/** The schema of a variant's `when`, if this is a text that may have variants. */
export function variantWhen(schema: Schema): Schema | undefined {
  const { text, item } = wantedBy(schema);
  return text > 0 ? wantedBy(item).fields?.get("when")?.schema : undefined;
}

/** A text, or several wordings of it, each with its conditions. */
export function Prose({ when, draw, ...slot }: Slot & { when: Schema; draw: Draw }): JSX.Element {
  const { path, label, value, set } = slot;
  const variants = itemsOf(value);
  const adder = variants.length > 0 && variants.length < LIMITS.variants && (
    <AddButton what="another wording" path={pathTo(path, variants.length)} onClick={() => set([...variants, ""])} />
  );
  if (!Array.isArray(value) || value.length === 0) {
    return (
      <div class="field prose-box">
        <TextControl {...slot} />
        {adder}
      </div>
    );
  }
  const without = (at: number): void => {
    const rest = variants.toSpliced(at, 1);
    set(rest.length > 1 || isObject(rest[0]) ? rest : rest[0]);
  };
  return (
    <Group
      {...slot}
      hint="Of the wordings whose conditions hold, those with the most are told in turn."
      inside={[...variants.keys()]}
      class="prose-box"
    >
      {variants.map((variant, at) => {
        const here = pathTo(path, at);
        const { text = "", when: conditions = [] } = isObject(variant) ? variant : { text: variant };
        const change = (words: Json, terms: Json): void =>
          set(variants.with(at, itemsOf(terms).length > 0 ? { text: words, when: terms } : words));
        return (
          <div class="item-card">
            <div class="item-row">
              <TextControl
                schema={prose}
                path={isObject(variant) ? pathTo(here, "text") : here}
                label={`${label}, wording ${at + 1}`}
                value={text}
                set={(next) => change(next ?? "", conditions)}
                bare
              />
              <RemoveButton what={`wording ${at + 1}`} onClick={() => without(at)} />
            </div>
            <Terms
              list="when"
              draw={draw}
              schema={when}
              path={pathTo(here, "when")}
              label="Only when"
              value={conditions}
              set={(next) => change(text, next ?? [])}
            />
          </div>
        );
      })}
      {adder}
    </Group>
  );
}
