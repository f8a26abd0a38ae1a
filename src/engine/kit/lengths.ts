// In characters. A schema and the field that fills it must agree on these.
export const LONGEST_NAME = 80;
export const LONGEST_PROSE = 5000;
export const LONGEST_PLAYER_NAME = 200;
