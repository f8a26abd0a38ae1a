import { expect, PHONE } from "./people.ts";
import { testWith } from "./small-games.ts";

const test = testWith("manor");
test.use({ serveArgs: ["--instant-bots"] });

test("the automated GM begins an adventure at its first place", async ({ people, server }) => {
  const { table, keys } = await server.json("api/solo", [server.hostKey], { game: "manor", name: "Ann" });
  const ann = await people.open(`${server.url}t/${table}#key=${keys.join()}`, PHONE);
  await expect(ann.log).toContainText("Brass, ferns, and a bell that nobody rang.");
  expect(ann.received).not.toContain("Room 13");
});
