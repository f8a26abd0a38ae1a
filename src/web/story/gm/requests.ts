import { DELIVERIES, type Delivery, waitingForGm } from "../../../adventure/actions/gm.ts";
import type { AnyPart } from "../../../adventure/book.ts";
import { isAvailable } from "../../../adventure/running/conditions.ts";
import { textOf } from "../../../adventure/running/cues.ts";
import { thePlace } from "../../../adventure/running/text.ts";
import type { Running } from "../../../adventure/state.ts";
import { findById, namesOf } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import type { ScriptTable } from "./use-script.ts";

/** Something that waits for the GM, with the parts whose texts go with it. */
export interface Request {
  key: string;
  label: string;
  title: string;
  parts: AnyPart[];
  /** The names of the foes, not yet met, whose place it leads to. */
  foes?: string[];
  answers: Partial<Record<Delivery, string>>;
  /** What `deliver` takes. An arrival has none: it has happened, and only its words are left to tell. */
  input?: { item: string; to?: string };
}

function moveRequest({ table, story, book, party, progress }: ScriptTable, item: string, label: string): Request {
  const { place: to = "", members = [] } = findById(story.asked, item) ?? {};
  const along = party.filter(({ id, seat }) => seat !== item && members.includes(id));
  const company = along.length > 0 ? `, with ${listed(namesOf(along))}` : party.length > 1 ? ", alone" : "";
  const title = `${table.nameOf(item)} asks to go to ${thePlace(book.any(to)?.part.name ?? "")}${company}`;
  const state = { ...table.view, ...table.view.backstage } as Running;
  const strangers = book.peopleAt(to).filter((one) => !findById(story.people, one.id) && isAvailable(state, one));
  const news = [...(findById(story.places, to)?.visited ? [] : [to]), ...strangers.map(({ id }) => id)];
  const parts = news.flatMap((id) => book.any(id) ?? []);
  const foes = book.script.foes.filter((foe) => book.placeOf(foe) === to && !progress.faced.includes(foe.id));
  const letGo = parts.some(textOf) ? DELIVERIES : { show: "Let them go" };
  return {
    key: `${item} ${to}`,
    label,
    title,
    parts,
    foes: namesOf(foes),
    answers: { ...letGo, skip: "Hold them back" },
    input: { item, to },
  };
}

/** Moves, finds and scenes, unless they go through by themselves. */
export function waitingRequests(at: ScriptTable): Request[] {
  const { table, story, book, progress } = at;
  return (story.automatic ? [] : waitingForGm(table.view)).map(({ value: item, label }) => {
    const named = book.any(item);
    if (!named) return moveRequest(at, item, label);
    const finder = findById(progress.finds, item)?.seat;
    const title = finder ? `${table.nameOf(finder)} finds: ${label}` : `A scene is due: ${label}`;
    return { key: item, label, title, parts: [named], answers: DELIVERIES, input: { item } };
  });
}

/** Where the party has come without asking, as at the start, while its words have been neither shown nor `read` aloud. */
export function arrivals({ story, book, progress }: ScriptTable, read: readonly string[]): Request[] {
  return progress.occupied.flatMap((key) => {
    const known = findById(story.places, key);
    if (!known) return [];
    const silent = story.people.filter(({ at, said }) => at === key && !said);
    const parts = [...(known.text || known.picture ? [] : [known]), ...silent]
      .flatMap(({ id }) => (read.includes(id) ? [] : (book.any(id) ?? [])))
      .filter((named) => textOf(named) || (named.kind === "places" && named.part.picture));
    const answers = { show: "Show the players", aloud: "I have read it aloud" };
    return parts.length > 0 ? { key, label: known.name, title: `To tell: ${known.name}`, parts, answers } : [];
  });
}
