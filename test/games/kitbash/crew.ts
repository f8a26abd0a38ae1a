import { mayRead } from "../../../src/engine/lines.ts";
import { rules } from "../../../src/games/kitbash/rules.ts";
import { busterSheet, ghostSheet } from "../../../src/games/kitbash/sheets/schemas.ts";
import type { State } from "../../../src/games/kitbash/state/schema.ts";
import type { View } from "../../../src/games/kitbash/view/view.ts";
import { Scene } from "../../support/scene.ts";

/** The faces of `count` dice: so many 6s first, so many 1s last, and 3s between. */
export function dice(count: number, sixes = 0, ones = 0) {
  return Array.from({ length: count }, (_, i) => (i < sixes ? 6 : i >= count - ones ? 1 : 3));
}

/** The dice in a wand roll: Technology 3, Sharpshooting 2 and the pack. */
export const WAND = 6;
/** The dice in a trapper's roll: Technology 3 and the pack. */
export const DROP = 4;
export const DODGE = { attribute: "athletics" };

const SLAMMER = {
  name: "Slammer",
  class: 5,
  pke: 9,
  ectoplasm: 3,
  slimes: true,
  motive: "He wants his parole hearing.",
  abilities: [
    { name: "Gate", dice: 7 },
    { name: "Moan", dice: 4, kind: "fright", defence: "contact" },
  ],
};

/** Ann, Bo and Cy at `p1` to `p3`, with 3 in every attribute, and a ghost in the room. */
export class Crew extends Scene<State, View> {
  constructor({ options = {}, ghost = {} as object | null, players = ["Ann", "Bo", "Cy"] } = {}) {
    super(rules, { players, options });
    const attributes = { academics: 3, athletics: 3, technology: 3, contact: 3 };
    for (const [i, name] of players.entries()) {
      const sheet = busterSheet.parse({
        name,
        attributes,
        signature: "Sharpshooting",
        skills: ["Research", "Juggling"],
      });
      this.act(`p${i + 1}`, "make-buster", { sheet });
    }
    if (ghost) this.summon(ghost);
  }

  summon(ghost: object, appears = true) {
    this.act("gm", "add-ghost", { sheet: ghostSheet.parse({ ...SLAMMER, ...ghost }), appears });
    return this.state.ghosts.at(-1)!;
  }

  begin(adventure: object, automatic = true) {
    return this.act("gm", "begin-story", { adventure, automatic });
  }

  get ghost() {
    return this.state.ghosts[0]!;
  }

  get ann() {
    return this.state.busters[0]!;
  }

  get bo() {
    return this.state.busters[1]!;
  }

  get cy() {
    return this.state.busters[2]!;
  }

  /** The log with every line's sums opened. */
  inFull(seat = "gm") {
    const readable = this.lines.filter((line) => mayRead(line, seat));
    return readable.map(({ text, sums = "" }) => `${text} ${sums}`.trim()).join("\n");
  }

  /** The name of whoever is up. */
  get up() {
    return [...this.state.busters, ...this.state.ghosts].find(({ id }) => id === this.state.fight.up)?.name;
  }

  /** The GM names whose turn it is. */
  turn(who: { id: string }) {
    return this.state.fight.up === who.id ? this : this.act("gm", "next", { who: who.id });
  }

  lasso(buster = this.ann, input = {}) {
    const faces = [...dice(WAND + buster.stress + ("gamble" in input ? 1 : 0), 1), ...dice(this.ghost.pke)];
    return this.turn(buster).act(buster.seat, "capture", input, { faces });
  }

  /** Everybody who is left passes. */
  endRound() {
    const { round } = this.state.fight;
    while (this.state.fight.round === round) {
      const buster = this.state.busters.find(({ acted, out }) => !acted && !out);
      const ghost = this.state.ghosts.find(({ acted, status }) => !acted && status === "present");
      if (buster) this.turn(buster).act(buster.seat, "hold");
      else this.turn(ghost!).act("gm", "lurk", { ghost: ghost!.id });
    }
    return this;
  }

  /** As after a GM's override. */
  settle(paused = false) {
    rules.settle?.(this.play("gm"), paused);
    return this;
  }
}
