import type { JSX } from "preact";
import type { Offers } from "../../../engine/game.ts";

const MARKS = { printed: "", ruling: " *", "stand-in": " †" };

/** A game's core rules on one page. */
export function RulesSummary({ game }: { game: Offers }): JSX.Element {
  const notes = Object.values(game.rules).filter(({ core }) => core);
  return (
    <div class="rules-summary">
      <header>
        <h2>{game.title}</h2>
        <p>{game.blurb}</p>
      </header>
      <div class="rules-columns">
        {[...new Set(notes.map(({ topic }) => topic))].map((topic) => (
          <section key={topic}>
            <h3>{topic}</h3>
            {notes
              .filter((note) => note.topic === topic)
              .map(({ title, origin, text }) => (
                <p key={title}>
                  <b>
                    {title}
                    {MARKS[origin]}.
                  </b>{" "}
                  {text}
                </p>
              ))}
          </section>
        ))}
      </div>
      <small>
        {notes.some(({ origin }) => origin === "ruling") && "* Our reading, where the author's text is unclear. "}
        {notes.some(({ origin }) => origin === "stand-in") && "† Our invention, where the author's text has nothing."}
      </small>
    </div>
  );
}
