/** A run of text, and the term that it spells if it is one. */
export interface Piece {
  text: string;
  term?: string;
}

/** Cuts a text at the first use of each term, as a whole word or its plural. The longest term wins. */
export function termFinder(terms: readonly string[]): (text: string) => Piece[] {
  const spelt = terms.toSorted((a, b) => b.length - a.length).map((term) => term.replace(/[$(-+.?[-^{-}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${spelt.join("|")})(?:e?s)?(?![\\p{L}\\d])`, "gu");
  return (text) => {
    const pieces: Piece[] = [];
    let from = 0;
    for (const { 0: found, 1: term, index } of text.matchAll(pattern)) {
      if (!term || pieces.some((piece) => piece.term === term)) continue;
      pieces.push({ text: text.slice(from, index) }, { text: found, term });
      from = index + found.length;
    }
    return [...pieces, { text: text.slice(from) }];
  };
}
