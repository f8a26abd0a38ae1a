# What the automated GM says in any job.

slimings:
  - "{ghost} takes the shortest way across the room, which is through {victim}."
  - "{ghost} backs up for a run at {victim}, whose mouth is unfortunately open."
  - "{ghost} sinks into the floor, and comes up exactly where {victim} is standing."
  - "{ghost} gives {victim} what may be meant as a hug."
getaways:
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
  at-peace:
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
