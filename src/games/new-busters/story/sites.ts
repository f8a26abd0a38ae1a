interface Site {
  name: string;
  client: string;
  /** The way in comes first. */
  rooms: readonly string[];
  things: readonly string[];
  staff: readonly string[];
}

// biome-ignore format: a table
export const SITES: readonly Site[] = [
  { name: "the Marigold Hotel", client: "the manager", rooms: ["Lobby", "Dining Room", "Kitchen", "Ballroom", "Room 412", "Laundry"], things: ["the chandelier", "the luggage cart", "the grand piano"], staff: ["a chambermaid", "the pastry cook", "a guest of nineteen years"] },
  { name: "the Orpheum", client: "the owner", rooms: ["Foyer", "Stalls", "Stage", "Wardrobe", "Fly Loft", "Trap Room"], things: ["the velvet curtain", "the organ", "a plaster cherub"], staff: ["the stage manager", "an understudy", "the usher"] },
  { name: "Tanner Street Library", client: "the head librarian", rooms: ["Front Desk", "Reading Room", "Map Room", "Children's Corner", "Bindery", "Deep Stacks"], things: ["the card catalogue", "the great globe", "a rolling ladder"], staff: ["the archivist", "a student", "the caretaker"] },
  { name: "Bellamy's department store", client: "the director", rooms: ["Perfume Hall", "Hat Counter", "Toy Floor", "Tea Room", "Stockroom", "Boiler Room"], things: ["a mannequin", "the brass lift", "the model railway"], staff: ["a window dresser", "the store detective", "a cashier"] },
  { name: "Pier Nine ferry terminal", client: "the harbourmaster", rooms: ["Ticket Hall", "Waiting Room", "Luggage Office", "Signal Loft", "Gangway", "Pump Room"], things: ["the departures board", "the fog bell", "a vending machine"], staff: ["a deckhand", "the ticket clerk", "a stranded commuter"] },
  { name: "the Alder Street baths", client: "the superintendent", rooms: ["Front Hall", "Changing Room", "Long Pool", "Steam Room", "Gallery", "Filter Room"], things: ["the diving board", "the big clock", "a penny scale"], staff: ["a lifeguard", "the towel attendant", "the oldest swimmer"] },
  { name: "the Harbour Radio studios", client: "the producer", rooms: ["Front Office", "Studio A", "Record Library", "Newsroom", "Roof Hut", "Cable Vault"], things: ["the mixing desk", "the ON AIR sign", "a reel-to-reel"], staff: ["the overnight host", "an intern", "the weather reader"] },
  { name: "the Gorse Museum", client: "the curator", rooms: ["Rotunda", "Hall of Birds", "Mineral Room", "Gift Shop", "Attic Store", "Bone Cellar"], things: ["the stuffed bear", "the orrery", "a suit of armour"], staff: ["a night guard", "the taxidermist", "a tour guide"] },
  { name: "Kessler's bakery", client: "the proprietor", rooms: ["Shop", "Back Parlour", "Bakehouse", "Flour Loft", "Yard", "Cold Store"], things: ["the dough mixer", "a wedding cake", "the old till"], staff: ["the apprentice", "a delivery driver", "the first customer"] },
];

// biome-ignore format: a list
export const NAMES = [
  "Mrs. Abara", "Mr. Delacroix", "Ms. Novak", "Dr. Haddad", "Mr. Pellegrino", "Mrs. Szabo", "Ms. Tanaka", "Mr. Oyelaran",
  "Mrs. Quill", "Mr. Brandt", "Ms. Ferreira", "Mr. Achterberg", "Ms. Kowalczyk", "Mr. Singh", "Mrs. Moreau", "Ms. Ibarra",
];

export const PRESSURES = [
  "The inspectors come in the morning.",
  "There is a wedding here on Saturday.",
  "Half the staff have given notice.",
  "The insurers have stopped answering.",
  "A buyer is coming to look the place over.",
  "Two priests and a plumber have already tried.",
  "It must be kept out of the papers.",
];

export const THOUGHTS = [
  "They are frightened, and ashamed of it.",
  "They are adding up what this will cost.",
  "They have grown rather fond of it, and do not want it hurt.",
  "They have not slept for three nights.",
  "They think that it is somehow their fault.",
];

/** `{room}` is the room. */
export const OMENS = [
  "The lights in {room} sink to a brown glow, and come back.",
  "Your breath shows, just for a moment, in {room}.",
  "Somewhere beyond {room}, a door is closed very gently.",
  "Every watch in {room} has stopped at the same minute.",
  "The dust in {room} has marks in it that were not there before.",
  "The pipes in {room} knock three times. After a pause, once more.",
  "The straps of your pack tighten by themselves.",
  "Something in {room} smells, briefly, of a long time ago.",
  "The car's siren gives one small whoop, out in the street.",
  "Your shadows in {room} are a little late in following you.",
];

export const BECKONINGS = [
  "A long, low sound comes from {room}.",
  "Frost is creeping along the floor, from the direction of {room}.",
  "Every loose thing has begun to slide toward {room}.",
];

/** What a place of power does to a team that lingers there. */
export const ECHOES = [
  { power: "Scare", words: "It is in the wallpaper, and it has their face." },
  { power: "Scare", words: "It is their own name, on a brass plate, with two dates." },
  { power: "Scare", words: "It is this same room, with the team lying in it, under dust sheets." },
  { power: "Create Illusion", words: "The far wall is gone. Beyond it, a crowd in old-fashioned hats turns to look." },
  { power: "Create Illusion", words: "The floor is deep, clear water, and something down there is waving." },
  { power: "Confuse", words: "" },
  { power: "Mist", words: "" },
  { power: "Telekinesis", words: "They turn slowly, to keep you in view, and then are put back." },
];

export const LAIRS = [
  "The frost on the walls is thickest here, and it is in the shape of ferns.",
  "Nothing in this room casts quite the right shadow. It is very close.",
  "There is no dust here, and no spiders. Whatever it is, this is where it lives.",
];

/** How a fact comes to light. `{who}` is the witness, `{room}` the room and `{fact}` the fact. */
// biome-ignore format: a table
export const FINDINGS = {
  search: ["Behind a loose panel in {room} is a bundle of old papers. {fact}", "A framed clipping has fallen face down in {room}. {fact}", "A tin box in {room} has not been opened in years. {fact}"],
  interview: ['{who} checks the door, then says: "{fact}"', '{who} sits down rather suddenly. "{fact}"', '{who} takes some coaxing. "{fact}"'],
  books: ["The city directory leads to a newspaper, and the newspaper to this. {fact}", "It is in the parish records, in a cramped hand. {fact}"],
  moment: ["For a breath, {room} is as it was, and you simply know. {fact}"],
  tape: ["Played back slowly, the tape has a whisper on it. Pieced together, it comes to this. {fact}"],
  vision: ["Three cards turn over in the dark, and somehow you can read them. {fact}"],
};

/** What a search turns up where there is no real clue. `{room}` is the ghost's lair. */
export const TRACES = [
  "A houseplant has turned all of its leaves away from {room}.",
  "There is a rota on the wall. Everybody has swapped out of cleaning {room}.",
  "The building's cat lives here now. Its bowl, you are told, used to be in {room}.",
  "Somebody has hidden a camp bed here, with a torch, a rosary and a golf club.",
  "The mirror shows the room as it was decorated a long time ago.",
  "A trail of something cold and faintly luminous leads off toward {room}.",
  "You find the card of a rival firm. On the back is written: 'Sorry. Keep the deposit.'",
  "Every picture here hangs crooked, and all of them lean toward {room}.",
];
