import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MOST, SINGULAR } from "../../adventure/format.ts";
import { clamp } from "../../engine/lists.ts";
import { errorsIn, type Problem } from "../../engine/sheets.ts";
import { capitalised, plural } from "../../engine/words.ts";
import { IconButton } from "../ui/Icon.tsx";
import { ABOUT, useEditing } from "./editing.ts";
import { KINDS, partsOf } from "./edits/parts.ts";
import { withArticle } from "./labels.ts";
import { pageOf } from "./problems.ts";

function Mark({ problems }: { problems: readonly Problem[] }): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <span class="chip" data-tone={errorsIn(problems).length > 0 ? "bad" : "poor"}>
      <span aria-hidden="true">{problems.length}</span>
      <span class="sr-only">, {plural(problems.length, "problem")}</span>
    </span>
  );
}

/** Every part by its kind, with how many problems it has. */
export function Contents({ page }: { page: string }): JSX.Element {
  const { game, script, problems, add, open } = useEditing();
  const list = useRef<HTMLElement>(null);
  // Not `scrollIntoView`, which would move the page too.
  useLayoutEffect(() => {
    const [frame, current] = [list.current, list.current?.querySelector<HTMLElement>('[aria-current="true"]')];
    if (!frame || !current) return;
    const least = current.offsetTop + 3 * current.offsetHeight - frame.clientHeight;
    frame.scrollTop = clamp(frame.scrollTop, least, current.offsetTop);
  }, [page]);
  const pages = problems.map(({ path }) => pageOf(path));
  const entry = (id: string, name: string): JSX.Element => (
    <button type="button" class="entry" aria-current={id === page} onClick={() => open(id)}>
      <bdi class="grow">{name}</bdi>
      <Mark problems={problems.filter((_, at) => pages[at] === id)} />
    </button>
  );

  return (
    <nav ref={list} class="editor-contents" aria-label="Contents">
      {entry(ABOUT, "Name, pitch and notes")}
      {KINDS.filter((kind) => !game.dialect.unused[kind] || script[kind].length > 0).map((kind) => (
        <section key={kind} aria-label={capitalised(kind)}>
          <div class="group-head">
            <h2 class="eyebrow grow">{kind}</h2>
            <IconButton
              icon="plus"
              label={`Add ${withArticle(SINGULAR[kind])}`}
              disabled={script[kind].length >= MOST[kind]}
              onClick={() => add(kind)}
            />
          </div>
          <ul class="plain">
            {partsOf(script, kind).map(({ id, name }) => (
              <li key={id}>{entry(id, name || "(no name)")}</li>
            ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
