import type { Attribute, Ending } from "../catalogue/terms.ts";
import type { Site } from "./sites.ts";

type Told = (site: Site) => string;

export const CALLS: readonly string[] = [
  "The phone rings at ten past two in the morning.",
  "The phone rings just as the noodles arrive.",
  "A telegram comes, which is odd, because nobody sends those.",
  "The answering machine has nineteen messages, all from one number.",
  "Somebody has been knocking since dawn, very politely.",
  "The phone rings. It is not the bank, for once.",
  "A taxi pulls up, and its passenger will not get out until you check the back seat.",
];

export const SCARES: Readonly<Record<Attribute, readonly string[]>> = {
  academics: [
    "The page you need is blank. Then it says your name.",
    "You turn a page, and something turns it back.",
    "The trail goes cold. So does the chair next to you, which creaks.",
    "You find a photograph from long ago. You are in it, reading this.",
  ],
  technology: [
    "The needle swings round, points just behind you, and snaps off.",
    "There is a bang. Your eyebrows will grow back.",
    "You get nothing but static, and the static is breathing.",
    "You ask for the pliers and are handed them. You came in alone.",
  ],
  athletics: [
    "Your foot slips. Something catches you, thinks about it, and lets go.",
    "You get stuck at the hips. In the dark ahead, something giggles.",
    "You reach into the gap, and the gap shakes your hand.",
  ],
  contact: [
    "You get no answers, only a stare at something over your shoulder.",
    "It is going well until the answers start coming in somebody else's voice.",
    '"I have already told all this to your colleague," you hear. "The pale one."',
  ],
};

export const TWISTS: readonly { attribute: Attribute; text: Told; passed: string; failed: string }[] = [
  {
    attribute: "athletics",
    text: ({ hazard }) => `With a long creak, ${hazard} comes straight for you.`,
    passed: "It lands exactly where you were. You do not even look round.",
    failed: "It stops an inch from your nose. Your whole life goes by, and does not take long.",
  },
  {
    attribute: "athletics",
    text: () => "The floor is suddenly all ectoplasm, and you are heading for the stairs.",
    passed: "You hook a rail, swing round it and skate back in, to a little applause.",
    failed: "There are nineteen steps. You count them, and climb back up.",
  },
  {
    attribute: "technology",
    text: () => "Your pack begins to make a noise that is not in the manual.",
    passed: "You thump it in the one right place, and it purrs.",
    failed: "It stops by itself, which is worse.",
  },
  {
    attribute: "technology",
    text: ({ works }) => `Smoke pours in: ${works} must be shut off, now.`,
    passed: "It was the red lever. It is always the red lever.",
    failed: "You find the switch with a wet hand, and briefly see your own skeleton.",
  },
  {
    attribute: "contact",
    text: ({ witness }) => `In wanders ${witness}, with a camera, and has to be talked out again.`,
    passed: "You promise a signed photograph, and the door closes.",
    failed: "The flash goes off in your face. When you can see again, the ghost is very much closer.",
  },
  {
    attribute: "contact",
    text: () => "A fire marshal puts his head round the door and asks whether you have a permit.",
    passed: "You show him a bus pass with great confidence. He salutes it.",
    failed: "He writes you a ticket, and leaves through the wall.",
  },
  {
    attribute: "academics",
    text: () => "Glowing letters crawl up the wall. It would be good to know whether they are a countdown.",
    passed: "It is a recipe, and not a bad one.",
    failed: "You can make out only one word, and it is your middle name.",
  },
];

export const SLIMINGS: readonly ((ghost: string, victim: string) => string)[] = [
  (ghost, victim) => `${ghost} takes the shortest way across the room, which is through ${victim}.`,
  (ghost, victim) => `${ghost} backs up for a run at ${victim}, whose mouth is unfortunately open.`,
  (ghost, victim) => `${ghost} sinks into the floor, and comes up exactly where ${victim} is standing.`,
  (ghost, victim) => `${ghost} gives ${victim} what may be meant as a hug.`,
];

export const GETAWAYS: readonly string[] = [
  "It has had enough. There is a wet slap against the far wall, and a stain in its shape.",
  "It pours itself into a vent and rattles away through the building.",
  "It makes a gesture that needs no translating, and drops through the floor.",
];

export const EPILOGUES: Readonly<Record<Ending, readonly ((ghost: string, site: string) => string)[]>> = {
  trapped: [
    (ghost, site) =>
      `You carry ${ghost} out of ${site} at arm's length, smoking gently. Somebody on the pavement starts to clap.`,
    (ghost) =>
      `The trap hops twice and lies still. The client asks whether ${ghost} can breathe in there, then sees the bill and stops caring.`,
    (ghost, site) => `Quiet settles on ${site}. ${ghost} rides home in the footwell, thumping at every red light.`,
    (ghost) =>
      `One light blinks on the trap. You write "${ghost}" on a strip of tape, stick it on, and go to find breakfast.`,
  ],
  "at-peace": [
    (_, site) => `It is warmer at ${site} than it has been for years.`,
    () => "The trap goes home empty, and nobody minds.",
    () => "Nobody says much in the van. Somebody blames the dust.",
  ],
  dissipated: [
    (ghost, site) =>
      `What is left of ${ghost} drips from the ceiling of ${site}. The client asks if it is gone for good, and you leave a card.`,
    (ghost) => `No ghost, but nothing in the trap either. The client pays half, and you pencil ${ghost} in for later.`,
  ],
  escaped: [
    (ghost, site) =>
      `${ghost} is somewhere in the city now. You point out that it has left ${site}. The client keeps the cheque.`,
    (ghost) =>
      `The meter fades to nothing. You have not seen the last of ${ghost}, but you have seen the last of the fee.`,
  ],
  routed: [
    (ghost, site) =>
      `You regroup on the pavement outside ${site}. Your hats are thrown out after you, one by one, by ${ghost}.`,
    (ghost) => `You come round in the van. The client has decided to keep ${ghost} and sell tickets.`,
  ],
};
