import wordings from "../../../../adventures/new-busters/wordings.yaml";
import type { Outcome } from "../state/job.ts";

type Lines = readonly string[];

/** What the automated GM says in any story. */
interface Wordings {
  omens: Lines;
  beckonings: Lines;
  /** What a place of power does to a team that lingers there. */
  echoes: readonly { power: string; words: string }[];
  dreams: Lines;
  hosts: Lines;
  puppets: Lines;
  standOffs: Lines;
  unfinished: Lines;
  endings: Readonly<Record<Outcome, Lines>>;
}

export const WORDINGS = wordings as unknown as Wordings;
