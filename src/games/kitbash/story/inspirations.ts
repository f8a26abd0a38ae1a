import { SEEDS } from "../../../adventure/actions/preparing.ts";
import { storyActions } from "../../../adventure/game.ts";
import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { oneOf } from "../../../engine/chance.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { capitalised, dollars } from "../../../engine/words.ts";
import { addGhost } from "../actions/ghosts/file.ts";
import { giveScare } from "../actions/tests.ts";
import { ATTRIBUTES } from "../catalogue/terms.ts";
import { ghostSheet } from "../sheets/schemas.ts";
import { standingBusters } from "../view/lookups.ts";
import type { View } from "../view/view.ts";
import { GENERATOR, SITES } from "./decks.ts";
import { dialect } from "./dialect.ts";
import { type Complication, jobBook } from "./fields.ts";
import { drawJob } from "./library.ts";
import { ELSEWHERE } from "./wordings.ts";

function ghostIn({ name, client, foes }: ReturnType<typeof drawJob>["adventure"]) {
  return ghostSheet.parse({ ...foes.find(({ lesser }) => !lesser), case: name, client });
}

export const inspirations: readonly Inspiration<View>[] = [
  {
    id: "job",
    label: "A whole job",
    make(die, view) {
      const { adventure, pieces } = drawJob(die, view);
      const { name, pke, motive } = ghostIn(adventure);
      const pitch = fillTemplate(String(adventure.pitch), { fee: dollars(adventure.fee) });
      return {
        text: `${adventure.name}. ${pitch} The ghost is ${name}, PKE ${pke}. ${motive}`,
        move: move(storyActions(dialect).begin, { adventure, pieces, automatic: false, seed: die(SEEDS) }),
      };
    },
  },
  {
    id: "ghost",
    label: "A ghost",
    make(die, view) {
      const sheet = ghostIn(drawJob(die, view).adventure);
      const text = `${sheet.name}, PKE ${sheet.pke}, Ectoplasm ${sheet.ectoplasm}. ${sheet.designation}. ${sheet.motive}`;
      return { text, move: move(addGhost, { sheet, appears: false }) };
    },
  },
  {
    id: "site",
    label: "A client and a site",
    make(die) {
      const { site, caller, hurry, witness, lair } = oneOf(die, SITES);
      return { text: `${capitalised(caller)}, at ${site}. ${hurry} Ask ${witness}, and end at ${lair}.` };
    },
  },
  {
    id: "scare",
    label: "A scare",
    make(die, view) {
      const what = String(oneOf(die, GENERATOR.pools?.[oneOf(die, ATTRIBUTES)] ?? []));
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
    make(die, view) {
      const script = view.backstage?.script;
      const site = script && SITES.find((one) => one.site === jobBook(script).script.site);
      const { text, attribute } = drawJob(die, view, { slots: site ?? ELSEWHERE }).adventure
        .complication as Complication;
      return { text: `${text} Test ${capitalised(attribute)}.` };
    },
  },
];
