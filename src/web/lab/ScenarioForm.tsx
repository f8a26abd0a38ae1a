import type { JSX } from "preact";
import type { FilledField } from "../../engine/forms.ts";
import { isObject } from "../../engine/json.ts";
import type { LabGame } from "../../engine/whole-game.ts";
import { listed } from "../../engine/words.ts";
import { scenarioOf, stagerOf } from "../../lab/scenario.ts";
import type { ScenarioFile } from "../../lab/scenario-file.ts";
import { Fields } from "../ui/Fields.tsx";
import { FileButton } from "../ui/files.tsx";
import { useTask } from "../ui/task.tsx";

interface Props {
  game: LabGame;
  scenario: ScenarioFile;
  settings: readonly FilledField[];
  onChange(scenario: ScenarioFile): void;
  /** Another scenario takes this one's place. */
  onReplace(scenario: ScenarioFile): void;
  onSave(): Promise<void>;
}

export function ScenarioForm({ game, scenario, settings, onChange, onReplace, onSave }: Props): JSX.Element {
  const { name, keys, cast } = scenario;
  const task = useTask();
  const set = (key: string, value: unknown): void => onChange({ ...scenario, keys: { ...keys, [key]: value } });
  const part = (options: boolean): FilledField[] =>
    settings
      .filter(({ key }) => key in (game.options as object) === options)
      .map((one) => (options ? { ...one, field: { ...one.field, advanced: false } } : one));

  const open = async (file: File): Promise<void> => {
    const [{ checkFileSize, parseFile }, { isScenario, readScenario }] = await Promise.all([
      import("../../engine/files/parse.ts"),
      import("../../lab/scenario-file.ts"),
    ]);
    checkFileSize(file.size);
    const fields = parseFile(new Uint8Array(await file.arrayBuffer()));
    const read = readScenario(game, fields);
    if (!isScenario(fields)) {
      const joined = [...cast, ...read.cast];
      stagerOf(game, scenarioOf(game, joined));
      return onChange({ ...scenario, cast: joined });
    }
    const whole = scenarioOf(game, read.cast, read.keys).keys;
    onReplace({ ...read, keys: Object.fromEntries(Object.keys(read.keys).map((key) => [key, whole[key]])) });
  };

  return (
    <section class="card stack">
      <h2>{name ?? "The scenario"}</h2>
      {cast.length > 0 && (
        <p class="muted">
          With{" "}
          {listed(cast.map(({ kind, data }) => (isObject(data) && data.name ? String(data.name) : `a ${kind} sheet`)))}.
        </p>
      )}
      <Fields form={{ filled: part(false), set }} />
      <details class="more">
        <summary>House rules</summary>
        <div class="stack">
          <Fields form={{ filled: part(true), set }} />
        </div>
      </details>
      <div class="row tight">
        <FileButton class="button small" accept=".yaml,.yml,.json" onFile={(file) => task.run(() => open(file))}>
          Open a scenario or character
        </FileButton>
        <button type="button" class="button small" onClick={() => task.run(onSave)}>
          Save
        </button>
        <button type="button" class="button small quiet" onClick={() => onReplace({ keys: {}, cast: [] })}>
          Reset
        </button>
      </div>
      <div class="lab-lines">{task.problem}</div>
    </section>
  );
}
