export const RESULT_IDS = ["blunder", "faint", "brief", "full"] as const;
export type Result = (typeof RESULT_IDS)[number];
