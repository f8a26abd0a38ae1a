import type { Die } from "../dice/die.ts";
import { oneOf } from "../engine/chance.ts";
import { nearestName } from "../engine/names.ts";
import { Refusal } from "../refusal.ts";

const COUNT = 4;

/** Four of these 256 make 32 bits, which is enough because they need an invite and tries are limited. None may be removed. */
const WORDS = `
  acorn almond anchor apple apron arrow attic autumn badger bamboo banjo barley basket beacon
  beetle bellows biscuit blanket blossom bonnet bottle bramble branch breeze bridge broom bucket bundle
  butter button cabin camel candle canoe canvas carpet carrot castle cavern cellar chalk chapel
  cherry chimney cinder circus clock cloud clover cobweb cocoa coffee comet compass copper cottage
  cradle crayon cricket crown crumb curtain cushion daisy dolphin donkey dragon drawer drum dusk
  eagle echo elbow ember engine falcon feather fence fern ferry fiddle flute forest fossil
  fountain fox frost garden garlic giant ginger glacier glove goblet goose granite gravel hammer
  harp harvest hazel hedge helmet heron hollow honey hook icicle ink island ivory jacket
  jelly jigsaw jungle kettle kitten ladder lagoon lantern lemon letter lily linen lizard lobster
  locket magnet magpie mango maple marble marsh meadow melon mirror mitten monkey moon moss
  moth muffin mushroom napkin needle nest nutmeg oak ocean olive onion orange orchard otter
  owl oyster paddle palace panda paper parcel parrot peach pebble pencil penguin pepper piano
  pickle pigeon pillow pirate planet plum pocket pony poppy porch potato pudding pumpkin puppet
  puzzle quartz quilt rabbit radish rainbow raven ribbon riddle river robin rocket rope ruby
  saddle salmon sandal saucer scarf shadow shell shovel silver sleigh slipper snail sparrow spider
  spoon squirrel stable statue storm sugar summer swan teapot temple thimble thistle thunder ticket
  tiger timber toast tomato torch tower trumpet tulip tunnel turnip turtle twig umbrella valley
  velvet village violet volcano waffle wagon walnut walrus wheel whistle willow window winter wizard
  wolf wool yarn zebra`
  .trim()
  .split(/\s+/);

export function newWords(die: Die): string {
  return Array.from({ length: COUNT }, () => oneOf(die, WORDS)).join(" ");
}

/** Words as they are kept, from words as somebody typed them. A slip is pointed out before it costs a try. */
export function readWords(typed: string): string {
  const words =
    typed
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length !== COUNT)
    throw new Refusal(`There are ${COUNT} recovery words, and that is ${words.length}.`, "illegal");
  const unknown = words.find((word) => !WORDS.includes(word));
  if (unknown === undefined) return words.join(" ");
  const nearest = nearestName(unknown, WORDS);
  throw new Refusal(`“${unknown}” is not a recovery word.${nearest ? ` Did you mean “${nearest}”?` : ""}`, "illegal");
}
