import type { Die } from "../../../dice/die.ts";
import { between, oneOf, someOf } from "../../../engine/chance.ts";
import { clone } from "../../../engine/json.ts";
import { clamp } from "../../../engine/lists.ts";
import { capitalised, dollars } from "../../../engine/words.ts";
import { classification } from "../actions/ghosts/file.ts";
import type { JobPlan } from "../actions/job/job.ts";
import { abilitiesInWords, motiveClue } from "../actions/job/quarry.ts";
import { BESTIARY } from "../catalogue/bestiary.ts";
import type { Attribute, Temper } from "../catalogue/terms.ts";
import { newGhost } from "../sheets/ghost.ts";
import type { GhostSheet } from "../sheets/schemas.ts";
import { MOST } from "../state/bounds.ts";
import type { View } from "../view/view.ts";
import { CALLS, SCARES, TWISTS } from "./colour.ts";
import { caseTitle, LEGENDS } from "./legends.ts";
import { SITES, type Site } from "./sites.ts";

const TELLS: Record<Temper, string> = {
  wild: "Its kind throws everything into an attack, and is weakest just after.",
  sly: "Its kind hoards its strength, and goes for whoever holds it.",
  gooey: "Its kind loves nothing better than passing through people.",
  shy: "Its kind bolts when it is hurt.",
};

/** What a ghost gains or loses against a crew of 1, 2, 3 and so on. */
const PKE_FOR_CREW = [-4, -1, 2, 3];

/** Prefers what this table has not met yet. */
function fresh<T>(die: Die, items: readonly T[], used: (item: T) => boolean): T {
  const unused = items.filter((item) => !used(item));
  return oneOf(die, unused.length > 0 ? unused : items);
}

function leadsAt(die: Die, site: Site, ghost: GhostSheet, habit: string, keepsake: string): JobPlan["leads"] {
  const scares = new Map<Attribute, string[]>();
  const scareOf = (attribute: Attribute): string => {
    const left = scares.get(attribute) ?? someOf(die, SCARES[attribute], 2);
    scares.set(attribute, left);
    return left.pop() ?? "";
  };
  const leads: Omit<JobPlan["leads"][number], "scare">[] = [
    {
      title: `Dig through ${site.records}`,
      attribute: "academics",
      use: "research",
      gain: "motive",
      clue: motiveClue(ghost),
    },
    {
      title: `Question ${site.witness}`,
      attribute: "contact",
      use: "talk",
      gain: "leverage",
      clue: `${capitalised(site.witness)} has often seen the ghost, and swears that ${habit}. You can use that.`,
    },
    {
      title: `Search ${site.nook}`,
      attribute: "athletics",
      use: "climb",
      gain: "leverage",
      clue: `At the very back you find ${keepsake}. The meter howls: the ghost will want this.`,
    },
    {
      title: "Sweep the place with a meter",
      attribute: "technology",
      use: "gadgets",
      gain: "drop",
      clue: `The readings all lead to ${site.lair}. You can be in position before it knows that you are there.`,
    },
    {
      title: `Rewire ${site.works}`,
      attribute: "technology",
      use: "gadgets",
      gain: "drain",
      clue: `It has been feeding on ${site.works}. Two crossed wires later, it is going hungry.`,
    },
    {
      title: "Look up the residue",
      attribute: "academics",
      use: "lore",
      gain: "abilities",
      clue: `A textbook ${classification(newGhost(ghost, ""))}, with ${abilitiesInWords(ghost)}. ${TELLS[ghost.temper]}`,
    },
  ];
  return leads.map((lead) => ({ ...lead, scare: scareOf(lead.attribute) }));
}

/** A whole job, with a ghost that suits the size of the crew. */
export function drawCase(die: Die, view: View): JobPlan {
  // A GM may prepare before anybody has arrived.
  const crew = view.players.length || 3;
  const haunters = BESTIARY.filter(({ name }) => name in LEGENDS);
  const known = fresh(die, haunters, ({ name }) => view.ghosts.some((ghost) => ghost.name === name));
  const site = fresh(die, SITES, ({ client }) => view.ghosts.some(({ record }) => record.client === client));
  const legend = LEGENDS[known.name] as (typeof LEGENDS)[string];
  const tale = oneOf(die, legend.tales);
  const twist = oneOf(die, TWISTS);
  const title = caseTitle(oneOf(die, legend.titles));
  const ghost: GhostSheet = {
    ...clone(known),
    case: title,
    number: `${between(die, 84, 89)}-${between(die, 101, 999)}`,
    client: site.client,
    pke: clamp(Math.max(known.pke, 7) + (PKE_FOR_CREW[crew - 1] ?? 4) + between(die, 0, 1), 3, MOST.pke),
    motive: tale.motive ?? known.motive,
  };
  const fee = 500 * (ghost.class + between(die, 3, 6));
  const caller = `There is trouble at ${site.name}, according to ${site.client}.`;
  return {
    title,
    client: site.client,
    site: site.name,
    brief: `${oneOf(die, CALLS)} ${caller} ${oneOf(die, legend.signs)} ${site.hurry} You settle on ${dollars(fee)}, less breakages.`,
    fee,
    time: clamp(crew, 4, 6),
    leads: leadsAt(die, site, ghost, tale.habit, tale.keepsake),
    plot: {
      entrance: `The trail ends at ${site.lair}. ${legend.entrance}`,
      farewell: tale.farewell ?? "",
      twist: { ...twist, text: twist.text(site) },
    },
    ghost,
  };
}
