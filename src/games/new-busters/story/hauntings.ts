export interface Tale {
  title: string;
  complaint: string;
  past: string;
  want: string;
  /** What the team sees of it, before it shows itself. `{room}` is their room. */
  signs: readonly string[];
  /** What comes to the team from it, while it waits to be understood. */
  lines: readonly string[];
  /** Only a ghost that can be laid to rest has one. */
  peace?: string;
}

/** By the ready-made ghost's name. */
// biome-ignore format: a table
export const TALES: Readonly<Record<string, Tale>> = {
  "The Porch Light": {
    title: "A light left on", complaint: "People follow a light down the corridors, and are found hours later, quite calm, in cupboards.",
    past: "A boarding house stood here. Its landlady left a lamp burning for every lodger who went to war.", want: "It only ever leads people toward where the front door used to be.",
    signs: ["A moth circles a patch of empty air in {room}, quite contentedly.", "Somebody has laid a place for one on the floor of {room}, with a napkin.", "A yellow glow passes under the door of {room}, at walking pace."],
    lines: ["It is so late. Surely you ought to be getting home.", "There is a supper keeping warm for you somewhere."],
  },
  "The Tidy Hands": {
    title: "Everything in its place", complaint: "Every night the whole place is sorted by size. On Tuesday that included the staff.",
    past: "Forty servants worked on this spot, and nobody wrote down one of their names.", want: "It goes wild at any mess, and is quiet only when all is straight.",
    signs: ["You turn round, and everything in {room} is at right angles.", "Your own footprints are being swept up, a yard behind you.", "The coins in your pocket have been stacked by year."],
    lines: ["Somebody has just straightened your collar.", "Your bootlaces have been retied, properly."],
  },
  "Ida Lindqvist": {
    title: "Please hold the line", complaint: "The telephones all ring at ten past three, even those that are not plugged in.",
    past: "Ida Lindqvist ran the switchboard here. In the flood of 1936 she stayed at it, ringing every house in the valley.", want: "The line went dead during her last call, to the school. She never learned that all the children got out.",
    signs: ["A telephone rings in {room}. There is no telephone in {room}.", "A line of damp, chest high, runs all the way round {room}.", "Your radio clicks, and somebody very far away asks you to hold."],
    lines: ['"Trying to connect you. Please, somebody pick up."', '"Is that the school? Hello? Is that the school?"'],
    peace: '"Thank you, caller," she says, and takes off the headset.',
  },
  "Ambrose Finch": {
    title: "The long shift", complaint: "Doors lock themselves at midnight, and somebody keeps asking visitors their business.",
    past: "Ambrose Finch was night porter here for thirty-one years. He died in his chair, an hour before dawn.", want: "He swore never to leave his post until he was relieved, and the day man never came.",
    signs: ["Behind you, one after another, keys turn in all the locks.", "A torch beam crosses {room} and checks the corners. Nobody is holding it.", "There is a flask of tea in {room}, still warm, made in 1954."],
    lines: ['"I am afraid that we are closed. May I ask your business?"', '"Nobody passes until the day man comes."'],
    peace: "He hands over the keys, one at a time, and goes to get his hat.",
  },
  "Posy Whitlock": {
    title: "Ready or not", complaint: "There is giggling in the walls, and a voice that counts to ninety-nine and starts again.",
    past: "Posy Whitlock came to a birthday party here in 1911, and caught a fever that same night.", want: "The party broke up in the middle of hide-and-seek. Nobody ever came to look for her.",
    signs: ["Two small shoes show under a curtain in {room}. The curtain is empty.", "Somebody in {room} is trying very hard not to laugh.", "A paper hat bowls across {room}, though there is no draught."],
    lines: ['"Colder. Colder. Oh, you are no good at this."', '"Is anybody still looking?"'],
    peace: '"I had the best place," she says, delighted, and runs off to tell somebody.',
  },
  "Madame Celestine Roux": {
    title: "The unfinished aria", complaint: "One high note, every evening at nine. There is not a whole pane of glass left.",
    past: "Celestine Roux gave her farewell recital on this spot. A false alarm emptied the room eight bars from the end.", want: "She has been starting the last eight bars of an aria ever since she died. She needs a house that will stay, and clap.",
    signs: ["Every piece of glass in {room} has begun, very softly, to hum.", "A rose lands at your feet in {room}. It is dust before you can lift it.", "Somewhere overhead, an orchestra is tuning."],
    lines: ['"Latecomers will be seated at the interval."', '"I will begin again when there is silence."'],
    peace: "She sings the eight bars. You clap until your hands hurt, and she takes three bows.",
  },
  "Captain Josiah Teague": {
    title: "High water", complaint: "The floors are awash with salt water every morning, and yesterday there was a crab.",
    past: "The beams here came from the wreck of the Patience. Her master, Josiah Teague, went down with her.", want: "He put his crew into the one boat, and never knew that all nine came safe ashore.",
    signs: ["The floor of {room} tilts, hangs, and slowly rights itself.", "There are barnacles on the inside of the door of {room}.", "A ship's bell sounds eight, and then waits for a ninth."],
    lines: ['"Have you seen a boat? Nine men, and a lantern?"', '"I count them, and count them, and it is never nine."'],
    peace: 'You read him the nine names. "Then we are all in," he says, and the floor is dry.',
  },
  "Cornelius Pike": {
    title: "Eleven cents", complaint: "The accounts are corrected overnight in red ink, and the staff have begun to speak in figures.",
    past: "Cornelius Pike kept the books here until 1929, and was never once out by a penny until his last day.", want: "His final balance was eleven cents short. It was a stamp, and the receipt is stuck to the back page.",
    signs: ["Everything in {room} now has a small paper label, with a price.", "Red ink is coming through the ceiling of {room}, in columns.", "Your invoice has been corrected. He is right, too."],
    lines: ['"Have you a receipt for that equipment?"', '"Carry the four. No. Again."'],
    peace: '"A stamp," he says. He rules two neat lines under the total, and sighs.',
  },
  "The Monday Dread": {
    title: "A month of Mondays", complaint: "It has been Monday here for nine days. Nobody can face getting up to check.",
    past: "This was once a mill, where three thousand people clocked in before dawn. It is made of what they felt.", want: "It grows on every sigh, and wants nothing ever to be begun.",
    signs: ["The clock in {room} says five to nine. It has said so for an hour.", "You catch yourselves sitting on the floor of {room}, with no plans to get up.", "It has started to drizzle in {room}."],
    lines: ["It could all wait until tomorrow, really.", "Five more minutes."],
  },
  "Old Cinder": {
    title: "Something in the flue", complaint: "The radiators growl, and anything wooden that is left out is charcoal by morning.",
    past: "A club of stokers met here, and fed their furnace one chair a year for luck. Something got used to it.", want: "The furnace was bricked up last spring, and it has not eaten since.",
    signs: ["There is a sooty handprint on the ceiling of {room}. It has nine fingers.", "A chair in {room} has been bitten.", "The radiator in {room} is breathing."],
    lines: ["The air tastes of struck matches.", "Something is looking at you as if you were kindling."],
  },
  Duchess: {
    title: "The elephant in the room", complaint: "Something very large walks about at night, and all the buns are gone.",
    past: "A circus wintered on this ground in 1898. Its elephant, Duchess, was too old to go on with it in the spring.", want: "She would follow her keeper's whistle anywhere: two notes up, and one down.",
    signs: ["The floorboards of {room} bow, one patch at a time, and spring back.", "There is fresh straw in {room}, and a strong smell of buns.", "Very faintly, somewhere, a brass band is going away."],
    lines: ["Something soft and enormous is going through your pockets.", "You miss a place that you have never been, with sawdust on the floor."],
    peace: "Two notes up, one down. She lifts her head, and walks out through the wall toward a band that only she can hear.",
  },
};
