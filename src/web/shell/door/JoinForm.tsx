import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { foldName } from "../../../engine/names.ts";
import type { SeatId } from "../../../engine/seat.ts";
import { Refusal } from "../../../refusal.ts";
import type { Door, Joined } from "../../../table/protocol.ts";
import { type Role, TABLE_LIMITS } from "../../../table/room.ts";
import { Control } from "../../ui/Fields.tsx";
import { SmallButton } from "../../ui/SmallButton.tsx";
import { useTask } from "../../ui/task.tsx";
import { isQuickTunnel } from "../invite/reach.ts";
import { Knocking } from "./Knocking.tsx";
import { ProofForm } from "./ProofForm.tsx";
import { join, readDoor, returningAs } from "./way-in.ts";

type DoorSeat = Door["seats"][number];

interface Props {
  table: string;
  door: Door;
  /** What a player plays. */
  player: string;
  label: string;
  name?: string;
  /** The name is ready to be typed. */
  focused?: boolean;
  onAsked?(asked: Promise<Joined>): void;
  onJoined(seat: SeatId, typedName?: string): void;
}

function isAwayPlayer({ away, role, removed }: DoorSeat): boolean {
  return role === "player" && !removed && away === true;
}

function offerOf({ role, name }: DoorSeat): string {
  return role === "gm" ? "Be the GM" : `Take ${name}'s seat`;
}

export function JoinForm(props: Props): JSX.Element {
  const { table, player, label, onAsked, onJoined } = props;
  const [later, setDoor] = useState<Door>();
  const door = later ?? props.door;
  const [name, setName] = useState(props.name ?? "");
  // At a quick tunnel nobody's device knows the table, though most have played at it.
  const [likelyBack] = useState(
    () => door.held.length === 0 && isQuickTunnel(location.href) && door.seats.some(isAwayPlayer),
  );
  const [comingBack, setComingBack] = useState(likelyBack);
  const [answer, setAnswer] = useState<string>();
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (props.focused && !likelyBack) form.current?.querySelector("input")?.focus();
  }, []);
  useEffect(() => setDoor(undefined), [props.door]);

  const seats = door.seats.filter(({ removed }) => !removed);
  const namesake = seats.find((seat) => foldName(seat.name) === foldName(name));
  const returning = returningAs(door, name) !== undefined;
  const keyless = door.returning.find(({ seat }) => seat);

  const come = (role: Role, seat?: DoorSeat, knock?: boolean): Promise<void> =>
    task.run(async () => {
      setAnswer(undefined);
      const called = knock || !name.trim() ? (seat?.name ?? "") : name.trim();
      if (!called) throw new Refusal("Type a name first.");
      if (namesake && namesake !== seat && !knock) {
        setComingBack(!namesake.vacant);
        const ifYou = namesake.vacant ? "take that seat" : "use “I was here before”";
        throw new Refusal(
          `Somebody here is called ${namesake.name} already. If that is you, ${ifYou}. If not, add an initial.`,
        );
      }
      const asked = join(table, {
        name: called,
        role,
        seat: seat?.id,
        knock,
        person: returningAs(door, called),
      });
      if (!knock && !door.mustKnock) onAsked?.(asked);
      const joined = await asked;
      if (joined.seat) onJoined(joined.seat, called);
      else setDoor(await readDoor(table));
    });
  /** The door has changed for this device: it may hold one more seat, or prove one more person. */
  const looked = (now: Door): void => {
    const seat = now.held.find((one) => !door.held.includes(one));
    const proved = now.returning.find(({ person }) => !door.returning.some((one) => one.person === person));
    if (proved) setName(proved.name);
    setComingBack(proved?.seat !== undefined);
    setDoor(now);
    if (seat) onJoined(seat);
  };

  if (door.knocking) {
    const answered = (now: Door, withdrawn: boolean): void => {
      setAnswer(withdrawn ? undefined : "You were not let in.");
      looked(now);
    };
    return <Knocking table={table} knock={door.knocking} onAnswered={answered} />;
  }
  const open = seats.filter(({ vacant, bot }) => vacant && !bot);
  const own = open.find((seat) => seat === namesake);
  const taken = seats.filter((seat) => !seat.vacant && (seat.held || !seat.bot) && !door.held.includes(seat.id));
  taken.sort((a, b) => Number(isAwayPlayer(b)) - Number(isAwayPlayer(a)));
  const submit = (event: Event): void => {
    event.preventDefault();
    come(own?.role ?? "player", own);
  };
  const back = (
    <details class="more" open={comingBack} onToggle={(event) => setComingBack(event.currentTarget.open)}>
      <summary>I was here before</summary>
      <div class="stack">
        <ProofForm table={table} door={door} onProved={looked} />
        {taken.length > 0 && (
          <p class="muted">
            {keyless
              ? `You are ${keyless.name}, but the key to your seat is not on this device. Knock, and then bring back your notes and whispers under Seats.`
              : "With neither, knock. The GM can give you the seat and its character, but not what was private to you."}
          </p>
        )}
        <div class="row door-seats">
          {taken.map((seat) => (
            <button type="button" key={seat.id} class="button" onClick={() => come(seat.role, seat, true)}>
              Knock as {seat.name}
            </button>
          ))}
        </div>
      </div>
    </details>
  );
  return (
    <div class="stack">
      {likelyBack && comingBack && <SmallButton onClick={() => setComingBack(false)}>I am new here</SmallButton>}
      {likelyBack && back}
      <form ref={form} class="stack" noValidate onSubmit={submit}>
        <Control
          field={{ type: "text", label, max: TABLE_LIMITS.name, required: true }}
          value={name}
          onChange={setName}
        />
        {returning && <small class="muted">Welcome back. Your notes and whispers come with you.</small>}
        {door.mustKnock && <small class="muted">With this invite you knock, and the GM lets you in.</small>}
        {answer && (
          <p class="problem" role="alert">
            {answer}
          </p>
        )}
        {task.problem}
        <button type="submit" class="button primary" aria-disabled={task.busy}>
          {own ? offerOf(own) : door.mustKnock ? `Knock, to join as a ${player}` : `Join as a ${player}`}
        </button>
        <div class="row door-seats">
          {open.map(
            (seat) =>
              seat !== own && (
                <button type="button" key={seat.id} class="button" onClick={() => come(seat.role, seat)}>
                  {offerOf(seat)}
                </button>
              ),
          )}
          <button type="button" class="button quiet" onClick={() => come("spectator")}>
            Just watch
          </button>
        </div>
      </form>
      {!likelyBack && back}
    </div>
  );
}
