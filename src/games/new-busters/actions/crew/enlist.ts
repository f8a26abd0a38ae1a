import type { Action, OfferContext } from "../../../../engine/action.ts";
import { dataField, pickAmong, pickField } from "../../../../engine/kit/fields.ts";
import { whyFull } from "../../../../engine/kit/reasons.ts";
import { unplayed } from "../../../../engine/kit/seats.ts";
import { byId, removeById, removeWhere } from "../../../../engine/lists.ts";
import { distinctName, namesake, withoutNamesakes } from "../../../../engine/names.ts";
import { type Play, roll } from "../../../../engine/rule.ts";
import { ALL, type SeatId } from "../../../../engine/seat.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { dollars, listed, plural } from "../../../../engine/words.ts";
import { itemOf } from "../../catalogue/gear.ts";
import { MOST } from "../../catalogue/limits.ts";
import { rankOf } from "../../catalogue/priorities.ts";
import { APPLICANTS, type Applicant, readyBusters } from "../../catalogue/ready-busters.ts";
import { type BusterFile, busterFileSchema } from "../../sheets/buster-file.ts";
import { reviewBuster } from "../../sheets/buster-review.ts";
import { busterFrom } from "../../sheets/convert.ts";
import { isSpare } from "../../sheets/spare.ts";
import type { Buster } from "../../state/characters.ts";
import { onSite } from "../../state/job.ts";
import { busterAt, myBuster } from "../../state/roster.ts";
import type { PublicState, State } from "../../state/schema.ts";
import type { View } from "../../view/view.ts";
import { whyNotPlayable } from "../gates.ts";

/** With the ready-made ones, a newcomer who has yet to roll, and one who needs the GM's leave. */
function examples(): BusterFile[] {
  const newcomer = { skills: { "Energy Weapons": 1, Electronics: 1 }, equipment: ["Proton Pack", "Containment Trap"] };
  const others = [
    { ...newcomer, name: "Ada Newly", flaws: { Addiction: 2 } },
    { ...newcomer, name: "Big Ned", power: 7, attributes: { body: 7 }, leave: true },
  ];
  return [...readyBusters(), ...others.map((file) => busterFileSchema.parse(file))];
}

export const BUSTER_SHEET = dataField("Buster", busterFileSchema, examples);

function whyCrewIsFull({ busters }: PublicState): string | undefined {
  const crew = busters.filter(({ seat }) => seat);
  return whyFull(crew, MOST.crew, "busters with players");
}

export function whyNoVacancy(table: View): string | undefined {
  const advice = `The books hold ${MOST.busters} busters. Take one over, or ask the GM to remove one.`;
  return whyCrewIsFull(table) ?? (table.booksFull ? advice : undefined);
}

export function whyNotEnlist({ view, seat }: OfferContext<View>): string | undefined {
  const buster = busterAt(view, seat);
  if (!buster) return whyNoVacancy(view);
  return !onSite(view) || whyNotPlayable(view, buster) ? undefined : "Finish this job before you change your buster.";
}

const othersThan = ({ busters }: PublicState, seat: SeatId): Buster[] => busters.filter((one) => one.seat !== seat);

export function whyNameIsTaken(name: string, others: readonly Buster[]): string | undefined {
  const other = namesake(name, others);
  return other && `${other.name} is on the books already. Choose another name.`;
}

function whatIsReplaced({ view, seat }: OfferContext<View>): string | undefined {
  const buster = busterAt(view, seat);
  return buster && `This replaces ${buster.name}, who will be gone from this table.`;
}

/** A new sheet takes the place of the seat's last one. */
function seatBuster(play: Play<State>, file: BusterFile): void {
  const { state, seat } = play;
  removeWhere(state.busters, (one) => one.seat === seat);
  const spare = state.busters.length >= MOST.busters && state.busters.find((one) => isSpare(state, one));
  if (spare) removeById(state.busters, spare.id);
  const buster = busterFrom(file, play.newId(), seat, state);
  buster.room = teamsRoom(state);
  state.busters.push(buster);
  state.busters.sort((a, b) => standingOf(state, a) - standingOf(state, b));
  introduce(play, buster, file);
}

