import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseFaces } from "../../dice/roll.ts";
import { findById } from "../../engine/lists.ts";
import { isAuthor } from "../../table/desk/reader.ts";
import type { Asked, Call } from "../../table/improv/prop.ts";
import { ActionButton } from "../ui/Action.tsx";
import { Notice } from "../ui/Notice.tsx";
import { SmallButton } from "../ui/SmallButton.tsx";
import { readerAt, useTable } from "../ui/table.ts";
import { useTask } from "../ui/task.tsx";
import { useWholeIf } from "../ui/whole.tsx";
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

function Request({ call: { id, by, title, wanted } }: { call: Call }): JSX.Element {
  const { attempt, nameOf } = useTable();
  const { value: rules } = useWholeIf("action" in wanted);
  const action = "action" in wanted && findById(rules?.actions ?? [], wanted.action);
  return (
    <Notice>
      <span>
        {nameOf(by)} asks you for a roll: <b dir="auto">{title}</b>.{"audience" in wanted && WHO_SEES[wanted.audience]}
      </span>
      <div class="row tight call-answer">
        {action && (
          <ActionButton action={action} label={title} class="small primary">
            Roll
          </ActionButton>
        )}
        {"audience" in wanted && <FreeDice call={id} blind={wanted.audience === "blind"} />}
        <SmallButton quiet onClick={() => attempt({ type: "answerCall", call: id, pass: true })}>
          Pass
        </SmallButton>
      </div>
    </Notice>
  );
}

function FreeDice({ call, blind }: { call: string; blind: boolean }): JSX.Element {
  const { sight, actor, send } = useTable();
  const [faces, setFaces] = useState("");
  const task = useTask();
  const realDice = !blind && sight.room.seats.some((seat) => seat.id === actor.seat && seat.realDice);
  const typed = realDice && faces.trim() !== "";
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(async () => send({ type: "answerCall", call, faces: typed ? parseFaces(faces) : undefined }));
  };
  return (
    <form onSubmit={submit}>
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
      {task.problem}
    </form>
  );
}

function answerInWords({ answer, total }: Asked): string {
  if (!answer) return "has not rolled";
  return total === undefined ? answer : `rolled ${String(total).replace("-", "−")}`;
}

function Answers({ call: { id, title, asked } }: { call: Call }): JSX.Element {
  const { attempt, nameOf } = useTable();
  return (
    <Notice>
      <span class="call-answers">
        <b dir="auto">{title}</b>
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
