import type { Terms } from "../../ui/game-ui.ts";

export const terms: Terms = {
  Resident: "One of the living people who share your house. You are trying to make them all happy.",
  Joy: "How happy a Resident is, from 0 to 6. Bring everybody to Joy 6, and the ghosts pass on: you win.",
  Sadness: "The other end of Joy. A point of Sadness takes away a point of Joy.",
  Fear: "How frightened a Resident is, from 0 to 6. If everybody reaches Fear 6, they send for an exorcist, and you lose.",
  Courage: "The other end of Fear. A point of Courage takes away a point of Fear, which buys you time.",
  Apparition: "Haunting by letting somebody see you. All three ways to haunt have the same odds.",
  Poltergeist: "Haunting by moving a thing or making a sound. All three ways to haunt have the same odds.",
  Possession: "Haunting by steering somebody's body for a moment. All three ways to haunt have the same odds.",
  Development:
    "Something that goes right after a haunting, picked by the ghost: most often a point of Joy or Courage. In an adventure it may also turn up a clue.",
  Repercussion: "Something that goes wrong after a haunting, picked by the GM: most often a point of Fear or Sadness.",
  Blunder: "A haunting that rolls 3 or less. Two things go wrong, and nothing goes right.",
  Faint: "A haunting that rolls 11 to 15. One thing goes wrong, and one goes right.",
  Brief: "A haunting that rolls 16 to 19. One thing goes wrong, and two go right.",
  Full: "A haunting that rolls 20 or more. Two things go right, and nothing goes wrong.",
  influence:
    "One Resident's feeling spreading to another. The stronger it is, the likelier it spreads. Somebody ready to share spreads Joy or Courage more easily next time, and somebody withdrawn less. Somebody on edge spreads Sadness or Fear more easily, and somebody tight-lipped less.",
  d20: "A die with twenty sides. The table rolls it for you.",
  GM: "The game master, who sets the scenes and picks what goes wrong. When you play alone, the table does it.",
};
