# Where a job is, and who has called.

- key: hotel-bellwether
  tags: [hotel]
  avoids: [hotel-sold]
  slots:
    site: the Hotel Bellwether
    sight: The revolving door is going round by itself, at a dignified pace.
    caller: Mr. Quill, the night manager
    client: Mr. Quill
    about: the night manager
    says: We prefer to call it a guest who has not settled up.
    again: How nice to see you again. This one is not ours. I have counted the staff twice.
    hurry: Three hundred dentists check in tomorrow.
    witness: the lift operator
    witnessName: Otis
    testimony: I take it up to the ninth floor most nights. We have only got eight, but it never complains.
    records: the old guest books
    nook: the dumbwaiter shaft
    works: the switchboard
    lair: the shuttered ballroom
    hazard: a chandelier
- key: starlite-roller-rink
  tags: [rink]
  avoids: [rink-wrecked]
  slots:
    site: the Starlite Roller Rink
    sight: Two hundred pairs of skates sit in their pigeonholes, wheels slowly turning.
    caller: Bev, who owns it
    client: Bev
    about: who owns it
    says: I don't care what it is. It hasn't paid, and it's going the wrong way round.
    again: You again, good. This one can't even skate.
    hurry: Saturday is couples' night.
    witness: the skate-hire boy
    witnessName: Dougie
    testimony: It asked me for a size eleven. I said, which foot? I don't know why I said that. I'm on four dollars an hour.
    records: the accident book
    nook: the lighting gantry
    works: the organ's amplifier
    lair: the middle of the rink
    hazard: the mirror ball
- key: carver-street-library
  tags: [library]
  slots:
    site: the Carver Street Library
    sight: It is very quiet, in the way of something holding its breath.
    caller: Ms. Adeyemi, the librarian
    client: Ms. Adeyemi
    about: the librarian
    says: You may fire those things if you must, but you will do it in a whisper.
    again: You know where everything is. I should like it all to be there afterwards.
    hurry: She has asked it twice to be quiet.
    witness: a man who comes in for the radiators
    witnessName: Mr. Tibbs
    testimony: I've sat next to it all winter. It's better company than some, and it doesn't move its lips when it reads.
    records: the newspaper archive
    nook: the top of the rolling ladder
    works: the microfilm reader
    lair: the closed stacks
    hazard: a bookcase
- key: lucky-suds-launderette
  tags: [launderette]
  slots:
    site: Lucky Suds Launderette
    sight: Every machine has stopped with one minute to go.
    caller: Mrs. Papadakis
    client: Mrs. Papadakis
    about: who has run it for thirty years
    says: Wipe your feet. I have enough on this floor that I can't explain.
    again: Again in my shop. I am starting to think that you bring them home on your shoes.
    hurry: People can forgive a lost sock, but not this.
    witness: the Tuesday regular
    witnessName: Lorraine
    testimony: I only came in to do my curtains. That was Tuesday. I don't like to leave them, with that about.
    records: the lost-property ledger
    nook: the crawlspace behind the dryers
    works: the coin-op timers
    lair: the boiler room
    hazard: a runaway spin dryer
- key: municipal-aquarium
  tags: [aquarium]
  slots:
    site: the Municipal Aquarium
    sight: All the fish are facing the same way.
    caller: Dr. Finch, the curator
    client: Dr. Finch
    about: the curator
    says: Please remember that the walls are glass, and what is behind them.
    again: The fish remember you. That is not supposed to be possible.
    hurry: The octopus has stopped eating.
    witness: the diver who cleans the tanks
    witnessName: Marisol
    testimony: Something tapped on my mask, down there. From the inside. I am taking the rest of the week as holiday.
    records: the keepers' logbooks
    nook: the catwalk over the shark tank
    works: the pump controls
    lair: the underwater tunnel
    hazard: a fibreglass whale
- key: radio-womp
  tags: [radio]
  slots:
    site: Radio WOMP
    sight: The ON AIR sign is lit over a broom cupboard.
    caller: Sonny Day, the breakfast host
    client: Sonny Day
    about: the breakfast host
    says: The worst of it is that the ratings are up.
    again: Folks, they're back, by popular demand and on the advice of our lawyers.
    hurry: It has started taking requests.
    witness: the overnight engineer
    witnessName: Hutch
    testimony: I've had the needles going with every microphone unplugged. It has a lovely level, I will say that.
    records: the tape library
    nook: the transmitter mast
    works: the mixing desk
    lair: Studio B
    hazard: a rack of tape machines
