import type { JSX } from "preact";
import { byRepeat, byTerm, facesInWords, fateSign, totalInWords } from "../../dice/faces-text.ts";
import type { RolledDie } from "../../dice/roll.ts";
import type { FreeRoll } from "../../table/entry.ts";
import { Die } from "../ui/Die.tsx";
import "./free-roll.css";

/** More faces than this are listed on request, and not drawn. */
const MOST_DRAWN = 48;

function DieView({ die }: { die: RolledDie }): JSX.Element {
  const { sides, value, faces, rerolled, exploded, dropped, success, fate } = die;
  if (fate) return <Die sides={6} face={fateSign(value)} />;
  const mark = dropped ? "dropped" : success === undefined ? undefined : success ? "hit" : "miss";
  if (!exploded && !rerolled) return <Die sides={sides} face={value} mark={mark} />;
  return (
    <span class="die-chain">
      {rerolled?.map((face) => (
        <Die sides={sides} face={face} mark="dropped" />
      ))}
      {rerolled && <b>→</b>}
      {(faces ?? [value]).map((face, i, all) => (
        <Die sides={sides} face={face} mark={mark === "hit" && i < all.length - 1 ? undefined : mark} />
      ))}
      {exploded && <b>{faces ? value : "!"}</b>}
    </span>
  );
}

export function FreeRollView({ roll, brief }: { roll: FreeRoll; brief?: boolean }): JSX.Element {
  const { dice, typed } = roll;
  const thrown = dice.reduce((all, { faces, rerolled }) => all + (faces?.length ?? 1) + (rerolled?.length ?? 0), 0);
  const rolls = byRepeat(roll).map((one) => ({ ...one, words: facesInWords(one.dice) }));
  return (
    <>
      {rolls.map((one) => (
        <span class="roll free-roll">
          {thrown <= MOST_DRAWN &&
            byTerm(one.dice).map((term, i) => (
              <span class="dice" role="img" aria-label={one.words[i]}>
                {term.map((die) => (
                  <DieView die={die} />
                ))}
              </span>
            ))}
          <b class="total">= {totalInWords(one).replace("-", "−")}</b>
          {typed && <span class="chip">real dice</span>}
        </span>
      ))}
      {!brief && thrown > MOST_DRAWN && (
        <details class="roll-reading">
          <summary>All {thrown} faces</summary>
          {rolls.flatMap(({ words }) => words).join("; ")}
        </details>
      )}
    </>
  );
}
