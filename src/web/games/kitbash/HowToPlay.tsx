import type { JSX } from "preact";
import { DiceKey } from "./board/DiceKey.tsx";

export function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        You remove ghosts for a living, with equipment that nobody has inspected. For anything risky, roll an attribute
        and a skill that fits, and <strong>count the 6s</strong>. One is enough, unless somebody is rolling against you.
      </p>
      <DiceKey />
      <p>
        Every scare adds a Stress Die to all your rolls. A frightened buster is better at the job, right up to the
        moment of panic. A point of Cool cancels one panic.
      </p>
      <h3>Catching a ghost</h3>
      <ol>
        <li>
          <strong>Wear it down.</strong> A ghost resists you with its PKE, and spends that same PKE to hit harder. Let
          it attack, or Blast it, and then move while it is low.
        </li>
        <li>
          <strong>Lasso it</strong> by beating it with a Capture Stream. It cannot leave, but if it hits you the lasso
          is gone.
        </li>
        <li>
          <strong>A partner drops the trap.</strong> Their successes and those of everybody with a lasso must come to
          twice the ghost's.
        </li>
      </ol>
      <p>Blasting away all its Ectoplasm also ends the fight, but the ghost will be back.</p>
      <h3>Whose turn is it?</h3>
      <p>
        Whoever starts the fight goes first, and the fastest opens each later round. After your turn you pick who is
        next, ghosts included. That choice is half the game.
      </p>
      <h3>Slime</h3>
      <p>
        It does no harm, but takes dice off your attributes. One comes back each round, or you can shake it all off with
        Cool.
      </p>
      <h3>Running it</h3>
      <p>
        Pick a ghost and let it appear: whoever acts first starts the rounds. Or draw a job, which comes with a client,
        leads and a hidden ghost, or run an adventure from your shelf. Give scares freely, and cut away to anybody who
        is busy elsewhere. Our own additions are tagged as stand-ins, and you can change them under Charts.
      </p>
    </>
  );
}
