import { bookOf } from "../../../src/adventure/book.ts";
import type { Die } from "../../../src/dice/die.ts";
import { oneOf } from "../../../src/engine/chance.ts";
import { BESTIARY } from "../../../src/games/kitbash/catalogue/bestiary.ts";
import { TEMPERS } from "../../../src/games/kitbash/catalogue/terms.ts";
import { rules } from "../../../src/games/kitbash/rules.ts";
import { newGhost } from "../../../src/games/kitbash/sheets/ghost.ts";
import type { State } from "../../../src/games/kitbash/state/schema.ts";
import { isLegworkOver } from "../../../src/games/kitbash/story/leads.ts";
import { disguiseStory, storySecrets } from "../../adventure/secrets.ts";

export function disguise(state: State, seat: string, die: Die) {
  const secret = () => `Secret ${die(999)}`;
  // When the legwork of an automatic story is over, the crew finds out whether there is a ghost to face.
  const { story, job } = rules.view(state, seat);
  const isTelling = story?.automatic && job?.leads && isLegworkOver(story, job);
  state.ghosts = state.ghosts.filter(({ id, status }) => status !== "hidden" || (isTelling && id === state.job?.ghost));
  if (die(2) === 1) state.ghosts.unshift(newGhost(oneOf(die, BESTIARY), "unseen"));
  if (![...state.busters, ...state.ghosts].some(({ id }) => id === state.fight.fastest)) state.fight.fastest = "unseen";
  for (const ghost of state.ghosts) {
    ghost.abilities = ghost.abilities.filter(({ known }) => known);
    if (die(2) === 1) {
      ghost.abilities.unshift({
        id: "unseen",
        name: secret(),
        dice: die(9),
        kind: "speed",
        defence: "either",
        text: "",
        known: false,
      });
    }
    ghost.slimes = die(2) === 1;
    ghost.temper = oneOf(die, TEMPERS);
    if (!ghost.motiveKnown) Object.assign(ghost, { motive: secret(), listens: die(2) === 1 });
    if (!ghost.returnsKnown) ghost.returns = secret();
  }
  disguiseStory(state, die);
  if (!state.job) return;
  state.job.sprung = die(2) === 1;
  if (!isTelling) state.job.ghost = secret();
}

export function secretTexts(state: State) {
  const { ghosts, job, script } = state;
  const paths: string[][] = storySecrets(state);
  for (const ghost of ghosts) {
    const hide = (...path: string[]) => paths.push(["ghosts", ghost.id, ...path]);
    const unused = ghost.abilities.filter(({ known }) => !known);
    if (ghost.status === "hidden") {
      // To reveal anything of a hidden ghost is to name it.
      if (!ghost.motiveKnown && !ghost.returnsKnown && unused.length === ghost.abilities.length) hide("name");
      for (const key of ["case", "number", "client", "designation"]) hide("record", key);
      // The clue to its abilities gives its Class.
      if (unused.length === ghost.abilities.length) for (const key of ["description", "intensity"]) hide("record", key);
    }
    for (const { id } of unused) for (const key of ["name", "text"]) hide("abilities", id, key);
    if (!ghost.motiveKnown) hide("motive");
    if (!ghost.returnsKnown) hide("returns");
  }
  if (!job || !script) return paths;
  for (const { id, scare } of script.clues)
    if (scare && !job.followed.includes(id)) paths.push(["script", "clues", id, "scare"]);
  for (const { id, farewell } of script.foes) {
    const ghost = ghosts.find((one) => job.cast.some((part) => part.id === id && part.ghost === one.id));
    if (farewell && ghost?.status !== "at-peace") paths.push(["script", "foes", id, "farewell"]);
  }
  if (script.complication && !job.sprung)
    for (const key of ["text", "passed", "failed"]) paths.push(["script", "complication", key]);
  return paths;
}

/** What the crew may know of a clue before they find it, and of a ghost before they meet it. */
export function toldByRules({ script, story, job, ghosts }: State) {
  const book = bookOf(script);
  const isNear = ({ at, from }) =>
    (!at && !from) ||
    story.places.some(({ id, visited }) => visited && id === book.find("places", at)?.id) ||
    story.people.some(({ id }) => id === book.find("people", from)?.id);
  const quarry = ghosts.find(({ id }) => id === job?.ghost);
  const roles = { ghost: quarry?.name, motive: quarry?.motive, class: quarry?.record, abilities: quarry?.abilities };
  return [
    script.clues.map((clue) => [
      !clue.secret && isNear(clue) && clue.lead,
      job?.followed.includes(clue.id) && clue.scare,
    ]),
    ghosts.map(({ name, abilities, motive, motiveKnown, returns, returnsKnown }) => [
      (motiveKnown || returnsKnown || abilities.some(({ known }) => known)) && name,
      motiveKnown && motive,
      returnsKnown && returns,
      abilities.filter(({ known }) => known),
    ]),
    Object.entries(roles).filter(([role]) => JSON.stringify(script).includes(`{${role}}`)),
  ];
}
