import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { addTo } from "../state/bounds.ts";
import type { Ghost } from "../state/characters.ts";
import { lightLeft, lightsFor } from "../state/gear.ts";
import { onSite } from "../state/job.ts";
import { nameOf } from "../state/names.ts";
import type { State } from "../state/schema.ts";
import { countDown, endEffects } from "./effects.ts";

export const HOUR = 60;
export const WEEK = 7 * 24 * HOUR;

function age(ghost: Ghost, minutes: number): void {
  const overdue = minutes - ghost.surplusFor;
  const faded = overdue < 0 ? 0 : 1 + Math.floor(overdue / HOUR);
  ghost.surplus = Math.max(0, ghost.surplus - faded);
  ghost.surplusFor = ghost.surplus > 0 ? faded * HOUR - overdue : 0;
  ghost.fullFor = Math.max(0, ghost.fullFor - minutes);
  ghost.drainedFor = Math.max(0, ghost.drainedFor - minutes);
  if (ghost.drainedFor === 0) ghost.drained = 0;
}

/** One light burns in each dark room that has a buster in it. When it dies, the next takes over. */
function burnLights(play: Play<State>, minutes: number): void {
  const { state } = play;
  for (const room of state.rooms) {
    if (!room.dark || !state.busters.some((one) => one.room === room.id)) continue;
    let left = minutes;
    for (const light of lightsFor(state, room.id)) {
      const burned = Math.min(left, Math.ceil(lightLeft(light)));
      addTo(light, "drain", burned);
      left -= burned;
      if (lightLeft(light) <= 0)
        play.say(ALL, () => `${nameOf(state, light.id)} gives no more light.`, { rule: "darkness" });
    }
  }
}

export function passTime(play: Play<State>, minutes: number): void {
  const { job, hidden } = play.state;
  if (job) addTo(job, "minutes", minutes);
  if (onSite(play.state)) burnLights(play, minutes);
  endEffects(play, ({ unit }) => unit === "rounds" || unit === "turns");
  countDown(play, "minutes", minutes);
  for (const ghost of hidden.ghosts) age(ghost, minutes);
}