- key: halloran-s-department-store
  tags: [store]
  slots:
    site: Halloran's Department Store
    sight: Six floors of dust sheets, and a lift that announces a seventh.
    caller: young Mr. Halloran, who is seventy
    client: Young Mr. Halloran
    about: who is seventy
    says: Father would have known what to do. I do hope that it isn't Father.
    again: We have put you down as account customers. Father would have been appalled.
    hurry: The sale starts at nine.
    witness: the store detective
    witnessName: Mrs. Gant
    testimony: I have followed it through five departments. It hasn't taken anything yet, but I know that walk.
    records: the complaints file
    nook: the pneumatic tube loft
    works: the escalator motors
    lair: the mannequin storeroom
    hazard: a pyramid of tinned peaches
- key: number-9-ferry
  tags: [ferry]
  slots:
    site: the Number 9 ferry
    sight: She is tied up in a flat calm, and rolling.
    caller: Captain Oyelaran
    client: Captain Oyelaran
    about: thirty years on the river
    says: I count them on and I count them off. Lately I have been one over.
    again: Welcome back aboard. I am two over now, and one of them has a bicycle.
    hurry: The crew will not sail after dark.
    witness: the deckhand
    witnessName: Pim
    testimony: The Captain says not to talk about it. So I'll just stand here, and point, and you can think what you like.
    records: the ship's logs
    nook: the inside of the funnel
    works: the radar set
    lair: the empty car deck
    hazard: a lifeboat
- key: st-brendan-s-high-school
  tags: [school]
  slots:
    site: St. Brendan's High School
    sight: The corridors smell of floor wax and dread, which you are told is normal.
    caller: Vice-Principal Stroud
    client: Vice-Principal Stroud
    about: holding a clipboard
    says: I have given it detention. I want that noted.
    again: I had hoped not to see you in my office again this term.
    hurry: Exams begin on Monday.
    witness: the caretaker
    witnessName: Mr. Abara
    testimony: Thirty years I have cleaned up after children. I want you to know that this is the first thing to wipe its feet.
    records: the yearbooks
    nook: the gym rafters
    works: the bell system
    lair: the chemistry lab
    hazard: the trophy cabinet
- key: alhambra-picture-house
  tags: [cinema]
  slots:
    site: the Alhambra Picture House
    sight: Four hundred red seats are tipped up, and one is not.
    caller: the Marchetti sisters
    client: Pia Marchetti
    about: the elder sister
    says: My sister says we should charge it for a ticket. My sister is waiting in the car.
    again: My sister said that you hadn't got them all. I shall never hear the end of it.
    hurry: The audience is screaming at a romance.
    witness: the projectionist
    witnessName: Old Lew
    testimony: I see the whole house from my little window. I have stopped looking at row M, and I advise you to do the same.
    records: a trunk of old programmes
    nook: the condemned balcony
    works: the arc lamps
    lair: the space behind the screen
    hazard: a plaster cherub
- key: fenwick-wax-museum
  tags: [wax]
  slots:
    site: the Fenwick Wax Museum
    sight: Everybody in the lobby is standing very still. You say good evening to two of them.
    caller: Mr. Fenwick, who sounds tired
    client: Mr. Fenwick
    about: who sounds tired
    says: If it blinks, it isn't one of mine.
    again: Oh, it's you. I'd shake hands, but I have been finding spare ones.
    hurry: There is one more figure each time he counts.
    witness: the ticket seller
    witnessName: Noreen
    testimony: I tear the tickets, so I know how many go in. It is how many come out that I want somebody to look into.
    records: the sculptor's daybooks
    nook: the skylight
    works: the cooling plant
    lair: the Hall of Inventors
    hazard: a wax admiral
- key: canal-street-subway-station
  tags: [subway]
  slots:
    site: Canal Street subway station
    sight: A warm wind comes down the tunnel, with no train behind it.
    caller: Inspector Wu of the transit office
    client: Inspector Wu
    about: of the transit office
    says: Stay behind the yellow line. It doesn't, but you should.
    again: We apologise for the return of this service. You know where the yellow line is.
    hurry: Trains are arriving early, and it is upsetting people.
    witness: the busker on platform two
    witnessName: Slide
    testimony: It throws a dime in my case every night. Same dime. I spend it, and there it is again, and colder.
    records: the tunnel surveys
    nook: the ventilation shaft
    works: the signal box
    lair: the bricked-up platform
    hazard: a vending machine
