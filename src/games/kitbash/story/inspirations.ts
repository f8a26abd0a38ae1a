import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { capitalised } from "../../../engine/words.ts";
import { addGhost } from "../actions/ghosts/file.ts";
import { takeJob } from "../actions/job/job.ts";
import { giveScare } from "../actions/tests.ts";
import { standingBusters } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { drawCase } from "./case.ts";
import { SCARES, TWISTS } from "./colour.ts";
import { SITES } from "./sites.ts";

export const inspirations: readonly Inspiration<View>[] = [
  {
    id: "job",
    label: "A whole job",
    make(die, view) {
      const plan = drawCase(die, view);
      const { name, pke, motive } = plan.ghost;
      return {
        text: `${plan.title}. ${plan.brief} The ghost is ${name}, PKE ${pke}. ${motive}`,
        move: move(takeJob, { plan }),
      };
    },
  },
  {
    id: "ghost",
    label: "A ghost",
    make(die, view) {
      const sheet = drawCase(die, view).ghost;
      const text = `${sheet.name}, PKE ${sheet.pke}, Ectoplasm ${sheet.ectoplasm}. ${sheet.designation}. ${sheet.motive}`;
      return { text, move: move(addGhost, { sheet, appears: false }) };
    },
  },
  {
    id: "site",
    label: "A client and a site",
    make(die) {
      const { name, client, hurry, witness, lair } = oneOf(die, SITES);
      return { text: `${capitalised(client)}, at ${name}. ${hurry} Ask ${witness}, and end at ${lair}.` };
    },
  },
  {
    id: "scare",
    label: "A scare",
    make(die, view) {
      const what = oneOf(die, Object.values(SCARES).flat());
      const crew = standingBusters(view);
      return {
        text: what,
        move: crew.length > 0 ? move(giveScare, { busters: [oneOf(die, crew).id], what }) : undefined,
      };
    },
  },
  {
    id: "twist",
    label: "A complication",
    make(die, { job }) {
      const { text, attribute } = oneOf(die, TWISTS);
      const site = SITES.find(({ name }) => name === job?.site) ?? oneOf(die, SITES);
      return { text: `${text(site)} Test ${capitalised(attribute)}.` };
    },
  },
];
