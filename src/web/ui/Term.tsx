import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { capitalised } from "../../engine/words.ts";
import { Dialog } from "./Dialog.tsx";
import type { GameUi } from "./game-ui.ts";
import { useLoaded, useSettled, Waiting } from "./loading.tsx";
import { type Piece, termFinder } from "./term-finder.ts";

const ExplainContext = createContext<((term: string) => void) | undefined>(undefined);
const FinderContext = createContext<((text: string) => Piece[]) | undefined>(undefined);

/** A term of art, which opens its meaning. It cannot stand inside a button or a label. Away from a table it is plain text. */
export function Term({ of, children = of }: { of: string; children?: ComponentChildren }): JSX.Element {
  const explain = useContext(ExplainContext);
  if (!explain) return <>{children}</>;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it has no address, and as a button it would pass for the move of the same name.
    <button type="button" role="link" class="term" onClick={() => explain(of)}>
      {children}
    </button>
  );
}

/** Text in which each of the game's terms can be tapped, where it first stands. */
export function Marked({ text }: { text: string }): JSX.Element {
  const pieces = useContext(FinderContext)?.(text) ?? [{ text }];
  return <>{pieces.map(({ text, term }) => (term ? <Term of={term}>{text}</Term> : text))}</>;
}

export function TermsProvider({ load, children }: { load: GameUi["terms"]; children: ComponentChildren }): JSX.Element {
  const [asked, setAsked] = useState<string>();
  const wanted = useSettled() || asked !== undefined;
  const { value: terms, error } = useLoaded(async () => (wanted ? (await load?.())?.terms : undefined), wanted);
  const find = useMemo(() => terms && termFinder(Object.keys(terms)), [terms]);
  return (
    <ExplainContext.Provider value={load && setAsked}>
      <FinderContext.Provider value={find}>
        {children}
        {asked !== undefined && (
          <Dialog light title={capitalised(asked)} onClose={() => setAsked(undefined)}>
            {terms ? <p class="meaning">{terms[asked]}</p> : <Waiting error={error} />}
          </Dialog>
        )}
      </FinderContext.Provider>
    </ExplainContext.Provider>
  );
}
