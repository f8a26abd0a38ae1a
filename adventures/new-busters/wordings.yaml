# What the automated GM says in any story.
omens:
  - The lights in {place} sink to a brown glow, and come back.
  - Your breath shows, just for a moment, in {place}.
  - Somewhere beyond {place}, a door is closed very gently.
  - Every watch in {place} has stopped at the same minute.
  - The dust in {place} has marks in it that were not there before.
  - The pipes in {place} knock three times. After a pause, once more.
  - The straps of your pack tighten by themselves.
  - Something in {place} smells, briefly, of a long time ago.
  - The car's siren gives one small whoop, out in the street.
  - Your shadows in {place} are a little late in following you.
  - A picture in {place} straightens itself.
  - Somebody sighs in {place}. You all look at each other.
  - A coin rolls across {place}, slows, and goes back the way it came.
  - For a moment there is one more set of footsteps than there are of you.
  - Your fillings pick up a dance band, very faintly, and then the shipping forecast.
  - A fly crosses {place}, goes round something that is not there, and carries on.
  - The nails in the floor have all come up a quarter of an inch, like hair.
  - You are holding a door open for somebody, and you cannot think who.
  - A calendar on the wall is losing its place, a year at a time.
  - There is a warm patch on the only chair, and it is getting up.
  - Your torch beam bends a little, as a stick does in water.
  - Rain is running up the outside of the window.
  - Somebody has just stopped humming. You had not noticed that they were.
  - The echo in {place} has begun to get in first.
  - A spider lets itself down, takes one look, and winds itself back.
  - All the screws in the light switch are slowly turning to face north.

# Here {place} is the ghost's room.
beckonings:
  - A long, low sound comes from {place}.
  - Frost is creeping along the floor, from the direction of {place}.
  - Every loose thing has begun to slide toward {place}.

# What a place of power does to a team that lingers there.
echoes:
  - { power: Scare, words: "It is in the wallpaper, and it has their face." }
  - { power: Scare, words: "It is their own name, on a brass plate, with two dates." }
  - { power: Scare, words: "It is this same room, with the team lying in it, under dust sheets." }
  - { power: Create Illusion, words: "The far wall is gone. Beyond it, a crowd in old-fashioned hats turns to look." }
  - { power: Create Illusion, words: "The floor is deep, clear water, and something down there is waving." }
  - { power: Confuse, words: "" }
  - { power: Mist, words: "" }
  - { power: Telekinesis, words: "They turn slowly, to keep you in view, and then are put back." }

dreams:
  - For a moment you are somebody else, who has been waiting here for a very long time.
  - You remember this place when the paint was new. You have never been here before.

hosts:
  - It looks out at them from inside {host}.
  - Something that is not {host} is paying close attention.

puppets:
  - They walk in a slow circle, and bow to nobody.
  - They set a chair straight, and stand behind it, waiting.

# For a ghost with no lines of its own, face to face.
standOffs:
  - It seems to be waiting for somebody to speak first.
  - It looks at your packs, and then at you.
  - The room holds its breath.

# The team has dealt with all that it knows of, and there is more.
unfinished:
  - You wait for the building to feel empty. It does not.
  - That ought to be the end of it. But the cold has not lifted.

# For an ending with no text of its own.
endings:
  rested:
    - The room is only a room again, and a little warmer.
    - It goes like a light being carried down a long corridor, and then it is at peace.
  trapped:
    - The trap rides home on the back seat, smoking gently, with {ghost} inside.
    - You carry {ghost} out by the cable, at arm's length, past a small round of applause.
    - The light on the trap blinks all the way home. Somebody puts a seat belt round it.
  disrupted:
    - Nothing is left but a smell of rain.
  solved:
    - The client signs, and the job is done.
  escaped:
    - The packs run hot, and the ghost is still at large.
    - You coil the cables in silence. Somewhere, something is laughing at you.
  routed:
    - The team comes to on the pavement, laid out in a neat row.
    - You wake in the car, with the doors shut and the engine running. Nobody remembers the stairs.
