import { itemsIn } from "../../../adventure/file/checking/uses.ts";
import type { Adventure } from "../../../adventure/format.ts";
import { WITHDREW } from "../../../adventure/schema.ts";
import { isObject } from "../../../engine/json.ts";
import { namesOf } from "../../../engine/lists.ts";
import { didYouMean, namesake } from "../../../engine/names.ts";
import { keysOf } from "../../../engine/records.ts";
import { error, type Problem, warning } from "../../../engine/sheets.ts";
import { LENGTHS, PAIR } from "../state/bounds.ts";
import { FEELINGS } from "../state/feelings.ts";
import { endingOf } from "../state/house.ts";
import type { Fields } from "./people.ts";

type House = Adventure<Fields>;

function* household({ people }: House): Generator<Problem> {
  for (const [at, { name, about = "" }] of people.entries()) {
    if (name.length > LENGTHS.name) {
      yield error(`people.${at}.name`, `A Resident's name holds at most ${LENGTHS.name} characters.`);
    }
    if (about.length > LENGTHS.who) {
      yield error(`people.${at}.about`, `The house has room for ${LENGTHS.who} characters. Put the rest in "sorrow".`);
    }
  }
  const first = people.filter(({ secret, when }) => !secret && when.length === 0).slice(0, 2);
  const ending = first.length === 2 && endingOf(first);
  if (!ending) return;
  const feeling = ending === "passed-on" ? "joy" : "fear";
  yield error(
    `people.${people.indexOf(first[1] as House["people"][number])}.${feeling}`,
    `With one ghost, everybody would have ${FEELINGS[feeling]} ${PAIR}, and the story would be over at once.`,
  );
}

function* strangers(adventure: House): Generator<Problem> {
  const { people } = adventure;
  for (const { path, list, terms } of itemsIn(adventure)) {
    for (const feeling of list === "when" ? keysOf(FEELINGS) : []) {
      const level = terms[feeling];
      if (!isObject(level) || typeof level.of !== "string" || namesake(level.of, people)) continue;
      const help = people.length > 0 ? didYouMean(level.of, namesOf(people)) : 'Leave out "of" to mean anybody.';
      yield error(`${path}.${feeling}.of`, `There is no person called "${level.of}". ${help}`);
    }
  }
}

function* untold({ endings }: House): Generator<Problem> {
  for (const [at, { outcome }] of endings.entries()) {
    if (outcome !== WITHDREW) continue;
    yield warning(`endings.${at}.outcome`, 'Ghosts cannot give a house up. Make it "passed-on" or "exorcised".');
  }
}

export function review(adventure: Adventure): Problem[] {
  return [household, strangers, untold].flatMap((check) => [...check(adventure as House)]);
}
