import { writeFileSync } from "node:fs";
import { idsWith } from "../support/games.ts";

import { expect, PHONE, test } from "./people.ts";

test.use({ serveArgs: ["--instant-bots"] });

function pagesIn(pdf: Buffer) {
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

for (const game of idsWith("solo")) {
  test(`${game} prints its sheets on A4 and Letter, and shows a past moment`, async ({ people, server }) => {
    const { table, keys } = await server.json("api/solo", [server.hostKey], { game, name: "Łucja 幽霊" });
    const me = await people.open(`${server.url}t/${table}#key=${keys.join()}`, PHONE);
    await expect(me.log.locator('[data-kind="scene"], [data-kind="story"]').first()).toBeAttached();
    await me.tap("More");
    await me.tap(/^Chronicle/);
    await me.dialog.getByRole("button", { name: "See the table at this moment" }).last().click();
    await expect(me.dialog.locator(".past-board").getByRole("heading").first()).toBeAttached();
    await me.inspect(`past-${game}`);
    await me.tap("Close");
    await me.tap("Close");

    await me.tap("More");
    await me.tap(/^Print/);
    const boxes = me.dialog.getByRole("checkbox");
    await expect(me.dialog.getByRole("group", { name: "Blank" })).toBeVisible();
    await me.inspect(`print-${game}`);
    for (const box of await boxes.all()) await box.check();
    const sheets = await boxes.count();
    const papers = await me.dialog
      .locator(".paper")
      .evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
    expect(papers).toEqual(Array(sheets).fill(0));
    for (const format of ["A4", "Letter"]) {
      const pdf = await me.page.pdf({ format });
      if (process.env.SHOTS) writeFileSync(`${process.env.SHOTS}/${game}-${format}.pdf`, pdf);
      expect.soft(pagesIn(pdf), `one ${format} page a sheet`).toBe(sheets);
    }
  });
}
