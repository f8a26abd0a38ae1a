# What happens when the team first comes face to face with each ghost, and when it has met this one before.
decks:
  - name: meetings
    pieces:
      - key: The Porch Light
        needs: [The Porch Light]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: &facing [{ facing: $ghost }]
              text: >-
                The glow bobs up to you, and looks you over, as far as a glow can. You are suddenly aware that you are thin, that your socks are damp,
                and that you have not written home. It moves off a little way, toward a blank wall, and waits for you to come in out of the cold.
              choices:
                - label: Answer for the lodgers, one by one
                  when: &knowing [{ knows: motive }]
                  stakes: You must be nine young men, and sound glad to be back.
                  test: { skill: Cool, tn: 4 }
                  success:
                    text: You wipe your feet nine times where the mat used to be, and call out nine good nights. After the last one somebody shoots a bolt, with great satisfaction, and turns down the wick.
                    then: [{ rest: $ghost }]
                  failure:
                    text: Your voice cracks on the fifth. The light droops, and goes back to the window to wait for the rest.
                    then: [{ scare: 1 }]
                - label: Follow it, and get close
                  stakes: It will be easier to catch, and you will meet the wall.
                  success:
                    text: For three steps you can smell stew. It is so distressed about your nose that it forgets to keep its distance.
                    then: [{ stun: 1 }, { weaken: $ghost }]
      - key: The Tidy Hands
        needs: [The Tidy Hands]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                One gloved finger is drawn along the top of your pack, and held up for you to look at. Then the gloves take in your cables, your boots and your hair.
                They tremble slightly. They have not had a job like this since the old master came home from the regatta.
              choices:
                - label: Stand for inspection
                  stakes: It will tire itself out on you, if you can keep still.
                  test: { skill: Etiquette, tn: 4 }
                  success:
                    text: You are brushed, buttoned and given a parting. When it is over the gloves hang limp from a doorknob, and you look as if you were going to be confirmed.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: You fidget. They do behind your ears, with a pan scourer.
                    then: [{ stun: 1 }]
                - label: Empty a drawer on the floor
                  stakes: It cannot fight and tidy at once. The mess is $400.
                  success:
                    text: Buttons go everywhere. The gloves make a noise like a kettle, and try to go in eleven directions, and that is when you start.
                    then: [{ bill: 400 }, { weaken: $ghost }, { fight: $ghost }]
      - key: Ida Lindqvist
        needs: [Ida Lindqvist]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                Brown water is rising round her chair, though your own feet are dry. She does not look down at it. She has one cord left, and she keeps pushing it into the same socket.
                On the wall beside you, a telephone that was taken out years ago begins to ring.
              choices:
                - label: Pick up, and be the school
                  when: *knowing
                  success:
                    text: You say that you have called the register on the hill, and that there are thirty-one present and one very wet hamster. Her hand stops. She asks you to repeat that, caller, as the line is bad.
                    then: [{ learn: identity }, { soothe: $ghost }, { soothe: $ghost }]
                - label: Trace the line
                  stakes: You may learn whom she is ringing, or take the current.
                  test: { skill: Electronics, tn: 5 }
                  success:
                    text: You clip on to nothing at all, and hear it ringing in an empty classroom, with the chairs pushed back. They had already gone. Nobody ever told her.
                    then: [{ learn: motive }, { soothe: $ghost }]
                  failure:
                    text: Ninety volts of 1936 go up your arm, and she asks you to hold.
                    then: [{ stun: 2 }]
      - key: Ambrose Finch
        needs: [Ambrose Finch]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                He lifts a lantern, and asks whether you are residents. There are bags under his eyes that you could check in at a station.
                All the time that he is speaking he is looking past you, at the door, in the way of a man who has been doing so every few seconds since before your parents met.
              choices:
                - label: Apologise for being late, and ask for the keys
                  when: *knowing
                  success:
                    text: You blame the trams. He says that it is quite all right, and his voice goes. He starts to take you through the keys, and which ones stick, but he has not let go of the ring yet.
                    then: [{ learn: identity }, { soothe: $ghost }, { soothe: $ghost }]
                - label: Claim to be a guest
                  stakes: He will be off his guard, or he will put you out.
                  test: { skill: Etiquette, tn: 5 }
                  success:
                    text: He is mortified not to have known you, and insists on carrying the trap.
                    then: [{ weaken: $ghost }]
                  failure:
                    text: He has been turning away better liars than you since the General Strike, and he takes you by the collar.
                    then: [{ fight: $ghost }]
      - key: Posy Whitlock
        needs: [Posy Whitlock]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                She believes that if she cannot see you, you cannot see her. Two patent shoes stick out from behind something much too narrow, and a sash is quivering with the effort of not giggling.
                It is a very old giggle, and there is not much left in it but hope.
              choices:
                - label: Look everywhere else first, loudly
                  when: *knowing
                  success:
                    text: You try the ceiling, and your own pockets. You announce that all the others were found ages ago, and that whoever is left must be the best hider in the world. One eye appears between two fingers.
                    then: [{ learn: identity }, { soothe: $ghost }, { soothe: $ghost }]
                - label: Creep up on her
                  stakes: You may hear what she is whispering. You may make her jump.
                  test: { skill: Stealth, tn: 4 }
                  success:
                    text: She is counting, to pass the time until somebody comes to find her. She has reached three thousand million and six.
                    then: [{ learn: motive }, { soothe: $ghost }]
                  failure:
                    text: A board creaks. She takes her hands away from her face, and you wish that she had not.
                    then: [{ scare: 2 }]
      - key: Madame Celestine Roux
        needs: [Madame Celestine Roux]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                She counts the house, which does not take long, and bears it bravely. A nod goes to an accompanist who is not there. As her bosom rises, every glass object in the building begins to hum,
                and you notice that she is watching to see which of you will be the first to look for the exit.
              choices:
                - label: Sit down, and take off your pack
                  when: *knowing
                  stakes: The top note will cost $500 in glass.
                  success:
                    text: Six bars, seven. The windows go, and a fire bell starts up of its own accord, and you do not turn your head. She holds the last note back, astonished, waiting to be asked for it.
                    then: [{ bill: 500 }, { learn: identity }, { soothe: $ghost }, { soothe: $ghost }]
                - label: Unwrap a sweet, slowly
                  stakes: It will ruin her breathing, and she will go for you.
                  success:
                    text: It is a toffee, in the crackly kind of paper. She comes in a third flat, and then she comes over the footlights.
                    then: [{ weaken: $ghost }, { fight: $ghost }]
      - key: Captain Josiah Teague
        needs: [Captain Josiah Teague]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                The floor tilts eleven degrees, and stays there. He has lashed himself to a radiator, and is staring out through the wall at something small that keeps going behind the waves.
                Without turning round, he asks whether you can still see their lantern. His own eyes, he says, are not what they were.
              choices:
                - label: Report the boat ashore, with all hands
                  when: *knowing
                  success:
                    text: You tell him that the cook kept a pub, and that the boy lived to be ninety and was a great bore about it. The deck comes slowly level. He says that he would like to believe that, mister.
                    then: [{ soothe: $ghost }, { soothe: $ghost }]
                - label: Go up the slope, and look
                  stakes: You may see what he cannot. There is a sea running.
                  test: { skill: Athletics, tn: 5 }
                  success:
                    text: From the top of a cupboard you make out a spark, and beyond it a line of surf, and people running down a beach with blankets.
                    then: [{ learn: motive }, { soothe: $ghost }]
                  failure:
                    text: A green one comes through the wallpaper, and washes you into the corner with the furniture.
                    then: [{ hurt: 1 }]
      - key: Cornelius Pike
        needs: [Cornelius Pike]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                He asks you to turn out your pockets. It is nothing personal; he has already been through the staff, the drains and the mice.
                Tape is spooling out from under his waistcoat, and every foot of it ends in the same two figures, in red. He has been over it four million times, and he is beginning to suspect himself.
              choices:
                - label: Suggest that he look under postage
                  when: *knowing
                  success:
                    text: The tape stops. He says that he has naturally looked under postage. Then he says, in a smaller voice, that the last two pages have always been rather thick.
                    then: [{ soothe: $ghost }, { soothe: $ghost }]
                - label: Slip a dime and a penny on to the floor
                  stakes: He may be comforted. He may call it fraud.
                  test: { skill: Stealth, tn: 5 }
                  success:
                    text: He pounces. He knows in his heart that they are the wrong date, but it is a long time since anybody tried to help.
                    then: [{ learn: motive }, { soothe: $ghost }]
                  failure:
                    text: Now he is eleven cents over as well, in a different column. You have never heard such a scream.
                    then: [{ strengthen: $ghost }]
      - key: The Monday Dread
        needs: [The Monday Dread]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                It does not attack. It only wonders, in three thousand voices, whether this really has to be done tonight. The straps are so heavy, and there will just be another ghost tomorrow, and another after that until you retire.
                There is a lot in what it says. One of you has already sat down.
              choices:
                - label: Sound the knocking-off whistle
                  stakes: Some of it may go home, if you can get the note.
                  test: { skill: Craft, tn: 4 }
                  success:
                    text: You manage it with a length of pipe and the pack's safety valve. Hundreds of faces light up, put on caps, and stream away through the wall without a backward look.
                    then: [{ weaken: $ghost }, { weaken: $ghost }]
                  failure:
                    text: You get the one for the start of the shift. The groan lasts a full minute.
                    then: [{ strengthen: $ghost }]
                - label: Promise to do just five minutes
                  stakes: It gets you started, at the cost of 2 Cool.
                  success:
                    text: It is how you were got through school. You need not catch it, you tell yourself; you need only switch the thing on. The cloud shrinks from you as from a jogger.
                    then: [{ scare: 2 }, { weaken: $ghost }, { fight: $ghost }]
      - key: Old Cinder
        needs: [Old Cinder]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                It opens a door in its own chest, and shows you the grate. There is one coal left in there, about the size of a tooth. Then it points an elbow at the nearest chair, and another at you,
                and tilts its head, like a diner who is happy to be guided by the waiter.
              choices:
                - label: Feed it a wet sofa
                  stakes: It will be damped down, and the sofa was worth $700.
                  success:
                    text: You empty the fire buckets over the cushions, and stand back. It gets the whole thing down before it notices, and sits there steaming, with a betrayed expression.
                    then: [{ bill: 700 }, { weaken: $ghost }, { weaken: $ghost }]
                - label: Reach in for the coal
                  stakes: You will cripple it, or be badly burned.
                  test: { skill: Moves, tn: 5 }
                  success:
                    text: You juggle it across the room, and drop it into somebody's tea. All the elbows sag at once.
                    then: [{ weaken: $ghost }, { weaken: $ghost }]
                  failure:
                    text: The little door shuts on your sleeve. It had been hoping that you would recommend yourself.
                    then: [{ hurt: 2 }]
      - key: Duchess
        needs: [Duchess]
        avoids: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                She sees that there is an audience, and her old heart sinks, but she is a professional. One foot comes up on to a tub that is not there, and then another.
                The joists begin to speak. She is going to do the headstand, in case that was why they left her behind.
              choices:
                - label: Give the whistle for the end of the act
                  when: *knowing
                  success:
                    text: She comes down with a sigh that blows the doors open. A trunk like a cold draught goes over your face, and into your pocket, and she looks about for the wagons.
                    then: [{ learn: class }, { soothe: $ghost }, { soothe: $ghost }]
                - label: Let her do it, and applaud
                  stakes: She will be grateful, and tired. The floor will cost $900.
                  success:
                    text: It is the finest thing that you have ever seen, and it is felt in the next street. She takes three bows.
                    then: [{ bill: 900 }, { weaken: $ghost }, { soothe: $ghost }]
      - key: it has been practising
        needs: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                It knows you at once. It has had nothing else to think about since last time, and it has chalked your positions on the floor, where you stood, with an arrow to show which way you dodge.
                There is even a small cross for the trap. It waits politely for you to take your marks.
              choices:
                - label: Change places, and do it all left-handed
                  stakes: It will be thrown, unless you are.
                  test: { skill: Moves, tn: 5 }
                  success:
                    text: It lunges with great confidence at nobody, and has to go back and look at its notes.
                    then: [{ weaken: $ghost }, { weaken: $ghost }]
                  failure:
                    text: You plait your own cables, and go down in a heap on the spot marked HEAP.
                    then: [{ stun: 2 }]
                - label: Say that you handled it badly before
                  stakes: It costs 1 Cool to admit.
                  success:
                    text: It had prepared for everything but that. One corner of the diagram is slowly rubbed out.
                    then: [{ scare: 1 }, { weaken: $ghost }, { soothe: $ghost }]
      - key: it missed you
        needs: [back]
        adds:
          scenes:
            - name: Face to face
              when: *facing
              text: >-
                It has kept a souvenir of your last visit, a scorched glove, and has stood it in a jam jar like a flower. You begin to understand why it was so easy to find.
                Nobody else has paid it that much attention in years, and it has been making a nuisance of itself until somebody rang you.
              choices:
                - label: Stay an hour, and tell it your news
                  stakes: The client is paying for that hour, and will take off $500.
                  success:
                    text: You tell it about the rent, and the noise that the car is making. It listens with its whole shape, and grows quite soft at the edges.
                    then: [{ wait: 60 }, { fee: -500 }, { weaken: $ghost }, { soothe: $ghost }]
                - label: Tell it that this is purely business
                  stakes: It will wilt, or it will be hurt and show it.
                  test: { skill: Intimidation, tn: 4 }
                  success:
                    text: It says, in its fashion, that of course it knew that. It moves in front of the jam jar.
                    then: [{ weaken: $ghost }, { weaken: $ghost }]
                  failure:
                    text: The jar just misses your head, and the glove does not.
                    then: [{ fight: $ghost }]
