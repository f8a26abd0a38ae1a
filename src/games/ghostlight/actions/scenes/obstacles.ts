import type { Action } from "../../../../engine/action.ts";
import { choicesAmong, choicesOf } from "../../../../engine/fields.ts";
import { numberField, pickField, pickOf, textField, toggleField } from "../../../../engine/kit/fields.ts";
import type { Play } from "../../../../engine/rule.ts";
import { ALL } from "../../../../engine/seat.ts";
import { DIFFICULTIES, EFFECTS, type Effect } from "../../state/options.ts";
import { LONGEST, MOST } from "../../state/parts.ts";
import type { Obstacle } from "../../state/scenery.ts";
import type { State } from "../../state/state.ts";
import type { View } from "../../view/view.ts";
import { lingering } from "../acting.ts";

export interface NewObstacle extends Pick<Obstacle, "name" | "realm"> {
  difficulty?: number;
  effect?: Effect;
  harmless?: boolean;
  serves?: string;
}

export const TOO_MANY_OBSTACLES = `A scene holds ${MOST.obstacles} obstacles. Remove one first.`;

export function raiseObstacle(play: Play<State>, made: NewObstacle): void {
  const { obstacles, house } = play.state;
  const { name, realm, effect = "faint", harmless = false, serves = "" } = made;
  const difficulty = made.difficulty ?? house.effects[effect];
  obstacles.push({ id: play.newId(), name, realm, difficulty, effect, harmless, serves, tries: 0, overcome: false });
  const where = realm === "id" ? "In the Id" : "In the World";
  play.say(ALL, `${where}, at difficulty ${difficulty}: ${name}.`);
}

export const addObstacle: Action<State, View, NewObstacle> = {
  id: "obstacle",
  label: "Raise an obstacle",
  by: "gm",
  rule: "obstacle",
  blocked: ({ view }) => (view.obstacles.length >= MOST.obstacles ? TOO_MANY_OBSTACLES : undefined),
  form: ({ view }) => ({
    name: textField("What must be done?", LONGEST.phrase, { required: true }),
    realm: pickOf("Where?", { id: "In the Id", world: "In the World" }),
    difficulty: ({ realm }) =>
      realm === "id"
        ? numberField("Difficulty", 0, MOST.rank, {
            hint: choicesOf(DIFFICULTIES)
              .map(({ value, label }) => `${label} ${view.house.difficulties[value]}`)
              .join(", "),
            rule: "difficulties",
            initial: view.house.difficulties.standard,
          })
        : undefined,
    effect: ({ realm }) => (realm === "world" ? pickOf("It takes", EFFECTS) : undefined),
    harmless: ({ realm }) =>
      realm === "id"
        ? toggleField("Failure does no damage", { rule: "where-failure-costs", advanced: true })
        : undefined,
    serves: () =>
      pickField(
        "It is a step towards the Drive of",
        [{ value: "nobody", label: "Nobody" }, ...choicesAmong(lingering(view))],
        { rule: "moon", advanced: true },
      ),
  }),
  apply(play, made) {
    play.state.plot = null;
    raiseObstacle(play, made);
  },
};
