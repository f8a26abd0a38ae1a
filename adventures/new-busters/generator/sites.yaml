# Six rooms each, the way in first. The last three may be a lair, so their names must read well after "the".
decks:
  - name: sites
    pieces:
      - key: the Marigold Hotel
        slots:
          site: the Marigold Hotel
          clientRole: the manager
          gossipRole: &staff1 [a chambermaid, the pastry cook, a guest of nineteen years]
          elderRole: *staff1
          room1: Lobby
          room2: Dining Room
          room3: Kitchen
          room4: Ballroom
          room5: Bridal Suite
          room6: Laundry
          thing1: the chandelier
          thing2: the luggage cart
          thing3: the grand piano
        adds:
          places:
            - { name: $room1, text: "A revolving door, still turning, and forty keys on forty hooks." }
            - { name: $room2, text: Every table is laid for breakfast. Every guest has gone to another hotel. }
            - { name: $room3, text: "The pans hang in order of size, and all of them are swaying a little." }
            - { name: $room4, text: "An acre of parquet, with the chairs drawn back as if for a dance." }
            - { name: $room5, text: Nobody has stayed a whole night in it since the spring. }
            - { name: $room6, text: "Wet sheets hang in rows, and any of them might be somebody.", dark: true }
      - key: the Orpheum
        slots:
          site: the Orpheum
          clientRole: the owner
          gossipRole: &staff2 [the stage manager, an understudy, the usher]
          elderRole: *staff2
          room1: Foyer
          room2: Stalls
          room3: Stage
          room4: Wardrobe
          room5: Fly Loft
          room6: Trap Room
          thing1: the velvet curtain
          thing2: the organ
          thing3: a plaster cherub
        adds:
          places:
            - { name: $room1, text: "Red plush, gilt, and a poster for a play that closed last night." }
            - { name: $room2, text: Six hundred seats are tipped up. One is down. }
            - { name: $room3, text: "A bare bulb burns on a stand, for luck. It does not seem to be working." }
            - { name: $room4, text: "Rails of kings and bishops, shoulder to shoulder, in mothballs." }
            - { name: $room5, text: "Ropes go up into the dark, and a painted forest hangs among them." }
            - { name: $room6, text: "Under the stage, where the demon king waits for his cue.", dark: true }
      - key: Tanner Street Library
        slots:
          site: Tanner Street Library
          clientRole: the head librarian
          gossipRole: &staff3 [the archivist, a student, the caretaker]
          elderRole: *staff3
          room1: Front Desk
          room2: Reading Room
          room3: Map Room
          room4: Children's Corner
          room5: Bindery
          room6: Deep Stacks
          thing1: the card catalogue
          thing2: the great globe
          thing3: a rolling ladder
        adds:
          places:
            - { name: $room1, text: The date stamp has been set to a day in 1931. }
            - { name: $room2, text: "Green lamps, long tables, and the feeling that you have just been shushed." }
            - { name: $room3, text: "Shallow drawers, full of countries that have since been renamed." }
            - { name: $room4, text: "The little chairs are in a half circle, facing nobody." }
            - { name: $room5, text: It smells of glue. A book lies in the press with its spine off. }
            - { name: $room6, text: "The shelves run on rails, and the aisle is narrower than it was.", dark: true }
      - key: Bellamy's department store
        slots:
          site: Bellamy's department store
          clientRole: the director
          gossipRole: &staff4 [a window dresser, the store detective, a cashier]
          elderRole: *staff4
          room1: Perfume Hall
          room2: Hat Counter
          room3: Toy Floor
          room4: Tea Room
          room5: Stockroom
          room6: Boiler Room
          thing1: a mannequin
          thing2: the brass lift
          thing3: the model railway
        adds:
          places:
            - { name: $room1, text: "Mirrors on every pillar, and lilac enough to make your eyes run." }
            - { name: $room2, text: "Thirty wooden heads, all in this season's felt, all looking at the door." }
            - { name: $room3, text: "Something clockwork is running down, behind the dolls' houses." }
            - { name: $room4, text: "The urn is cold, and the cakes sit under glass like specimens." }
            - { name: $room5, text: "Boxes to the ceiling, and a crate of spare arms for the dummies." }
            - { name: $room6, text: "Pipes as thick as a man, and a gauge that somebody has taped over.", dark: true }
      - key: Pier Nine ferry terminal
        slots:
          site: Pier Nine ferry terminal
          clientRole: the harbourmaster
          gossipRole: &staff5 [a deckhand, the ticket clerk, a stranded commuter]
          elderRole: *staff5
          room1: Ticket Hall
          room2: Waiting Room
          room3: Luggage Office
          room4: Signal Loft
          room5: Gangway
          room6: Pump Room
          thing1: the departures board
          thing2: the fog bell
          thing3: a vending machine
        adds:
          places:
            - { name: $room1, text: Wet footprints lead in from the street. None lead out to the boats. }
            - { name: $room2, text: "Slatted benches, and a stove that has given up." }
            - { name: $room3, text: "Two hundred umbrellas, and a trunk that nobody has come for." }
            - { name: $room4, text: "Flags in pigeonholes, and a window full of fog." }
            - { name: $room5, text: It rises and falls with the tide. There is no boat at the end of it. }
            - { name: $room6, text: "Below the waterline, where the harbour leans on the wall.", dark: true }
      - key: the Alder Street baths
        slots:
          site: the Alder Street baths
          clientRole: the superintendent
          gossipRole: &staff6 [a lifeguard, the towel attendant, the oldest swimmer]
          elderRole: *staff6
          room1: Front Hall
          room2: Changing Room
          room3: Long Pool
          room4: Steam Room
          room5: Gallery
          room6: Filter Room
          thing1: the diving board
          thing2: the big clock
          thing3: a penny scale
        adds:
          places:
            - { name: $room1, text: "Green tiles, a turnstile, and a notice forbidding nearly everything." }
            - { name: $room2, text: Two rows of half doors. You find yourself checking under each for feet. }
            - { name: $room3, text: "The water is perfectly flat, except in lane four." }
            - { name: $room4, text: "The steam was turned off on Friday, and has not noticed." }
            - { name: $room5, text: "Iron seats look down on the water, and every sound arrives twice." }
            - { name: $room6, text: "Tanks of sand, and a shelf of everything that they have ever caught.", dark: true }
      - key: the Harbour Radio studios
        slots:
          site: the Harbour Radio studios
          clientRole: the producer
          gossipRole: &staff7 [the overnight host, an intern, the weather reader]
          elderRole: *staff7
          room1: Front Office
          room2: Studio A
          room3: Record Library
          room4: Newsroom
          room5: Roof Hut
          room6: Cable Vault
          thing1: the mixing desk
          thing2: the ON AIR sign
          thing3: a reel-to-reel
        adds:
          places:
            - { name: $room1, text: "A loudspeaker over the desk plays the station, a few seconds early." }
            - { name: $room2, text: "The walls are padded, and swallow the ends of your sentences." }
            - { name: $room3, text: Nine thousand brown sleeves. One has been pulled out an inch. }
            - { name: $room4, text: "The teleprinter is idling, like somebody about to speak." }
            - { name: $room5, text: "The mast hums overhead, and your fillings hum with it." }
            - {
                name: $room6,
                text: "Every wire in the building ends here, and a few that are not in the building.",
                dark: true,
              }
      - key: the Gorse Museum
        slots:
          site: the Gorse Museum
          clientRole: the curator
          gossipRole: &staff8 [a night guard, the taxidermist, a tour guide]
          elderRole: *staff8
          room1: Rotunda
          room2: Hall of Birds
          room3: Mineral Room
          room4: Gift Shop
          room5: Attic Store
          room6: Bone Cellar
          thing1: the stuffed bear
          thing2: the orrery
          thing3: a suit of armour
        adds:
          places:
            - { name: $room1, text: "A whale hangs from the dome, turning very slowly." }
            - {
                name: $room2,
                text: "Eight hundred glass eyes, and not one of them on you. They are watching something else.",
              }
            - {
                name: $room3,
                text: "Rocks, with labels. It is the only room that nobody has complained about, until now.",
              }
            - { name: $room4, text: "The postcard rack creaks round by a quarter, and stops." }
            - { name: $room5, text: "All that is too moth-eaten to show, under sheets, with the antlers sticking out." }
            - {
                name: $room6,
                text: "Numbered drawers, and a long table on which somebody has been sorting.",
                dark: true,
              }
      - key: Kessler's bakery
        slots:
          site: Kessler's bakery
          clientRole: the proprietor
          gossipRole: &staff9 [the apprentice, a delivery driver, the first customer]
          elderRole: *staff9
          room1: Shop
          room2: Back Parlour
          room3: Bakehouse
          room4: Flour Loft
          room5: Yard
          room6: Cold Store
          thing1: the dough mixer
          thing2: a wedding cake
          thing3: the old till
        adds:
          places:
            - { name: $room1, text: "The bell over the door rings as you come in, and again a moment later." }
            - { name: $room2, text: "A table with the accounts on it, and four generations of Kesslers on the wall." }
            - { name: $room3, text: The ovens tick as they cool. None of tonight's loaves has risen. }
            - { name: $room4, text: "Everything is white, and takes a footprint beautifully." }
            - { name: $room5, text: "A van, some trays, and one lamp that the moths will not go near." }
            - { name: $room6, text: "Butter, by the hundredweight. The door has no handle on this side.", dark: true }
