import { readBuiltIn } from "../../src/adventure/file/read.ts";
import { dialect, game, HOTEL } from "../games/manor/game.ts";
import { TestTable } from "../support/table.ts";

/** A table of the Manor, with an adventure begun. Parts are named here, and the table is sent their ids. */
export class StoryTable extends TestTable {
  constructor(fields: object = HOTEL, { automatic = true, players = ["Ann", "Bo"] } = {}) {
    super(game, { players });
    this.begin(fields, automatic);
  }

  begin(fields: object, automatic = true) {
    this.act("gm", "begin-story", { adventure: readBuiltIn(dialect, fields), automatic });
    if (automatic) this.act("gm", "let-through", { automatic });
  }

  idOf(name: string) {
    return Object.values(this.state.script)
      .flat()
      .find((part) => part?.name === name).id;
  }

  get story() {
    return this.sight("p1").view.story;
  }

  get map() {
    return this.story.places.map(({ name }) => name);
  }

  go(name: string, seat = "p1") {
    return this.act(seat, "travel", { place: this.idOf(name) });
  }

  search(face = 6, seat = "p1") {
    return this.act(seat, "search", {}, [face]);
  }

  choose(label: string, faces: number[] = [], seat = "p1") {
    const choice = this.story.scene.choices.find((one) => one.label === label)?.id ?? label;
    return this.act(seat, "choose", { choice }, faces);
  }
}
