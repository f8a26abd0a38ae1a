# Small things that the job's ghost has woken, met on the way in.

- key: mop
  slots:
    thing: The Mop
    look: mop
    arrival: A mop steps out of its bucket and bars the way.
    attack: Wet Slap
    attackText: It twirls once and lets you have the damp end.
- key: coat-stand
  slots:
    thing: The Coat Stand
    look: coat stand
    arrival: A coat stand puts on two of its coats and squares up to you.
    attack: Hook
    attackText: It leads with the umbrella.
- key: extinguisher
  slots:
    thing: The Extinguisher
    look: extinguisher
    arrival: A fire extinguisher unhooks itself from the wall and hisses.
    attack: Foam
    attackText: It has decided that you are a fire.
- key: swivel-chair
  slots:
    thing: The Swivel Chair
    look: chair
    arrival: An office chair rolls round the corner, turns slowly, and sees you.
    attack: Ram
    attackText: It backs up the whole length of the corridor.
- key: lost-property
  slots:
    thing: The Lost Property
    look: box
    arrival: Forty odd gloves and a scarf climb out of a box together.
    attack: Tangle
    attackText: The scarf goes for the ankles.
- key: tea-trolley
  slots:
    thing: The Tea Trolley
    look: trolley
    arrival: A tea trolley blocks the passage, its urn coming to the boil.
    attack: Saucers
    attackText: It deals the crockery like cards.
- key: dust-sheet
  slots:
    thing: The Dust Sheet
    look: sheet
    arrival: A dust sheet rises with two holes in it. It is almost insulting.
    attack: Smother
    attackText: It billows up to the ceiling and drops.
- key: floor-polisher
  slots:
    thing: The Floor Polisher
    look: polisher
    arrival: Somewhere ahead a floor polisher starts up, unplugged.
    attack: Buff
    attackText: It comes on in widening circles.
