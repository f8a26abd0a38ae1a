import type { Life } from "./life.ts";

export const YOUNG: Readonly<Record<string, Life>> = {
  pip: {
    things: ["the dinosaur lunchbox", "the tub of crayons", "the one-eared rabbit"],
    scenes: [
      "{name} is under the table, eating the sandwich that came home from school again.",
      "{name} is practising saying “Can I play?” to the coats in the hall.",
      "{name} has a tummy ache, the kind that comes on when the school bag is packed.",
    ],
    aches: [
      "{name} remembers that there was a party on Saturday, and that everybody else knew.",
      "{name} draws the old school, and cannot remember what colour the door was.",
    ],
    arcs: [
      [
        "{name} draws a comic about a stegosaurus who is new, and puts it in the school bag just in case.",
        "A girl called Farida read the comic over {name}'s shoulder, and wants to know what happens next.",
        "{name} comes home with ink on both hands. Farida is doing the volcanoes.",
        "{name} bangs in at the door, shouting. There was a coat on the chair at lunch, and it was there for {name}.",
      ],
      [
        "{name} learns a joke about a skeleton, and tries it on the stairs until it is perfect.",
        "{name} reports that there is an even newer boy, who eats his lunch by the radiator.",
        "{name} told him the skeleton joke. Milk came out of his nose.",
        "{name} saves a seat every day now, with the lunchbox. It turns out that it works that way round too.",
      ],
    ],
  },
  juniper: {
    things: ["the dog's lead", "the jar of snails", "the bald tennis ball"],
    scenes: [
      "{name} is doing homework in the dog's basket, knees up, saying that it is just comfortable.",
      "{name} drops a crust under the table from habit, and it stays there.",
      "{name} is explaining to the snails that they must all live for a very long time.",
    ],
    aches: [
      "{name} listens for claws on the kitchen tiles. There are none.",
      "{name} buries a nose in the blanket, and it has stopped smelling of Biscuit.",
    ],
    arcs: [
      [
        "{name} tells the story of Biscuit and the Christmas ham, and gets to the end without crying.",
        "{name} paints a stone for under the pear tree. It says GOOD DOG, MOSTLY.",
        "{name} has started reading to the dogs at the shelter on Saturdays. Only reading.",
        "There is something three-legged asleep in the basket. {name} is telling it whose basket it was.",
      ],
      [
        "{name} finds a heap of tiny pearls in the snail jar, and runs for the library book.",
        "{name} starts The Book of Biscuit, so that nothing gets forgotten. Chapter one is Smells.",
        "The eggs hatch. {name} has sixty snails the size of rice, and names every one after the dog.",
        "{name} carries the basket outside and plants it with lettuces. Biscuit always did like a crowd.",
      ],
    ],
  },
  wren: {
    things: ["the headphones", "the strip of booth photos", "the bass with three strings"],
    scenes: [
      "{name} is lying on the floor, typing a message to Tam, deleting it, and typing it again.",
      "{name} has one song on repeat. It was a joke between two people, and now it is just a song.",
      "{name} sits in the empty bath with the phone face down, listening for it anyway.",
    ],
    aches: [
      "{name} sees a picture of Tam, laughing, with an arm round somebody else.",
      "{name} thinks of the perfect thing to say about it, and has nobody to send it to.",
    ],
    arcs: [
      [
        "{name} takes one side of the headphones off at supper. It is noticed, and wisely not mentioned.",
        "{name} writes Tam a real letter, on paper, with no jokes in it, and posts it before thinking.",
        "Six pages come back. Tam hates the new town, and thought that {name} was the one who had stopped.",
        "{name} is on the stairs at midnight, whispering train times into the phone and snorting with laughter.",
      ],
      [
        "{name} buys a fourth string for the bass.",
        "{name} has written a song about being left. It is extremely angry and rather good.",
        "Somebody at school heard it through the music-room door, and has told {name} that she owns drums.",
        "{name}'s band rehearses in the cellar, and the whole house hums. Tam gets a recording, with love, and no waiting.",
      ],
    ],
  },
  dev: {
    things: ["the envelope from the college", "the tower of law books", "the tiffin tin"],
    scenes: [
      "{name} is watching his phone ring. It says Amma.",
      "{name} has had the same page of contract law open since lunch.",
      "{name} is unpacking a parcel from home: pickle, socks, and a card addressed to My Son The Lawyer.",
    ],
    aches: [
      "{name} tells his mother that it is all going really well, and afterwards sits with the light off.",
      "{name} works out what the fees came to, in hours of his mother's overtime.",
    ],
    arcs: [
      [
        "{name} reads the letter from the college to the end. There is a paragraph about resits that he had never reached.",
        "{name} finds a hole in the landlord's lease, and remembers that he used to enjoy this.",
        "{name} rings home and says it. His mother has known since July, and was waiting until he was ready.",
        "{name} passes, by four marks. His mother can be heard from the phone in every room of the house.",
      ],
      [
        "{name} cooks his mother's dal from memory, and for an hour thinks about nothing else.",
        "{name} says to the saucepan, quite clearly, “I do not want to be a lawyer.” Nothing falls down.",
        "{name} takes the train home to tell her. She is silent for a day, and then corrects his tempering.",
        "{name} comes in at one in the morning from a restaurant kitchen, burnt, worn out and singing.",
      ],
    ],
  },
  lio: {
    things: ["the worn dance shoes", "the crutch behind the door", "the little radio"],
    scenes: [
      "{name} is coming downstairs one step at a time, holding the rail, with nothing at all wrong.",
      "{name} is watching a film of last year's show, and stops it just before the jump.",
      "{name} is strapping up the ankle again, very neatly, to go and buy milk.",
    ],
    aches: [
      "{name} hears that the understudy has been getting wonderful notices.",
      "{name} remembers the noise that the ankle made, and the way the music carried on.",
    ],
    arcs: [
      [
        "{name}'s foot is keeping time under the table. {name} has not noticed yet.",
        "Waiting for the kettle, {name} rises on to both toes, stays there, and comes down. It holds.",
        "{name} takes a class, in the back row, and comes home aching in all the right places.",
        "{name} does the jump, the whole length of the hall, and lands like a leaf.",
      ],
      [
        "{name} marks out a dance on the tablecloth with two fingers and the salt.",
        "{name} tries the ankle at last. It is not what it was, and it is a relief to know.",
        "{name} is making a piece for people with bad joints. Eleven turn up, and the eldest is ninety.",
        "{name}'s company opens at the church hall. Nobody leaves the ground, and the audience stands.",
      ],
    ],
  },
};
