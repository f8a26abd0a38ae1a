import type { Life } from "./life.ts";

export const GROWN: Readonly<Record<string, Life>> = {
  tobias: {
    things: ["the alarm clock", "the jar of sourdough", "the floury apron"],
    scenes: [
      "{name} is eating breakfast at dusk, reading about the evening that his friends are about to have.",
      "{name} tiptoes in with his shoes in his hand, though there is nobody that he could wake on purpose.",
      "{name} lies behind the blackout blind, listening to other people's afternoon.",
    ],
    aches: [
      "{name} notices that his friends have stopped asking. They were only being considerate.",
      "{name} counts the words that he has said aloud today, and gets to nine.",
    ],
    arcs: [
      [
        "{name} leaves a warm loaf on the hall table. By evening there are crumbs, and a note: MORE.",
        "{name} and the rest of the house are now in daily correspondence, by bread bag.",
        "{name} invites his old friends to supper at seven in the morning, as a joke. Three say yes.",
        "{name}'s dawn suppers are every Friday now. People come in pyjamas, and he has had to buy a bench.",
      ],
      [
        "{name} stops on the bridge on his way home, and sees that he gets the sunrise all to himself.",
        "{name} has been nodding to the woman who drives the first tram. Today she rang the bell.",
        "{name} hands a cardamom bun up into the cab. She is called Ros, and she cannot sleep at night either.",
        "{name} and Ros go dancing at eleven on a Tuesday morning, and have the whole floor.",
      ],
    ],
  },
  marisol: {
    things: ["the fob watch", "the mug of cold tea", "the old guitar"],
    scenes: [
      "{name} is sitting on the bottom stair with one shoe off, too tired for the other.",
      "{name} is on the phone to her sister, saying “Oh, you poor thing” and eating dry cereal.",
      "{name} is sewing on somebody else's button, on her only day off.",
    ],
    aches: [
      "{name} says “I'm fine” to the room, although it had not asked.",
      "{name} thinks of the man in bed nine, and of how there was no time to sit with him.",
    ],
    arcs: [
      [
        "{name} drinks a whole cup of tea while it is still hot.",
        "The ward rings to ask for one more shift. {name} hears somebody say no, and it is her.",
        "{name} comes down with a cold, and finds soup outside her door. She cries into it, comfortably.",
        "Somebody asks {name} how she is, and she tells them. It takes until two, and they stay for all of it.",
      ],
      [
        "{name} tunes the guitar, only so that it does not warp.",
        "{name} finds that her hands still know the song that her father sang while he shaved.",
        "{name} joins a choir, and does not tell them what she does. Nobody shows her a rash.",
        "{name} misses one rehearsal, and nine altos ring up to see if she is all right.",
      ],
    ],
  },
  ingrid: {
    things: ["the typewriter", "page one", "the dusty glass prize"],
    scenes: [
      "{name} has taken a comma out of page one, and is thinking about putting it back.",
      "{name} is sorting the spice rack by country of origin. It is her writing time.",
      "{name} is rereading her first book, as one might go through a stranger's drawers.",
    ],
    aches: [
      "{name} gets a kind note from her editor, who is retiring.",
      "{name} remembers finding her own book in a charity shop, with the inscription still in it.",
    ],
    arcs: [
      [
        "{name} writes a sentence on the gas bill. It does not belong to the book, and it is alive.",
        "{name} feeds page one to the stove, and feels six years go up the chimney.",
        "The typewriter goes all night. {name} is writing about a house with something kind in the walls.",
        "{name} types THE END, and then a dedication: To whoever that was.",
      ],
      [
        "{name} makes up a story for a bored child at the bus stop, and misses the bus.",
        "The child's mother stops {name} in the street. They need to know whether the goat gets out.",
        "{name} has written thirty pages about the goat. They are not literature, and she cannot stop grinning.",
        "{name} reads to the whole infant school. It is the best review that she has had: one of them is sick with suspense.",
      ],
    ],
  },
  noor: {
    things: ["the fat green dictionary", "the cassette with no label", "the copper coffee pot"],
    scenes: [
      "{name} is standing in the kitchen with a ladle, trying to think what her grandmother called it.",
      "{name} is translating the manual for a dishwasher, faultlessly, between two languages that she does not love.",
      "{name} hums a lullaby as far as the second verse, where there is a hole.",
    ],
    aches: [
      "{name} dreams of her grandmother, and in the dream they both speak English.",
      "{name} reaches for the word for the smell before rain, and another one has gone.",
    ],
    arcs: [
      [
        "{name} stubs her toe, and out comes a word that she has not heard for twenty years.",
        "{name} borrows a machine to play the cassette. It is her grandmother, disputing the price of quinces.",
        "{name} has put labels on everything in the house. The ladle was on side two.",
        "{name} sings the lullaby to the end, and the others join in, pronouncing it terribly.",
      ],
      [
        "{name} starts a list of the words that she still has. It runs to eleven pages.",
        "{name} overhears an old man swearing at a parking meter, and understands every syllable.",
        "{name} has coffee with him on Thursdays. He says that she talks like somebody's grandmother.",
        "{name} and the old man are making a dictionary. It has her grandmother's name on the spine.",
      ],
    ],
  },
  bram: {
    things: ["the stopped carriage clock", "the tray of tiny screws", "the photograph of two boys"],
    scenes: [
      "{name} is winding his clocks, and winning the argument about the ladder again under his breath.",
      "{name} has bought his brother a birthday card, and is putting it in the drawer with the other ten.",
      "{name} is changing a light bulb from a chair on top of a table, on principle.",
    ],
    aches: [
      "{name} hears from the butcher that his brother has been in hospital, and is home again.",
      "{name} catches sight of the hall mirror, and sees how old his brother must be getting.",
    ],
    arcs: [
      [
        "{name} goes into the shed for some oil. Behind the door, under a sheet, is the ladder.",
        "{name} laughs until he has to hold on to the bench. Eleven years, and he had it all along.",
        "{name} carries the ladder across town on his shoulder, and rings the bell.",
        "{name}'s brother comes on Sundays now. They have a new quarrel, about a saw, and are enjoying it very much.",
      ],
      [
        "{name} opens up their father's clock, and finds two sets of initials scratched inside.",
        "{name} gets it going, and posts his brother the key with no note.",
        "A parcel comes for {name}. It holds one rung.",
        "{name} and his brother wind the clock together. Neither says sorry, and both of them hear it.",
      ],
    ],
  },
  casimir: {
    things: ["the top hat", "the pack of cards", "the sagging balloon dog"],
    scenes: [
      "{name} is eating a slice of somebody else's cake out of a napkin, still in his cape.",
      "{name} is ironing forty feet of knotted handkerchiefs.",
      "{name} fans the cards and says “Pick one” to the rabbit.",
    ],
    aches: [
      "{name} finds his one birthday card. It is from the dentist.",
      "{name} realises that everybody he met this week thinks that his first name is The.",
    ],
    arcs: [
      [
        "{name} gets a drawing in the post from a customer, aged five. He has been given enormous hands.",
        "{name} lets slip the date of his birthday, and somebody goes quietly to find a pen.",
        "People keep hiding things when {name} comes in. He is a professional, and pretends not to see how it is done.",
        "The lights go on and everybody shouts. {name} has known for a week, and is astonished all the same.",
      ],
      [
        "{name} spends an evening trying to work out how the house did that. He has not had such fun in years.",
        "{name} goes to the magicians' club to ask, and stays until they stack the chairs.",
        "{name} is asked to a party, and told to leave the hat at home. They only want him.",
        "{name} throws himself a birthday, five months late. Twelve conjurors come, and the cake keeps vanishing.",
      ],
    ],
  },
  mabel: {
    things: ["the mobile over the cot", "the very small sock", "the heap of congratulation cards"],
    scenes: [
      "{name} is walking the baby up and down the landing, eleven steps each way.",
      "{name} has got the baby to sleep at last, and is sitting on the bathroom floor with the tap running.",
      "{name} is choosing a photograph to send to the family, looking for one where she is smiling.",
    ],
    aches: [
      "{name} thinks that the baby looks at everybody else more fondly.",
      "{name} remembers being told to treasure every moment, and feels that she has been caught stealing.",
    ],
    arcs: [
      [
        "{name} sleeps for five hours together, and the colours come back into things.",
        "{name} tells the health visitor the truth. The health visitor puts down her pen and says, “Me too, with my first.”",
        "{name} has a doctor who listens, and two afternoons a week that are her own.",
        "The baby sneezes and looks appalled. {name} laughs, and there it is, late and all at once.",
      ],
      [
        "{name} gets the pram as far as the park, and counts that as the day's work.",
        "{name} meets another woman crying by the duck pond. They share a packet of wipes.",
        "There are four of them by the pond now, and {name} has rung the doctor, because the other three did.",
        "{name} dances the baby round the kitchen. Not every day is good, but she no longer has to pretend which.",
      ],
    ],
  },
  anselm: {
    things: ["the empty briefcase", "the bag of crusts for the pigeons", "the leaving card"],
    scenes: [
      "{name} is knotting his tie for the park.",
      "{name} is just in, brushing bark off his trousers and saying that the office was murder.",
      "{name} is adding up his savings again. He is too good at it to get a different answer.",
    ],
    aches: [
      "{name} remembers that it took them eleven minutes, after twenty-six years.",
      "{name} gets another letter that thanks him for his interest.",
    ],
    arcs: [
      [
        "{name} notices that the woman at the park kiosk keeps her receipts in a bucket. It haunts him.",
        "{name} has done the bucket. She is owed nine hundred pounds, and he is paid in tea.",
        "{name} tells the house that he lost his job in March. Somebody moves up to make room on the sofa.",
        "{name} leaves at eight for his bench, where there is a queue: the florist, the ice-cream man and two buskers.",
      ],
      [
        "{name} has begun to keep a ledger of the park's birds. It balances, but for one heron.",
        "{name} leaves the tie at home, and says at breakfast where he is really going.",
        "The park keeper reads {name}'s ledger, and asks whether he can also use a rake.",
        "{name} comes home at five with mud on his knees, and says truthfully that it was a good day at work.",
      ],
    ],
  },
};
