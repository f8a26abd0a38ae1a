import type { JSX } from "preact";
import type { FileProblem } from "../../../adventure/file/open.ts";

/** An adventure's problems, each with its file and line where it came from a file. */
export function ProblemList({ problems }: { problems: readonly FileProblem[] }): JSX.Element {
  return (
    <ul class="plain stack tight problems">
      {problems.map(({ severity, message, file, line }) => (
        <li data-tone={severity === "error" ? "bad" : "poor"}>
          <b>
            {severity === "error" ? "Error" : "Warning"}
            {file && ` in ${file}`}
            {line && `, line ${line}`}:
          </b>{" "}
          {message}
        </li>
      ))}
    </ul>
  );
}
