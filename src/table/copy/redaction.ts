import { applyChanges, diff } from "../../engine/changes.ts";
import { NOBODY } from "../../engine/seat.ts";
import type { Desk, Note } from "../desk/note.ts";
import type { Reader } from "../desk/reader.ts";
import type { Entry } from "../entry.ts";
import { upgradeNote } from "../format-1.ts";
import { improvisedAsSeen, standingFor } from "../improv/seen.ts";
import { hearersOf, isPersonal } from "../log.ts";
import { selvesOf } from "../people.ts";
import { isPersonId, type PersonId } from "../person.ts";
import type { Room } from "../room.ts";

/** Reads the words of an earlier entry. */
type Recall = (seq: number) => Promise<string | undefined>;

/**
 * Rewrites a log, from its first entry on, without what is private to others. Of a note or a prop that was shown,
 * the file has only what the exporter, or some seat, could read of it then and still can.
 */
export class Redaction {
  /** The part of the desk that can be private, as the file has it so far. */
  desk: Omit<Desk, "portraits"> = { notes: [] };
  private room: Room | undefined;
  private readonly mine: Set<PersonId>;
  private readonly reader: Reader;
  private readonly standing: Set<string>;
  /** Which entry of the file carries each revision. */
  private readonly carriers = new Map<number, number>();

  /** `last` is the room at the log's end, and `included` are those whose private things go into the file. */
  constructor(
    private readonly last: Room,
    included: readonly PersonId[],
    private readonly recall: Recall,
  ) {
    this.mine = new Set(last.people.filter(({ id }) => included.includes(id)).flatMap(selvesOf));
    this.reader = { seat: NOBODY, selves: [...this.mine] };
    this.standing = standingFor(last.desk, this.reader);
    for (const note of last.desk.notes) if (this.isShown(note)) this.standing.add(note.id);
  }

  async next({ command: _, ...entry }: Entry): Promise<Entry> {
    const { seq, at, version, base } = entry;
    const heard = entry.lines?.filter(
      (line) => hearersOf(entry, line, this.last)?.some((id) => this.mine.has(id)) ?? true,
    );
    const kept: Entry = { ...entry, lines: heard?.length ? heard : undefined };
    if (entry.type !== "chat" || !kept.lines) kept.text = undefined;
    this.room = base?.room ?? (entry.room ? applyChanges(this.room, entry.room) : this.room);
    const others = entry.room?.filter(({ path }) => path[0] !== "desk" || path[1] === "portraits") ?? [];
    if (this.room && (base || others.length < (entry.room?.length ?? 0))) {
      const before = this.desk;
      const { props, calls } = improvisedAsSeen(this.room.desk, this.reader, this.standing);
      this.desk = {
        notes: this.room.desk.notes.flatMap((note) => this.excerpt(note) ?? []),
        props: props.length > 0 ? props : undefined,
        calls: calls.length > 0 ? calls : undefined,
      };
      for (const note of this.desk.notes) await this.carry(note, entry, kept);
      const changes = [...others, ...diff({ desk: before }, { desk: this.desk })];
      if (base) kept.base = { ...base, room: { ...base.room, desk: { ...base.room.desk, ...this.desk } } };
      else kept.room = changes.length > 0 ? changes : undefined;
    }
    return isPersonal(entry) && !kept.lines && !kept.room ? { seq, at, version, type: "omitted" } : kept;
  }

  private mayKnow(reader: string): boolean {
    return !isPersonId(reader) || this.mine.has(reader);
  }

  private isShown({ to }: Note): boolean {
    return to === "all" || to.some((reader) => this.mayKnow(reader));
  }

  /** In the format that it was written in, which is the one that later entries change. */
  private excerpt(written: Note): Note | undefined {
    const note = upgradeNote(written);
    if (this.mine.has(note.by)) return { ...written };
    if (!this.standing.has(note.id) || !this.isShown(note)) return undefined;
    const { to } = written;
    return { ...written, to: to === "all" ? to : to.filter((_, i) => this.mayKnow(note.to[i] ?? "")) };
  }

  /** Words that were written in private and shown later enter the file where they were shown. */
  private async carry(note: Note, entry: Entry, kept: Entry): Promise<void> {
    if (!this.carriers.has(note.revision)) {
      this.carriers.set(note.revision, entry.seq);
      kept.text = note.revision === entry.seq ? entry.text : await this.recall(note.revision);
    }
    note.revision = this.carriers.get(note.revision) ?? entry.seq;
  }
}
