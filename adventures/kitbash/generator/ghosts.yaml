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
    fee: { from: 7, to: 10, times: 500 }
- key: auditor
  tags: [auditor]
  slots:
    ghost: The Auditor
    title:
      - The Case of the Red Ink
      - The Case of the Missing Receipt
    sign:
      - Every scrap of paper has been corrected overnight in red.
      - The loose change is stacking itself by year.
    entrance: An adding machine clatters in the dark. Its tape winds upward into a thin grey man, who asks to see your expenses.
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
    fee: { from: 9, to: 12, times: 500 }
- key: biscuit
  tags: [biscuit]
  slots:
    ghost: Biscuit
    title:
      - The Case of the Buried Furniture
      - The Case of the Enormous Paw
    sign:
      - Somebody has buried a sofa under the floor.
      - There are nose prints on the windows, eleven feet up.
    entrance: A steady thumping shakes the dust down. It is a tail.
    fee: { from: 9, to: 12, times: 500 }
