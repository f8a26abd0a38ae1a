import type { JSX } from "preact";

export function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        You own a ghost-catching franchise: a firehouse, a car, and equipment that nobody should be allowed to carry.
        Clients call. You find the ghost, deal with it, and hope that the fee covers the damage.
      </p>
      <h3>The dice</h3>
      <p>
        Roll as many d6 as your skill. Each that reaches the <strong>target number</strong> (TN) is a success, and a 6
        rolls again and adds. Two pools lend more dice: the <strong>Action Pool</strong> in fights, and the{" "}
        <strong>Power Pool</strong> for powers and for guarding your mind.
      </p>
      <h3>Finding it</h3>
      <p>
        The red button is always a sound next step. Question people, search, and tap a room on the map to go there.
        Research, instruments and powers are under <strong>Other things to try</strong>. A strong ghost is easier to
        detect, so those rolls hide their TN: its Power is something that you must earn. A ghost who was a person or an
        animal can be laid to rest, once you know what it wants.
      </p>
      <h3>Catching it</h3>
      <ol>
        <li>
          <strong>Power up.</strong> It is free before a fight, and costs an action during one.
        </li>
        <li>
          <strong>Fire the stream.</strong> Beat its dodge by 3 to catch it. By 1 or 2 you graze it, and your next round
          is easier. Every 1 wrecks something.
        </li>
        <li>
          <strong>Hold.</strong> Each round it pulls against your Brawn and Action Pool, and it can still use its
          powers. The greater its Power, the harder it is to hold.
        </li>
        <li>
          <strong>Trap.</strong> Somebody who is not holding throws a trap, then gathers three successes to close it.
        </li>
      </ol>
      <p>
        In each round the slowest says their plan first and the fastest acts first. Every 10 of initiative is another
        go.
      </p>
      <h3>Afterwards</h3>
      <p>
        The client pays, and your goals earn experience. Spend money on the firehouse: its library, laboratory and
        workshops set how far your research, repairs and powers can go.
      </p>
      <h3>For the GM</h3>
      <p>
        Draw a ready case, run an adventure from your shelf, or open an empty job and add to it as you go. Rooms,
        people, clues and ghosts stay on your screen alone until the players come to them.
      </p>
    </>
  );
}
