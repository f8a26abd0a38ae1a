import { fillTemplate } from "../../../engine/kit/narration.ts";
import { best } from "../../../engine/lists.ts";
import { LENGTHS, PAIR } from "../state/bounds.ts";
import { scoreIn } from "../state/feelings.ts";
import { hauntingCount, houseTotals, presentGhosts } from "../state/house.ts";
import type { Resident } from "../state/schema.ts";
import type { View } from "../view.ts";
import { BRAVERIES, STIRRINGS } from "./deeds.ts";
import { AFTER_EXORCISM, AFTER_PASSING, MEMORIES } from "./farewells.ts";
import { COMPANY, GATHERINGS, TIMES, VIGILS } from "./places.ts";
import { dealt, isUnturned, lifeOf } from "./telling.ts";

/** The Joy at which a life's arc begins. */
const ARC_FROM = 3;

/** Every ghost has a turn in a scene, and a scene has at least three. */
function sceneLength(view: View): number {
  return Math.max(3, presentGhosts(view).length);
}

export function sceneIsOver(view: View): boolean {
  return view.scene.text === "" || hauntingCount(view) - view.scene.began >= sceneLength(view);
}

/** The scene that is due. `later` gives one of those that would follow it. */
export function sceneWords(view: View, later = 0): string {
  const { residents } = view;
  const turn = Math.floor(hauntingCount(view) / sceneLength(view)) + later;
  const sad = residents.filter(({ joy }) => joy < PAIR);
  const lead = dealt(view, "lead", sad.length > 0 ? sad : residents, turn);
  const others = residents.filter((other) => other !== lead);
  const other = others.length > 0 ? dealt(view, "other", others, turn) : undefined;
  const { fear, outOf } = houseTotals(residents);
  const parts = [`${dealt(view, "time", TIMES, turn)}.`];
  if (other && outOf - fear <= residents.length) parts.push(dealt(view, "vigil", VIGILS, turn));
  else if (other && !isUnturned(lead)) parts.push(dealt(view, "gathering", GATHERINGS, turn));
  else {
    parts.push(dealt(view, lead.id, lifeOf(lead).scenes, Math.floor(turn / residents.length)));
    if (other) parts.push(dealt(view, "company", COMPANY, turn));
  }
  return fillTemplate(parts.join(" "), { name: lead.name, other: other?.name });
}

export function hasTurned(resident: Resident): boolean {
  return resident.joy > resident.toldJoy || scoreIn(resident, "courage") > resident.toldCourage;
}

function joyBeats(view: View, resident: Resident): string[] {
  const { id, joy, toldJoy } = resident;
  if (joy <= toldJoy) return [];
  if (joy < ARC_FROM) return [dealt(view, "stirring", STIRRINGS, view.residents.indexOf(resident) * 2 + joy)];
  return dealt(view, id, lifeOf(resident).arcs).slice(Math.max(0, toldJoy + 1 - ARC_FROM), joy + 1 - ARC_FROM);
}

/** What has come of a Resident's reaching new Joy or Courage. */
export function turningWords(view: View, resident: Resident): string {
  const parts = joyBeats(view, resident);
  const courage = scoreIn(resident, "courage");
  if (courage > resident.toldCourage) {
    parts.push(dealt(view, "bravery", BRAVERIES[courage - 1] as readonly string[], view.residents.indexOf(resident)));
  }
  return fillTemplate(parts.join(" "), { name: resident.name }).slice(0, LENGTHS.story);
}

export function epilogueWords(view: View, later = 0): string {
  const { residents } = view;
  const happiest = best(residents, ({ joy }) => joy);
  const saddest = best(
    residents.filter((other) => other !== happiest),
    ({ joy }) => -joy,
  );
  const template = dealt(view, "after", view.phase === "exorcised" ? AFTER_EXORCISM : AFTER_PASSING, later);
  return fillTemplate(template, { name: happiest?.name, other: saddest?.name ?? "The landlord" });
}

export function memoryWords(view: View, seat: string): string {
  const place = view.ghosts.findIndex(({ id }) => id === seat);
  return dealt(view, "memory", MEMORIES, place);
}
