import { didYouMean, foldName, matchName } from "../../../engine/names.ts";
import { error, type Problem, warning } from "../../../engine/sheets.ts";

export interface Budget {
  spent: number;
  of: number;
}

/** Gathers what is wrong with a sheet, so that all of it is told at once. */
export class Findings {
  readonly problems: Problem[] = [];

  /** With the GM's leave, what is illegal is only flagged. */
  constructor(private readonly leave = false) {}

  illegal(path: string, message: string): void {
    if (this.leave) this.unfinished(path, `${message} Allowed by the GM's leave.`);
    else this.broken(path, message);
  }

  /** No leave can mend this: the sheet does not say what is meant. */
  broken(path: string, message: string): void {
    this.problems.push(error(path, message));
  }

  unfinished(path: string, message: string): void {
    this.problems.push(warning(path, message));
  }

  known<T extends string>(path: string, typed: string, names: readonly T[], what: string): T | undefined {
    const found = matchName(typed, names);
    if (found === undefined) this.broken(path, `There is no ${what} "${typed}". ${didYouMean(typed, names)}`);
    return found;
  }

  once(path: string, names: readonly string[]): void {
    const seen = new Set<string>();
    for (const name of names) {
      if (seen.has(foldName(name))) this.broken(`${path}.${name}`, `"${name}" is listed twice. Keep one.`);
      seen.add(foldName(name));
    }
  }

  within(path: string, label: string, value: number, low: number, high: number): void {
    if (value < low || value > high) this.illegal(path, `${label} is ${value}; it must be from ${low} to ${high}.`);
  }

  budget(path: string, what: string, { spent, of }: Budget): void {
    if (spent > of) this.illegal(path, `${spent} ${what} are spent, of ${of}. Take back ${spent - of}.`);
    else if (spent < of) this.unfinished(path, `${of - spent} of ${of} ${what} are still to spend.`);
  }
}
