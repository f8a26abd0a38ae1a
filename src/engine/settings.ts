import { Refusal } from "../refusal.ts";
import type { Answers, Field, Form } from "./fields.ts";
import { fillForm, readForm } from "./forms.ts";
import { didYouMean, matchName } from "./names.ts";

/** Answers a form from `key=value` words, as typed on a command line. */
export function readSettings<I>(form: Form<I>, words: readonly string[]): I {
  return fillSettings(form, settingsIn(form, words));
}

/** What `key=value` words give, under the form's own keys. */
export function settingsIn(form: object, words: readonly string[]): Answers {
  return namedSettings(
    form,
    words.map((word) => {
      const at = word.indexOf("=");
      if (at >= 1) return [word.slice(0, at), word.slice(at + 1)];
      throw new Refusal(`Write "${word}" as key=value. ${didYouMean(word, Object.keys(form))}`, "malformed");
    }),
  );
}

/** The same values under the form's own keys, whatever the letter case of those given. */
export function namedSettings(form: object, given: readonly (readonly [string, unknown])[]): Answers {
  const named: Answers = {};
  for (const [name, value] of given) {
    const key = settingKey(form, name);
    if (Object.hasOwn(named, key)) throw new Refusal(`The key "${key}" is given twice.`, "malformed");
    named[key] = value;
  }
  return named;
}

export function settingKey(form: object, name: string): string {
  const keys = Object.keys(form);
  const key = matchName(name, keys);
  if (key === undefined) throw new Refusal(`There is no key "${name}". ${didYouMean(name, keys)}`, "unknown-key");
  return key;
}

/** Answers a form from named values, which may be text as typed. */
export function fillSettings<I>(form: Form<I>, named: Answers): I {
  const { filled, input } = fillForm(form, (field, key) => {
    const value = named[key];
    return typeof value === "string" ? fromText(field, value.trim()) : value;
  });
  for (const { key, problem } of filled) if (problem) throw new Refusal(`${key}: ${problem}`, "illegal");
  return readForm(form, input);
}

const SWITCHES = { true: true, yes: true, on: true, false: false, no: false, off: false };

function fromText(field: Field, text: string): unknown {
  if (field.type === "number") return /^[+−-]?\d+$/.test(text) ? Number(text.replace("−", "-")) : text;
  if (field.type === "toggle") {
    const word = matchName(text, Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]);
    return word === undefined ? text : SWITCHES[word];
  }
  if (field.type !== "pick" && field.type !== "picks") return text;
  const values = field.choices.map(({ value }) => value);
  const choose = (name: string): string => matchName(name, values) ?? name;
  return field.type === "pick" ? choose(text) : text.split(",").map(choose);
}

/** `pke=6 partners=3`: these keys as they are typed on a command line. */
export function wordsOf(keys: Answers): string {
  return Object.entries(keys)
    .map(([key, value]) => `${key}=${String(value)}`)
    .join(" ");
}
