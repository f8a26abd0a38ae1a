export type Result = "blunder" | "faint" | "brief" | "full";
