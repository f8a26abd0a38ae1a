import { type GhostFile, ghostFileSchema } from "../../sheets/ghost-file.ts";

/** A sample for forms. The ready-made ghosts stay out of the rules, so that no player's page loads their secrets. */
export function plainGhost(powers = ["Scare", "Possession", "Binding", "Conceal", "Telekinesis"]): GhostFile {
  return ghostFileSchema.parse({ name: "Somebody Late", class: "III", power: 6, powers });
}
