import type { JSX } from "preact";
import { Die } from "../../../ui/Die.tsx";

const DICE = [
  ["action", "Action Die", "6 succeeds."],
  ["stress", "Stress Die", "6 succeeds; 1 calls for a Panic roll."],
  ["ghost", "Ghost Die", "6 succeeds; 1 gives back 1 PKE."],
];

export function DiceKey(): JSX.Element {
  return (
    <ul class="plain stack tight kb-dice-key">
      {DICE.map(([kind, name, text]) => (
        <li key={kind}>
          <Die sides={6} face={6} kind={kind} />
          <span>
            <b>{name}.</b> {text}
          </span>
        </li>
      ))}
    </ul>
  );
}
