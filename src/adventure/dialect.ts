import type { ZodRawShape, ZodType } from "zod";
import type { OfferContext } from "../engine/action.ts";
import type { Forecast, Outcomes } from "../engine/odds.ts";
import type { Play, Rule } from "../engine/rule.ts";
import type { SeatId } from "../engine/seat.ts";
import type { SheetKind } from "../engine/sheets.ts";
import type { Extras, Kind, Scripted } from "./format.ts";
import type { StoryState, StoryView } from "./state.ts";
import type { Term } from "./terms.ts";

/** A player's character, as a story sees them. */
export interface Member {
  id: string;
  name: string;
  seat: SeatId;
  /** Only where each goes their own way. Otherwise the party is at `story.here`. */
  place?: string | null;
}

export interface ConditionTerm<S, T = unknown> extends Term<T> {
  holds(state: S, value: T): boolean;
}

/** `actor` made the choice, found the clue, or acted last. */
export type EffectTerm<S, T = unknown> = Term<T> &
  (
    | { apply(play: Play<S>, value: T, actor: Member | undefined): void; run?: never }
    | { run(play: Play<S>, value: T, actor: Member | undefined): Rule; apply?: never }
  );

/** The roll that a choice may call for. */
export interface TestRules<S, V, T = unknown> {
  schema: ZodType<T>;
  /** A few words for the button, such as "Athletics, TN 4". */
  describe(test: T): string;
  /** For this seat's character, at their usual effort. The `fair` and `good` outcomes are the successes. */
  odds(seen: OfferContext<V>, test: T): Forecast;
  /** The character of `play.seat` takes it. Gives whether they succeed. */
  run(play: Play<S>, test: T): Rule<boolean>;
}

/** Something that a party could still go and try. */
export interface LooseEnd {
  id: string;
  place: string;
}

/** All of a dialect that a player's page needs. It has no schema, and reads only views. */
export interface Staging<V extends StoryView = StoryView> {
  /** Why the game has no use for a part, by its key, such as `foes`, `doors` or `end`. */
  unused: Readonly<Record<string, string>>;
  /** The ways that the game's usual course ends. An ending may name one. */
  outcomes: Outcomes;
  /** The players go from place to place `together`, or `apart` by an action of the game's; or the GM has them `led`. */
  travel: "together" | "apart" | "led";
  /** The same from a view, for the map and the GM's screen. Without it, they show the seats' names at `story.here`. */
  partyIn?(view: V): readonly Member[];
  whyNotBegin(view: V): string | undefined;
  /** Why this player cannot make a choice or lead the way now. */
  whyNotAct(seen: OfferContext<V>): string | undefined;
  /** Where they travel `apart`: why this player's character cannot leave where they are. */
  whyNotMove?(seen: OfferContext<V>): string | undefined;
  test: Pick<TestRules<never, V>, "describe" | "odds">;
}

/** What an adventure's parts mean in one game, and the words that the game adds to the file. */
export interface Dialect<S extends StoryState = StoryState, V extends StoryView = StoryView, X extends Extras = object>
  extends Staging<V> {
  fields: { [K in keyof Extras]?: ZodRawShape };
  /** Those of its fields that hold the name of a part, by `key` or `owner.key`, with the kinds that it may be of. */
  naming?: Readonly<Record<string, readonly Kind[]>>;
  /** Parts that have the fields of a character file too, and may be `like` a ready-made one. */
  sheets: { [K in "people" | "foes"]?: SheetKind };
  /** What a text may name in braces, beside `actor` and `place`, each with what it stands for. */
  roles: Readonly<Record<string, string>>;
  /** The role that, in the fields which the game adds to a person, is that person. */
  ownRole?: string;
  conditions: Readonly<Record<string, ConditionTerm<S>>>;
  effects: Readonly<Record<string, EffectTerm<S>>>;
  test: TestRules<S, V>;

  /** The game itself says when people are met. Without this, they are met where they are. */
  introduces?: boolean;
  party(state: S): readonly Member[];
  fillRoles?(state: S, actor: Member | undefined): Readonly<Record<string, string | undefined>>;
  /** Whether a scene may come now. It never may in a fight. */
  isCalm(state: S): boolean;

  /** Sets the table for the script, after its pitch has been told and before the party arrives at `story.here`. */
  open(play: Play<S>): void;
  /** Where they travel `apart`: takes these members there. */
  move?(play: Play<S>, place: string, members: readonly string[]): void;
  /** In place of the usual heading and text at a first visit. `text` is empty when the GM reads it aloud. */
  tellPlace?(play: Play<S>, place: Scripted<"places", X>, text: string): void;
  /** The log has told a clue, a result or a scene with no choices. For a board that shows the story's latest words. */
  hear?(play: Play<S>, text: string): void;
  /** After each survey of the story, for a game that puts a foe on the table as soon as it is there to be met. */
  survey?(play: Play<S>): void;
  /** Somebody has come there, for the first time or again. */
  arrive?(play: Play<S>, place: Scripted<"places", X>): void;
  /** The players have just learned of a place, met a person or been given a clue. */
  learnPlace?(play: Play<S>, place: Scripted<"places", X>): void;
  learnPerson?(play: Play<S>, person: Scripted<"people", X>): void;
  learnClue?(play: Play<S>, clue: Scripted<"clues", X>): void;
  /** The GM has given a person another name. A person who has a sheet keeps the sheet's. */
  renamePerson?(play: Play<S>, person: Scripted<"people", X>): void;
  /** A foe has been revealed, so it comes to the party. */
  bringOn?(play: Play<S>, foe: Scripted<"foes", X>): void;
  /** A person has been sent away. */
  dismiss?(play: Play<S>, person: Scripted<"people", X>): void;
  /** Clues and foes that are still worth going to, for a party that takes stock. */
  looseEnds?(state: S): readonly LooseEnd[];
  /** The party has been pointed at a loose end, so what it has tried there is worth trying again. */
  retry?(play: Play<S>, place: string): void;
  /** Closes the game's side of a story that an `end` or a withdrawal has cut short. It says a line with the voice `ending`. */
  conclude(play: Play<S>, outcome: string | undefined): void;
}

/** All of a dialect that telling a text takes. A rule that the dialect itself calls on can tell one with this. */
export type Teller<S extends StoryState = StoryState> = Pick<Dialect<S>, "conditions" | "party" | "fillRoles">;
