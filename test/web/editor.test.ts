import { describe, expect, test } from "vitest";
import { bookOf, scriptOf } from "../../src/adventure/book.ts";
import { checkAdventure } from "../../src/adventure/file/check.ts";
import { openAdventure } from "../../src/adventure/file/open.ts";
import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { writeAdventure } from "../../src/adventure/file/save.ts";
import { referencesTo, withName } from "../../src/adventure/references.ts";
import { seededDie } from "../../src/dice/die.ts";
import { valueAt } from "../../src/engine/changes.ts";
import { clone } from "../../src/engine/json.ts";
import { errorsIn } from "../../src/engine/sheets.ts";
import { doorsAt, withDoor, withPlaceOn } from "../../src/web/editor/edits/doors.ts";
import { edited, redo, undo } from "../../src/web/editor/edits/history.ts";
import { mergeScripts, scriptAfter } from "../../src/web/editor/edits/merging.ts";
import {
  adventureOf,
  KINDS,
  withCopy,
  withField,
  withNewPart,
  withoutPart,
  withPartAt,
} from "../../src/web/editor/edits/parts.ts";
import { arbitraryAdventure } from "../adventure/arbitrary.ts";
import { STORY_GAMES, seeds } from "../adventure/games.ts";
import { HOTEL, game as manor } from "../games/manor/game.ts";

const hotelWith = (more = {}) => scriptOf(readBuiltIn(manor.dialect, { ...HOTEL, ...more }));
const hotel = hotelWith();
const BAR = { kind: "places", id: "place-2" };
const partsIn = (script) => KINDS.flatMap((kind) => script[kind].map(({ id }) => ({ kind, id })));
const renamed = (game, script, part, name) => withName(script, part, name, referencesTo(game, script, part));

describe.each(STORY_GAMES)("in %s", (_, game) => {
  const scripts = seeds(4).map((seed) => scriptOf(arbitraryAdventure(game, seededDie(seed))));

  test("renaming every part leaves no name that leads nowhere", () => {
    for (const script of scripts) {
      const next = partsIn(script).reduce((now, part) => renamed(game, now, part, `Renamed ${part.id}`), script);
      expect(errorsIn(checkAdventure(game, adventureOf(next)).problems)).toEqual([]);
    }
  });

  test("removing and moving parts can be undone and redone, step by step, from what is stored", () => {
    for (const script of scripts) {
      let history = { script, done: [], undone: [] };
      const versions = partsIn(script).map((part, at) => {
        const before = history.script;
        const next =
          at % 3 === 1 ? withField(withPartAt(before, part, 0), part, "notes", "Moved") : withoutPart(before, part);
        history = JSON.parse(JSON.stringify(edited(history, next, at * 10_000)));
        return { before, after: next };
      });
      const kept = versions.slice(-history.done.length);
      for (const { before } of kept.toReversed()) {
        history = undo(history);
        expect(history.script).toEqual(before);
      }
      for (const { after } of kept) {
        history = redo(history);
        expect(history.script).toEqual(after);
      }
    }
  });

  test("a new part of any kind has the shape that the game asks for", () => {
    for (const kind of KINDS.filter((one) => !game.dialect.unused[one])) {
      const blank = scriptOf(readBuiltIn(game.dialect, { name: "Blank" }));
      const adventure = adventureOf(withNewPart(game.dialect, blank, { kind, id: "new" }, { name: "New" }));
      expect(readBuiltIn(game.dialect, adventure)).toEqual(adventure);
    }
  });
});

describe("a name", () => {
  test("is followed whatever its letter case, and prose is left alone", () => {
    const script = hotelWith({
      pitch: "Bar",
      people: [
        { name: "Mrs. Voss", at: "the-bar" },
        { name: "Jo", at: "BAR" },
      ],
    });
    const next = renamed(manor, script, BAR, "Saloon ");
    expect([next.pitch, ...next.people.map(({ at }) => at)]).toEqual(["Bar", "the-bar", "Saloon"]);
  });

  test("that two parts have is the first one's", () => {
    const twins = withField(withCopy(hotel, BAR, "twin"), { kind: "places", id: "twin" }, "name", "Bar");
    expect(referencesTo(manor, twins, { kind: "places", id: "twin" })).toEqual([]);
    expect(referencesTo(manor, twins, BAR).map((path) => valueAt(twins, path))).toEqual(["Bar", "Bar"]);
  });
});

describe("a door", () => {
  test("that both sides list is one, and is changed or removed as one", () => {
    const script = hotelWith({
      places: [
        { name: "A", doors: ["B"] },
        { name: "B", doors: [{ to: "a", locked: true }] },
      ],
    });
    expect(doorsAt(script, script.places[0])).toEqual([{ to: "B", at: 0, locked: true, secret: false }]);
    const doors = (door) => withDoor(script, "place-1", "B", door).places.map((place) => place.doors);
    expect(doors({ locked: false })).toEqual([["B"], []]);
    expect(doors(undefined)).toEqual([[], []]);
  });

  test("goes with its place", () => {
    expect(withoutPart(hotel, BAR).places[0].doors).toEqual(["Stairs"]);
  });
});

test("a place that is put on another changes squares with it, and no other moves", () => {
  const squares = (script) => script.places.map((place) => bookOf(script).squareOf(place));
  const [first, second, ...rest] = squares(hotel);
  expect(squares(withPlaceOn(hotel, "place-1", second))).toEqual([second, first, ...rest]);
});

test("a burst of typing is one step of undo, but a removal is always its own", () => {
  const type = (history, text, at, told) => edited(history, withField(history.script, BAR, "text", text), at, told);
  const typed = type(type({ script: clone(hotel), done: [], undone: [] }, "A", 0), "Ab", 100);
  const removed = type(typed, undefined, 200, "Removed it.");
  expect(undo(removed).script.places[1].text).toBe("Ab");
  expect(undo(undo(removed)).script).toEqual(hotel);
});

test("wordings whose conditions are unfinished come back from a file as they were, with a problem at each", async () => {
  const pitch = [{ text: "Rain.", when: [{ found: "" }, { met: "" }] }, "Sun."];
  const { draft, problems } = await openAdventure(writeAdventure(manor, { ...adventureOf(hotel), pitch }), manor);
  expect(draft.pitch).toEqual(pitch);
  expect(errorsIn(problems).map(({ path }) => path)).toEqual(["pitch.0.when.0.found", "pitch.0.when.1.met"]);
});

test("one device's move and another's renaming and addition are all kept, in order", () => {
  const LOBBY = { kind: "places", id: "place-1" };
  const mine = withField(withPartAt(hotel, BAR, 0), LOBBY, "notes", "Mine.");
  const saved = withNewPart(
    manor.dialect,
    renamed(manor, hotel, LOBBY, "Foyer"),
    { kind: "places", id: "x" },
    { name: "Roof" },
  );
  const { result, conflicts } = mergeScripts(hotel, mine, scriptAfter(hotel, adventureOf(saved)));
  expect(conflicts).toEqual([]);
  expect(result.places.map(({ name }) => name)).toEqual(["Bar", "Foyer", "Stairs", "Cellar", "Room 13", "Roof"]);
  expect([result.places[1].notes, result.people[0].at]).toEqual(["Mine.", "Foyer"]);
});
