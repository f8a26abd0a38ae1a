game: kitbash
kind: adventure
name: One Minute to Go
pitch: >-
  Nine weeks in business, and the phone has rung once, for the previous tenant. Tonight somebody bangs on your floor with a
  broom. It is your landlady, from the launderette downstairs. Something is going through her customers' pockets.
notes: >-
  Each room brings in one idea: a choice, a lead, a Blast, Stress, and then the trap or the talk. Mr. Osgood borrowed a
  quarter every Tuesday so that he could bring it back every Wednesday. He died on a Tuesday night.
client: Mrs. Papadakis
site: Lucky Suds Launderette
fee: 1500
time: 4

places:
  - name: Shop floor
    text: Twelve washers have stopped with one minute to go. Every pair of trousers in the place has its pockets hanging out, like a row of men explaining themselves.
    doors: [Drying room]
  - name: Drying room
    text: Warm, dark and furred with lint. Behind the dryers, steps go down to the boiler room, where somebody is counting. Look around up here before you go down.
    doors: [Boiler room]
  - name: Boiler room
    text: Buttons, tokens and hairpins cover the floor in tidy stacks. Everything that was ever left in a pocket is here, except money.

people:
  - name: Mrs. Papadakis
    about: your landlady
    at: Shop floor
    says: It finds a coin, it looks at the date, it puts it back. Thirty years I have had thieves, and never a fussy one.
  - name: Lyle Pruitt
    about: of Perpetual Recovery
    secret: true
    says: Don't get up. Nobody ever does.

clues:
  - name: Six white shirts
    from: Mrs. Papadakis
    lead: Ask about the parcel under the counter
    gain: leverage
    text: Six white shirts, for a Mr. Osgood, not collected since 1979. She says that she keeps them for legal reasons. They were ironed this week.
    scare: She says that it is nobody's parcel. Behind you, twelve washer doors swing open, and somebody sighs through all of them.
  - name: The loan book
    at: Drying room
    lead: Read the notebook on the nail
    test: { attribute: academics, use: research }
    gain: motive
    text: >-
      It is in her writing. "Tues., Osgood, 25c for dryer. Wed., Osgood, repaid." It goes on like that for eleven years, and
      ends on a Tuesday. The change machine has been there since 1962, and has never once been out of order.
    scare: The pages are stuck together with old soap. As you pick at them, a cold hand slides into your back pocket and apologises.
  - name: A bill made of clay
    at: Drying room
    lead: Take a meter to dryer nine
    gain: drain
    text: Something is clunking round in the drum. It is a slab of baked clay, covered in little wedges, with a red border. You know a final demand in any language. Out of the heat, it stops humming.
    scare: The needle jumps, and dryer nine starts up with your sleeve in it. You go round only once, but you think about it for days.
  - name: Wednesdays
    secret: true
    gain: nothing
    text: She shuts at two on Wednesdays, she says, and has for years. There is nothing to stay open for.

foes:
  - name: Mr. Osgood
    at: Boiler room
    text: The steam puts on a hat, and takes it off again because there are people present. "I had it a moment ago," it says, and every pocket in the room turns inside out.
    designation: A mild man made of steam
    class: 4
    description: Anchored Full Apparition
    intensity: Vapour
    look: gentleman
    pke: 7
    ectoplasm: 5
    listens: true
    temper: sly
    abilities:
      - { name: Loose Change, dice: 5, text: A decade of bus tokens comes off the floor like hail. }
      - {
          name: Pat-Down,
          dice: 4,
          kind: fright,
          defence: contact,
          text: "Damp fingers try your pockets, begging your pardon.",
        }
    motive: He owes Mrs. Papadakis a quarter, and somebody has sent him a bill for the interest.
  - name: The Odd Socks
    lesser: true
    at: Drying room
    text: >-
      Every sock that the street has ever lost crawls out from under the dryers and stands up together. It is only small
      fry. The manual, page two: "Small fry need not be caught. Blast it until it stops."
    designation: Nine hundred socks, no pairs
    class: 1
    description: Animated Object
    intensity: Mass
    look: socks
    pke: 2
    ectoplasm: 2
    solid: true
    temper: shy
    abilities:
      - { name: Static Cling, dice: 3, text: It rubs itself on the lino and points an argyle. }
    motive: It has nobody.

