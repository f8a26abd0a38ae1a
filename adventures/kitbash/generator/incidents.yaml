# What happens half-way through the legwork, at each site.

- key: hotel
  needs: [hotel]
  adds:
    scenes:
      - name: The night bell
        when: [$midway, $waiting]
        text: Every bell on the porter's board rings at once, and then they settle down to one, from a room that was knocked into the lift shaft in 1950. Mr. Quill says that the Bellwether has never yet left a bell unanswered.
        choices:
          - label: Take up a tray
            stakes: An edge, or a long drop.
            test: { attribute: athletics, use: climb }
            success:
              text: You knock on the bare wall between two floors. A hand takes the cocoa, and tips you with a key that it thinks you may find useful.
              then: [{ edge: 1 }]
            failure:
              text: You discover where the room used to be, and then, one after another, where the three below it were.
              then: [{ hurt: 2 }]
          - label: Stuff the bell with a sock
            stakes: Mr. Quill takes $300 off.
            success:
              text: It goes on ringing, woollenly. He looks at you as if you had kicked a swan.
              then: [{ fee: -300 }]
- key: rink
  needs: [rink]
  adds:
    scenes:
      - name: All skate
        when: [$midway, $waiting]
        text: The pigeonholes empty. Two hundred pairs of skates roll out on to the floor with nobody in them, form up by size, and begin the hokey-cokey. They are between you and everything else, and they are about to put their left side in.
        choices:
          - label: Join in
            stakes: It calms everybody, unless you get it wrong.
            test: { attribute: athletics, use: dodge }
            success:
              text: You shake it all about. They carry you across in triumph, and it is some time since you enjoyed anything so much.
              then: [{ soothe: 1 }]
            failure:
              text: You turn around when you should not have. That, it appears, is not what it's all about.
              then: [{ hurt: 2 }]
          - label: Empty the gumball machine over the floor
            stakes: $200 on the bill.
            success:
              text: It is a massacre. One toddler's skate goes round and round on its side for ages.
              then: [{ damage: 2 }]
- key: library
  needs: [library]
  adds:
    scenes:
      - name: The card index
        when: [$midway, $waiting]
        text: The catalogue pulls out all its drawers and deals itself into the air. Sixty thousand cards go round the lamps like starlings. Ms. Adeyemi observes, very softly, that they were in order.
        choices:
          - label: Read what they are spelling
            stakes: You may learn what it can do, or something about yourself.
            test: { attribute: academics, use: research }
            success:
              text: It is a reading list. Taken together, the titles are as good as a confession.
              then: [{ gain: abilities }]
            failure:
              text: It is your biography, under Humour, and the card gives both dates.
              then: [{ scare: 1 }]
          - label: Stay and help to sort them
            stakes: It takes the time of a lead, and she adds $500.
            success:
              text: You get as far as Aardvarks, Care of. She says that you have a feeling for it.
              then: [{ time: -1 }, { fee: 500 }]
- key: launderette
  needs: [launderette]
  adds:
    scenes:
      - name: Boil wash
        when: [$midway, $waiting]
        text: Number four has been filling for ten minutes, and is not getting any fuller. Through its porthole you can see a grey sea, a long way down, with weather. The catch on the door is starting to give.
        choices:
          - label: Set it to drain
            stakes: It weakens the ghost, or you get the sea.
            test: { attribute: technology, use: gadgets }
            success:
              text: You click the dial round to Delicates. The ocean sighs, and goes out, leaving one haddock.
              then: [{ drain: 2 }]
            failure:
              text: The North Atlantic comes in up to the light switches, and leaves by the street door with the bench.
              then: [{ damage: 4 }]
          - label: Put your back against it
            stakes: It costs a Bump.
            success:
              text: You hold it through the rinse and both spins. Something with a beak knocks to be let out, and then gives up.
              then: [{ hurt: 1 }]
- key: aquarium
  needs: [aquarium]
  adds:
    scenes:
      - name: The octopus
        when: [$midway, $waiting]
        text: The octopus is tapping on her glass with a pebble. When she is sure that she has your attention, she arranges eight arms into an arrow, changes to the colour of a fire exit, and holds out the tip of one for payment.
        choices:
          - label: Get her a crab from next door
            stakes: She will show you the way, if you keep your fingers.
            test: { attribute: athletics, use: speed }
            success:
              text: She checks it for freshness, and then draws you a floor plan in ink, with the blind spots marked.
              then: [{ gain: drop }]
            failure:
              text: The crab gets you. She watches the whole thing, and goes slowly pink.
              then: [{ hurt: 1 }]
          - label: Let her have your screwdriver
            stakes: An edge, and $400 of damage by morning.
            success:
              text: She tells you everything. Behind you, as you leave, there is a small, patient squeaking.
              then: [{ edge: 1 }, { damage: 4 }]
- key: radio
  needs: [radio]
  adds:
    scenes:
      - name: Line two
        when: [$midway, $waiting]
        text: Sonny shoves you into a chair and some headphones. There is a caller on line two, and the station has only one line. It is breathing in time to the weather jingle. You are on the air in three, two.
        choices:
          - label: Keep it talking
            stakes: You may learn what it wants. Dead air is a scare.
            test: { attribute: contact, use: talk }
            success:
              text: It is a first-time caller, but a long-time listener. It goes on for so long that Sonny has to drop the farm prices.
              then: [{ gain: motive }]
            failure:
              text: It asks for a record for you, from all your friends downstairs, who are looking forward to meeting you.
              then: [{ scare: 1 }]
          - label: Read out an advertisement for yourselves
            stakes: $400 of new business, and it feeds on the attention.
            success:
              text: You do the number twice. The caller, which had been about to say something, hangs up hurt.
              then: [{ cash: 400 }, { feed: 1 }]
