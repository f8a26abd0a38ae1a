# One piece for each ready-made ghost that has a tale. `power` stays within 2 of its own, and within its class.
decks:
  - name: hauntings
    pieces:
      - key: The Porch Light
        tags: [The Porch Light]
        slots:
          ghost: The Porch Light
          power: { from: 1, to: 4 }
          title: A light left on
          complaint: People follow a light down the corridors, and are found hours later, quite calm, in cupboards.
          seen: A warm yellow glow, at the height of a lamp that somebody left on.
          past: A boarding house stood here. Its landlady left a lamp burning for every lodger who went to war.
          want: It only ever leads people toward where the front door used to be.
          farewell: All over the building, people who have been sitting in cupboards get up, and feel that they have had a good dinner.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - A moth circles a patch of empty air in {place}, quite contentedly.
                - Somebody has laid a place for one on the floor of {place}, with a napkin.
                - A yellow glow passes under the door of {place}, at walking pace.
              lines:
                - It is so late. Surely you ought to be getting home.
                - There is a supper keeping warm for you somewhere.
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: The Tidy Hands
        tags: [The Tidy Hands, sourced]
        slots:
          ghost: The Tidy Hands
          power: { from: 3, to: 7 }
          title: Everything in its place
          complaint: Every night the whole place is sorted by size. On Tuesday that included the staff.
          seen: Two white gloves, with nobody in them, running a finger along a shelf.
          past: Forty servants worked on this spot, and nobody wrote down one of their names.
          want: It goes wild at any mess, and is quiet only when all is straight.
          source: the servants' bell, which still rings at six
          farewell: It has gone quietly.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - You turn round, and everything in {place} is at right angles.
                - Your own footprints are being swept up, a yard behind you.
                - The coins in your pocket have been stacked by year.
              lines:
                - Somebody has just straightened your collar.
                - Your bootlaces have been retied, properly.
      - key: Ida Lindqvist
        tags: [Ida Lindqvist]
        slots:
          ghost: Ida Lindqvist
          power: { from: 4, to: 8 }
          title: Please hold the line
          complaint: The telephones all ring at ten past three, even those that are not plugged in.
          seen: A woman in a headset, plugging cords into the empty air.
          past: Ida Lindqvist ran the switchboard here. In the flood of 1936 she stayed at it, ringing every house in the valley.
          want: The line went dead during her last call, to the school. She never learned that all the children got out.
          farewell: '"Thank you, caller," she says, and takes off the headset.'
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - A telephone rings in {place}. There is no telephone in {place}.
                - A line of damp, chest high, runs all the way round {place}.
                - Your radio clicks, and somebody very far away asks you to hold.
              lines:
                - '"Trying to connect you. Please, somebody pick up."'
                - '"Is that the school? Hello? Is that the school?"'
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: Ambrose Finch
        tags: [Ambrose Finch]
        slots:
          ghost: Ambrose Finch
          power: { from: 5, to: 8 }
          title: The long shift
          complaint: Doors lock themselves at midnight, and somebody keeps asking visitors their business.
          seen: A tall man in a braided coat, with a great many keys.
          past: Ambrose Finch was night porter here for thirty-one years. He died in his chair, an hour before dawn.
          want: He swore never to leave his post until he was relieved, and the day man never came.
          farewell: He hands over the keys, one at a time, and goes to get his hat.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - Behind you, one after another, keys turn in all the locks.
                - A torch beam crosses {place} and checks the corners. Nobody is holding it.
                - There is a flask of tea in {place}, still warm, made in 1954.
              lines:
                - '"I am afraid that we are closed. May I ask your business?"'
                - '"Nobody passes until the day man comes."'
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: Posy Whitlock
        tags: [Posy Whitlock, possesses]
        slots:
          ghost: Posy Whitlock
          power: { from: 3, to: 7 }
          title: Ready or not
          complaint: There is giggling in the walls, and a voice that counts to ninety-nine and starts again.
          seen: A small girl in a party dress, with her hands over her eyes.
          past: Posy Whitlock came to a birthday party here in 1911, and caught a fever that same night.
          want: The party broke up in the middle of hide-and-seek. Nobody ever came to look for her.
          farewell: '"I had the best place," she says, delighted, and runs off to tell somebody.'
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - Two small shoes show under a curtain in {place}. The curtain is empty.
                - Somebody in {place} is trying very hard not to laugh.
                - A paper hat bowls across {place}, though there is no draught.
              lines:
                - '"Colder. Colder. Oh, you are no good at this."'
                - '"Is anybody still looking?"'
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: Madame Celestine Roux
        tags: [Madame Celestine Roux, possesses]
        slots:
          ghost: Madame Celestine Roux
          power: { from: 7, to: 11 }
          title: The unfinished aria
          complaint: One high note, every evening at nine. There is not a whole pane of glass left.
          seen: A soprano in yards of smoke-coloured silk, drawing breath.
          past: Celestine Roux gave her farewell recital on this spot. A false alarm emptied the room eight bars from the end.
          want: She has been starting the last eight bars of an aria ever since she died. She needs a house that will stay, and clap.
          farewell: She sings the eight bars. You clap until your hands hurt, and she takes three bows.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - Every piece of glass in {place} has begun, very softly, to hum.
                - A rose lands at your feet in {place}. It is dust before you can lift it.
                - Somewhere overhead, an orchestra is tuning.
              lines:
                - '"Latecomers will be seated at the interval."'
                - '"I will begin again when there is silence."'
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: Captain Josiah Teague
        tags: [Captain Josiah Teague]
        slots:
          ghost: Captain Josiah Teague
          power: { from: 6, to: 10 }
          title: High water
          complaint: The floors are awash with salt water every morning, and yesterday there was a crab.
          seen: An old man in oilskins, streaming with seawater that never reaches the floor.
          past: The beams here came from the wreck of the Patience. Her master, Josiah Teague, went down with her.
          want: He put his crew into the one boat, and never knew that all nine came safe ashore.
          farewell: You read him the nine names. "Then we are all in," he says, and the floor is dry.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - The floor of {place} tilts, hangs, and slowly rights itself.
                - There are barnacles on the inside of the door of {place}.
                - A ship's bell sounds eight, and then waits for a ninth.
              lines:
                - '"Have you seen a boat? Nine men, and a lantern?"'
                - '"I count them, and count them, and it is never nine."'
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: Cornelius Pike
        tags: [Cornelius Pike, possesses, sourced]
        slots:
          ghost: Cornelius Pike
          power: { from: 5, to: 9 }
          title: Eleven cents
          complaint: The accounts are corrected overnight in red ink, and the staff have begun to speak in figures.
          seen: A grey clerk from the waist up, and adding-machine tape from there down.
          past: Cornelius Pike kept the books here until 1929, and was never once out by a penny until his last day.
          want: His final balance was eleven cents short. It was a stamp, and the receipt is stuck to the back page.
          source: the ledger that was never closed
          farewell: '"A stamp," he says. He rules two neat lines under the total, and sighs.'
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - Everything in {place} now has a small paper label, with a price.
                - Red ink is coming through the ceiling of {place}, in columns.
                - Your invoice has been corrected. He is right, too.
              lines:
                - '"Have you a receipt for that equipment?"'
                - '"Carry the four. No. Again."'
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
      - key: The Monday Dread
        tags: [The Monday Dread, sourced]
        slots:
          ghost: The Monday Dread
          power: { from: 10, to: 14 }
          title: A month of Mondays
          complaint: It has been Monday here for nine days. Nobody can face getting up to check.
          seen: A low cloud the colour of cold tea, full of yawning faces.
          past: This was once a mill, where three thousand people clocked in before dawn. It is made of what they felt.
          want: It grows on every sigh, and wants nothing ever to be begun.
          source: the punch clock behind the panelling
          farewell: It has gone quietly.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - The clock in {place} says five to nine. It has said so for an hour.
                - You catch yourselves sitting on the floor of {place}, with no plans to get up.
                - It has started to drizzle in {place}.
              lines:
                - It could all wait until tomorrow, really.
                - Five more minutes.
      - key: Old Cinder
        tags: [Old Cinder, possesses]
        slots:
          ghost: Old Cinder
          power: { from: 8, to: 12 }
          title: Something in the flue
          complaint: The radiators growl, and anything wooden that is left out is charcoal by morning.
          seen: A stooped heap of soot and embers, with far too many elbows.
          past: A club of stokers met here, and fed their furnace one chair a year for luck. Something got used to it.
          want: The furnace was bricked up last spring, and it has not eaten since.
          farewell: It has gone quietly.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - There is a sooty handprint on the ceiling of {place}. It has nine fingers.
                - A chair in {place} has been bitten.
                - The radiator in {place} is breathing.
              lines:
                - The air tastes of struck matches.
                - Something is looking at you as if you were kindling.
      - key: Duchess
        tags: [Duchess]
        slots:
          ghost: Duchess
          power: { from: 12, to: 16 }
          title: The elephant in the room
          complaint: Something very large walks about at night, and all the buns are gone.
          seen: A circus elephant in a spangled cap, taking great care not to touch the ceiling.
          past: A circus wintered on this ground in 1898. Its elephant, Duchess, was too old to go on with it in the spring.
          want: "She would follow her keeper's whistle anywhere: two notes up, and one down."
          farewell: Two notes up, one down. She lifts her head, and walks out through the wall toward a band that only she can hear.
        adds:
          foes:
            - name: $ghost
              like: $ghost
              power: $power
              signs:
                - The floorboards of {place} bow, one patch at a time, and spring back.
                - There is fresh straw in {place}, and a strong smell of buns.
                - Very faintly, somewhere, a brass band is going away.
              lines:
                - Something soft and enormous is going through your pockets.
                - You miss a place that you have never been, with sawdust on the floor.
          endings:
            - name: At rest
              outcome: rested
              rank: 2
              text: $farewell
