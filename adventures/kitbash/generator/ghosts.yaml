# The job's ghost, which is one of the ready-made ones.

- key: draught
  tags: [draught]
  slots:
    ghost: The Draught
    title:
      - The Case of the Open Door
      - The Case of the Indoor Frost
    sign:
      - One corner is so cold that coffee freezes in mid-pour.
      - Doors slam in order, as if somebody were making a point.
    entrance: Frost races across the floor and stands up, roughly the shape of a grudge.
    residue: The frost on your sample has formed in the shape of two people not speaking.
    feeding: It has been sucking the warmth out of $works. You lag the whole thing with your coat.
    trail: Your breath hangs thicker at every step towards $lair, and you get there by the way that has no doors.
    fee: { from: 4, to: 7, times: 500 }
- key: mittens
  tags: [mittens]
  slots:
    ghost: Mittens
    title:
      - The Case of the Wandering Hands
      - The Case of the Slow Handclap
    sign:
      - Everybody's shoelaces keep getting tied together.
      - Something applauds whenever anybody drops anything.
    entrance: Two white gloves walk out on their fingertips, and crack their knuckles.
    residue: The residue has fingerprints, all ten, and has been trying to undo the jar.
    feeding: It warms itself on $works. You leave the casing live, and presently hear a small, shocked clap.
    trail: Smudges at knee height lead along the wall to $lair. You put down a box of tissues, and wait for it to take one.
    fee: { from: 5, to: 8, times: 500 }
- key: usherette
  tags: [usherette]
  slots:
    ghost: The Usherette
    title:
      - The Case of the Little Red Torch
      - The Case of the Reserved Seat
    sign:
      - A small light leads visitors into cupboards and leaves them there.
      - Anybody who whispers is shushed so hard that their hat comes off.
    entrance: A torch clicks on. Above it is a pillbox hat, and under the hat is nothing at all.
    residue: Under the lens it is plush, red and worn, with a trace of choc ice.
    feeding: Her torch has been running off $works. You swap in a flat battery, and somewhere a beam goes brown.
    trail: A row of dim little floor lights leads to $lair. You slip in during the dark bit, without showing a ticket.
    fee: { from: 6, to: 9, times: 500 }
- key: old-drip
  tags: [old-drip]
  slots:
    ghost: Old Drip
    title:
      - The Case of the Wet Footprints
      - The Case of the Indoor Rain
    sign:
      - It has been raining in the corridor since Thursday.
      - Wet footprints go up to the front desk, wait, and go away again.
    entrance: A stain spreads on the ceiling, sags, and lowers itself to the floor in an overcoat.
    residue: It is tap water, of a kind that the city stopped supplying in 1961.
    feeding: He has been seeping into $works, and drawing on the current. A washer and some tape put a stop to that.
    trail: You set down a marble, and follow it. Every floor in the place now slopes towards $lair.
    fee: { from: 6, to: 9, times: 500 }
- key: madame-encore
  tags: [madame-encore]
  slots:
    ghost: Madame Encore
    title:
      - The Case of the Broken Glass
      - The Case of the Midnight Aria
    sign:
      - Every glass on the premises bursts at ten past eleven.
      - Somebody practises scales in the walls, and long-dead roses land at people's feet.
    entrance: A spotlight snaps on with no lamp behind it. She has been waiting for you to be seated.
    residue: The sample is one part greasepaint to three parts gargle, and it vibrates at a steady top C.
    feeding: She has been using $works as a footlight. You dim it by half, which at her age is no kindness.
    trail: You can hear somebody in $lair going mi-mi-mi. She will not be ready for ten minutes, and you will.
    fee: { from: 7, to: 10, times: 500 }
- key: auditor
  tags: [auditor]
  avoids: [met-auditor]
  slots:
    ghost: The Auditor
    title:
      - The Case of the Red Ink
      - The Case of the Missing Receipt
    sign:
      - Every scrap of paper has been corrected overnight in red.
      - The loose change is stacking itself by year.
    entrance: An adding machine clatters in the dark. Its tape winds upward into a thin grey man, who asks to see your expenses.
    residue: It is red ink, and it has already corrected the label on your test tube.
    feeding: He has been running his adding machine off $works. You introduce a rounding error.
    trail: A paper tape runs under the door of $lair. You follow it in on tiptoe, keeping the receipts.
    fee: { from: 7, to: 10, times: 500 }
- key: gravy
  tags: [gravy]
  slots:
    ghost: Gravy
    title:
      - The Case of the Second Helping
      - The Case of the Empty Lunchbox
    sign:
      - Every packed lunch has been eaten, along with the box.
      - Something warm and brown is coming up through the floor, and it smells of onions.
    entrance: The floor ripples, forms a skin, and heaves itself upright. It has brought its own ladle.
    residue: You leave the sample for a minute, and it forms a skin. You leave it for two, and it eats the spatula.
    feeding: It has been keeping itself warm on $works. You turn that down to a low simmer, and hear lumps forming.
    trail: The smell of onions is strongest at $lair. You go round by the side, where it has not set.
    fee: { from: 8, to: 11, times: 500 }
- key: dial-tone
  tags: [dial-tone]
  slots:
    ghost: Dial Tone
    title:
      - The Case of the Crossed Line
      - The Case of the Reversed Charges
    sign:
      - The telephones ring all night, including the unplugged ones.
      - The same eight bars of music are playing from every socket.
    entrance: Every bulb dims. A ball of cord and sparks drops from the ceiling and assures you that your call is important.
    residue: You hold the jar to your ear, and are told that you are ninth in the queue.
    feeding: It has been making long-distance calls through $works. You have it cut off for non-payment.
    trail: You ring the number on the dial, and listen for where it rings. It is $lair, and you leave it holding.
    fee: { from: 8, to: 11, times: 500 }
- key: pigeon-king
  tags: [pigeon-king]
  slots:
    ghost: The Pigeon King
    title:
      - The Case of the Grey Feathers
      - The Case of the Stolen Crusts
    sign:
      - Grey feathers are falling indoors, and all the bread has gone.
      - Something enormous is walking about overhead, nodding.
    entrance: Hundreds of orange eyes open. They shuffle together into one bird, wearing a hubcap for a crown.
    residue: You know what the residue is. Everybody who has ever parked under a bridge knows what it is.
    feeding: It has been roosting on $works, for the warmth. You fit a plastic owl.
    trail: A trail of crusts, each with one peck out of it, ends at $lair. You approach as a statue would.
    fee: { from: 9, to: 12, times: 500 }
- key: biscuit
  tags: [biscuit]
  avoids: [met-biscuit]
  slots:
    ghost: Biscuit
    title:
      - The Case of the Buried Furniture
      - The Case of the Enormous Paw
    sign:
      - Somebody has buried a sofa under the floor.
      - There are nose prints on the windows, eleven feet up.
    entrance: A steady thumping shakes the dust down. It is a tail.
    residue: It is slobber, about a gallon, with a tooth mark in it the size of a spade.
    feeding: It has been chewing the cable of $works. You paint that with mustard.
    trail: Something has turned round three times in $lair, and flattened everything. You get downwind.
    fee: { from: 9, to: 12, times: 500 }
