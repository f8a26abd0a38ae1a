import type { JSX } from "preact";
import { isObject, type JsonObject } from "../../../engine/json.ts";
import { fieldsInWords, isDeep } from "../../story/words.ts";
import { useEditing } from "../editing.ts";
import { fieldLabel } from "../labels.ts";

/** Longer words get a line of their own. */
const SHORT = 32;

interface Props {
  /** The key of what holds the fields. */
  owner: string;
  keys: readonly string[];
  fields: object;
}

/** A game's own fields: the short ones run together, and each of the rest has its line or its block. */
export function GameFields({ owner, keys, fields }: Props): JSX.Element {
  const { game } = useEditing();
  const given = keys.flatMap((key) => {
    const [words] = Object.values(fieldsInWords(game.dialect, [key], fields, (one) => fieldLabel(game, owner, one)));
    const items = [(fields as JsonObject)[key]].flat();
    const isWorded = ["test", "when", "then"].includes(key);
    const blocks = !isWorded && items.some(isDeep) ? items.filter(isObject) : [];
    const lines = !isWorded && items.every((item) => /^\S+\s.*[.!?”"]$/s.test(String(item))) ? items.map(String) : [];
    const isAllZero = items.every((item) => isObject(item) && Object.values(item).every((inner) => inner === 0));
    return words === undefined || (isAllZero && !isWorded)
      ? []
      : { key, label: fieldLabel(game, owner, key).label, words, blocks, lines };
  });
  const short = given.filter(({ words, blocks }) => blocks.length === 0 && words.length <= SHORT);
  return (
    <>
      {short.length > 0 && (
        <p class="booklet-fields">
          {short.map(({ label, words }) => (
            <span>
              <b>{label}:</b> {words}
            </span>
          ))}
        </p>
      )}
      {given
        .filter((one) => !short.includes(one))
        .map(({ key, label, words, blocks, lines }) => (
          <>
            <p>
              <b>{label}:</b> {blocks.length === 0 && (lines.join(" / ") || words)}
            </p>
            {blocks.map(({ name, ...rest }) => (
              <div class="booklet-block">
                {name !== undefined && <i>{String(name)}</i>}
                <GameFields owner={key} keys={Object.keys(rest)} fields={rest} />
              </div>
            ))}
          </>
        ))}
    </>
  );
}
