game: ghostlight
kind: adventure
name: Visiting Hours
lastReach: false
pitch: >-
  Dot Pargeter did not come to see to the bulb tonight. She is in St Brannock's, bed nine, and the dead can read a
  chart: it will be about four o'clock. She has something to tell, and the only person that she would tell it to is
  asleep across town with her phone off. It is ten past two.
notes: >-
  A deadline. Every safe way costs time, and the clock ends the story. Dot's secret is her brother Col, whom she left
  behind on the night of the flood. Whether she stays as a ghost changes the last evening.
places:
  - name: Bed nine
    look: The curtains have been drawn round so often that they do it in their sleep.
  - name: The flooded high street
    look: Dry in the World. Here the sea is up to the letter boxes, and perfectly still.
    rest: false
  - name: The new estate
    look: Two hundred houses, too young for the Id to tell apart.
    text: >-
      Nobody has felt enough here yet to make a landmark. You have never been to Juno's, and the closes go round like
      the whorls of an ear. Somewhere in all this is one window with a chemistry exam behind it.
    ethos: -1
    rest: false
    obstacles:
      - { name: Follow the smell of worry, difficulty: 5, harmless: true }
      - { name: Ask a fox, effect: faint }
  - name: Juno's bedroom
    look: Revision cards on every wall, and behind them, in the Id, a great many horses.
    rest: false
  - name: The night entrance
    secret: true
    look: Sliding doors, worn thin by people rehearsing what to say.
    rest: false
  - name: Behind the curtain
    secret: true
    look: One chair, one beaker, one small light over the bed.
    rest: false
