import { writeFile } from "node:fs/promises";
import { withTables } from "../../src/cli/campaigns.ts";
import { fileBytes } from "../../src/cli/files.ts";
import { exportCampaign } from "../../src/runtime/campaign/export.ts";
import { CAMPAIGN_LIMITS } from "../../src/runtime/campaign/format.ts";
import { importCampaign } from "../../src/runtime/campaign/import.ts";

// Exports or imports one campaign, as the command line does, and prints what that cost this process.

const [job, data, table, file] = process.argv.slice(2) as [string, string, string, string];
await withTables({ data }, async (runtime) => {
  const before = process.cpuUsage();
  if (job === "import") await importCampaign(runtime, fileBytes(file), CAMPAIGN_LIMITS.bytes);
  else {
    const open = await runtime.tables.open(table);
    await writeFile(file, await exportCampaign(runtime, open, { name: "The host" }));
  }
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ microseconds: user + system, megabytes: process.resourceUsage().maxRSS / 1024 }));
});
