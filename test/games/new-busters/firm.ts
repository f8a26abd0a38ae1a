import { readBuiltIn } from "../../../src/adventure/file/read.ts";
import { survey } from "../../../src/adventure/running/carry-on.ts";
import { schemasOf } from "../../../src/adventure/schema.ts";
import { acceptMove, actionOf } from "../../../src/engine/game.ts";
import { createPlay } from "../../../src/engine/play.ts";
import { victimsIn } from "../../../src/games/new-busters/actions/ghosts/power-tests.ts";
import { locate } from "../../../src/games/new-busters/actions/sightings.ts";
import { rules } from "../../../src/games/new-busters/rules.ts";
import { ghostFrom } from "../../../src/games/new-busters/sheets/convert-ghost.ts";
import { ghostFileSchema } from "../../../src/games/new-busters/sheets/ghost-file.ts";
import { isBuster } from "../../../src/games/new-busters/state/characters.ts";
import { gearOf } from "../../../src/games/new-busters/state/gear.ts";
import type { State } from "../../../src/games/new-busters/state/schema.ts";
import { dialect } from "../../../src/games/new-busters/story/dialect.ts";
import { dialect as forFiles } from "../../../src/games/new-busters/story/likenesses.ts";
import type { View } from "../../../src/games/new-busters/view/view.ts";
import { Scene } from "../../support/scene.ts";

export const dice = (count: number, face: number): number[] => Array(count).fill(face);

/** `count` dice, of which `hits` show a 5 and the rest a 2. */
export const scoring = (count: number, hits: number) => [...dice(hits, 5), ...dice(count - hits, 2)];

/** Every attribute 3: tracks of 15, an Action Pool of 4 and a Power Pool of 6. */
export const plain = (name: string) => ({
  name,
  priorities: { mysticism: 1, skills: 2, attributes: 3, equipment: 4, bonus: 5 },
  attributes: { body: 3, brains: 3, brawn: 3, cool: 3, moves: 3, will: 3 },
  power: 15,
  skills: { "Energy Weapons": 3, Electronics: 3, Athletics: 3, Brawl: 3, Gunnery: 3, Research: 3, "First Aid": 3 },
  knowledge: { Metaphysics: 3 },
  equipment: ["Proton Pack", "Containment Trap"],
  goals: [6, 3, 1].map((rating) => ({ goal: `Goal ${rating}`, rating })),
});

const PORTER = ghostFileSchema.parse({
  name: "Ambrose Finch",
  alias: "The Night Porter",
  power: 5,
  attributes: plain("").attributes,
  skills: { Brawl: 4, Athletics: 4 },
  powers: ["Scare", "Confuse", "Telekinesis", "Mist", "Influence"],
  looks: "A tall man in a braided coat.",
  mood: "stubborn duty",
  motive: "to be told that his shift is over",
});

/** Answers that spend no pool dice. */
export const unaided = (count: number) => Array(count).fill({ dice: 0 });

/** Ann, Bo and Cy at headquarters. */
export class Firm extends Scene<State, View> {
  constructor(options = {}) {
    const players = ["Ann", "Bo", "Cy"];
    super(rules, { players, options: { declarations: false, ...options } });
    players.forEach((name, at) => {
      this.act(`p${at + 1}`, "enlist", { sheet: plain(name) });
    });
  }

  get ann() {
    return this.state.busters[0]!;
  }

  get bo() {
    return this.state.busters[1]!;
  }

  get ghost() {
    return this.state.hidden.ghosts[0]!;
  }

  get known() {
    return this.state.sightings[0]!;
  }

  get found() {
    return this.state.story!.clues;
  }

  /** They stand in the hall, and know the site. A ghost of Power 5, every attribute 3, hides two rooms away. */
  onJob(ghost = {}) {
    const { state } = this;
    this.act("gm", "new-job", { title: "A job" });
    const places = [
      { id: "hall", name: "Hall" },
      { id: "stairs", name: "Stairs", doors: ["Hall"] },
      { id: "cellar", name: "Cellar", doors: ["Stairs"] },
    ];
    state.script = schemasOf(dialect).script.parse({ name: "A job", places });
    Object.assign(state.story!, { places: [], here: "hall", automatic: true });
    state.rooms = [];
    const play = createPlay(state, "gm", 0, () => undefined);
    for (const room of ["hall", "stairs", "cellar", "hall"]) {
      for (const buster of state.busters) buster.room = room;
      survey(dialect, play);
    }
    const file = { ...PORTER, ...ghost };
    state.hidden.ghosts = [ghostFrom(file, "ghost", "cellar", state)];
    return this;
  }