people:
  - name: Dot Pargeter
    about: eighty-three, and nearly through
    at: Bed nine
    says: >-
      Oh, there you are. I always thought there'd be more of you. Fetch the girl, would you? I can't tell it to the
      dead, you've heard everything.
  - { name: Juno Adeyemi, about: "asleep, with an exam at nine", at: Juno's bedroom }
clues:
  - name: Dot's way to school
    secret: true
    text: >-
      Her way to school went up Herring Loke, over the chapel wall and along the backs. It was all pulled down for the
      ring road, so in the Id it is as good as new, and it is high ground.
  - name: Five minutes, Miss Adeyemi
    secret: true
    text: >-
      “Five minutes, Miss Adeyemi!” is what Dot calls up the stairs when the kettle is on. Juno has never once failed to
      come.
  - name: Col
    secret: true
    text: >-
      “I was ten and he was six. I was to walk him home from the pantomime, and he would dawdle, so I ran on to teach
      him. That was the night the sea came over. I told him, if you're lost, stay where you are and look for the light.
      So I've had to keep one on, haven't I?”
clocks:
  - name: Four o'clock
    size: 4
    text: A long way off, and quite distinctly, somebody puts down a bunch of keys.
    then: [{ end: The keys on the locker }]
scenes:
  - name: Before you go
    at: Bed nine
    text: >-
      She is so near the edge that her memories are coming loose and drifting about the ward. Some of them would be
      useful. All of them would take time.
    then: [{ tick: Four o'clock }]
    choices:
      - label: Snatch what you can on the way out
        stakes: A roll. If it fails you get only one thing, and lose time.
        test: { difficulty: 5, harmless: true }
        success:
          text: "{actor} goes through them like a child through washing, and comes out with two."
          then: [{ reveal: Dot's way to school }, { reveal: "Five minutes, Miss Adeyemi" }]
        failure:
          text: >-
            You blunder into a wedding that she decided against, and it is twenty minutes before you find the way out,
            holding somebody's tea.
          then: [{ tick: Four o'clock }, { reveal: "Five minutes, Miss Adeyemi" }]
      - label: Sit down and ask her properly
        stakes: No roll. The clock moves on.
        success:
          text: She gives directions as she always has, by way of who used to live there and what they died of.
          then:
            - { tick: Four o'clock }
            - { reveal: Dot's way to school }
            - { reveal: "Five minutes, Miss Adeyemi" }
      - label: Go at once
        stakes: No time lost, and nothing learned.
        success:
          text: >-
            “That's right,” says Dot. “Never keep a house waiting.” In the corridor you pass a tall figure in a robe,
            who has come early and is reading the notices.
  - name: The water
    at: The flooded high street
    text: >-
      The old ghosts have a name for this, and say it quietly: Deluge. Where it has lain, nothing is left of what
      anybody felt. The Lamplighter is standing at the edge with his trousers rolled, looking out, like a man meeting a
      train.
    choices:
      - label: Take Herring Loke
        when: [{ found: Dot's way to school }]
        stakes: No roll and no delay.
        success:
          text: >-
            You run along the tops of vanished walls, in the track of a girl with plaits. Halfway, the track stops and
            looks behind it. Then it goes on, much faster.
      - label: Wade
        stakes: A hard roll. Failure costs Integrity and time.
        test: { difficulty: 8 }
        success:
          text: >-
            It is not cold. It is not anything. {actor} says the old purpose over at each step, and has most of it still
            on the other side. Far out, somebody small seemed to be standing on the water, keeping very still.
        failure:
          text: >-
            Outside the building society you forget what you came for, and then who was asking. It is a good while
            before it comes back.
          then: [{ tick: Four o'clock }]
      - label: Ask the Lamplighter to take you round
        stakes: Safe, and slow. The clock moves on.
        success:
          text: >-
            He takes you by every dry step in the parish. When you say who it is for, he misses one. “Dorothy? Not yet,”
            he says. “Oh, not yet. I only needed another fortnight.”
          then: [{ tick: Four o'clock }, { remember: the Lamplighter needed a fortnight }]
  - name: Waking Juno
    at: Juno's bedroom
    text:
      - >-
        She sleeps like a dropped coat, with the periodic table stuck to her cheek. You have seen barges that would be
        easier to shift.
      - text: >-
          She sleeps with the big light on these days, and a line of table salt along the sill. It does nothing, except
          to make you feel how it is to be dreaded.
        when: [{ remembered: frightened Juno }]
    then: [{ resonance: important }]
    choices:
      - label: Give her the five-minute call
        when: [{ found: "Five minutes, Miss Adeyemi" }]
        stakes: An easy roll, into her dream. If it fails it takes longer.
        test: { difficulty: 4, harmless: true }
        success:
          text: >-
            She has one shoe on before she is awake. Then she stands quite still, working out who cannot have said it.
            “Which ward?” she asks the wardrobe.
          then: [{ remember: Juno heard you }, { forget: frightened Juno }]
        failure:
          text: >-
            “Coming,” she says, and dreams that she has. You have to call the quarter and beginners too before her feet
            touch the floor.
          then: [{ tick: Four o'clock }]
      - label: Whisper until she stirs
        stakes: A reach into the World. If it fails, the clock moves on.
        test: { effect: faint }
        success:
          text: Dot, says {actor}. Dot, Dot, Dot, like a ship in trouble. Her eyes open.
          then: [{ remember: Juno heard you }]
        failure:
          text: >-
            In the end it is her own bladder that does it, and she sees the message from the hospital on her way back.
          then: [{ tick: Four o'clock }]
      - label: Be the worst dream she ever had
        stakes: Quick and certain. She will not forgive it.
        success:
          text: >-
            You show her bed nine from the inside. She is on her bicycle within the minute, sobbing, and as she pedals
            she says, “Don't you ever, ever do that again.”
          then: [{ remember: frightened Juno }]
      - label: Let her sleep
        stakes: She has an exam, and is sixteen. Dot will have only you.
        success:
          text: >-
            You stand a while listening to her breathe, which she does so easily, and then you go back the long way, to
            say that there was nobody in.
          then: [{ remember: let Juno sleep }]
  - name: The bicycle
    at: Juno's bedroom
    when: [{ played: Waking Juno }, { not: [{ remembered: let Juno sleep }] }]
    text: >-
      She has no lights and one brake. You ride on the carrier, through water that she cannot see, holding your feet up.
    then: [{ reveal: The night entrance }]
  - name: Family only
    at: The night entrance
    then: [{ reveal: Behind the curtain }]
    text: >-
      “Are you a relative?” says the porter. Juno, who cannot tell a lie even on a form, opens her mouth to explain that
      she does the shopping. Behind him the tall figure has finished the notices, and pressed the button for the lift.
    choices:
      - label: Let Mr Fenn do the talking
        when: [{ remembered: befriended Fenn }, { found: "Five minutes, Miss Adeyemi" }]
        stakes: No roll. He parks here on Tuesdays, and owes you a lie.
        success:
          text: >-
            A dressing gown sweeps in from the car park. This, it says, is the granddaughter, who has flown from
            Toronto, and he is the Canon. It is the finest work of his life, and he does it for nothing.
      - label: Remind the porter of his own nan
        stakes: A roll. If it fails, there is a form to fill in.
        test: { difficulty: 6, harmless: true }
        success:
          text: >-
            He was on shift that night too, and meant to go up on his break. “Granddaughter,” he says, writing it.
            “Stairs are quicker.”
        failure: { text: "He could not stand his nan. The form has two sides.", then: [{ tick: Four o'clock }] }
      - label: Get into the lift with Death
        stakes: It wins time back. It costs 1 Vitality, for good.
        success:
          text: >-
            {actor} steps in and leans on the buttons for all eleven floors. Death says nothing, at each of them. On the
            way out it takes a little of you, as one takes a mint. Juno has slipped by and up the stairs.
          then: [{ wither: true }, { untick: Four o'clock }]
      - label: Wait while she explains
        stakes: The truth gets her in, slowly. The clock moves on.
        success:
          text: >-
            She says that it is mostly cat food, and that Dot has not got a cat, it is for one that visits. Somewhere in
            this she starts crying, and he lifts the flap.
          then: [{ tick: Four o'clock }]
  - name: What Dot had to tell
    at: Behind the curtain
    text: >-
      “You've got your jumper on inside out,” says Dot. She puts the Alhambra's keys in Juno's hand, and folds the
      fingers over them, and tells it with her eyes shut.
    then:
      - { reveal: Col }
      - { remember: Juno has the keys }
      - { remember: heard about Col }
      - { play: Going or staying }
  - name: Going or staying
    text: >-
      A little later there are two of her, and one sits up. She looks at the tall figure, and then at you. “You've done
      this,” she says. “Is it worth it, stopping on?”
    choices:
      - label: Tell her that Col is still out there
        when: [{ found: Col }, { found: Dot's way to school }]
        stakes: She will stay, and bear what you bear.
        success:
          text: >-
            You have her way to school by heart, and the place in it where she looked back. You tell her what is lying
            in the high street, and that it has never been known to let go of anything. “Then he's done as he was told,”
            says Dot, “for once,” and feels about for her shoes.
          then: [{ remember: Dot stayed }]
      - label: Tell her that she has done enough
        stakes: She will rest. Whatever is coming, you will meet it without her.
        success:
          text: >-
            Nobody has ever said so. She thinks it over, looking for the catch. Then she takes the offered arm, and you
            hear her, going down the corridor, telling Death that it wants to get that hem seen to.
      - label: Tell her what it is really like
        stakes: A roll, to be honest about it. She will make up her own mind.
        test: { difficulty: 8, harmless: true }
        success:
          text: >-
            {actor} tells her about the long afternoons, and wanting one thing all the time. “So no change, then,” says
            Dot, and stays.
          then: [{ remember: Dot stayed }]
        failure:
          text: >-
            It comes out bleaker than you meant. She pats the place where your hand would be, and says that she thinks
            she won't, dear, and is gone.
  - name: The right window
    at: The new estate
    when: [{ won: The new estate }]
    text: >-
      There. It is the only house in Orchard Close with a worn place on the doorstep, where somebody sits to take her
      boots off and think about an old woman's cough.
  - name: The wrong windows
    at: The new estate
    when: [{ lost: The new estate }]
    text: >-
      You haunt a dentist, two toddlers and a man who is delighted. It is gone three before you see the bicycle.
    then: [{ tick: Four o'clock }]
endings:
  - name: Stopping on
    rank: 3
    when: [{ found: Col }, { remembered: Dot stayed }]
    text: >-
      Juno sits her exam, and then lets herself in at the stage door and checks the bulb. In the prompt corner the
      newest ghost in town is telling the oldest ones to take their feet off the seats. There are seven lights left.
      “Seven,” says Dot. “Right. Who do we know with a ladder?”
  - name: A good house
    rank: 2
    when: [{ found: Col }]
    text: >-
      There are five living at the funeral and some three hundred others. Juno wears the keys round her neck, where they
      leave a mark. Across the road the Lamplighter stands with his cap off until it is dark, and that night he is seen
      by nobody, and four more windows go out.
  - name: In time, and not forgiven
    rank: 1
    when: [{ found: Col }, { played: Going or staying }, { remembered: frightened Juno }]
    text: >-
      She got there, and she will always be glad of that. But she cannot shut her eyes now without wondering who else is
      in the room. She comes to the Alhambra each evening, checks the bulb, and leaves, with her earphones in and
      nothing playing. There are seven lights left, and the only person who can hear you would rather not.
  - name: The keys on the locker
    text: >-
      Juno gets there at twenty past. The bed has been made. A nurse gives her a bunch of keys and says that the lady
      was no trouble, and kept asking whether somebody called Col had come in yet. Juno does not know any Col. She looks
      round the ceiling, at about the height where she thinks you are, and says, “You could have come sooner.”
    then: [{ remember: Juno has the keys }, { remember: came too late for Dot }]
  - name: Nobody came
    text: >-
      It is a quiet night on the ward. Dot says that it doesn't matter, it was only an old story, and takes it with her.
      In the morning the keys go into a brown envelope with her teeth and her bus pass, and it is a week before anybody
      works out that the girl should have them.
