import type { PickId } from "../catalogue/picks.ts";
import type { WayId } from "../catalogue/ways.ts";

// `{name}` is the Resident, `{thing}` a thing of theirs, `{other}` whom they influence, and `{ghost}` the ghost.

type Lines = readonly string[];

/** What a ghost sets out to do. */
export const ATTEMPTS: Readonly<Record<WayId, Lines>> = {
  apparition: [
    "I gather myself in the doorway, and try to look to {name} like somebody who has come to help.",
    "I try to appear beside {thing}, pointing at it and smiling as I think I used to.",
    "I wait until {name} looks at the dark window, and put my face next to the reflection.",
    "I borrow the steam from the kettle, and make as much of a person out of it as I can.",
    "I sit down next to {name}. I only want to be seen keeping company.",
    "I try coming as a cat. {name} might find a cat easier.",
    "I have four words ready for {name}, and I have been practising them all day.",
    "I stand where the light falls through the dust, and hold out my hand to {name}.",
    "I put on the sheet from the airing cupboard. {name} may as well know where to look.",
    "I try to get into the back of a photograph, waving, where {name} will come across me.",
    "I will be only a shadow on {name}'s wall, but a shadow of a rabbit.",
    "I dress as somebody from the gas company, and come to ask whether {name} is quite well.",
  ],
  poltergeist: [
    "I put my whole weight, such as it is, behind {thing}, to slide it where {name} will see.",
    "I try to knock out a tune on the pipes, one that {name} used to like.",
    "I go for the curtain. {name} could do with some light in here.",
    "I try to lift a blanket over {name}'s shoulders without making a thing of it.",
    "I turn the dial of the wireless, hunting for something that {name} can hum.",
    "I mean to leave {thing} on {name}'s pillow, like a present.",
    "I breathe on the cold window and try to write {name} a message in it.",
    "I work at the latch of the back door, so that {name} will smell the garden.",
    "I try to put the kettle on for {name}. I remember that it used to help.",
    "I push the letters about on the fridge door, spelling as well as I can for {name}.",
    "I mean to fold the newspaper into a boat for {name}.",
    "I ring the doorbell, so that {name} will have to go and see the sky.",
  ],
  possession: [
    "I slip into {name}'s hand, and reach for {thing}.",
    "I step into {name}'s shoulders and try to let them down an inch.",
    "I borrow {name}'s feet. We are going outside, if only as far as the gate.",
    "I get in behind {name}'s ribs, and try for one proper, deep breath.",
    "I take hold of the corners of {name}'s mouth, as gently as I know how.",
    "I try to walk {name} along the passage to knock on somebody else's door.",
    "I turn {name}'s head towards {thing}, and try to keep it there long enough.",
    "I climb into {name}'s throat, where there is a song stuck.",
    "I take {name}'s pen, and try to add one nice thing to the shopping list.",
    "I get into {name}'s knees. I believe that I used to know the polka.",
    "I try to make {name} run a bath, a deep one.",
    "I sit behind {name}'s eyes, to show how this room looks to somebody who would love to be alive in it.",
  ],
};

/** How the GM turns each way of haunting to Fear. */
export const FRIGHTS: Readonly<Record<WayId, Lines>> = {
  apparition: [
    "{ghost} has misremembered how many joints an arm has, and {name} sees.",
    "{ghost} is gone in a moment, but the shadow stays on {name}'s wall until morning.",
    "{name} looks into the mirror, and {ghost}'s face is slow to get out of it.",
    "{ghost}'s smile arrives in front of {name} some time before the rest.",
    "{name} notices that {ghost}'s feet stop a little short of the floor.",
    "Where {ghost} stood there is frost on the carpet, in two neat prints, pointing at {name}.",
    "{ghost}'s voice reaches {name} late, and from under the floor.",
  ],
  poltergeist: [
    "Long after {ghost} has let go, {name} can see {thing} slowly turning.",
    "The noise gets away from {ghost} and goes round the house, trying each door, and {name}'s last.",
    "Every drawer in the room slides out by one inch, and {name} hears each of them do it.",
    "{name} finds {thing} on the ceiling.",
    "The bulb over {name} swells, sings and goes out.",
    "All the knives in the kitchen swing round like compass needles, and {name} is north.",
    "Something knocks three times inside the wardrobe. {name} had only just shut it.",
  ],
  possession: [
    "{name} says a few words in {ghost}'s voice, and hears them.",
    "{ghost} leaves a hand behind. For a minute {name} has to hold it down with the other.",
    "{name} comes to on the cellar steps, holding {thing}, with no idea why.",
    "{name} is left with a memory of {ghost}'s: the underside of a lid.",
    "{name}'s breath smokes in the warm room for an hour after {ghost} has gone.",
    "{name} writes a list, and the last line is in somebody else's writing.",
    "For a moment {name} can feel two heartbeats, and then, worse, none.",
  ],
};

