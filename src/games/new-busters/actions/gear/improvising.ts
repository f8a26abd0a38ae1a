import { choicesFrom } from "../../../../engine/fields.ts";
import { nameField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyNone } from "../../../../engine/kit/reasons.ts";
import { byId } from "../../../../engine/lists.ts";
import { matchName } from "../../../../engine/names.ts";
import { keysOf } from "../../../../engine/records.ts";
import { ALL } from "../../../../engine/seat.ts";
import { ARMOR, EQUIPMENT, GOODS } from "../../catalogue/gear.ts";
import { WEAPONS } from "../../catalogue/skills.ts";
import { takenName } from "../../sheets/additions.ts";
import type { Buster, Gear } from "../../state/characters.ts";
import { gearOf, works } from "../../state/gear.ts";
import type { PublicState } from "../../state/schema.ts";
import { busterAction } from "../buster-action.ts";
import { endGo } from "../fight/flow.ts";
import { whyNotNow } from "../gates.ts";

const handy = (table: PublicState, buster: Buster): Gear[] =>
  buster.gear.filter((gear) => gear.quirks.includes("Just what I need") && !gear.improvised && works(table, gear));

const A_TOOL = "A tool for one purpose";
const DEAREST_RIGGED = 3;

function riggable(): string[] {
  const small = Object.entries(EQUIPMENT).filter(([name, { cost }]) => cost <= DEAREST_RIGGED && name !== ARMOR);
  return [...small, ...Object.entries(GOODS).filter(([, { monthly }]) => !monthly)].map(([name]) => name);
}

export const improvise = busterAction<{ gear: string; like: string; into?: string }>({
  id: "improvise",
  label: "Just what I need",
  hint: "What you rig lasts until the job is over.",
  rule: "just-what-i-need",
  blocked: (view, buster) =>
    whyNotNow(view, buster, "site") ?? whyNone(handy(view, buster), "You have nothing left to convert."),
  form: (view, buster) => ({
    gear: pickAmong("Convert", handy(view, buster)),
    like: pickField("To work as", choicesFrom([A_TOOL, ...riggable()])),
    into({ like }) {
      const hint = "Choose it as your gear in a test, for 2 more dice.";
      return like === A_TOOL ? nameField("The tool", { hint }) : undefined;
    },
  }),
  objection(view, _, { into }) {
    const taken = into && (takenName(view, into) ?? matchName(into, keysOf(WEAPONS)));
    return taken ? `A tool needs a name of its own, and "${taken}" is in a catalogue.` : undefined;
  },
  *run(play, buster, { gear: id, like, into = like }) {
    const gear = byId(buster.gear, id);
    gear.improvised = true;
    buster.gear.push({ ...gearOf(play.newId(), into, gear.from), partOf: id, improvised: true });
    play.say(ALL, `${buster.name} rigs the ${gear.name} to work as: ${into}.`, { rule: "just-what-i-need" });
    yield* endGo(play, buster);
  },
});
