# What else is going on: a twist that has its own ending, something that goes wrong, and somebody who drops in.
decks:
  - name: twists
    pieces:
      - key: the insurance
        slots:
          afterward: The haunting is over, and the shop next door has had a very stiff letter. $client sees you to the car, and stands for a while afterward patting the east wall, like somebody who has said a hard thing to a horse.
        adds:
          scenes:
            - name: A quiet word
              when: &early [{ minutes: 10 }, { not: [{ gone: $ghost }] }]
              text: >-
                $client draws you behind a pillar. The building is insured against acts of the supernatural, for a good deal more than it would fetch.
                Nobody is suggesting anything. But those packs look so hard to aim, and the east wall has always been ugly, and there might be something in it for you.
              choices:
                - label: Agree to be clumsy
                  stakes: $3,000 more, unless the assessor sees through it.
                  test: { skill: Energy Weapons, tn: 6 }
                  success:
                    text: You trip over nothing, with real artistry, and the east wall sits down in the car park. Nobody could prove a thing.
                    then: [{ fee: 3000 }]
                  failure:
                    text: The hole is perfectly square, and has your chalk marks round it. The insurers will be sending the bill to you.
                    then: [{ bill: 2000 }]
                - label: Ask how bad the books really are
                  stakes: An hour lost, and nothing gained but goodwill.
                  success:
                    text: They are brought out in a pillowcase. It takes you an hour to find that the place has been paying, since 1987, for the electricity of the shop next door.
                    then: [{ wait: 60 }, { remember: you read the books at $site }]
          endings:
            - name: In the black
              when: [{ remembered: you read the books at $site }, { gone: $ghost }, { not: [{ fled: $ghost }] }]
              rank: 3
              text:
                - when: [{ rested: $ghost }]
                  text: $farewell $afterward
                - $afterward
              then: [{ forget: you read the books at $site }, { remember: $ghost haunted $site }]
      - key: the rivals
        adds:
          clocks:
            - name: Spook-B-Gone
              size: 4
              every: 60
              text: The men in white overalls have been sending in progress reports, with graphs. Half of your fee has been moved into their column.
              then: [{ fee: -2500 }]
          scenes:
            - name: Double booked
              when: *early
              text: >-
                Two men in spotless white overalls are unloading a machine with a great many lights on it. They are from Spook-B-Gone, and it appears that both firms were rung, to see which came first.
                You have a look round the back of the machine while they are combing their hair. It is a carpet shampooer.
              choices:
                - label: Send them on ahead
                  stakes: The ghost will tire itself on them. They will still be charging.
                  success:
                    text: They go off abreast, whistling. There is a long quiet, a short scream, and a smell of lemon. One of them can be heard asking the other to stop holding his hand.
                    then: [{ weaken: $ghost }]
                - label: Describe what happened to your last partner
                  stakes: They will go home, or take it as a challenge.
                  test: { skill: Intimidation, tn: 4 }
                  success:
                    text: You have never lost a partner, but you have got as far as the part about the teeth when the taller one has to go and sit in the van. They leave you their deposit.
                    then: [{ fee: 1500 }, { untick: Spook-B-Gone }, { untick: Spook-B-Gone }]
                  failure:
                    text: They write it down, to use on customers, and set to work with a will.
                    then: [{ tick: Spook-B-Gone }, { tick: Spook-B-Gone }]
      - key: the one who feeds it
        slots:
          afterward: When it is over you wait in the corridor, as you said you would. $elder comes out with the crossword, which is finished. You mention that the firehouse gets the paper too, and that none of you can do the anagrams.
        adds:
          clues:
            - name: A saucer and a candle
              secret: true
              text: Somebody on the staff has been sitting up with it. The wax is in layers, one for every night since last winter, and beside it is a crossword, filled in by two hands.
          scenes:
            - name: Somebody is helping it
              when: *early
              text: Your spare battery has been put in the fish tank, and the arrows that you chalked have been turned round. That is no ghost's work, for a ghost does not leave a smell of cough sweets.
              then: [{ reveal: A saucer and a candle }, { play: The friend }]
            - name: The friend
              text: It is $elder, who does not deny it. There was a funeral in January, and after that the evenings got very long, and here was somebody else who could not sleep.
              choices:
                - label: Promise that there will be time for a goodbye
                  stakes: It will be slower, and you will be told what they know.
                  success:
                    text: You get your battery back, dried on a cardigan, and a good deal of advice about what it likes.
                    then: [{ wait: 30 }, { learn: motive }, { remember: you promised $elder a goodbye }]
                - label: Report it to the client
                  stakes: There is $1,000 in it.
                  success:
                    text: A locker is cleared out. From somewhere in the walls comes the sound of a pencil being snapped.
                    then: [{ fee: 1000 }, { strengthen: $ghost }]
          endings:
            - name: Seven across
              when: [{ remembered: you promised $elder a goodbye }, { gone: $ghost }, { not: [{ fled: $ghost }] }]
              rank: 3
              text:
                - when: [{ rested: $ghost }]
                  text: $farewell $afterward
                - $afterward
              then: [{ forget: you promised $elder a goodbye }, { remember: $ghost haunted $site }]
      - key: live on air
        slots:
          afterward: The cameraman has his eyes shut for the end of it, and gets four minutes of skirting board, with sound. It wins an award. For a month people stop you in shops, to ask what Gloria is really like.
        adds:
          scenes:
            - name: Going out live
              when: *early
              text: >-
                A light comes on in your face. It is Gloria Vance, of City Tonight, who has been let in through the kitchens and has nine minutes to fill because the skateboarding duck has cancelled.
                She wants to know, on behalf of the viewers, whether you are not simply preying on the lonely and the badly plumbed.
              choices:
                - label: Give the viewers a demonstration
                  stakes: It will be good for business, or very bad.
                  test: { skill: Electronics, tn: 5 }
                  success:
                    text: You hold the meter up to the lens, just as something behind Gloria lifts off her wig, looks underneath, and puts it back. The station's switchboard melts.
                    then: [{ pay: -2000 }, { remember: you were on television at $site }]
                  failure:
                    text: The meter, for the first time in its life, picks up a taxi firm. It will be shown again every New Year's Eve.
                    then: [{ scare: 2 }, { fee: -1000 }]
                - label: Pull out her plug
                  stakes: The cable will cost $500.
                  success:
                    text: Two hundred thousand homes get a picture of a windmill. In the dark, in quite a different voice, she asks whether you ever hear from anybody's mother.
                    then: [{ bill: 500 }]
          endings:
            - name: And finally
              when: [{ remembered: you were on television at $site }, { gone: $ghost }, { not: [{ fled: $ghost }] }]
              rank: 3
              text:
                - when: [{ rested: $ghost }]
                  text: $farewell $afterward
                - $afterward
              then: [{ forget: you were on television at $site }, { remember: $ghost haunted $site }]
      - key: the wreckers
        adds:
          clocks:
            - name: The wrecking ball
              size: 6
              every: 60
              text: A diesel engine coughs outside, and a foreman blows a whistle.
              then: [{ end: Knocked down }]
          scenes:
            - name: The wrong address
              when: *early
              text: >-
                A crane has drawn up outside, with an iron ball on it. The foreman has an order to flatten this address in six hours. It is plain to everybody that the 1 on his docket is a 7,
                and he agrees that it does look like a 7, but the man who could say so officially is on a boat.
              choices:
                - label: Take him in to see the haunting
                  stakes: He may refuse to touch the place, or decide that it needs doing.
                  test: { skill: Instruction, tn: 4 }
                  success:
                    text: He comes out with his hard hat on backward. The union has a rule about occupied premises, he says, and it does not specify by what. He will need it ruled empty, by you, for a consideration.
                    then: [{ fee: 1000 }, { weaken: $ghost }]
                  failure:
                    text: Nothing happens at all, and he notices some dry rot. He goes off to warm up the engine.
                    then: [{ tick: The wrecking ball }]
                - label: Get on with the job, and hurry
                  stakes: Finish in time, and you can chain yourselves to something.
                  success:
                    text: Through every window, from now on, you can see the ball, turning a little in the wind like something in a butcher's.
          endings:
            - name: Knocked down
              outcome: escaped
              text: You get everybody out, and stand with them across the road. When the dust clears, one cold patch is hanging in the air, two floors up, with nothing round it. After a while it drifts off to find somewhere else.
      - key: the stowaway
        slots:
          afterward: Emeka sees the finish from his father's shoulders, through a window. You let him sign the report. He is not to leave the house until he is thirty, and he goes home the happiest person in the city.
        adds:
          scenes:
            - name: One short
              when: *early
              text: >-
                A father arrives with his coat on over his apron. His son, Emeka, who is eight, has your advertisement pinned above his bed, and tonight the bed has a bolster in it.
                The vacuum cleaner has gone too, and a pair of braces. You go and look in the back of the car, and find a warm hollow and half a sandwich.
              choices:
                - label: Work out where you would have gone, at eight
                  stakes: Find him quickly, or the ghost does.
                  test: { skill: Brains, tn: 5 }
                  success:
                    text: He is under a table, with the vacuum cleaner on his back, being extremely brave and needing the lavatory. He has been making notes, and they are better than yours.
                    then: [{ learn: class }, { learn: identity }, { remember: Emeka helped at $site }]
                  failure:
                    text: You find him by the shriek. He is unhurt, and has been put on top of a wardrobe, and you bring down a shelf in getting to him.
                    then: [{ bill: 600 }, { scare: 1 }]
                - label: Call him on the loudhailer, as a colleague
                  stakes: It takes half an hour, and lets the ghost get ready.
                  success:
                    text: You ask all units to report to the entrance for cocoa. A small unit reports, saluting, and is carried away under one arm.
                    then: [{ wait: 30 }, { strengthen: $ghost }]
          endings:
            - name: Junior partner
              when: [{ remembered: Emeka helped at $site }, { gone: $ghost }, { not: [{ fled: $ghost }] }]
              rank: 3
              text:
                - when: [{ rested: $ghost }]
                  text: $farewell $afterward
                - $afterward
              then: [{ forget: Emeka helped at $site }, { remember: $ghost haunted $site }]
      - key: the society
        adds:
          scenes:
            - name: Friends of the departed
              when: *early
              text: >-
                Six members of the Psychical Preservation Society have chained themselves to the fittings. They hold that a haunting of this age is part of the city's heritage, and that you are vandals.
                Their chairwoman has been studying it for thirty years, and has a thermos. She has never actually seen it, and this is plainly the sorrow of her life.
              choices:
                - label: Lend her the meter
                  stakes: She will tell you what she knows, if you can teach her to work it.
                  test: { skill: Electronics, tn: 4 }
                  success:
                    text: The needle stirs, and she says "Oh, there you are," as one might to a cat. She unlocks herself, and gives you the whole file, with the index.
                    then: [{ learn: identity }, { learn: motive }]
                  failure:
                    text: She points it at herself by mistake, and gets a reading. The Society has to be given brandy, at your expense.
                    then: [{ pay: 300 }]
                - label: Work round them
                  stakes: They will sing, and it will encourage the ghost.
                  success:
                    text: They have a song, with nineteen verses. By the third, something in the ceiling has picked up the chorus.
                    then: [{ strengthen: $ghost }]

  - name: mishaps
    pieces:
      - key: the corridor
        adds:
          scenes:
            - name: The long way round
              when: &later [{ minutes: 70 }, { not: [{ gone: $ghost }] }]
              text: >-
                You go out by one door, and come in by the other. You try it again, faster, and catch sight of your own back, leaving. It has a stoop that nobody has ever mentioned to you.
                On the fifth circuit there is a cup of tea on the floor, and you remember putting it down next time.
              choices:
                - label: Walk out backward
                  stakes: You will get free, or meet yourself hard.
                  test: { skill: Athletics, tn: 4 }
                  success:
                    text: The room, which was expecting you from the other direction, is caught with its corners undone. Whatever was holding them has strained something.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: There is a crack of two identical skulls. You both apologise.
                    then: [{ stun: 1 }]
                - label: Sit down until it gets bored
                  stakes: It takes an hour.
                  success:
                    text: You drink the tea, which is just how you like it. In the end a door opens, with a bad grace, on somewhere else.
                    then: [{ wait: 60 }]
      - key: the pack
        adds:
          scenes:
            - name: A new noise
              when: *later
              text: >-
                Your pack has started ticking. It has hummed, whined and on one occasion wept, but it has never ticked. A lamp that you had always taken for a rivet is flashing mauve.
                The manual has one line on the subject, which says "If mauve, see Volume Two," and there was never the money for Volume Two.
              choices:
                - label: Open it up
                  stakes: You may get more out of it than before, or all of it at once.
                  test: { skill: Repair, tn: 4 }
                  success:
                    text: Wedged in the cooling fins is a pocket watch, stopped for a century and now going like mad. The ghost has been using you as a hiding place, and is the less for losing it.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: You touch the wrong two things. For an instant everybody can see your skeleton, and it looks embarrassed.
                    then: [{ hurt: 1 }]
                - label: Vent it out of a window
                  stakes: Whatever is outside will cost $600.
                  success:
                    text: A violet smoke ring sails across the street, and turns a bus shelter into a kind of toffee.
                    then: [{ bill: 600 }]
      - key: the telephone
        adds:
          scenes:
            - name: It is for you
              when: *later
              text: >-
                Somebody calls you by a name that you have not been called since you were five. It comes from a cupboard, along with the smell of a particular kitchen, and the sound of a particular wireless.
                You know perfectly well that it has been fished out of your own head. It says that your tea is getting cold.
              choices:
                - label: Open the cupboard, and keep your wits
                  stakes: A line into your head runs both ways.
                  test: { skill: Will, tn: 5 }
                  success:
                    text: Mops. But for a second you felt who was holding the other end, and how badly it wanted a kitchen of its own.
                    then: [{ learn: motive }]
                  failure:
                    text: It has got the apron exactly right, and has not bothered with the face.
                    then: [{ scare: 3 }]
                - label: Say "In a minute," and walk on
                  stakes: It costs 1 Cool.
                  success:
                    text: It is what you always said. You are some way down the passage before you can see properly.
                    then: [{ scare: 1 }]
      - key: the police
        adds:
          scenes:
            - name: A report of prowlers
              when: *later
              text: >-
                Patrolman Ruiz has had a report of persons in boiler suits, with a bomb. He is three weeks out of the academy, and would like you all to put your hands where he can see them.
                He has not yet noticed that his cap is hovering a foot above his head, and you would rather he were not holding a pistol when he does.
              choices:
                - label: Talk him down, gently
                  stakes: He may be a help. He may go off.
                  test: { skill: Cool, tn: 4 }
                  success:
                    text: You get him to holster it, and then to look up. He takes it well, and radios the precinct for anything on file at this address. There is quite a lot.
                    then: [{ learn: identity }]
                  failure:
                    text: He catches sight of himself in a mirror, and shoots the cap, the mirror and a fire extinguisher.
                    then: [{ bill: 800 }]
                - label: Accept a ticket
                  stakes: It is $250.
                  success:
                    text: He settles on operating an unmuffled appliance. The cap follows him out to the street, at a respectful distance.
                    then: [{ pay: 250 }]
      - key: the slime
        adds:
          scenes:
            - name: Rising damp
              when: *later
              text: >-
                The ceiling has developed a bulge, about the size of a calf, and the colour of a pond. It is directly over the only thing in the building that {client} asked you to be careful of,
                a portrait of the founder's mother. A drip gathers, lengthens, and thinks about it.
              choices:
                - label: Catch it in your helmet, your boots and anything else
                  stakes: It is a fine specimen, and there is a lot of it.
                  test: { skill: Moves, tn: 4 }
                  success:
                    text: Eleven pints, and not a spot on the old lady. The university pays by the pint, and a sniff tells you what sort of thing you are after.
                    then: [{ learn: class }, { pay: -400 }]
                  failure:
                    text: You get nearly all of it, down the back of your neck. The founder's mother gets the rest, and is if anything improved.
                    then: [{ scare: 1 }, { bill: 400 }]
                - label: Stand over the picture, and take it
                  stakes: It costs 2 Cool, and the client will be touched.
                  success:
                    text: It is warm, which you had not been ready for. It goes on for about as long as the national anthem.
                    then: [{ scare: 2 }, { fee: 500 }]
      - key: the fuses
        adds:
          scenes:
            - name: Lights out
              when: *later
              text: >-
                Every bulb in the place goes at once, with a sound like a knuckle. You do what the handbook says, and join hands, and number off. It comes to one more than it should.
                The hand in your left is small, dry and very cold, and it is holding on a good deal harder than you are.
              choices:
                - label: Give it a squeeze
                  stakes: It may be a comfort to one of you.
                  test: { skill: Cool, tn: 5 }
                  success:
                    text: After a moment it squeezes back. It had not meant to do the lights, you realise, and it does not like the dark either. When they come on again you are holding a little frost.
                    then: [{ soothe: $ghost }, { weaken: $ghost }]
                  failure:
                    text: It comes off. You are told afterward that you hit a note which opened a garage across the road.
                    then: [{ scare: 2 }]
                - label: Fire a burst, to see by
                  stakes: The ceiling will cost $500.
                  success:
                    text: In the glare there is nobody there but yourselves, standing in a ring with a gap in it, under a light fall of burning plaster.
                    then: [{ bill: 500 }]
      - key: the furniture
        adds:
          scenes:
            - name: Stampede
              when: *later
              text: >-
                There is a rumble in the distance, and a hatstand goes by at a canter. Behind it comes every stick of furniture from the far end of the building, wild-eyed, with the little footstools in the middle for safety.
                Something has frightened them, and they are making for a plate-glass window.
              choices:
                - label: Jump on the leading table, and turn them
                  stakes: You will save the lot, or go under it.
                  test: { skill: Athletics, tn: 5 }
                  success:
                    text: You get it by the drawer handles, and bring the whole herd round in a circle until they slow and start to graze. The staff would like to buy you a hat.
                    then: [{ fee: 800 }]
                  failure:
                    text: You are thrown at the first corner, and trampled by a set of six dining chairs.
                    then: [{ hurt: 2 }]
                - label: Open the window for them
                  stakes: The glass is saved, but rounding them up costs $500.
                  success:
                    text: They pour out into the night. For years afterward there will be reports of a sideboard, living wild in the park.
                    then: [{ bill: 500 }]

  - name: visitors
    pieces:
      - key: Juno
        when: [{ remembered: the Rialto stayed open }]
        adds:
          scenes:
            - name: A prototype
              when: &soon [{ minutes: 40 }, { not: [{ gone: $ghost }] }]
              text: >-
                Juno Baptiste has come by on her bicycle, with something under a tea towel. She has been thinking about your methods, and she does not want to be rude.
                It is made from a projector lens, an egg whisk and the pump that used to do the blood. It has been tested once, on her grandfather, who says that he feels much lighter.
              choices:
                - label: Switch it on
                  stakes: It will do something to somebody.
                  test: { skill: Electronics, tn: 5 }
                  success:
                    text: Nothing happens here, but three rooms away there is an indignant yelp. Juno makes a tick in her exercise book, and says that the next one will cost you.
                    then: [{ weaken: $ghost }, { weaken: $ghost }]
                  failure:
                    text: You come to with your shoes on the wrong feet. She asks you to describe the taste, and says that that is very interesting.
                    then: [{ stun: 1 }]
                - label: Ask whether she has done her homework
                  success:
                    text: She has, and it is a history project, and as it happens it is on this street. She lets you read it, and watches to see that you get to the bibliography.
                    then: [{ learn: identity }]
      - key: Inspector Pruitt
        when: [{ met: Inspector Pruitt }]
        adds:
          scenes:
            - name: A routine visit
              when: *soon
              text: >-
                There is a familiar sound of a tape measure going home. Inspector Pruitt now has a department of her own, called Irregular Premises, which consists of herself and a kettle.
                She has counted the stairs here, and they are correct. She seems a little let down. She wonders whether there is anything that she might hold.
              choices:
                - label: Ask her to serve notice on the ghost
                  stakes: You will have to find the right regulation.
                  test: { skill: Research, tn: 4 }
                  success:
                    text: She reads it out to the ceiling, under the heading of change of use without consent. The temperature rises two degrees. You have never before felt a haunting shuffle its feet.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: The paragraph that you pick turns out to apply to unlicensed particle accelerators. She is dreadfully sorry, but she has read it now.
                    then: [{ pay: 400 }]
                - label: Stop for a cup from the kettle
                  stakes: Half an hour, which will steady you.
                  success:
                    text: You sit on the correct stairs together, and do not talk about that night. She has brought the good biscuits.
                    then: [{ wait: 30 }, { calm: 4 }]
      - key: Mr. Crane
        when: [{ met: Mr. Crane }]
        adds:
          scenes:
            - name: Reduced circumstances
              when: *soon
              text: >-
                The man who has come to fill the vending machine is Mr. Crane. He hopes that you will not make a thing of it. He has given up gods, and goes to a group on Tuesdays.
                But one keeps one's ear in, and he could tell you just what is the matter with this building, if you could see your way to a small loan.
              choices:
                - label: Lend him $400
                  stakes: You will not see it again.
                  success:
                    text: He lays his cheek against the wall, like a doctor, and tells you what it is pining for. He is perfectly right. It is sad to think what he might have been, with a nicer employer.
                    then: [{ pay: 400 }, { learn: motive }]
                - label: Remind him about the dog
                  stakes: He may tell you for nothing, or turn nasty.
                  test: { skill: Intimidation, tn: 4 }
                  success:
                    text: He goes the colour of lard, and tells you all that he knows, and gives you a packet of peanuts.
                    then: [{ learn: motive }]
                  failure:
                    text: He says that his group has taught him not to accept blame from others. On his way out he whispers something encouraging into a ventilator.
                    then: [{ strengthen: $ghost }]
      - key: Mrs. Dunphy
        when: [{ met: Mrs. Dunphy }]
        adds:
          scenes:
            - name: A covered dish
              when: *soon
              text: >-
                Mrs. Dunphy has come on two buses with a casserole. She regards herself as having discovered you, and she has seen your photograph in the paper, and you look like a rake.
                She runs an eye over the haunting, and says that it is not a patch on hers. She will wait for the dish.
              choices:
                - label: Eat it, all of it, now
                  stakes: Half an hour. It will do you good.
                  success:
                    text: It is mutton, or was. You can feel it going down into your legs like ballast, and for the rest of the night nothing can make you float.
                    then: [{ wait: 30 }, { heal: 4 }, { calm: 2 }]
                - label: Let her have a word with the client
                  stakes: She will get you more money, if you can keep her to the point.
                  test: { skill: Negotiation, tn: 4 }
                  success:
                    text: You hear only the words "living wage" and "knew your mother". The new figure is brought out to you on a tray.
                    then: [{ fee: 1500 }]
                  failure:
                    text: The two of them discover a shared view of young people today, and agree that you are overpaid.
                    then: [{ fee: -500 }]
      - key: the exorcist
        adds:
          scenes:
            - name: The previous contractor
              when: *soon
              text: >-
                What you took for a heap of coats is Father Anselm, who was sent for on Thursday and has not liked to leave. He has been through the long form twice, and the short form with gestures.
                He is seventy-eight, and he has begun to wonder whether he has been saying it to the wrong sort of thing all his life, or whether anybody was listening at either end.
              choices:
                - label: Show him on the meter where he dented it
                  stakes: There may be nothing to show.
                  test: { skill: Electronics, tn: 4 }
                  success:
                    text: There is a distinct notch in the trace, at about the time of the second psalm. He asks if he may keep the printout, and gets up, and gives it the third.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: The line is as flat as a plate. He thanks you for your honesty, and you feel like a murderer.
                    then: [{ scare: 1 }]
                - label: Send him home in a taxi
                  stakes: It is $60.
                  success:
                    text: He blesses the packs through the window, one at a time, on the ground that it cannot hurt. Yours runs a little quieter afterward.
                    then: [{ pay: 60 }, { calm: 2 }]
      - key: the salesman
        adds:
          scenes:
            - name: A traveller in sundries
              when: *soon
              text: >-
                A man with a suitcase has followed your siren, as others follow ambulances. His name is Lucky Feld, and he supplies the trade. He has salt from the Dead Sea, bells from a drowned church,
                and a jar with nothing in it that he will not let you hold. For you, since he likes your face, there is a spare trap that fell off a lorry.
              choices:
                - label: Buy the trap
                  when: [{ funds: 1500 }]
                  stakes: It is $1,500.
                  success:
                    text: It is a real one, with another firm's name filed off. He advises you not to open it toward anybody for the first day or two.
                    then: [{ pay: 1500 }, { give: Containment Trap }]
                - label: Go through the suitcase for anything that works
                  stakes: One thing in it does. So does the jar.
                  test: { skill: Brains, tn: 5 }
                  success:
                    text: It is the string that he ties it shut with. He lets you have a yard for nothing, puzzled, and the whole building flinches when you knot it.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: Your elbow catches the jar. The nothing gets out, and goes up your nose, and for a minute you cannot remember what anything is for.
                    then: [{ scare: 2 }]
      - key: the descendant
        adds:
          scenes:
            - name: A shoebox
              when: *soon
              text: >-
                A woman in a bus driver's jacket is waiting by the door, with a shoebox. Her grandmother worked here, and talked about the place at the end, when she had stopped talking about anything else.
                There are photographs, and a diary in pencil. She has never been able to face reading it, and she is due back at the depot in an hour.
              choices:
                - label: Read it aloud to her
                  stakes: It takes the hour.
                  success:
                    text: It is mostly about feet, and a young man called Arthur. But one winter the entries grow short, and there is your ghost, set down plainly between a dance and a cold. The driver had not known that her grandmother was funny.
                    then: [{ wait: 60 }, { learn: identity }, { learn: motive }]
                - label: Skim it for the part you need
                  stakes: It is quick, and you may miss it.
                  test: { skill: Research, tn: 5 }
                  success:
                    text: You find the page by the way the pencil digs in. She takes the box back, and asks if there was anything about her, and you have to say that you did not look.
                    then: [{ learn: motive }]
                  failure:
                    text: You learn a great deal about Arthur, who does not sound worth it.

  # What the client did before ringing you, and what it has left you with.
  - name: remedies
    pieces:
      - key: salt
        adds:
          scenes:
            - name: What has been tried
              text: The floor crunches. On the advice of a magazine, the staff have laid a ring of salt round the whole building, with the ghost inside it. It has been trying to get out for a week, and is thoroughly worn down, and so are the shoes of everybody who works here.
              then: [{ weaken: $ghost }]
      - key: a seance
        adds:
          scenes:
            - name: What has been tried
              text: There is something that you ought to know. At the staff party, after the punch, a few of them got out a wineglass and some letters, and asked if there was anybody there. It had been dozing until then. It spelled out WHAT, and it has been up ever since.
              then: [{ strengthen: $ghost }]
      - key: a nephew
        adds:
          scenes:
            - name: What has been tried
              text: A nephew who is good with computers has already had a go. He is in the corner now, in a foil blanket, with white hair, eating a yoghurt. He did get one photograph before it noticed him, and you are welcome to it, since he does not want it on his telephone.
              then: [{ learn: class }]
      - key: an offer
        adds:
          scenes:
            - name: What has been tried
              text: The lawyers advised making it an offer, so $500 was left out overnight with a waiver. In the morning the waiver had been corrected for grammar, and the notes folded into small boats. The bank will not have them back like that, and they are added to your fee as they are.
              then: [{ fee: 500 }]
      - key: ignoring it
        adds:
          scenes:
            - name: What has been tried
              text: Until today the policy has been not to give it the satisfaction. A memorandum forbids screaming in front of the public, and the cold spot is referred to as the Annexe. As you are being told this, a stapler goes by at head height, and everybody looks hard at their shoes.
      - key: redecorating
        adds:
          scenes:
            - name: What has been tried
              text: A consultant felt that the trouble was the colour scheme, and everything has been done over in a shade called Optimism. The old wallpaper keeps coming up through it, like a bruise. The paint is still wet, you are told, just after you have leaned on it, and it was not cheap.
              then: [{ bill: 100 }]
      - key: a guard dog
        adds:
          scenes:
            - name: What has been tried
              text: They hired a guard dog, a huge one, called Major. He was shut in on Friday night, and on Saturday he was found lying on his back, having his stomach rubbed by nobody. It seems to have done the ghost some good. The security firm says that he is ruined.
              then: [{ soothe: $ghost }]
