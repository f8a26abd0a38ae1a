import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { acceptInput } from "../../../src/engine/action.ts";
import { actionOf } from "../../../src/engine/game.ts";
import { rules } from "../../../src/games/ghostlight/rules.ts";
import type { State } from "../../../src/games/ghostlight/state/state.ts";
import type { View } from "../../../src/games/ghostlight/view/view.ts";
import { Scene } from "../../support/scene.ts";

/** Intensity 4, Vitality 5. Its Emotions are e1 to e5. */
export const LEONARD = {
  name: "Leonard",
  ego: "A bus that never reaches the depot",
  emotions: { Anger: 4, Protectiveness: 4, "Sense of Duty": 2, Introspection: 1, Guilt: 1 },
  stimuli: { Anger: ["Reckless friends"], Protectiveness: ["Children", "Crowds"] },
  drives: [{ goal: "Find the other driver", emotion: "Anger" }],
};

/** Intensity 5, Vitality 3. */
export const MAY = {
  name: "May",
  ego: "A greenhouse in winter",
  emotions: { Love: 5, Hate: 3, Fear: 4 },
  drives: [{ goal: "See the wedding", emotion: "Love" }],
};

export const KEEP = { will: "keep" };
export const SPEND = { will: "spend" };

export const WIN = [6, 6, 1, 1];
export const LOSE = [3, 3, 6, 6];

/** Leonard at p1 and May at p2. */
export class Evening extends Scene<State, View> {
  constructor(options: object = {}, sheets: object[] = [LEONARD, MAY]) {
    super(rules, { players: sheets.map((_, at) => `Player ${at + 1}`), options });
    sheets.forEach((sheet, at) => {
      this.act(`p${at + 1}`, "make-ghost", { sheet });
    });
  }

  get leonard() {
    return this.state.ghosts[0]!;
  }

  get may() {
    return this.state.ghosts[1]!;
  }

  at(place: object) {
    this.act("gm", "add-place", { sheet: { name: "A yard", ...place } });
    return this.act("gm", "scene", { place: this.state.places.at(-1)!.id });
  }

  /** Begins an adventure of these fields, which lets things through unless a person is to deliver them. */
  begin(fields: object, automatic = true) {
    const adventure = readBuiltIn(rules.dialect, { name: "A test", ...fields });
    this.act("gm", "begin-story", { adventure, automatic });
    return automatic ? this.act("gm", "let-through", { automatic }) : this;
  }

  summon(emotions: object = { Fear: 4, Guilt: 2 }, nature = "chimera", known = true) {
    this.act("gm", "add-being", { sheet: { name: "The Hound", nature, emotions } });
    const being = this.state.beings.at(-1)!;
    this.act("gm", "summon", { being: being.id, known });
    return being;
  }

  /** A chimera that Leonard has bound by force, which leaves him Will 2. */
  bound(emotions?: object) {
    const chimera = this.summon(emotions);
    this.act("p1", "bind", { chimera: chimera.id }, { faces: WIN });
    return chimera;
  }

  wait(span = "turn", script = {}) {
    return this.act("gm", "pass-time", { span }, script);
  }

  /** The named modifiers of the last roll by a seat. */
  modifiers(seat = "p1") {
    const { roll } = this.lines.findLast((line) => line.by === seat && line.roll?.total !== undefined)!;
    return Object.fromEntries(roll!.modifiers!.map(({ label, value }) => [label, value]));
  }

  /** What the page shows before an action is taken. */
  offer(seat: string, id: string, raw: object = {}) {
    const action = actionOf(rules, id);
    const seen = { view: this.view(seat), seat, about: undefined };
    const input = acceptInput(action, seen, raw);
    const odds = action.odds?.(seen, input);
    return { odds, stakes: action.stakes?.(seen, input), confirm: action.confirm?.(seen, input) };
  }
}