- key: store
  needs: [store]
  adds:
    scenes:
      - name: Menswear
        when: [$midway, $waiting]
        text: The mannequins have come down from the window, and are being very attentive. One has a tape round your chest. Another is bringing a long box with brass handles, and feels sure that they have it in your size.
        choices:
          - label: Ask to see it in another colour
            stakes: It buys the time for a lead, or you get fitted.
            test: { attribute: contact, use: nerve }
            success:
              text: They all go off to the stockroom, where, as in life, they will be some time.
              then: [{ time: 1 }]
            failure:
              text: It is a perfect fit. That is what you cannot forget, after the others have got the lid off.
              then: [{ scare: 2 }]
          - label: Knock their heads off
            stakes: $300 on the bill.
            success:
              text: They go on smiling from the carpet. One of them asks if there will be anything else.
              then: [{ damage: 3 }]
- key: ferry
  needs: [ferry]
  adds:
    scenes:
      - name: Cast off
        when: [$midway, $waiting]
        text: The deck shivers. Both ropes have untied themselves, and the Number 9 is backing out into the fog with her engines cold, bound for a pier that was pulled down before the war. You can just see its lamps.
        choices:
          - label: Jump for the quay with a rope
            stakes: The crew is heartened, or you get wet.
            test: { attribute: athletics, use: speed }
            success:
              text: You get two turns round a bollard, and she comes up short like a dog at a kerb. The lamps go out, disappointed.
              then: [{ soothe: 1 }]
            failure:
              text: The river is very cold, and full of people's hats. They bring you up with the boathook.
              then: [{ hurt: 2 }]
          - label: Let her make the crossing
            stakes: It takes the time of a lead, and the ghost is the weaker.
            success:
              text: She waits two minutes at nothing. A good many footsteps go ashore, and she comes home riding higher.
              then: [{ time: -1 }, { drain: 2 }]
- key: school
  needs: [school]
  adds:
    scenes:
      - name: A surprise test
        when: [$midway, $waiting]
        text: A classroom door shuts behind you, and you find that you have sat down. The desk is tiny. A stick of chalk writes TURN OVER YOUR PAPERS, and you realise that you have not been to this class all year.
        choices:
          - label: Answer the questions
            stakes: Full marks are an edge. Failing is a scare.
            test: { attribute: academics, use: lore }
            success:
              text: Two trains leave two stations, and you know exactly where they meet. A gold star settles on your pack, and hums.
              then: [{ edge: 1 }]
            failure:
              text: The chalk writes SEE ME, and underlines it until it snaps.
              then: [{ scare: 1 }]
          - label: Set off the fire alarm
            stakes: $200 on the bill, and a weight off everybody.
            success:
              text: You have wanted to for twenty-five years. It is everything that you hoped.
              then: [{ damage: 2 }, { soothe: 1 }]
- key: cinema
  needs: [cinema]
  adds:
    scenes:
      - name: Coming attractions
        when: [$midway, $waiting]
        text: The projector starts by itself. It is a trailer, in black and white, for tonight. There you all are, going through a door, and there is the caption, THEY NEVER SAW IT COMING. The film is beginning to blister.
        choices:
          - label: Save the reel, and see the rest
            stakes: The first move, or burnt fingers.
            test: { attribute: technology, use: gadgets }
            success:
              text: You nurse it through the gate by hand. It comes from the left. Trailers always give away too much.
              then: [{ gain: drop }]
            failure:
              text: It goes up like a firework, just as somebody on the screen says, "Look out for the".
              then: [{ hurt: 1 }]
          - label: Shut your eyes and eat the popcorn
            stakes: It steadies the crew, and takes the time of a lead.
            success:
              text: You have never liked knowing the end. There is a cartoon afterwards, and you stay for that.
              then: [{ soothe: 2 }, { time: -1 }]
- key: wax
  needs: [wax]
  adds:
    scenes:
      - name: A new exhibit
        when: [$midway, $waiting]
        text: Round the corner, behind a velvet rope, is a group in overalls. They have your noses. The card says LOCAL TRADESPEOPLE, and gives today's date, and the wax is still soft. They have been modelled running away.
        choices:
          - label: Remodel them, winning
            stakes: It heartens you, if it comes out right.
            test: { attribute: technology, use: gadgets }
            success:
              text: With a lighter and a spoon you give everybody a jaw. Oddly enough, you can feel it.
              then: [{ edge: 1 }]
            failure:
              text: Your thumb slips, and leaves a dent in your own forehead. You have a headache at once.
              then: [{ hurt: 1 }]
          - label: Carry them ahead of you as decoys
            stakes: The first move, and $400 for the wax.
            success:
              text: They are lighter than you, and complain less. You wonder about keeping them on.
              then: [{ gain: drop }, { damage: 4 }]
- key: subway
  needs: [subway]
  adds:
    scenes:
      - name: The 3.12
        when: [$midway, $waiting]
        text: A train pulls in that has wicker seats and ceiling fans. Everybody aboard is reading about the same shipwreck. The doors stay open, and the conductor looks at his watch, and then at you.
        choices:
          - label: Ask him about your ghost
            stakes: He may know its tricks. He may want your ticket.
            test: { attribute: contact, use: talk }
            success:
              text: He has put that one off twice for misbehaving, and tells you just what to expect.
              then: [{ gain: abilities }]
            failure:
              text: He punches something, and hands it back. It is not a ticket, and you feel the hole for days.
              then: [{ scare: 1 }]
          - label: Give him the green flag
            stakes: It takes some of the chill with it, and the time of a lead.
            success:
              text: You have to walk the length of the platform, shutting every door. The last passenger lowers her paper and mouths, "Is it far?"
              then: [{ drain: 2 }, { time: -1 }]
