import type { Json } from "../../../engine/json.ts";
import type { Buster, Job } from "./schema.ts";

type First = { busters: Omit<Buster, "speedSkill">[]; job: Omit<Job, "sprung"> | null };

/** In version 1 only Sprinting added to speed, and a complication was deleted once it had been used. */
function toSecond(state: Json): Json {
  const first = state as First;
  return {
    ...first,
    busters: first.busters.map((buster) => {
      return { ...buster, speedSkill: buster.skills.find(({ name }) => name === "Sprinting")?.id ?? "" };
    }),
    job: first.job && { ...first.job, sprung: false },
  };
}

export const migrations = { 1: toSecond };
