export const PLAYTEST_LIMITS = { usualRuns: 1000, runs: 1_000_000, stories: 200, players: 8 } as const;
