import { effectsIn } from "../../../adventure/book.ts";
import { MOST as PARTS } from "../../../adventure/format.ts";
import { matchName, namesake } from "../../../engine/names.ts";
import type { Play } from "../../../engine/rule.ts";
import { ALL } from "../../../engine/seat.ts";
import { adoptWhatFits } from "../actions/additions.ts";
import { refreshScene } from "../actions/crew/recovery.ts";
import { clearSite } from "../actions/site/job.ts";
import { MOST } from "../catalogue/limits.ts";
import { busterFrom } from "../sheets/convert.ts";
import type { Buster } from "../state/characters.ts";
import { coolPoints, traitOf } from "../state/derived.ts";
import type { State } from "../state/schema.ts";
import { bookAt } from "../state/script.ts";
import { jobOf } from "../state/setup.ts";
import type { Case, Witness } from "./fields.ts";
import { crewOf } from "./teller.ts";

const REPORTER = "Dex Farrow";

function bringReporter(play: Play<State>, { name }: Buster): void {
  const { state } = play;
  const { script } = state;
  if (!script || script.people.length >= PARTS.people || namesake(REPORTER, script.people)) return;
  const about = `a reporter, hounding ${name}`;
  const reporter: Witness = {
    id: play.newId(),
    name: REPORTER,
    about,
    when: [],
    rating: 2,
  };
  state.script = { ...script, people: [...script.people, reporter] };
  play.say(ALL, `${REPORTER} of a late-night show has followed ${name} here.`, { rule: "dogged-by-fringe-media" });
}

/** Its own catalogue entries and busters. An item that it gives in play is kept back until then. */
function unpack(play: Play<State>, adventure: Case): void {
  const { state } = play;
  const { additions, busters } = adventure;
  const gifts = additions.length > 0 ? effectsIn(adventure).flatMap(({ give }) => (give ? String(give) : [])) : [];
  adoptWhatFits(
    play,
    additions.filter(({ name }) => !matchName(name, gifts)),
  );
  for (const file of busters) {
    if (state.busters.length >= MOST.busters || namesake(file.name, state.busters)) continue;
    adoptWhatFits(play, file.additions);
    state.busters.push(busterFrom({ ...file, leave: false }, play.newId(), null, state));
    play.say(ALL, `${file.name} is on the books, for any player to take over.`);
  }
}

/** The game's side of a story that has just begun. */
export function openJob(play: Play<State>): void {
  const { state } = play;
  const script = bookAt(state)?.script;
  if (!script) return;
  clearSite(state);
  state.job = jobOf(script);
  refreshScene(play);
  unpack(play, script);
  for (const buster of crewOf(state)) {
    Object.assign(buster, { room: state.story?.here ?? null, packOn: false, spared: false, studied: 0 });
    for (const gear of buster.gear) gear.improvised = false;
    const dread = traitOf(state, buster, "Nightmares");
    buster.coolLost = Math.max(buster.coolLost, Math.min(dread, coolPoints(buster) - 1));
    if (traitOf(state, buster, "Dogged by Fringe Media")) bringReporter(play, buster);
  }
}
