import { thePlace } from "../../../adventure/running/text.ts";
import { findById } from "../../../engine/lists.ts";
import { PAIR } from "../state/bounds.ts";
import { scoreIn } from "../state/feelings.ts";
import { hauntingCount, houseTotals, presentGhosts } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view/view.ts";
import { beatsDue } from "./arcs.ts";
import { WORDINGS, type Wording } from "./data.ts";
import { dealt } from "./dealing.ts";
import { DECKS } from "./decks.ts";
import { writtenOf } from "./people.ts";
import { atHome } from "./roles.ts";
import { isUnturned, lifeOf, next, suited, turnOf, worded } from "./telling.ts";

export function isUnset({ text, told }: View["scene"]): boolean {
  return !text && !told;
}

/**
 * Every ghost has a turn in a scene, and a scene has at least three. With written scenes `toCome`, it is cut shorter as
 * the Joy that is still wanted runs out, so that the house is not happy before its story has been told.
 */
export function sceneIsOver(view: View, toCome: number): boolean {
  const { joy, outOf } = houseTotals(view.residents);
  const spare = toCome > 0 ? Math.ceil((outOf - joy - 3) / toCome) : Number.POSITIVE_INFINITY;
  const lasts = Math.min(spare, Math.max(3, presentGhosts(view).length));
  return isUnset(view.scene) || hauntingCount(view) - view.scene.began >= lasts;
}

export function timeWords(view: View, later = 0): string {
  return `${dealt(view, "time", WORDINGS.times, (view.tally.scene ?? 0) + later)}.`;
}

/** The scene that is due, in this room. `later` gives one of those that would follow it. */
export function sceneWords(view: View, room = view.story?.here, later = 0): string {
  const { residents, backstage } = view;
  const turn = (view.tally.scene ?? 0) + later;
  // The usual lines wander all over the house, which only a house with no rooms of its own allows.
  const rooms = backstage?.script?.places ?? [];
  const place = rooms.length > 1 ? findById(rooms, room) : undefined;
  const sad = residents.filter(({ joy }) => joy < PAIR);
  const owners = place ? atHome(view, sad, room) : [];
  // An author's story opens on its first person, and says for itself when it is.
  const opensStory = hauntingCount(view) === 0 && backstage?.script?.scenes[0] !== undefined;
  const leads = [owners, sad].find(({ length }) => length > 0) ?? residents;
  const lead = dealt(view, "lead", opensStory ? leads.slice(0, 1) : leads, turn);
  const deal = (topic: string, lines: readonly Wording[]): string => suited(dealt(view, topic, lines, turn), lead);
  const others = residents.filter((other) => other !== lead);
  const other = others.length > 0 ? dealt(view, "other", others, turn) : undefined;
  const { fear, outOf } = houseTotals(residents);
  const parts = opensStory ? [] : [timeWords(view, later)];
  if (other && !place && outOf - fear <= residents.length) parts.push(deal("vigil", WORDINGS.vigils));
  else if (other && !isUnturned(view, lead))
    parts.push(deal("gathering", WORDINGS[place ? "roomsLater" : "gatherings"]));
  else {
    const hasHabits =
      !place || ((opensStory || owners.includes(lead)) && writtenOf(backstage?.script, lead)?.habits.length);
    const visit = Math.floor(turn / (place ? rooms.length : residents.length));
    parts.push(hasHabits ? dealt(view, lead.id, lifeOf(view, lead).habits, visit) : deal("room", WORDINGS.rooms));
    if (other) parts.push(deal("company", WORDINGS.company));
  }
  return worded(view, parts.join(" "), lead, { other: other?.name, ...(place && { place: thePlace(place.name) }) });
}

export function hasTurned(resident: Resident): boolean {
  return resident.joy > resident.toldJoy || scoreIn(resident, "courage") > resident.toldCourage;
}

/** What has come of a Resident's reaching new Joy or Courage. */
export function turningWords(view: View, resident: Resident): string {
  const { joy, toldJoy, toldCourage } = resident;
  const parts = beatsDue(lifeOf(view, resident).arc, resident);
  if (joy > toldJoy && parts.length === 0) parts.push(next(view, "stirring", WORDINGS.stirrings, resident));
  const courage = scoreIn(resident, "courage");
  const braveries = courage > toldCourage && WORDINGS.braveries[courage - 1];
  if (braveries) parts.push(next(view, `bravery-${courage}`, braveries, resident));
  return worded(view, parts.join(" "), resident);
}

/** For a house whose adventure has none, or that has no adventure. */
export function epilogueWords(view: View, later = 0): string {
  const lines = DECKS.pools[view.phase === "exorcised" ? "exorcised" : "passed-on"];
  return worded(view, dealt(view, "after", lines, (view.tally.house ?? 0) + later), undefined);
}

export function memoryWords(view: View, seat: string): string {
  return dealt(view, "memory", WORDINGS.memories, turnOf(view, findById(view.ghosts, seat), view.ghosts));
}
