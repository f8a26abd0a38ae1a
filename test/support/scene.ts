import { acceptInput, whyBlocked } from "../../src/engine/action.ts";
import { readForm } from "../../src/engine/forms.ts";
import { acceptMove, actionOf, beginAction, type Game } from "../../src/engine/game.ts";
import { runInPlace } from "../../src/engine/in-place.ts";
import { clone } from "../../src/engine/json.ts";
import { type GameLine, mayRead } from "../../src/engine/lines.ts";
import { byId } from "../../src/engine/lists.ts";
import { createPlay } from "../../src/engine/play.ts";
import type { Rule } from "../../src/engine/rule.ts";

export interface Script {
  /** Every face that falls, in order. None may be missing or left over. */
  faces?: number[];
  /** Every answer, in order. Each is checked against its form, as the server checks it. */
  answers?: unknown[];
}

function scripted<T>(
  rule: Rule<T> | undefined,
  script: Script,
  accept: (question: string, seat: string, about: unknown, raw: unknown) => unknown,
  log?: GameLine[],
) {
  const faces = [...(script.faces ?? [])];
  const answers = [...(script.answers ?? [])];
  const result =
    rule &&
    runInPlace(rule, {
      log,
      die(sides) {
        const face = faces.shift();
        if (face === undefined || face > sides) throw new Error(`The script has no face for a d${sides}.`);
        return face;
      },
      answer(question, { seat, about }) {
        if (answers.length === 0) throw new Error(`The script has no answer for ${seat} to "${question}".`);
        return accept(question, seat, about, answers.shift());
      },
    });
  if (faces.length + answers.length > 0) throw new Error(`Left unused: ${JSON.stringify({ faces, answers })}`);
  return result as T;
}

/** Runs a check on the given faces. */
export function withFaces<T>(rule: Rule<T>, ...faces: number[]) {
  return scripted(rule, { faces }, () => undefined);
}

/** A game with scripted dice and answers. Players sit at `p1`, `p2` and so on. */
export class Scene<S, V> {
  state: S;
  lines: GameLine[] = [];
  /** The questions that the last action asked. */
  asked: { question: string; seat: string; about: unknown }[] = [];
  private deeds = 0;

  constructor(
    readonly game: Game<S, V>,
    { players = ["Ann"], options = {} }: { players?: string[]; options?: object } = {},
  ) {
    this.state = game.setup(readForm(game.options, options));
    players.forEach((name, i) => {
      game.join(this.play(`p${i + 1}`), name);
    });
  }

  play(seat: string) {
    return createPlay(this.state, seat, ++this.deeds, () => this.lines);
  }

  view(seat: string) {
    return this.game.view(this.state, seat);
  }

  blocked(seat: string, action: string) {
    return whyBlocked(actionOf(this.game, action), { view: this.view(seat), seat, about: undefined });
  }

  act(seat: string, action: string, input: unknown = {}, script: Script = {}) {
    const move = acceptMove(this.game, this.state, seat, { action, input: clone(input) });
    this.asked = [];
    const accept = (question: string, asked: string, about: unknown, raw: unknown) => {
      this.asked.push({ question, seat: asked, about });
      return acceptInput(byId(this.game.questions, question), { view: this.view(asked), seat: asked, about }, raw);
    };
    scripted(beginAction(this.game, this.play(seat), move), script, accept, this.lines);
    this.game.schema.parse(this.state);
    return this;
  }

  /** The text of the log as a seat reads it. */
  log(seat = "gm") {
    const readable = this.lines.filter((line) => mayRead(line, seat));
    return readable.map(({ text, roll }) => (roll?.verdict ? `${text}: ${roll.verdict}` : text)).join("\n");
  }
}
