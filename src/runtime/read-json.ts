import type { ZodType } from "zod";
import { describeIssue } from "../engine/describe.ts";
import { Refusal } from "../refusal.ts";
import { MOST_DEPTH } from "./limits.ts";

function nestsPast(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((item) => nestsPast(item, depth - 1));
}

/** What a client sent, or a refusal that names what is wrong with it. */
export function readJson<T>(text: string, schema: ZodType<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("That is not JSON.", "malformed");
  }
  const parsed = schema.safeParse(value);
  const issue = parsed.error?.issues[0];
  if (issue) throw new Refusal(describeIssue(value, issue), "malformed");
  return parsed.data as T;
}

/** Rules copy and compare values by recursion, so they never see a deep one. */
export function checkDepth(value: unknown): void {
  if (nestsPast(value, MOST_DEPTH)) {
    throw new Refusal(`That is nested more than ${MOST_DEPTH} deep.`, "limit");
  }
}
