import type { Life } from "./life.ts";

export const OLD: Readonly<Record<string, Life>> = {
  edith: {
    things: ["the metronome", "the second teacup", "the book of duets"],
    scenes: [
      "{name} has buttered two slices of toast, and is looking at the one that she will not eat.",
      "{name} dusts the piano from end to end without lifting the lid.",
      "{name} reads a crossword clue aloud, and leaves the pause in which Arthur used to be wrong.",
    ],
    aches: [
      "{name} turns to tell Arthur about it. She has his name half out before she remembers.",
      "{name} finds a peppermint in the pocket of Arthur's coat, and has to sit down.",
    ],
    arcs: [
      [
        "{name} lifts the piano lid and presses one key. It is flat, and she is offended enough to ring the tuner.",
        "{name} plays the top half of a duet right through, counting Arthur's bars under her breath.",
        "A card goes up in the post office, in {name}'s copperplate: Lessons. Beginners tolerated.",
        "{name}'s new pupil takes the bottom half of the duet, dreadfully, and stays to tea. The second cup is used.",
      ],
      [
        "{name} finds Arthur's pencil in the margin of a sonata: Too fast, E. She laughs out loud.",
        "{name} goes through every score in the house, hunting for more. He has left her forty years of rude remarks.",
        "{name} takes the bus to the pier where they met, and eats chips in the wind for both of them.",
        "{name} lays one place at breakfast, in the sunny spot, and plays the sonata exactly as fast as she likes.",
      ],
    ],
  },
  osei: {
    things: ["the brass barometer", "the captain's cap", "last year's tide table"],
    scenes: [
      "{name} wakes for the six-ten sailing, as always, and sits on the bed in his polished shoes.",
      "{name} has turned his armchair away from the window, where you can just see the top of the bridge.",
      "{name} is tying and untying a bowline in his dressing-gown cord.",
    ],
    aches: [
      "{name} hears a lorry's horn, and for one second it is the ferry's.",
      "{name} tries to recall the name of his last deckhand, and it has gone.",
    ],
    arcs: [
      [
        "{name} taps the barometer and tells the hallway that it will blow from the west by four. It does.",
        "{name} walks as far as the end of the road, where the air begins to smell of mud and salt.",
        "{name} stands on the old slipway, shouting advice at some children who are rowing in a circle.",
        "The rowing club has a new coach. {name} comes home wet to the knees and hoarse with happiness.",
      ],
      [
        "{name} gets out his logbooks, and reads the night of the great fog as if it were a thriller.",
        "{name} starts a model of the ferry on the kitchen table. He remembers every rivet.",
        "A woman writes to {name}: she was born on his car deck in a gale, and would like to say thank you.",
        "{name} walks to the middle of the bridge with her, and admits that it has a very good view of his river.",
      ],
    ],
  },
  hattie: {
    things: ["the secateurs", "the tin of seed packets", "the faded show rosette"],
    scenes: [
      "{name} is at the back window, watching a bramble put its arm around her best rose.",
      "{name} has got as far as the garden step in her boots, and is pretending that she only wanted some air.",
      "{name} goes through the bulb catalogue with a pencil, and then rubs all the ticks out.",
    ],
    aches: [
      "{name} looks out and cannot find the yellow rose at all any more.",
      "{name} kneels without thinking, and it is twenty minutes before she can get up.",
    ],
    arcs: [
      [
        "{name} spots one red bud, holding itself clear of the brambles like a swimmer's hand.",
        "{name} does the hardest thing that she has ever done in a garden, and asks next door for help.",
        "{name} commands five neighbours and a wheelbarrow from a kitchen chair. The brambles fall by teatime.",
        "{name}'s roses come back furious and enormous. There is a jam jar of them in every room.",
      ],
      [
        "{name} puts a cutting in a glass on the sill, telling it not to get its hopes up.",
        "The cutting has roots. {name} shows the postman, twice.",
        "{name} has forty pots at table height, and has made her peace with the brambles, which have a wren in them.",
        "{name} hands out young roses and blackberry jam at the gate. Her garden is now all down the street.",
      ],
    ],
  },
};