/** Fear for somebody who only sees a possession. `{other}` is the one possessed. */
export const WITNESSES: Lines = [
  "{name} looks up, and for a moment it is not {other} who looks back.",
  "{name} sees {other} cross the room with somebody else's walk.",
  "{other} calls {name} by a name that was last used here in 1908.",
  "{name} takes {other}'s arm, and it is as cold as a tap.",
  "{name} notices that {other} has not blinked for some time.",
];

/** What a Resident does on reaching each Fear, from 1 to 6. */
export const DREADS: readonly Lines[] = [
  ["{name} blames the draught.", "{name} decides that it was tiredness.", "{name} gives up cheese at bedtime."],
  [
    "{name} says “Hello?” and feels foolish.",
    "{name} starts whistling, not very well.",
    "{name} moves a chair to face the door.",
  ],
  ["{name} leaves the landing light on.", "{name} takes the stairs two at a time.", "{name} checks the locks twice."],
  [
    "A chair goes under {name}'s door handle.",
    "{name} will not be alone in that room again.",
    "{name} lies awake, listening.",
  ],
  [
    "There is a line of salt across {name}'s doorway by bedtime.",
    "{name} packs a bag, and keeps it by the bed.",
    "{name} has stopped going upstairs.",
  ],
  [
    "{name} asks the vicar, in a whisper, whom one sends for.",
    "{name} says that somebody has to be sent for, and means it.",
    "{name} sits up all night in a coat, by the front door.",
  ],
];

/** What a Resident does on first reaching each Courage, from 1 to 6. */
export const BRAVERIES: readonly Lines[] = [
  [
    "{name} comes out from under the covers, as far as the eyes.",
    "{name} agrees to give it one more night.",
    "{name} puts the poker back by the fire.",
  ],
  [
    "{name} unpacks the bag, or at any rate the toothbrush.",
    "{name} goes upstairs alone, singing loudly.",
    "{name} sweeps up the salt.",
  ],
  [
    "{name} looks straight at the cold corner, and nothing bad comes of it.",
    "{name} switches the landing light off again.",
    "{name} fetches the coal from the cellar, and walks back up.",
  ],
  [
    "{name} says “Excuse me” on walking through the cold patch.",
    "{name} has begun to think of it as the lodger.",
    "{name} tells the wardrobe to keep it down.",
  ],
  [
    "{name} says goodnight to the empty stairs, and waits a moment for the answer.",
    "{name} tells a visitor not to mind the knocking: it means well.",
    "{name} leaves the wireless on for the ghosts when going out.",
  ],
  [
    "{name} pulls out a chair for the ghosts, and tells them about the day.",
    "{name} would not live in an unhaunted house now for any money.",
    "{name} counts the ghosts in, when asked who lives here.",
  ],
];

/** What a Resident does with a first point or two of Joy, before their own story turns. */
export const STIRRINGS: Lines = [
  "{name} opens a window an inch, and leaves it open.",
  "{name} eats a proper supper, sitting down.",
  "{name} nearly smiles, and is thoughtful about it for the rest of the day.",
  "{name} winds the hall clock, which nobody had asked anybody to do.",
  "{name} says good morning first.",
  "{name} waters the fern on the landing. It may not be too late for it.",
  "{name} sleeps a little better, and dreams of nothing worse than shopping.",
];

