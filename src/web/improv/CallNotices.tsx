import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parse } from "../../dice/parse.ts";
import { parseFaces } from "../../dice/roll.ts";
import { isAuthor } from "../../table/desk/reader.ts";
import { rollTitle } from "../../table/free-roll.ts";
import type { Asked, Call } from "../../table/improv/prop.ts";
import { Notice } from "../ui/Notice.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { readerAt, useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import "./improv.css";

const WHO_SEES = { all: "", gm: " Only you and the GM see it.", blind: " Only the GM sees it." };

/** The first roll that is asked of this seat, and how the GM's own calls stand. */
export function CallNotices(): JSX.Element {
  const table = useTable();
  const { calls } = table.sight.desk;
  const waitsForMe = ({ id, answer }: Asked): boolean => id === table.actor.seat && !answer;
  const next = calls.find(({ asked }) => asked.some(waitsForMe));
  return (
    <>
      {next && <Request key={next.id} call={next} />}
      {calls.map((call) => isAuthor(call, readerAt(table)) && <Answers key={call.id} call={call} />)}
    </>
  );
}

function Request({ call: { id, by, notation, audience } }: { call: Call }): JSX.Element {
  const { sight, actor, send, nameOf } = useTable();
  const [faces, setFaces] = useState("");
  const task = useTask();
  const realDice = audience !== "blind" && sight.room.seats.some((seat) => seat.id === actor.seat && seat.realDice);
  const typed = realDice && faces.trim() !== "";
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => send({ type: "answerCall", call: id, faces: typed ? parseFaces(faces) : undefined }));
  };
  return (
    <Notice>
      <span>
        {nameOf(by)} asks you to roll <b dir="auto">{rollTitle(parse(notation))}</b>.{WHO_SEES[audience]}
      </span>
      <form class="row tight call-answer" onSubmit={submit}>
        {realDice && (
          <input
            aria-label="The faces of your dice, in order"
            placeholder="Faces: 6 3"
            autocomplete="off"
            value={faces}
            onInput={(event) => setFaces(event.currentTarget.value)}
          />
        )}
        <button type="submit" class="button small primary">
          {typed ? "Use these" : realDice ? "Roll for me" : "Roll"}
        </button>
        <SmallButton quiet onClick={() => task.run(() => send({ type: "answerCall", call: id, pass: true }))}>
          Pass
        </SmallButton>
      </form>
      {task.problem}
    </Notice>
  );
}

function answerInWords({ answer, total }: Asked): string {
  if (!answer) return "has not rolled";
  return total === undefined ? answer : `rolled ${String(total).replace("-", "−")}`;
}

function Answers({ call: { id, notation, asked } }: { call: Call }): JSX.Element {
  const { attempt, nameOf } = useTable();
  return (
    <Notice>
      <span class="call-answers">
        <b dir="auto">{rollTitle(parse(notation))}</b>
        {asked.map((one) => (
          <span key={one.id} class="chip" data-tone={one.answer && (one.answer === "rolled" ? "good" : "even")}>
            <bdi>{nameOf(one.id)}</bdi> {answerInWords(one)}
          </span>
        ))}
      </span>
      <SmallButton onClick={() => attempt({ type: "dropCall", call: id })}>
        {asked.every(({ answer }) => answer) ? "Done" : "Call it off"}
      </SmallButton>
    </Notice>
  );
}
