import { equal } from "../../src/engine/json.ts";
import { linesOf } from "../../src/table/log.ts";
import { sightOf } from "../../src/table/sight.ts";
import { entriesSince, loadTable } from "../../src/table/store.ts";
import { fold } from "../../src/table/table.ts";

/** Holds what one table's players were told against its log, read from the start and by another process. */
export async function audit(store, { id, game, players, planned }) {
  const entries = [];
  const moments = [];
  for await (const entry of entriesSince(store, id, 0)) {
    entries.push(entry);
    moments.push(fold(moments.at(-1), entry));
  }
  const last = moments.at(-1);
  const acknowledged = new Set(players.flatMap((player) => [...player.acknowledged]));
  const saved = entries.flatMap(({ command }) => (command && !command.includes(":") ? [command] : []));
  const kept = new Set(saved.filter((command) => acknowledged.has(command)));
  const said = entries.flatMap(({ text }) => text ?? []);

  let diverged = equal(await loadTable(store, id), last) ? 0 : 1;
  for (const { memories, seat } of players) {
    const whole = entries.flatMap((entry) => linesOf(entry, last.room, seat));
    for (const [i, { sight, lines, actor }] of memories.entries()) {
      const final = i === memories.length - 1;
      const first = whole.findIndex(({ seq }) => seq === lines[0]?.seq);
      const end = first + lines.length;
      // A sight must be true at some moment after its last line and before the next. The last must be true now.
      const span = final ? [last] : moments.slice(lines.at(-1).seq - 1, whole[end] && whole[end].seq - 1);
      const trueSight = span.some((table) => equal(sight, sightOf(game, table, actor)));
      if (!trueSight || !equal(lines, whole.slice(first, final ? undefined : end))) diverged++;
    }
  }
  return {
    begun: moments.some(({ state }) => planned && state.story?.title === planned),
    acknowledged: acknowledged.size,
    lost: acknowledged.size - kept.size,
    // Saved twice, saved although it was refused, said twice, or somebody who came back as a second person.
    duplicated: saved.length - kept.size + said.length - new Set(said).size + last.room.people.length - players.length,
    diverged,
  };
}
