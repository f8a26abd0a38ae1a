export type SeatId = string;

/** Every table has exactly one GM's seat, with this id. */
export const GM: SeatId = "gm";

/** The seat that a game sees for a spectator: it owns nothing and knows only what is public. */
export const NOBODY: SeatId = "";

export const ALL = "all";

/** Who reads a line or sees a roll: everybody, or these seats and the GM. There is no default. */
export type Audience = typeof ALL | readonly SeatId[];

export const GM_ONLY: Audience = [];

export function isAmong(audience: Audience, seat: SeatId): boolean {
  return audience === ALL || audience.includes(seat);
}