scenes:
  - name: Terms
    at: Shop floor
    text: She offers {fee}. She also mentions, to the ceiling, that the rent was due on the first.
    choices:
      - label: Take the fee as it stands
        stakes: No roll, and nothing changes.
        success:
          text: She writes it on the back of her hand, where she keeps her contracts.
          then: [{ play: Page one }]
      - label: Set it against the rent
        stakes: $500 off the fee. She will remember it.
        success:
          text: She looks at you as if a washer had spoken. Then she fetches the good biscuits.
          then: [{ fee: -500 }, { remember: the rent is paid }, { play: Page one }]
  - name: Page one
    text: >-
      You consult the franchise manual, which came with the overalls. Page one: "Ask first, shoot later. Follow a lead and
      roll your dice. One six is all that anybody needs."

  - name: Page three
    when: [{ stress: 1 }, { ghost: hidden }]
    text: >-
      Somebody's hands are shaking. The manual has a page for that, much thumbed. "Stress is extra dice. Frightened staff
      do better work, until one of those dice shows a 1."

  - name: The Tuesday regular
    at: Drying room
    text: When the lint settles, there is a woman in curlers sitting on the folding table, with socks in her hair. She is Lorraine, and she has been up there since nine. Whatever it is went through her coat twice, she says, and then did up a button that she had missed. She would like to get down now, if somebody would look under the table first.
    choices:
      - label: Look under the table
        stakes: One 6, and you win an edge for later. With none, it is a scare.
        test: { attribute: athletics, use: nerve }
        success:
          text: There is nothing there but a man's collar, starched, with a laundry ticket in it. He will not want to be seen without that. You hand Lorraine down like a duchess, and keep the collar.
          then: [{ edge: 1 }]
        failure:
          text: One sock has survived, and it goes for the face. Lorraine gets down by herself, using you as a step.
          then: [{ scare: 1 }]
      - label: Tell her that it is perfectly safe
        stakes: No roll, and nothing won.
        success:
          text: You have never said it before, and it comes out rather well. She takes her basket and goes. At the door she says that he used to hold it open for her, whoever he is, and that it has not been the same since.

  - name: Tea on the stairs
    when: [{ found: Six white shirts }, { visited: Drying room }, { ghost: hidden }]
    text: Mrs. Papadakis has followed you as far as the door, with a tray that nobody asked for.
    then: [{ reveal: Wednesdays }]

  - name: One of you
    at: Boiler room
    when: [{ not: [{ crew: 2 }] }, { ghost: hidden }]
    text: It takes two to work a trap, so this will be talk or the wand. You turn the boiler down, to even things up.
    then: [{ drain: 2 }]
  - name: A crowd
    at: Boiler room
    when: [{ crew: 5 }, { ghost: hidden }]
    text: So many pockets, all at once. The counting speeds up.
    then: [{ feed: 3 }]

  - name: The top step
    at: Boiler room
    text: The counting reaches twenty-four, stops, and starts again from one. Mrs. Papadakis is on the top step with her arms folded. "I don't go down there," she says. "It's bad for my hair."
    choices:
      - label: Ask her what used to happen on Wednesdays
        when: [{ found: Wednesdays }, { not: [{ found: The loan book }] }]
        stakes: She comes down with you, and he may listen.
        success:
          text: You ask who used to come on Wednesdays. "A man who owed me a quarter," she says. "Every week, the same quarter." She hears it as she says it. She takes off her overall, and comes down the steps with the parcel.
          then:
            [
              { gain: motive },
              { edge: 2 },
              { drain: 2 },
              { remember: Mrs. Papadakis went downstairs },
              { play: Page four },
            ]
      - label: Ask her why a man would borrow next to a change machine
        when: [{ found: The loan book }]
        stakes: She comes down with you, and he may listen.
        success:
          text: >-
            "He was careless," she says. "Every week, he was careless, at ten past four, in a clean collar." A long pause.
            "Oh, the stupid man." She takes off her overall, and comes down the steps.
          then: [{ edge: 3 }, { drain: 2 }, { remember: Mrs. Papadakis went downstairs }, { play: Page four }]
      - label: Lay a trail of quarters to the trap
        stakes: The first move if it works, and a scare if not.
        test: { attribute: technology, use: trap }
        success:
          text: One by one the coins tip up, are inspected, and are put down again a little nearer to the pedal.
          then: [{ gain: drop }, { play: Page four }]
        failure:
          text: The last coin will not leave your fingers. Somebody has hold of the other side.
          then: [{ scare: 1 }, { play: Page four }]
      - label: Shut off the steam
        stakes: It weakens him, and the repairs cost $300.
        success:
          text: The valve comes off in your hand. Upstairs, a week's washing goes cold, and Mrs. Papadakis adds something to the back of her wrist.
          then: [{ drain: 2 }, { damage: 3 }, { play: Page four }]
  - name: Page four
    text:
      - >-
        The last page of the manual that is not advertisements says: "One of you lassoes it with a Capture Stream. Another
        drops the trap. It is weakest just after it has spent itself on you."
      - text: >-
          The manual says: "One lassoes, another drops the trap." Underneath, a previous owner has pencilled: "Or, if you know
          what it wants, talk it down. Get through twice, and nobody shoot."
        when: [{ gained: motive }]
    then: [{ reveal: Mr. Osgood }]

  - name: Down you go
    when: [{ not: [{ time: 1 }, { visited: Boiler room }] }]
    text: The pipes knock twice. Whoever is under the floor has heard you, and it would be rude to keep him waiting.
    then: [{ go: Boiler room }]

  - name: The man from Perpetual
    when: [{ any: [{ ghost: trapped }, { ghost: at-peace }, { ghost: dissipated }] }]
    text:
      - Upstairs, twelve washers finish their last minute. A thin man is sitting on the bench in a raincoat, with no washing. He has fished a slab of red-edged clay out of the lint.
      - text: >-
          "It was a present, Harold," says Mrs. Papadakis. "It was always a present." He turns pink, which is hard for steam,
          and takes his shirts, and goes. Upstairs, a thin man in a raincoat is watching a slab of red-edged clay crack down
          the middle.
        when: [{ ghost: at-peace }, { remembered: Mrs. Papadakis went downstairs }]
      - text: You put a quarter in his hand, and he lays it on the top step, squares it to the edge, and thins away. Upstairs a thin man in a raincoat is waiting, beside a slab of red-edged clay.
        when: [{ ghost: at-peace }]
    then: [{ reveal: Lyle Pruitt }, { play: The receipt }]
  - name: The receipt
    text: The clay is his firm's stationery, he says. Twenty-five cents, with interest, came to forty-one thousand dollars. By the custom of the trade it is your salvage, but he can offer you something for it. You would only have to sign.
    choices:
      - label: Sell it to him
        stakes: $1,000 now. You have not read what you are signing.
        success:
          text: The pen is a sharpened reed. He blots your name, and looks as though he wishes that you had said no.
          then: [{ cash: 1000 }, { remember: signed with Perpetual }]
      - label: Keep it, and take it to the library
        stakes: No money, but somebody there may be able to read it.
        success:
          text: He nods. On his way out he steps round a dog that is not there, from habit.
          then: [{ remember: the library has the clay }]