/** The other picks. Fear has `FRIGHTS`, and Sadness draws on a Resident's own life as well. */
export const PICKS: Readonly<Record<Exclude<PickId, "fear">, Lines>> = {
  sadness: [
    "{ghost} leaves a chill behind, and {name} takes it for the ordinary kind: being alone.",
    "{name} hoped for a second that somebody had come in. Nobody had.",
    "It draws {name}'s eye to {thing}, and this is not a good day for that.",
    "A little of {ghost}'s own homesickness rubs off on {name}.",
    "{name} thinks how it has come to something, when the only one who takes any trouble is dead.",
    "Afterwards the house seems very quiet to {name}, and very large.",
    "It has been a good few days, and {name} is suddenly sure that they cannot last.",
  ],
  "spread-sadness": [
    "{name} is short with {other} at supper, and does not say why.",
    "{other} hears {name} crying through the wall, and does not know whether to knock.",
    "{name} tells {other} that things do not ever really get better.",
    "{other} has something to show {name}, who says “Not now.”",
    "{name} sighs, and the sigh goes down the passage and under {other}'s door.",
  ],
  "spread-fear": [
    "{name} wakes {other} at three to ask, “Did you hear that?”",
    "{name} has been finding out who died here, and tells {other} all of it.",
    "{name} stares at a spot just over {other}'s shoulder, and will not say why.",
    "{name} asks {other} to stop walking about in the attic. {other} has never been in the attic.",
    "{name} shows {other} the handprint, and how high up it is.",
  ],
  "bad-luck": [
    "The effort leaves {ghost} thin as a breath, and the whole house harder to get hold of.",
    "Somebody hangs a horseshoe over the door. It is like wading through treacle.",
    "The church bells start, and every ghost in the house gets a headache.",
    "All the lights are put on at once, and there is nowhere dim to work from.",
    "The vicar calls, and stays for hours. It gets into everything.",
    "Somebody burns the toast, or possibly some sage. {ghost} can hardly see.",
    "{ghost} gets stuck halfway through the chimney breast, and it takes everybody to pull.",
  ],
  "positive-harder": [
    "{name} suspects the others of playing tricks, and goes a little cool towards them.",
    "{name} has a kind word ready for somebody, and puts it away again.",
    "{name} takes to eating supper upstairs, with the door shut.",
  ],
  "negative-easier": [
    "{name} has not slept, and is looking for somebody to be awake with.",
    "{name} is holding something in, and it will not take much to spill it.",
    "{name} has started a notebook of everything that is wrong with this house.",
  ],
  joy: [
    "{name} picks up {thing}, and remembers something good about it.",
    "{name} laughs, once, like a cough, and looks round to see who did it.",
    "{name} feels thought about, and cannot say by whom.",
    "The room is warmer when I leave it, and {name} stays in it a while.",
    "{name} hums three notes, then four.",
    "Something that {name} has carried all day gets put down.",
    "{name} notices what the light is doing, and stops to watch.",
    "{name} is suddenly hungry, and for something in particular.",
    "I see {name}'s forehead come unknotted.",
    "{name} catches a smell of oranges, and for a moment is on holiday.",
    "{name} says “Well, I never,” and sounds pleased to have not.",
    "{name} takes the last stair with something very like a hop.",
    "For a whole minute {name} forgets to be unhappy, and afterwards cannot quite find the place again.",
    "{name} gives {thing} a little pat, in passing.",
    "{name} has an idea for tomorrow. There has not been one of those for a while.",
    "{name} cries a bit, but it is the kind that clears the air.",
    "{name} thinks of a very old joke, and it still works.",
  ],
  courage: [
    "I let {name} feel how shy I am. It is hard to dread somebody shy.",
    "I put {thing} back exactly where it was, and {name} sees me take the trouble.",
    "I trip on the stair rod. {name} had not thought of ghosts as clumsy.",
    "I keep watch by {name}'s door all night, and somehow it is understood.",
    "{name} whispers, “Once for yes. Are you friendly?” I manage once.",
    "I stop the moment that {name} asks me to.",
    "I leave a smell of toast behind me. {name} cannot be afraid of toast.",
  ],
  "spread-joy": [
    "I steer {name} towards {other} with two cups of cocoa.",
    "{name} has to tell somebody, and {other} is nearest.",
    "I see to it that {name} and {other} reach for the same biscuit.",
    "{name} gets out the playing cards, and goes looking for {other}.",
    "{name} starts singing over the washing-up, and leaves a gap for {other}.",
  ],
  "spread-courage": [
    "{name} offers to go up to the attic with {other}, and to go first.",
    "{name} tells {other} that whatever it is, it folds the towels.",
    "{name} gives me a silly name, and tries to get {other} to use it.",
    "{name} lends {other} a torch, and says to knock on the wall at any hour.",
  ],
  "good-luck": [
    "I find the place where the house is thinnest, and mark it for whoever goes next.",
    "I leave the air warm and loose behind me. The next of us will have it easier.",
    "I coax the fire down to embers. We all work better by embers.",
  ],
  "negative-harder": [
    "{name} resolves not to take it out on the others.",
    "I teach {name} to count to ten. It was the only thing I could remember.",
  ],
  "positive-easier": [
    "{name} props the door open, in case anybody is passing.",
    "I leave {name} with a kind word on the tip of the tongue.",
  ],
};
