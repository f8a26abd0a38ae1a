interface Tale {
  /** Replaces the motive on its record. */
  motive?: string;
  /** What a witness has noticed. */
  habit: string;
  keepsake: string;
  /** How it goes, if it is talked down. */
  farewell?: string;
}

interface Legend {
  /** Follows "The Case of the". */
  titles: readonly string[];
  signs: readonly string[];
  entrance: string;
  tales: readonly Tale[];
}

/** What the automated GM knows about each ready-made ghost that it sends a crew after. */
export const LEGENDS: Readonly<Record<string, Legend>> = {
  "The Draught": {
    titles: ["Open Door", "Indoor Frost"],
    signs: [
      "One corner is so cold that coffee freezes in mid-pour.",
      "Doors slam in order, as if somebody were making a point.",
    ],
    entrance: "Frost races across the floor and stands up, roughly the shape of a grudge.",
    tales: [{ habit: "it cannot pass a closed window without opening it", keepsake: "a thermostat dial, worn smooth" }],
  },
  Mittens: {
    titles: ["Wandering Hands", "Slow Handclap"],
    signs: ["Everybody's shoelaces keep getting tied together.", "Something applauds whenever anybody drops anything."],
    entrance: "Two white gloves walk out on their fingertips, and crack their knuckles.",
    tales: [{ habit: "it has never once refused a handshake", keepsake: "a pair of cufflinks, still warm" }],
  },
  "The Usherette": {
    titles: ["Little Red Torch", "Reserved Seat"],
    signs: [
      "A small light leads visitors into cupboards and leaves them there.",
      "Anybody who whispers is shushed so hard that their hat comes off.",
    ],
    entrance: "A torch clicks on. Above it is a pillbox hat, and under the hat is nothing at all.",
    tales: [
      {
        habit: "she stops dead whenever somebody tells the end of a story",
        keepsake: "a film can marked LAST REEL",
        farewell: 'You tell her how it ends. "Oh, good," she says, and sits down at last, and the torch goes out.',
      },
      {
        motive: "She showed a small boy to his seat in 1938, promised to come back for him, and forgot.",
        habit: "she shines her torch on every child, then looks away",
        keepsake: "a thank-you card from a very old man",
        farewell: "So he got home all right. A face comes back under the hat, just long enough to smile.",
      },
    ],
  },
  "Old Drip": {
    titles: ["Wet Footprints", "Indoor Rain"],
    signs: [
      "It has been raining in the corridor since Thursday.",
      "Wet footprints go up to the front desk, wait, and go away again.",
    ],
    entrance: "A stain spreads on the ceiling, sags, and lowers itself to the floor in an overcoat.",
    tales: [
      {
        habit: "he follows anybody who carries a toolbox",
        keepsake: "a repair docket, never signed",
        farewell:
          "You give one tap a quarter turn and sign the docket. He listens to the silence, wrings out his hat, and dries away.",
      },
      {
        motive: "He lent his umbrella to a stranger, who said she would be right back.",
        habit: "he stands by the umbrella stand for hours",
        keepsake: "a black umbrella with a note of apology",
        farewell:
          "He puts the umbrella up. For the first time in decades no rain falls on him, and he strolls off through the wall.",
      },
    ],
  },
  "Madame Encore": {
    titles: ["Broken Glass", "Midnight Aria"],
    signs: [
      "Every glass on the premises bursts at ten past eleven.",
      "Somebody practises scales in the walls, and long-dead roses land at people's feet.",
    ],
    entrance: "A spotlight snaps on with no lamp behind it. She has been waiting for you to be seated.",
    tales: [
      {
        habit: "she curtsies at anything that sounds like clapping",
        keepsake: "the last page of a score",
        farewell:
          "She sings the note. It is a little flat. You applaud until your hands hurt, and she bows all the way through the floor.",
      },
      {
        motive: "She died on opening night, and never saw the reviews.",
        habit: "she tears through every newspaper that is left lying about",
        keepsake: "a yellowed review, four stars",
        farewell: 'You read it aloud, and round it up to five. "Naturally," she says, and goes out like a footlight.',
      },
    ],
  },
  "The Auditor": {
    titles: ["Red Ink", "Missing Receipt"],
    signs: [
      "Every scrap of paper has been corrected overnight in red.",
      "The loose change is stacking itself by year.",
    ],
    entrance:
      "An adding machine clatters in the dark. Its tape winds upward into a thin grey man, who asks to see your expenses.",
    tales: [
      {
        habit: "he cannot pass a dropped coin without counting it",
        keepsake: "a dime and a penny, wedged in a crack",
        farewell: "Eleven cents. He rules two neat lines under the total, caps his pen, and is carried forward.",
      },
      {
        motive: "He worked forty-nine years and eleven months, and never got the gold watch.",
        habit: "he asks everybody the time, then looks at his bare wrist",
        keepsake: "a gold watch, still in its wrapping",
        farewell: "You make a short speech. He checks the watch, remarks that it is past five, and goes home.",
      },
    ],
  },
  Gravy: {
    titles: ["Second Helping", "Empty Lunchbox"],
    signs: [
      "Every packed lunch has been eaten, along with the box.",
      "Something warm and brown is coming up through the floor, and it smells of onions.",
    ],
    entrance: "The floor ripples, forms a skin, and heaves itself upright. It has brought its own ladle.",
    tales: [{ habit: "it comes at once to the sound of a dinner bell", keepsake: "a silver gravy boat" }],
  },
  "Dial Tone": {
    titles: ["Crossed Line", "Reversed Charges"],
    signs: [
      "The telephones ring all night, including the unplugged ones.",
      "The same eight bars of music are playing from every socket.",
    ],
    entrance:
      "Every bulb dims. A ball of cord and sparks drops from the ceiling and assures you that your call is important.",
    tales: [
      { habit: 'it freezes whenever somebody says "Hello, operator"', keepsake: "a telephone receiver, off the hook" },
    ],
  },
  "The Pigeon King": {
    titles: ["Grey Feathers", "Stolen Crusts"],
    signs: [
      "Grey feathers are falling indoors, and all the bread has gone.",
      "Something enormous is walking about overhead, nodding.",
    ],
    entrance: "Hundreds of orange eyes open. They shuffle together into one bird, wearing a hubcap for a crown.",
    tales: [{ habit: "it will cross any room for a pretzel", keepsake: "a nest woven from parking tickets" }],
  },
  Biscuit: {
    titles: ["Buried Furniture", "Enormous Paw"],
    signs: ["Somebody has buried a sofa under the floor.", "There are nose prints on the windows, eleven feet up."],
    entrance: "A steady thumping shakes the dust down. It is a tail.",
    tales: [{ habit: 'it drops everything at the word "walk"', keepsake: "a tennis ball, bald with love" }],
  },
};

export function caseTitle(title: string): string {
  return `The Case of the ${title}`;
}
