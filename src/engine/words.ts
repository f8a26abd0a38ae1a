import type { Json } from "./json.ts";

/** `+2`, `−1`, `+0`. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `1 die`, `2 dice`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `Ann, Bo and Cy`. */
export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a full stop, unless it is empty or has an end already. */
export function sentence(text: string): string {
  return /(^|[.!?…][”’")]?)$/.test(text) ? text : `${text}.`;
}

/** `hitPoints` and `hit-points` become `hit points`. */
export function spaced(key: string): string {
  return key
    .replace(/([a-z])([A-Z])/g, (_, low: string, high: string) => `${low} ${high.toLowerCase()}`)
    .replaceAll("-", " ");
}

/** `$1,200`, `−$50`. */
export function dollars(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${String(Math.abs(amount)).replace(/\B(?=(\d{3})+$)/g, ",")}`;
}

/** Never rounds a chance up to certain or down to impossible. */
export function percent(probability: number, places = 0): string {
  const [value, least] = [probability * 100, 10 ** -places];
  if (probability > 0 && value < least / 2) return `<${least.toFixed(places)}%`;
  if (probability < 1 && value >= 100 - least / 2) return `>${(100 - least).toFixed(places)}%`;
  return `${value.toFixed(places)}%`;
}

export function valueInWords(value: Json | undefined): string {
  if (value === undefined || value === null || value === "") return "nothing";
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return `“${value}”`;
  if (Array.isArray(value)) return value.length === 0 ? "nothing" : value.map(valueInWords).join(", ");
  return typeof value.name === "string" ? value.name : "a record";
}
