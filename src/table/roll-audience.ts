/** Who sees a free roll: everybody, the roller and the GM, or the GM alone. */
export const ROLL_AUDIENCES = ["all", "gm", "blind"] as const;
export type RollAudience = (typeof ROLL_AUDIENCES)[number];