function introduce(play: Play<State>, buster: Buster, file: BusterFile): void {
  const { experience, advances, granted, earned, goals } = file;
  play.say(ALL, `${buster.name} ${buster.leave === "asked" ? "asks the GM's leave to join" : "joins"} the franchise.`);
  const brought = [
    experience > 0 && `${experience} experience`,
    advances.length > 0 && plural(advances.length, "advance"),
    earned > 0 && dollars(earned),
    ...granted,
    ...goals.map(({ rating, assigned }) => assigned && `a GM's goal rated ${rating}`),
  ].filter((part) => part !== false);
  if (brought.length > 0) play.say(ALL, `${buster.name} brings from earlier play: ${listed(brought)}.`);
  const goggles = buster.gear.find(({ name }) => itemOf(name)?.secondSight);
  if (goggles)
    play.say(ALL, `${buster.name} has ${goggles.name}, and will see hidden ghosts.`, { rule: "kirlian-goggles" });
}

function teamsRoom({ busters, job, story }: PublicState): string | null {
  return busters.find(({ seat, room }) => seat && room)?.room ?? (job && story ? story.here : null);
}

/** The crew stands in the order of its seats, so that the first player leads. */
const standingOf = ({ players }: PublicState, { seat }: Buster): number =>
  seat ? players.findIndex(({ id }) => id === seat) : 99;

export const enlist: Action<State, View, { sheet: BusterFile }> = {
  id: "enlist",
  label: "Sign on",
  by: "player",
  rule: "priorities",
  // A newcomer to a job, here and below, may have goggles and see what lurks there.
  reveals: true,
  blocked: whyNotEnlist,
  form: () => ({ sheet: BUSTER_SHEET }),
  objection: ({ view, seat }, { sheet }) =>
    firstError(reviewBuster(sheet, view).problems) ?? whyNameIsTaken(sheet.name, othersThan(view, seat)),
  confirm: whatIsReplaced,
  apply: (play, { sheet }) => seatBuster(play, sheet),
};

/** The ready-made busters who are not on the books yet. */
export function forHire({ busters }: PublicState): Applicant[] {
  return withoutNamesakes(APPLICANTS, busters);
}

export const readyMade: Action<State, View, { name: string }> = {
  id: "ready-made",
  label: "Take a ready-made buster",
  anyScene: true,
  by: "player",
  reveals: true,
  blocked: whyNotEnlist,
  form({ view }) {
    const [free] = forHire(view);
    const all = APPLICANTS.map(({ name, role }) => {
      const taken = free && namesake(name, view.busters);
      const blocked = taken && (taken.seat ? "Already on duty." : "On the books with no player: take them over.");
      return { value: name, label: name, hint: role, blocked };
    });
    return { name: pickField("Buster", all, { initial: free?.name }) };
  },
  confirm: whatIsReplaced,
  apply(play, { name }) {
    const file = readyBusters().find((one) => one.name === name) as BusterFile;
    seatBuster(play, { ...file, name: distinctName(name, othersThan(play.state, play.seat)) });
  },
};

export const rollPower: Action<State, View, object> = {
  id: "roll-power",
  label: "Roll your Power",
  by: "player",
  rule: "power",
  blocked: ({ view, seat }) => (busterAt(view, seat)?.power === 0 ? undefined : "You have no Power to roll."),
  *run(play) {
    const buster = myBuster(play.state, play.seat);
    const { count, sides, plus } = rankOf(buster.priorities.mysticism).power;
    const modifiers = plus ? [{ label: "Mysticism", value: plus }] : [];
    const label = `${buster.name}'s Power`;
    const pools = [{ count, sides }];
    buster.power = (yield* roll({ by: play.seat, to: ALL, label, rule: "power", pools, modifiers })).total;
  },
};

export const takeOver: Action<State, View, { buster: string }> = {
  id: "take-over",
  label: "Take over a buster",
  anyScene: true,
  by: "player",
  reveals: true,
  blocked({ view, seat }) {
    if (busterAt(view, seat)) return "You have a buster.";
    return unplayed(view.busters).length === 0 ? "Every buster has a player." : whyCrewIsFull(view);
  },
  form: ({ view }) => ({ buster: pickAmong("Buster", unplayed(view.busters)) }),
  apply(play, input) {
    const buster = byId(play.state.busters, input.buster);
    buster.room ??= teamsRoom(play.state);
    buster.seat = play.seat;
    play.say(ALL, `${buster.name} is back on duty.`);
  },
};
