/** From this width, the log and the GM's screen stand beside the board. */
export const BESIDE_THE_BOARD = "(min-width: 900px)";
