import { Fragment, type JSX } from "preact";
import type { Origin } from "../../engine/notes.ts";
import type { GameUi } from "../ui/game-ui.ts";
import { ORIGINS, OriginTag } from "../ui/Origin.tsx";

/** How to play, every rule with its origin, and the credit. */
export function Rules({ ui: { rules: game, HowToPlay } }: { ui: GameUi }): JSX.Element {
  const notes = Object.values(game.rules);
  const { author, url, terms } = game.credit;
  return (
    <div class="prose reading">
      {HowToPlay && <HowToPlay />}
      <h3>Every rule, and whose it is</h3>
      <ul class="plain">
        {(Object.keys(ORIGINS) as Origin[]).map((origin) => (
          <li key={origin}>
            <OriginTag origin={origin} /> {ORIGINS[origin]}
          </li>
        ))}
      </ul>
      <div>
        {[...new Set(notes.map(({ topic }) => topic))].map((topic) => (
          <details class="more" key={topic}>
            <summary>{topic}</summary>
            <dl class="rule-list">
              {notes
                .filter((note) => note.topic === topic)
                .map(({ title, origin, text }) => (
                  <Fragment key={title}>
                    <dt>
                      {title} <OriginTag origin={origin} />
                    </dt>
                    <dd>{text}</dd>
                  </Fragment>
                ))}
            </dl>
          </details>
        ))}
      </div>
      <h3>Credit</h3>
      <p>
        <cite>{game.title}</cite> is by{" "}
        <a href={url} target="_blank" rel="noreferrer">
          {author}
        </a>
        . {terms} This table is unofficial, and tells the rules in its own words.
      </p>
    </div>
  );
}
