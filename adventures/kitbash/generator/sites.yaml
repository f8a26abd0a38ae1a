# Where a job is, and who has called.

- key: hotel-bellwether
  slots:
    site: the Hotel Bellwether
    sight: The revolving door is going round by itself, at a dignified pace.
    caller: Mr. Quill, the night manager
    client: Mr. Quill
    about: the night manager
    says: We prefer to call it a guest who has not settled up.
    hurry: Three hundred dentists check in tomorrow.
    witness: the lift operator
    witnessName: Otis
    records: the old guest books
    nook: the dumbwaiter shaft
    works: the switchboard
    lair: the shuttered ballroom
    hazard: a chandelier
- key: starlite-roller-rink
  slots:
    site: the Starlite Roller Rink
    sight: Two hundred pairs of skates sit in their pigeonholes, wheels slowly turning.
    caller: Bev, who owns it
    client: Bev
    about: who owns it
    says: I don't care what it is. It hasn't paid, and it's going the wrong way round.
    hurry: Saturday is couples' night.
    witness: the skate-hire boy
    witnessName: Dougie
    records: the accident book
    nook: the lighting gantry
    works: the organ's amplifier
    lair: the middle of the rink
    hazard: the mirror ball
- key: carver-street-library
  slots:
    site: the Carver Street Library
    sight: It is very quiet, in the way of something holding its breath.
    caller: Ms. Adeyemi, the librarian
    client: Ms. Adeyemi
    about: the librarian
    says: You may fire those things if you must, but you will do it in a whisper.
    hurry: She has asked it twice to be quiet.
    witness: a man who comes in for the radiators
    witnessName: Mr. Tibbs
    records: the newspaper archive
    nook: the top of the rolling ladder
    works: the microfilm reader
    lair: the closed stacks
    hazard: a bookcase
- key: lucky-suds-launderette
  slots:
    site: Lucky Suds Launderette
    sight: Every machine has stopped with one minute to go.
    caller: Mrs. Papadakis
    client: Mrs. Papadakis
    about: who has run it for thirty years
    says: Wipe your feet. I have enough on this floor that I can't explain.
    hurry: People can forgive a lost sock, but not this.
    witness: the Tuesday regular
    witnessName: Lorraine
    records: the lost-property ledger
    nook: the crawlspace behind the dryers
    works: the coin-op timers
    lair: the boiler room
    hazard: a runaway spin dryer
- key: municipal-aquarium
  slots:
    site: the Municipal Aquarium
    sight: All the fish are facing the same way.
    caller: Dr. Finch, the curator
    client: Dr. Finch
    about: the curator
    says: Please remember that the walls are glass, and what is behind them.
    hurry: The octopus has stopped eating.
    witness: the diver who cleans the tanks
    witnessName: Marisol
    records: the keepers' logbooks
    nook: the catwalk over the shark tank
    works: the pump controls
    lair: the underwater tunnel
    hazard: a fibreglass whale
- key: radio-womp
  slots:
    site: Radio WOMP
    sight: The ON AIR sign is lit over a broom cupboard.
    caller: Sonny Day, the breakfast host
    client: Sonny Day
    about: the breakfast host
    says: The worst of it is that the ratings are up.
    hurry: It has started taking requests.
    witness: the overnight engineer
    witnessName: Hutch
    records: the tape library
    nook: the transmitter mast
    works: the mixing desk
    lair: Studio B
    hazard: a rack of tape machines
- key: halloran-s-department-store
  slots:
    site: Halloran's Department Store
    sight: Six floors of dust sheets, and a lift that announces a seventh.
    caller: young Mr. Halloran, who is seventy
    client: Young Mr. Halloran
    about: who is seventy
    says: Father would have known what to do. I do hope that it isn't Father.
    hurry: The sale starts at nine.
    witness: the store detective
    witnessName: Mrs. Gant
    records: the complaints file
    nook: the pneumatic tube loft
    works: the escalator motors
    lair: the mannequin storeroom
    hazard: a pyramid of tinned peaches
- key: number-9-ferry
  slots:
    site: the Number 9 ferry
    sight: She is tied up in a flat calm, and rolling.
    caller: Captain Oyelaran
    client: Captain Oyelaran
    about: thirty years on the river
    says: I count them on and I count them off. Lately I have been one over.
    hurry: The crew will not sail after dark.
    witness: the deckhand
    witnessName: Pim
    records: the ship's logs
    nook: the inside of the funnel
    works: the radar set
    lair: the empty car deck
    hazard: a lifeboat
- key: st-brendan-s-high-school
  slots:
    site: St. Brendan's High School
    sight: The corridors smell of floor wax and dread, which you are told is normal.
    caller: Vice-Principal Stroud
    client: Vice-Principal Stroud
    about: holding a clipboard
    says: I have given it detention. I want that noted.
    hurry: Exams begin on Monday.
    witness: the caretaker
    witnessName: Mr. Abara
    records: the yearbooks
    nook: the gym rafters
    works: the bell system
    lair: the chemistry lab
    hazard: the trophy cabinet
- key: alhambra-picture-house
  slots:
    site: the Alhambra Picture House
    sight: Four hundred red seats are tipped up, and one is not.
    caller: the Marchetti sisters
    client: Pia Marchetti
    about: the elder sister
    says: My sister says we should charge it for a ticket. My sister is waiting in the car.
    hurry: The audience is screaming at a romance.
    witness: the projectionist
    witnessName: Old Lew
    records: a trunk of old programmes
    nook: the condemned balcony
    works: the arc lamps
    lair: the space behind the screen
    hazard: a plaster cherub
- key: fenwick-wax-museum
  slots:
    site: the Fenwick Wax Museum
    sight: Everybody in the lobby is standing very still. You say good evening to two of them.
    caller: Mr. Fenwick, who sounds tired
    client: Mr. Fenwick
    about: who sounds tired
    says: If it blinks, it isn't one of mine.
    hurry: There is one more figure each time he counts.
    witness: the ticket seller
    witnessName: Noreen
    records: the sculptor's daybooks
    nook: the skylight
    works: the cooling plant
    lair: the Hall of Inventors
    hazard: a wax admiral
- key: canal-street-subway-station
  slots:
    site: Canal Street subway station
    sight: A warm wind comes down the tunnel, with no train behind it.
    caller: Inspector Wu of the transit office
    client: Inspector Wu
    about: of the transit office
    says: Stay behind the yellow line. It doesn't, but you should.
    hurry: Trains are arriving early, and it is upsetting people.
    witness: the busker on platform two
    witnessName: Slide
    records: the tunnel surveys
    nook: the ventilation shaft
    works: the signal box
    lair: the bricked-up platform
    hazard: a vending machine
