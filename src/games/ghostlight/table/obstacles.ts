import { choicesAmong, choicesOf } from "../../../engine/fields.ts";
import { ALL } from "../../../engine/seat.ts";
import { DIFFICULTIES, EFFECTS, type Effect } from "../state/options.ts";
import { LONGEST, MOST } from "../state/parts.ts";
import type { Obstacle } from "../state/scenery.ts";
import { type Act, lingering, nameField, type Playing, pickOf } from "./acting.ts";

export interface NewObstacle extends Pick<Obstacle, "name" | "realm"> {
  difficulty?: number;
  effect?: Effect;
  harmless?: boolean;
  serves?: string;
}

export const TOO_MANY_OBSTACLES = `A scene holds ${MOST.obstacles} obstacles. Remove one first.`;

export function raiseObstacle(play: Playing, made: NewObstacle): void {
  const { obstacles, house } = play.state;
  const { name, realm, effect = "faint", harmless = false, serves = "" } = made;
  const difficulty = made.difficulty ?? house.effects[effect];
  obstacles.push({ id: play.newId(), name, realm, difficulty, effect, harmless, serves, tries: 0, overcome: false });
  const where = realm === "id" ? "In the Id" : "In the World";
  play.say(ALL, `${where}, at difficulty ${difficulty}: ${name}.`);
}

export const addObstacle: Act<NewObstacle> = {
  id: "obstacle",
  label: "Raise an obstacle",
  by: "gm",
  rule: "obstacle",
  blocked: ({ view }) => (view.obstacles.length >= MOST.obstacles ? TOO_MANY_OBSTACLES : undefined),
  form: ({ view }) => ({
    name: nameField("What must be done?", LONGEST.phrase),
    realm: pickOf("Where?", choicesOf({ id: "In the Id", world: "In the World" })),
    difficulty: ({ realm }) =>
      realm === "id"
        ? {
            type: "number",
            label: "Difficulty",
            hint: choicesOf(DIFFICULTIES)
              .map(({ value, label }) => `${label} ${view.house.difficulties[value]}`)
              .join(", "),
            rule: "difficulties",
            min: 0,
            max: MOST.rank,
            initial: view.house.difficulties.standard,
          }
        : undefined,
    effect: ({ realm }) => (realm === "world" ? pickOf("It takes", choicesOf(EFFECTS)) : undefined),
    harmless: ({ realm }) =>
      realm === "id"
        ? { type: "toggle", label: "Failure does no damage", rule: "where-failure-costs", advanced: true }
        : undefined,
    serves: () => ({
      ...pickOf("It is a step towards the Drive of", [
        { value: "nobody", label: "Nobody" },
        ...choicesAmong(lingering(view)),
      ]),
      rule: "moon",
      advanced: true,
    }),
  }),
  apply(play, made) {
    play.state.plot = null;
    raiseObstacle(play, made);
  },
};
