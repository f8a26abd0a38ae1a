import type { Dialect, LooseEnd, Staging } from "../../../adventure/dialect.ts";
import { cluesLeft } from "../../../adventure/running/legwork.ts";
import { narrate } from "../../../engine/kit/narration.ts";
import { findById, removeById, removeWhere } from "../../../engine/lists.ts";
import { entryOf } from "../../../engine/records.ts";
import type { Play } from "../../../engine/rule.ts";
import { GM } from "../../../engine/seat.ts";
import { sheetKind } from "../../../engine/sheets.ts";
import { endEffects } from "../actions/effects.ts";
import { whyFighting, whyNoTime, whyNotPlayable } from "../actions/gates.ts";
import { placeThoseSeen } from "../actions/sightings.ts";
import { cluesFor, learnClue, meansOf } from "../actions/site/clues.ts";
import { payInWords, settleUp } from "../actions/site/job.ts";
import { walk } from "../actions/site/legwork.ts";
import { capsOf } from "../sheets/building.ts";
import { ghostFileSchema } from "../sheets/ghost-file.ts";
import { reviewGhost } from "../sheets/ghost-review.ts";
import { append } from "../state/bounds.ts";
import { conditionOf, whyStuck, whyUnable } from "../state/condition.ts";
import { looseGhosts } from "../state/ghosts.ts";
import { feeEarned, OUTCOMES } from "../state/job.ts";
import { busterAt } from "../state/roster.ts";
import type { State } from "../state/schema.ts";
import { bookAt, thingId } from "../state/script.ts";
import { personOf } from "../state/setup.ts";
import type { View } from "../view/view.ts";
import { EFFECTS } from "./effects.ts";
import { type Extras, FIELDS, type Room } from "./fields.ts";
import { bringOn, raiseThoseDue } from "./foes.ts";
import { openJob } from "./opening.ts";
import { crewOf, partyOf, ROLES, TELLER } from "./teller.ts";
import { TEST, testSchema } from "./test.ts";

function enter({ state }: Play<State>, room: Room): void {
  const { id, dark = false, away = 0, things } = room;
  if (findById(state.rooms, id)) return;
  state.rooms.push({ id, dark, away, searched: false });
  for (const [at, name] of things.entries())
    append(state, "things", { id: thingId(room, at), name, room: id, damage: 0 });
}

function hasBooksToRead(state: State): boolean {
  return cluesFor(state, "books", null).some(({ tn }) => tn <= capsOf(state.franchise.building).books);
}

/** What any team could still turn up, with no special gear or gift, and then each ghost's lair. */
function looseEnds(state: State): LooseEnd[] {
  const book = bookAt(state);
  const here = state.progress.occupied[0] ?? "";
  const able = state.people.filter((one) => !conditionOf(state, one));
  const clues = cluesLeft<Extras>(state).flatMap((clue) =>
    meansOf(clue).flatMap((means) => {
      const place = book?.placeOf(clue);
      if (means === "search") return { id: clue.id, place: place ?? here };
      if (means === "books") return hasBooksToRead(state) ? { id: clue.id, place: here } : [];
      if (means !== "interview") return [];
      const source = book?.find("people", clue.from);
      const witness = able.find(({ id, room }) => (source ? id === source.id : (place ?? room) === room));
      return witness?.room ? { id: clue.id, place: witness.room } : [];
    }),
  );
  return [...clues, ...looseGhosts(state).map(({ id, room }) => ({ id, place: room ?? "" }))];
}

function retry({ state }: Play<State>, place: string): void {
  const room = findById(state.rooms, place);
  if (room) room.searched = false;
  for (const person of state.people) if (person.room === place) person.questioned = false;
  if (state.job && hasBooksToRead(state)) removeWhere(state.job.tried, (one) => one.endsWith(" books"));
}

/** An ending with a good outcome is paid in full, and any other for the ghosts that were dealt with. */
function conclude(play: Play<State>, outcome: string | undefined): void {
  const { state } = play;
  const paid = entryOf(OUTCOMES, outcome ?? "")?.tone === "good" ? (state.job?.fee ?? 0) : feeEarned(state);
  settleUp(play, paid, payInWords(state, paid));
}

export const staging: Staging<View> = {
  unused: {},
  outcomes: OUTCOMES,
  test: TEST,
  travel: "apart",
  partyIn: partyOf,
  whyNotBegin: whyFighting,
  whyNotAct({ view, seat }) {
    const buster = busterAt(view, seat);
    return whyNotPlayable(view, buster) ?? (buster && whyUnable(view, buster)) ?? whyNoTime(view);
  },
  whyNotMove({ view, seat }) {
    const buster = busterAt(view, seat);
    return buster && whyStuck(view, buster);
  },
};

export const dialect: Dialect<State, View, Extras> = {
  ...staging,
  ...TELLER,
  fields: FIELDS,
  naming: { "clues.of": ["foes"], "foes.inside": ["people"] },
  // The ready-made ghosts are secrets, so only `likenesses.ts` has them.
  sheets: { foes: sheetKind("ghost", ghostFileSchema, reviewGhost, () => []) },
  roles: ROLES,
  effects: EFFECTS,
  test: { ...TEST, schema: testSchema },
  isCalm: ({ fight }) => !fight,
  open: openJob,
  move(play, place, members) {
    walk(
      play,
      crewOf(play.state).filter(({ id }) => members.includes(id)),
      place,
    );
  },
  // A heading would start a new scene, and so cancel what busters in other rooms are doing.
  tellPlace: (play, { name }, text) => narrate(play, text && `${name}. ${text}`, GM),
  arrive: enter,
  survey(play) {
    raiseThoseDue(play);
    placeThoseSeen(play.state);
  },
  learnPerson({ state }, person) {
    const { id, name, rating = 3, weapon = "Fists", official = false } = person;
    state.people.push({ ...personOf(id, name, bookAt(state)?.homeOf(person) ?? null, rating), weapon, official });
  },
  renamePerson({ state }, { id, name }) {
    const person = findById(state.people, id);
    if (person) person.name = name;
  },
  learnClue,
  bringOn,
  dismiss(play, { id }) {
    endEffects(play, ({ on }) => on === id);
    removeById(play.state.people, id);
  },
  looseEnds,
  retry,
  conclude,
};
