import { notesOn } from "../engine/notes.ts";

export const STORY_NOTES = notesOn("Adventures", {
  "story-map": [
    "The map",
    "stand-in",
    "You know the places that you have been to, and the doors that you can see from them. A GM who is a person is asked before anybody breaks new ground or takes the others along.",
  ],
  "story-clues": [
    "Finding a clue",
    "stand-in",
    "A clue that you find goes to the GM first, who reads it aloud or shows it. The automated GM shows it at once.",
  ],
  "story-scenes": [
    "Choices",
    "stand-in",
    "Any player may answer a scene. Whoever chooses makes the roll, if there is one. No scene comes in a fight.",
  ],
  "story-clocks": ["Clocks", "stand-in", "A clock ticks when the story says so. Something happens when it is full."],
  "story-stock": [
    "Taking stock",
    "stand-in",
    "A party that is stuck is pointed at something that it has left undone, up to three times for each. With nothing left, it can only withdraw.",
  ],
});

declare module "../engine/notes.ts" {
  interface RuleIds {
    adventure: keyof typeof STORY_NOTES;
  }
}
