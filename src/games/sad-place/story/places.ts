// `{name}` and `{other}` are Residents.

export const HOUSES: readonly string[] = [
  "Number 9, Tanner's Row was cut into flats long ago, and the walls are thin enough to share a sigh.",
  "Gull House takes lodgers. It leans away from the sea, and every door swings shut by itself, ghosts or no.",
  "The Old Vicarage has eleven chimneys, one bathroom, and rooms to let at a rent that should have been a warning.",
  "The house behind the railway shivers at ten past every hour, and its tenants have stopped noticing.",
  "Pear Tree Cottage has been added to so often that no two people in it live on the same level.",
  "The rooms over the shut hat shop are cheap, and come with forty wooden heads that nobody has the heart to move.",
  "The last house on Canal Street stands with its feet in the water, and ripples cross its ceilings all day.",
  "It was the Station Hotel when there was a station. The lodgers still have numbers on their doors.",
  "Larkrise was built for a large, loud family. Now it is let by the room, to quiet people.",
  "The tall house on Observatory Hill has ninety-one stairs, and its tenants meet only on them.",
  "The old schoolhouse is all flats now. The coat pegs in the hall are still at knee height.",
  "The mill house is damp, handsome and a mile from the bus. People come for a month and stay for years.",
];

export const TIMES: readonly string[] = [
  "A wet Monday",
  "Wednesday, with the wind getting up",
  "Thursday, and the boiler is sulking",
  "A slow Sunday",
  "The third day of fog",
  "Bin day",
  "A bright, cold Saturday",
  "Midweek, and nearly full moon",
  "The day the clocks change",
  "A Friday that smells of bonfires",
  "A close day, with thunder about",
  "A Tuesday like any other",
  "Rent day",
  "Washing day",
];

/** Where somebody else is, while a scene is about one Resident. */
export const COMPANY: readonly string[] = [
  "{other} passes the door, slows, and does not come in.",
  "{other} can be heard overhead, walking up and down.",
  "{other} is a room away, being quiet too.",
  "{other} has come to borrow something, and has forgotten what.",
  "{other} is in the passage, pretending to look at the post.",
  "Through the wall, {other} is running a tap.",
  "{other} says “All right?” in passing, and is told “All right.”",
];

/** Scenes for a house that has begun to thaw. */
export const GATHERINGS: readonly string[] = [
  "The power is off. {name} has found one candle, and {other} has found the matches.",
  "A pigeon has got into the kitchen. {name} has a tea towel, and {other} has a theory.",
  "{name} and {other} have both come down for a glass of water, and neither has gone back up.",
  "The roof is dripping in five places. {name} and {other} are running out of saucepans.",
  "{name} has started a jigsaw on the hall table. {other} was only passing, an hour ago.",
  "{name} and {other} are folding sheets, walking together and apart like dancers.",
  "A parcel has come for somebody who died in 1931. {name} is for opening it, and {other} is not.",
  "{name} has made far too much soup, and is hovering outside {other}'s door.",
  "{name} and {other} are locked out, and sitting on the step with the shopping.",
  "{name} has found a trunk of old clothes in the attic. {other} is already wearing the hat.",
  "{name} is cutting {other}'s hair in the kitchen, from a diagram.",
  "{name} and {other} have peeled back some wallpaper, and found children's heights in pencil.",
];

/** Scenes for a house that is near to sending for the exorcist. */
export const VIGILS: readonly string[] = [
  "Every lamp is lit. {name} and {other} are sitting up in the kitchen with the poker between them.",
  "{name} is on the telephone, speaking low. {other} is keeping watch on the stairs.",
  "{name} and {other} have dragged their mattresses into one room, and are not asleep.",
  "{name} is turning the mirrors to the wall, while {other} holds the torch.",
  "A leaflet has come: Houses Cleared, Discreetly. {name} has not thrown it away, and {other} has read it twice.",
];
