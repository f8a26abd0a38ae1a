import { thePlace } from "../../../adventure/running/text.ts";
import { whyBlocked } from "../../../engine/action.ts";
import { seatOf } from "../../../engine/kit/seats.ts";
import { findById } from "../../../engine/lists.ts";
import { powerUp } from "../actions/fight/stream.ts";
import { engage, pass } from "../actions/fight/turn-actions.ts";
import { go, interview, pointOut, search, witnesses } from "../actions/site/legwork.ts";
import { layToRest, restable, sourced, stopSource } from "../actions/site/peace.ts";
import type { Buster } from "../state/characters.ts";
import { atLarge } from "../state/ghosts.ts";
import { isLull } from "../state/job.ts";
import { sightingOf } from "../state/lookups.ts";
import { waysFrom } from "../state/map.ts";
import { nameOf } from "../state/names.ts";
import type { Step } from "./step.ts";
import type { View } from "./view.ts";

function* goTo(view: View, room: string | undefined, why: string): Generator<Step> {
  if (room) yield { action: go, input: { room, together: true }, label: `Go to ${thePlace(nameOf(view, room))}`, why };
}

function* faceToFace(view: View, buster: Buster): Generator<Step> {
  for (const { id } of restable(view, buster))
    yield { action: layToRest, input: { ghost: id }, why: "You know what it wants. No shot need be fired." };
  for (const { id } of view.glimpses.filter(({ id }) => sightingOf(view, id)?.room !== buster.room))
    yield { action: pointOut, input: { ghost: id }, why: "The others cannot see it." };
  if (!atLarge(view).some(({ room }) => room === buster.room)) return;
  yield { action: powerUp, why: "Switch your pack on now, or it will cost you a go in the fight." };
  yield { action: engage, why: "One of you catches it in a stream, and another throws a trap." };
}

function* lookAround(view: View, buster: Buster): Generator<Step> {
  for (const { id, name } of witnesses(view, buster).filter(({ questioned }) => !questioned))
    yield {
      action: interview,
      input: { person: id },
      label: `Question ${name}`,
      why: "People know more than they say.",
    };
  if (findById(view.rooms, buster.room)?.searched === false)
    yield { action: search, why: "A clue may tell you what the ghost wants." };
}

function* moveOn(view: View, buster: Buster, takeStock: Step["action"]): Generator<Step> {
  const ways = [...waysFrom(view, buster.room).keys()];
  const isLair = (room: string | null): boolean => atLarge(view).some((ghost) => ghost.room === room);
  const isNew = (room: string): boolean => !findById(view.rooms, room) && !isLair(room);
  const isHinted = (room: string): boolean => room === view.story?.hint;
  yield* goTo(view, ways.find(isHinted), "It may be worth a look.");
  yield* goTo(view, ways.find(isNew), "That is this room done. There is more to see.");
  const wait = { action: pass, label: "Wait, and listen" };
  if (isLair(buster.room)) {
    yield { ...wait, why: "Give it a chance to show itself." };
  }
  yield* goTo(view, ways.find(isLair), "That is where the ghost is.");
  if (view.story?.automatic && !view.story.exhausted)
    yield { action: takeStock, why: "Think over what you have left undone." };
  yield { ...wait, why: "Or try a room again, or your instruments." };
}

function* stepsFor(view: View, buster: Buster, takeStock: Step["action"]): Generator<Step> {
  for (const { id, source } of sourced(view))
    yield { action: stopSource, input: { ghost: id }, why: `It will keep coming until you see to ${source}.` };
  if (isLull(view)) return;
  yield* faceToFace(view, buster);
  yield* lookAround(view, buster);
  yield* moveOn(view, buster, takeStock);
}

/** Outside a fight: kindness before force, and each room's clues before the next room. */
export function legworkStep(view: View, buster: Buster, takeStock: Step["action"]): Step | undefined {
  const seen = { view, seat: seatOf(buster), about: undefined };
  if (view.story?.scene || view.story?.asked.some(({ members }) => members.includes(buster.id))) return undefined;
  for (const step of stepsFor(view, buster, takeStock)) if (!whyBlocked(step.action, seen)) return step;
  return undefined;
}
