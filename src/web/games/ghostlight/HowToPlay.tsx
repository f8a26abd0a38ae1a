import type { JSX } from "preact";

export function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        You are dead, and one piece of unfinished business, your <b>Drive</b>, will not let you fade. You have no body.
        Whatever you do, you do with an <b>Emotion</b>: Anger can break a door, and Love can find a stranger in a crowd.
      </p>
      <h3>Rolling</h3>
      <p>
        Say what you do and which Emotion does it. You roll 2d6 plus its rank, the opposition rolls 2d6 plus its own
        number, and the higher total wins. The table adds the rest and shows the odds first. You can improve them:
      </p>
      <ul>
        <li>
          Go with the scene. A place's <b>Pathos</b> and your own <b>Stimuli</b> add to matching Emotions for free.
        </li>
        <li>
          Spend 1 <b>Will</b> to add all the Will that you have. It comes back after a day.
        </li>
        <li>
          <b>Channel</b> ranks of your other Emotions. They come back one at a time.
        </li>
        <li>Call on your Drive, for a whole scene. That costs 1 Vitality for good.</li>
      </ul>
      <h3>Three realms</h3>
      <p>
        Ghosts live in the <b>Id</b>, a skin of memory over the world. Failing there wears down your <b>Integrity</b>.
        Touching the <b>World</b> of the living costs Will and takes two rolls, and is far easier in a place that
        mattered to you. Your <b>Ego</b> is your own private realm: a refuge, and at Integrity 0 a prison.
      </p>
      <h3>Chimeras</h3>
      <p>
        Strong wishes and fears come alive, and are hungry. In a fight everybody declares in secret, and the highest
        roll lands. You can also bind a chimera by force, win it over with an Emotion, or feed it. Once it is yours you
        can draw on its Emotions.
      </p>
      <h3>The end</h3>
      <p>
        Each sunrise and sunset mends you a little. When your Drive is fulfilled you may find another, or burn twice as
        bright for a few minutes, say goodbye, and go.
      </p>
      <h3>For the GM</h3>
      <p>
        Set a scene at a place, switch on the Stimuli that are present, and raise obstacles. You judge whether an
        Emotion fits a deed, what the circumstances add, and when a Drive is fulfilled. To split the party, set a scene
        for some of the ghosts, and cut between the two. Let time pass, and the table does all the upkeep. In an
        adventure, one button takes its next step. With a bot for a GM, the players judge what fits, and each scene
        allows two tries.
      </p>
    </>
  );
}
