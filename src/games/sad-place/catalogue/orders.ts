/** What a person can ask of the bot ghosts beside them. */
export const ORDERS = {
  free: "Haunt as you like",
  joy: "Bring only Joy",
  courage: "Calm their Fear",
  still: "Keep still",
} as const;
