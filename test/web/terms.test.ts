import { expect, test } from "vitest";
import { termFinder } from "../../src/web/ui/term-finder.ts";

const marked = (terms: string[], text: string) =>
  termFinder(terms)(text)
    .map((piece) => (piece.term ? `[${piece.text}|${piece.term}]` : piece.text))
    .join("");

test("a term is marked once, as a whole word or its plural, and the longest wins", () => {
  expect(marked(["Will", "Id", "Will Pool", "chimera"], "Ida will spend Will Pool, Will and Will on chimeras.")).toBe(
    "Ida will spend [Will Pool|Will Pool], [Will|Will] and Will on [chimeras|chimera].",
  );
});

test("a term may hold any mark, and there may be none", () => {
  expect(marked(["P.K.E. (x+1)", "stand-in"], "PxKxEx, P.K.E. (x+1), stand-in")).toBe(
    "PxKxEx, [P.K.E. (x+1)|P.K.E. (x+1)], [stand-in|stand-in]",
  );
  expect(marked([], "Nothing, at all.")).toBe("Nothing, at all.");
});