endings:
  - name: Open Wednesdays
    outcome: at-peace
    when: [{ remembered: Mrs. Papadakis went downstairs }]
    rank: 3
    text: Next morning a quarter is lying on the counter. Mrs. Papadakis does not put it in the till. That afternoon, for the first time, your phone rings, and then it rings again. All over the city, the dead have been getting post.
    then: [{ remember: Osgood was forgiven }]
  - name: Paid in full
    outcome: at-peace
    rank: 2
    text: Mrs. Papadakis finds the quarter on the step, looks at the date, and is short with everybody for a week. You feel that you have settled the wrong thing. There is no time to wonder, because the phone has started to ring.
  - name: Service wash
    when: [{ any: [{ ghost: trapped }, { ghost: dissipated }] }]
    rank: 1
    text:
      - Your first ghost, and he said sorry the whole time. Mrs. Papadakis pays in coins, and puts a parcel of shirts out for the church. Upstairs the phone is ringing. Somebody across town has found red clay in a grave.
      - text: She asks whether he has to go in the tank with the others. There are no others, so the trap lives on the shelf with the fabric softener, and on Wednesdays she reads it the paper. Then your phone starts ringing. He was not the only one to get a bill.
        when: [{ ghost: trapped }, { remembered: Mrs. Papadakis went downstairs }]
  - name: Out of order
    text: The counting goes on under the floor, up to twenty-four and back to one. Mrs. Papadakis hangs a sign on the dryers. In the morning a Mr. Pruitt of Perpetual Recovery calls for a slab of clay, and leaves his card in case you should ever owe anything.
