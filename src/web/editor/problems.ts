import { useEffect, useState } from "preact/hooks";
import { checkAdventure, namingIn, verdictOn } from "../../adventure/file/check.ts";
import { pictureUses } from "../../adventure/file/pictures.ts";
import { MOST, type Script } from "../../adventure/format.ts";
import type { AdventureGame } from "../../adventure/library.ts";
import { namingPaths, pathById } from "../../adventure/references.ts";
import { valueAt } from "../../engine/changes.ts";
import { isKeyOf } from "../../engine/records.ts";
import { error, type Problem } from "../../engine/sheets.ts";
import { hasPicture } from "./draft/pictures.ts";
import { ABOUT } from "./editing.ts";
import { adventureOf } from "./edits/parts.ts";

/** The check waits for a pause in the typing. */
const PAUSE_MS = 200;

/** The page that has the field at this path. */
export function pageOf(path: string): string {
  const [kind = "", id] = path.split(".");
  return (isKeyOf(MOST, kind) && id) || ABOUT;
}

async function problemsOf(game: AdventureGame, draft: string, script: Script): Promise<Problem[]> {
  const { problems } = checkAdventure(game, adventureOf(script));
  for (const { picture, path } of pictureUses(script)) {
    if (await hasPicture(draft, picture)) continue;
    problems.push(namingIn(script, error(path, `The picture "${picture}" is not here. Change it, or remove it.`)));
  }
  const unpicked = new Set(
    namingPaths(game, script).flatMap(({ path }) => (valueAt(script, path) === "" ? path.join(".") : [])),
  );
  return verdictOn(problems).problems.map((problem) => {
    const path = pathById(script, problem.path).join(".");
    // The checker speaks to somebody who types the name.
    const reworded =
      unpicked.has(path) && namingIn(script, { ...problem, message: "Choose one, or remove this line." });
    return { ...(reworded || problem), path };
  });
}

/** What is wrong with a draft. Nothing, until it has first been checked. */
export function useCheck(game: AdventureGame, draft: string, script: Script): readonly Problem[] | undefined {
  const [problems, setProblems] = useState<Problem[]>();
  useEffect(() => {
    let wanted = true;
    const check = async (): Promise<void> => {
      const found = await problemsOf(game, draft, script);
      if (wanted) setProblems(found);
    };
    const timer = setTimeout(check, problems ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [script]);
  return problems;
}
