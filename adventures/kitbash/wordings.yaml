# What the automated GM says in any job.

slimings:
  - "{ghost} takes the shortest way across the room, which is through {victim}."
  - "{ghost} backs up for a run at {victim}, whose mouth is unfortunately open."
  - "{ghost} sinks into the floor, and comes up exactly where {victim} is standing."
  - "{ghost} gives {victim} what may be meant as a hug."
  - "{victim} ducks. So does {ghost}."
  - "{ghost} wrings itself out, and {victim} happens to be underneath."
  - "{victim} says that it seems to be calming down, and {ghost} goes in at one ear."
  - "{ghost} tries {victim} on, and leaves by the collar."
  - "There is a noise like a boot leaving a bog, and {ghost} is on the other side of {victim}."
  - "{ghost} sneezes, with its whole body, at {victim}."
  - "{victim} holds up a hand for it to stop, and {ghost} goes up the sleeve."
getaways:
  - It finds the one keyhole that nobody was watching, and goes through like toothpaste.
  - It points behind you. You are ashamed, afterwards, that you all looked.
  - It has had enough. There is a wet slap against the far wall, and a stain in its shape.
  - It pours itself into a vent and rattles away through the building.
  - It makes a gesture that needs no translating, and drops through the floor.
regroupings:
  - Some time later
  - When the room stops spinning
  - After a sit-down
epilogues:
  trapped:
    - You carry {ghost} out of {site} at arm's length, smoking gently. Somebody on the pavement starts to clap.
    - The trap hops twice and lies still. The client asks whether {ghost} can breathe in there, then sees the bill and stops caring.
    - Quiet settles on {site}. {ghost} rides home in the footwell, thumping at every red light.
    - One light blinks on the trap. You write "{ghost}" on a strip of tape, stick it on, and go to find breakfast.
    - The client wants to see inside the trap, and then wants very much not to have. You are paid on the doorstep.
    - You stop for petrol with {ghost} on the back seat. The attendant cleans the windscreen, hears it sigh, and does the lights for nothing.
    - It goes into the tank with a noise like the last of the bathwater. Somebody chalks up another stroke on the garage wall.
  at-peace:
    - A clock that nobody knew had stopped begins to tick. You let yourselves out.
    - On the invoice, under Method, you think for a while and put "Listened."
    - The client asks what you did, exactly, and whether it should cost so much. You say that it is knowing what to say.
    - It is warmer at {site} than it has been for years.
    - The trap goes home empty, and nobody minds.
    - Nobody says much in the van. Somebody blames the dust.
  dissipated:
    - What is left of {ghost} drips from the ceiling of {site}. The client asks if it is gone for good, and you leave a card.
    - No ghost, but nothing in the trap either. The client pays half, and you pencil {ghost} in for later.
  escaped:
    - "{ghost} is somewhere in the city now. You point out that it has left {site}. The client keeps the cheque."
    - The meter fades to nothing. You have not seen the last of {ghost}, but you have seen the last of the fee.
  routed:
    - You regroup on the pavement outside {site}. Your hats are thrown out after you, one by one, by {ghost}.
    - You come round in the van. The client has decided to keep {ghost} and sell tickets.

# These take the place of a site's slots, for a ghost that is drawn into somebody else's adventure.
elsewhere:
  witness: a passer-by
  records: the local paper's back numbers
  nook: the roof space
  works: the fuse box
  lair: the coldest corner of the place
  hazard: a large piece of the ceiling
