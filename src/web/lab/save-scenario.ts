import { fileName } from "../../engine/files/file-name.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import { scenarioOf } from "../../lab/scenario.ts";
import type { ScenarioFile } from "../../lab/scenario-file.ts";
import { download } from "../ui/files.tsx";

/** Saves a scenario with every key filled in, or says why its file would not open. */
export async function saveScenario(game: LabGame, file: ScenarioFile): Promise<void> {
  const [{ parseFile }, { readScenario, writeScenario }] = await Promise.all([
    import("../../engine/files/parse.ts"),
    import("../../lab/scenario-file.ts"),
  ]);
  const text = writeScenario(game.id, { ...file, keys: scenarioOf(game, file.cast, file.keys).keys });
  try {
    readScenario(game, parseFile(text));
  } catch (error) {
    throw new Error(`Nothing was saved, since the file would not open again.\n${(error as Error).message}`);
  }
  download(fileName(file.name ?? `${game.id} scenario`, "yaml"), new Blob([text], { type: "application/yaml" }));
}
