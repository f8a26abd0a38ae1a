import { narrate } from "../../engine/kit/narration.ts";
import { addOnce, findById } from "../../engine/lists.ts";
import type { Play } from "../../engine/rule.ts";
import { ALL, GM } from "../../engine/seat.ts";
import { bookOf } from "../book.ts";
import type { Dialect } from "../dialect.ts";
import type { Scripted } from "../format.ts";
import type { KnownPlace, Running } from "../state.ts";
import { compose, thePlace } from "./text.ts";

type Place = Scripted<"places">;

function learnOf(dialect: Dialect, play: Play<Running>, place: Place): KnownPlace {
  const { story, script } = play.state;
  const before = findById(story.places, place.id);
  if (before) return before;
  const { id, name } = place;
  const { x, y } = bookOf(script).squareOf(place);
  const known = { id, name, x, y, visited: false, locked: false, doors: [], barred: [], text: "" };
  story.places.push(known);
  dialect.learnPlace?.(play, place);
  return known;
}

/** Brings the players' map up to date: where they have been, and the doors that they can see from there. */
export function chart(dialect: Dialect, play: Play<Running>): void {
  const { story, script, progress } = play.state;
  const { revealed, unlocked } = progress;
  const book = bookOf(script);
  const isHidden = ({ id, secret }: Place): boolean =>
    !!secret && !revealed.includes(id) && !findById(story.places, id);
  story.mapped = book.ways.size > 0;
  if (!story.mapped && dialect.travel !== "led") {
    for (const place of script.places) if (!isHidden(place)) learnOf(dialect, play, place);
  }
  for (const known of story.places) {
    const { id, visited } = known;
    known.locked = !visited && !!book.get("places", id)?.locked && !unlocked.includes(id);
    known.doors = [];
    known.barred = [];
    for (const { to, secret, locked } of visited ? (book.ways.get(id) ?? []) : []) {
      const far = book.get("places", to);
      if (!far || isHidden(far) || (secret && !revealed.includes(to) && !revealed.includes(id))) continue;
      learnOf(dialect, play, far);
      known.doors.push(to);
      if (locked && !unlocked.includes(to) && !unlocked.includes(id)) known.barred.push(to);
    }
  }
}

/** Gives the players a place's text and picture, and returns the text. */
export function describePlace(dialect: Dialect, { state }: Play<Running>, known: KnownPlace): string {
  const place = bookOf(state.script).get("places", known.id);
  known.text = compose(dialect, state, place?.text);
  known.picture = place?.picture;
  return known.text;
}

/** The first time that anybody comes there. Unless it is `shown`, its text is left for the GM to read aloud. */
export function visit(dialect: Dialect, play: Play<Running>, place: Place, shown: boolean): void {
  const known = learnOf(dialect, play, place);
  known.visited = true;
  chart(dialect, play);
  const text = shown ? describePlace(dialect, play, known) : "";
  if (dialect.tellPlace) dialect.tellPlace(play, place, text);
  else {
    if (place.name !== play.state.story.title) play.say(ALL, place.name, { voice: "scene", by: GM });
    narrate(play, text, GM);
  }
}

/** Puts a place on the map, with its secret doors. */
export function revealPlace(dialect: Dialect, play: Play<Running>, place: Place): void {
  if (!addOnce(play.state.progress.revealed, place.id)) return;
  const isNew = !findById(play.state.story.places, place.id);
  learnOf(dialect, play, place);
  chart(dialect, play);
  if (isNew) play.say(ALL, `You know of ${thePlace(place.name)} now.`, { rule: "story-map" });
}

export function unlock(dialect: Dialect, play: Play<Running>, place: Place): void {
  if (!addOnce(play.state.progress.unlocked, place.id)) return;
  chart(dialect, play);
  if (findById(play.state.story.places, place.id)) {
    play.say(ALL, `The way to ${thePlace(place.name)} is open.`, { rule: "story-map" });
  }
}

/** Takes these members there or, with none named, the whole party. They arrive as the story carries on. */
export function moveTo(dialect: Dialect, play: Play<Running>, place: string, members?: readonly string[]): void {
  play.state.story.here = place;
  dialect.move?.(play, place, members ?? dialect.party(play.state).map(({ id }) => id));
}

/** The places that somebody of the party is in. */
export function occupiedPlaces(dialect: Dialect, state: Running): string[] {
  const places = dialect.travel === "apart" ? dialect.party(state).flatMap(({ place }) => place ?? []) : [];
  return places.length > 0 ? [...new Set(places)] : [state.story.here];
}
