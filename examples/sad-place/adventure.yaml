game: sad-place
kind: adventure
name: The Keeper's Cottage
pitch: They switched the lighthouse off at Easter. The cottage at its foot has not had a good night's sleep since.
notes: >
  Finn took the last lamp wick as a keepsake, and thinks that this is why the light went out.
  The first two people always live here. Mr. Abara moves in only if there is a second ghost.

places:
  - name: The kitchen
    text: Everything is painted white, and everything is facing the sea.
  - name: The box room
    text: Oilskins, a camp bed, and forty years of logbooks.
  - name: The lamp room
    secret: true
    text: A hundred and twelve steps up. The great lens stands under a dust sheet, like one of you.

people:
  - name: Odile
    who: a lighthouse keeper's widow
    sorrow: She cannot sleep without the lamp going round.
    look: elder
    joy: 1
    fear: 2
    at: The kitchen
    things: [the brass oil can, the keeper's whistle]
    habits:
      - Odile is counting to eleven under her breath, which is how long the beam took to come round.
      - Odile is polishing the kettle as though ships depended on it.
    aches:
      - Odile looks up at the moment when the light used to cross the ceiling.
    arc: # one beat for each point of Joy, with the last at 6
      - Odile falls asleep in her chair for ten minutes, and denies it.
      - Odile writes the weather in the logbook, under Per's last entry. Wind westerly. Managing.
      - A trawlerman calls with a crab. He says that they all steer by her kitchen window now.
      - Odile leaves the kitchen light on, goes to bed, and sleeps until nine.
  - name: Finn
    who: eight, and here for the summer
    sorrow: He has done something terrible, and nobody has noticed.
    look: child
    joy: 2
    fear: 4
    at: The box room
    things: [the biscuit tin, the torch]
    arc:
      - Finn goes down to the rocks, and comes back with a crab in his hat.
      - Finn counts the boats out in the morning, and only counts them back in once.
  - name: Mr. Abara
    like: Osei # one of the cast, with his life

clues:
  - name: The biscuit tin
    from: Finn
    when: [{ hauntings: 2 }]
    text: Under the comics is a lamp wick as long as a scarf, and a note. It says SORRY ABOUT THE SHIPS.
  - name: The last log
    at: The box room
    text: "Per's writing: Electric from today. Wicks no more use. Key behind the tide clock, should O. want the view."
    then: [{ reveal: The lamp room }]

scenes:
  - name: The shipping forecast
    at: The kitchen
    when: [{ hauntings: 1 }]
    text: The wireless gives out a gale warning. Odile puts down her cup, and Finn goes white.
    choices:
      - label: Turn the dial to a dance band
        test: { way: poltergeist, needs: faint }
        success: { text: A foxtrot fills the kitchen. Odile's slipper knows it., then: [{ joy: Odile }] }
        failure: { text: "The wireless says WRECK, WRECK, WRECK, and then bursts.", then: [{ everybody: fear }] }
      - label: Let them hear it out, and save your strength
        stakes: Finn gains Sadness, and the next d20 is at +2.
        success: { text: Finn listens to every sea area., then: [{ sadness: Finn }, { luck: 2 }] }
  - name: Owning up
    when: [{ found: The biscuit tin }, { joy: { of: Finn, least: 4 } }]
    text: Finn is outside Odile's door with the tin. He has been about to knock for some time.
    choices:
      - label: Leave the logbook open where he will see it
        when: [{ found: The last log }]
        success:
          text: He reads it twice. The lamp has been electric since before his mother was born. He knocks anyway.
          then: [{ joy: Finn }, { courage: Finn }, { remember: Finn owned up }]
      - label: Knock with his hand
        test: { way: possession }
        success:
          text: Odile hears him out, and then laughs until she has to hold the door frame.
          then: [{ joy: Odile }, { remember: Finn owned up }]
        failure: { text: His hand knocks by itself. He drops the tin and runs., then: [{ fear: Finn }] }
  - name: One more turn
    at: The lamp room
    text: Odile has climbed all the way up, and taken off the sheet. There is nothing to light it with but {actor}.
    choices:
      - label: Stand inside the lens, and shine
        test: { way: apparition }
        success: { text: A thin green beam goes once round the bay., then: [{ everybody: joy }] }
        failure: { text: "Your face, forty feet high, goes once round the bay.", then: [{ everybody: fear }] }
      - label: Just keep her company
        success: { text: She shows you where everything went., then: [{ courage: Odile }] }

endings:
  - name: The new keeper
    outcome: passed-on
    rank: 2
    when: [{ remembered: Finn owned up }]
    text: Finn comes back every summer. The wick hangs in the kitchen, and he tells the story against himself.
  - name: A light in the kitchen
    outcome: passed-on
    rank: 1
    text: The boats go by, and dip their lamps to the cottage.
  - name: Dark
    outcome: exorcised
    text: The cottage is sold in the autumn. {happiest} is the only one to look back.