  begin(fields: object, automatic = true) {
    return this.act("gm", "begin-story", {
      adventure: readBuiltIn(forFiles, { name: "A case", ...fields }),
      automatic,
    });
  }

  /** Adds to the story, as a GM does in play. */
  add(kind: string, part: object) {
    return this.act("gm", "add-part", { kind, part });
  }

  idOf(name: string) {
    return Object.values(this.state.script!)
      .flat()
      .find((part) => part?.name === name).id;
  }

  withClerk() {
    const { state } = this;
    const clerk = { ...schemasOf(dialect).parts.people.parse({ name: "Clerk" }), id: "clerk" };
    state.script = { ...state.script!, people: [...state.script!.people, clerk] };
    survey(
      dialect,
      createPlay(state, "gm", 0, () => undefined),
    );
    state.things.push({ id: "vase", name: "the vase", room: "hall", damage: 0 });
    return this;
  }

  facing(ghost = {}) {
    this.onJob(ghost).ghost.room = "hall";
    Object.assign(locate(this.state, this.ghost), { manifest: true, seen: true });
    return this;
  }

  /** Packs on, and one pass a turn: Ann, Bo, Cy, then the ghost. */
  fighting(ghost = {}) {
    this.facing(ghost);
    for (const buster of this.state.busters) buster.packOn = true;
    return this.act("gm", "start-fight", {}, { faces: INITIATIVE });
  }

  /** Gives Ann a thing, and returns its id. */
  give(name: string, more = {}) {
    const id = `gear-${this.ann.gear.length}`;
    this.ann.gear.push({ ...gearOf(id, name, "cash"), ...more });
    return id;
  }

  clue(by: string, { at, ...more }: { at?: string } & object = {}) {
    const holder = at === "vase" ? { on: "the vase" } : at === "clerk" ? { from: at } : { at };
    const name = `Clue ${this.state.script!.clues.length + 1}`;
    return this.add("clues", { name, text: "A telling fact.", by, ...holder, ...more });
  }

  /** What a seat must accept before a move is sent. */
  warning(seat: string, action: string, input = {}) {
    const move = acceptMove(this.game, this.state, seat, { action, input });
    return actionOf(this.game, action).confirm?.({ view: this.view(seat), seat, about: undefined }, move.input);
  }

  /** The last roll, as a seat sees it. */
  rolled(seat = "gm") {
    const mine = this.lines.filter(
      (line) => line.roll && (line.to?.includes(seat) ?? true) && !line.except?.includes(seat),
    );
    const { pools, total } = mine.at(-1)!.roll!;
    return { dice: pools[0]!.faces.length, tn: pools[0]!.target, total };
  }

  /** The target of the latest roll with this label. */
  tnOf(label: string) {
    return this.lines.findLast((line) => line.text.includes(label) && line.roll?.pools[0]?.target)!.roll!.pools[0]!
      .target;
  }

  effect(kind: string) {
    return [...this.state.effects, ...this.state.hidden.effects].find((one) => one.kind === kind);
  }

  /** Unless there are answers, no buster wards it off. */
  haunt(
    power: string,
    input: { target?: string; targets?: string[] } & object = {},
    faces: number[] = [],
    answers?: unknown[],
  ) {
    if (!this.ghost.powers.includes(power)) this.ghost.powers.push(power);
    const sent = { by: "ghost", power, ...input };
    const accepted = acceptMove(this.game, this.state, "gm", { action: "haunt", input: sent }).input;
    const asked = faces.length > 0 ? victimsIn(this.state, accepted).filter(isBuster) : [];
    return this.act("gm", "haunt", sent, { faces, answers: answers ?? unaided(asked.length) });
  }

  /** Ann uses a new thing of hers. */
  use(name: string, faces: number[] = [], input = {}, quirks: string[] = [], answers: unknown[] = []) {
    return this.act("p1", "use", { gear: this.give(name, { quirks }), ...input }, { faces, answers });
  }

  /** Ann uses a power that she has at level 3. */
  cast(power: string, faces: number[] = [], input = {}) {
    const { powers } = this.ann;
    if (!powers.some(({ name }) => name === power)) powers.push({ id: `r${powers.length}`, name: power, rating: 3 });
    return this.act("p1", "power", { power, pool: faces.length > 0 ? 0 : undefined, ...input }, { faces });
  }

  /** The three busters pass, so that it is the ghost's go. */
  itsGo() {
    return this.act("p1", "pass").act("p2", "pass").act("p3", "pass");
  }
}

export const INITIATIVE = [6, 5, 4, 3];
