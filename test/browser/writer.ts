import type { Locator } from "@playwright/test";
import { expect, type Person } from "./people.ts";

/** Somebody at the editor, on a laptop or a phone. */
export class Writer {
  constructor(readonly person: Person) {}

  get page() {
    return this.person.page;
  }

  get form() {
    return this.page.locator(".editor-page > .editor-fields");
  }

  get verdict() {
    return this.page.locator(".verdict");
  }

  field(label: string, within = this.form) {
    return within.getByLabel(label, { exact: true }).first();
  }

  group(name: string, within = this.form) {
    return within.getByRole("group", { name, exact: true }).first();
  }

  room(name: string) {
    return this.person.button(name, this.page.getByRole("list", { name: "Map" }));
  }

  async contents() {
    await this.page.locator(".editor").waitFor();
    if (await this.page.locator(".editor-back").isVisible()) await this.page.locator(".editor-back").click();
    return this.page.getByRole("navigation", { name: "Contents" });
  }

  async open(name: string) {
    await this.person.button(new RegExp(`^${name}`), await this.contents()).press("Enter");
  }

  /** Types into boxes and picks from lists, by their labels. */
  async fill(fields: Record<string, string>, within = this.form) {
    for (const [label, value] of Object.entries(fields)) {
      const field = this.field(label, within);
      if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption({ label: value });
      else await field.fill(value);
    }
  }

  /** Adds "a place" or "an ending". Its name has the focus, ready to be typed over. */
  async add(what: string, name: string, fields = {}) {
    await this.person.button(`Add ${what}`, await this.contents()).press("Enter");
    await expect(this.field("Name")).toHaveValue(/^New /);
    await expect(this.field("Name")).toBeFocused();
    await this.page.keyboard.insertText(name);
    await this.fill(fields);
  }

  /** Adds a row to a list of conditions or effects, such as "Reveal" and "Attic". */
  async term(list: Locator, term: string, value: string) {
    await this.person.button(/^Add an? (condition|effect)$/, list).press("Enter");
    const row = list.locator(".item-row").last();
    await row.getByRole("combobox").first().selectOption({ label: term });
    await this.fill({ [term]: value }, row);
  }
}
