# Who turns up late in the legwork. Those who remember the crew come before strangers do.

- key: pruitt
  when: [{ remembered: Biscuit was called }, { not: [{ remembered: Pruitt was the payment }] }]
  adds:
    scenes:
      - name: A man and a dog
        when: [$later, $waiting]
        text: Lyle Pruitt is passing, on the end of a lead with nothing in it. He works at the pet shop now, and has put on four pounds. The lead has gone stiff, and is pointing at the building.
        choices:
          - label: Let Biscuit have a sniff round
            stakes: The first move, and $200 in breakages.
            success:
              text: There is a distant crash, and a yelp that is not a dog's. Biscuit comes back and shows you exactly where, several times.
              then: [{ gain: drop }, { damage: 2 }]
          - label: Just scratch his ears
            stakes: It steadies everybody.
            success:
              text: You have to guess where they are. Pruitt says left a bit, and a back leg starts thumping on the pavement.
              then: [{ soothe: 2 }]
- key: auditor
  when: [{ remembered: the Auditor changed sides }]
  adds:
    scenes:
      - name: Expenses
        when: [$later, $waiting]
        text: The Auditor rises through the floor with your mileage book. He does not wish to interrupt. He has merely been looking over the client's meters, for pleasure, and has found that somebody here has been using a great deal of electricity without being alive.
        choices:
          - label: Have him cut it off
            stakes: The ghost is the weaker.
            success:
              text: He writes a short letter. You have seen beams do less.
              then: [{ drain: 2 }]
          - label: Have him claim it back for the client
            stakes: $800 on the fee.
            success:
              text: It comes to eight hundred dollars and eleven cents. He looks at the eleven cents for some time, and lets them go.
              then: [{ fee: 800 }]
- key: ummarath
  when: [{ remembered: Ummarath has Wednesdays }]
  adds:
    scenes:
      - name: It is Wednesday
        when: [$later, $waiting]
        text: A small clay slab drops out of the air. It has no red edge. It says that he quite understands if you are busy, that the soup will keep, and that he has only been standing at the door because he likes the air.
        choices:
          - label: Send somebody round with the tablet
            stakes: It takes the time of a lead. He will want to help.
            success:
              text: He hears all about the job, and says that he knew its grandfather. You are sent back with a flask and some very old advice.
              then: [{ time: -1 }, { edge: 2 }]
          - label: Write back that you will be late
            stakes: He takes it well, and the building shakes only a little. $200.
            success:
              text: NO HURRY, says the next slab. Eleven more arrive, to say the same.
              then: [{ damage: 2 }]
- key: instalments
  when: [{ remembered: the city is in arrears }]
  adds:
    scenes:
      - name: The meter man
        when: [$later, $waiting]
        text: A porter in a brown coat has come to read your shadows. It is a new charge, under the settlement, and you have all been using them a good deal. He can take cash, or he can take it out of the evening.
        choices:
          - label: Pay him
            stakes: $300.
            success:
              text: He gives you a sticker. Your shadow looks at it, and stands up a bit straighter.
              then: [{ cash: -300 }]
          - label: Let him have an hour
            stakes: It takes the time of a lead.
            success:
              text: He rolls it up and puts it behind his ear. It was the one in which you would have had supper.
              then: [{ time: -1 }]
- key: postcard
  when: [{ remembered: Pruitt was the payment }]
  adds:
    scenes:
      - name: A postcard
        when: [$later, $waiting]
        text: There is a clay postcard in your pocket that was not there before. Pruitt hopes that you are well. He has been put in charge of the files, and happened to see tonight's. He should not really be telling you this, but he never got the hang of bearing a grudge.
        then: [{ gain: abilities }]
- key: papadakis
  avoids: [launderette]
  when: [{ met: Mrs. Papadakis }]
  adds:
    scenes:
      - name: Clean overalls
        when: [$later, $waiting]
        text: A taxi delivers a parcel from your landlady. She has seen what you went out in. Inside are fresh overalls, a cheese pie, and a note that says that she is not worried, she only wants to know whether to let the room.
        choices:
          - label: Stop and eat the pie
            stakes: It mends Bumps and nerves.
            success:
              text: It is still hot in the middle. For five minutes nobody in the world is dead.
              then: [{ heal: 2 }, { soothe: 1 }]
          - label: Change into the overalls
            stakes: So much starch is an edge.
            success:
              text: You cannot bend your arms, but nothing from beyond the grave is going to get through that crease.
              then: [{ edge: 1 }]
- key: lamb
  when: [{ remembered: Mr. Lamb came down }]
  adds:
    scenes:
      - name: A word from Mr. Lamb
        when: [$later, $waiting]
        text: Somebody coughs, just beside you, and apologises. Mr. Lamb has started going out in the evenings. He has met your ghost socially, and does not like to gossip, but he thinks that it may not be very happy, and he could tell you why if it would not be taking up your time.
        then: [{ gain: motive }]
- key: otis
  when: [{ remembered: the Bellwether was sold }]
  adds:
    scenes:
      - name: Otis
        when: [$later, $waiting]
        text: An old man has been holding the door for you all evening, though he does not work here. It is Otis, from the Bellwether. He goes round in the evenings, he says, finding doors. He could still do the scream, if it would be any use.
        choices:
          - label: Put him on the payroll
            stakes: $1,000. He draws its attention, and you have the first move.
            success:
              text: He asks if there is a cap. When he lets go, down the corridor, something in the dark drops what it was holding.
              then: [{ cash: -1000 }, { gain: drop }]
          - label: Give him his bus fare
            stakes: Nothing changes.
            success:
              text: He thanks you, and says mind the step, and you do.
- key: chip-friend
  when: [{ remembered: rescued Chip }]
  adds:
    scenes:
      - name: A delivery from Apex
        when: [$later, $waiting]
        text: Chip Vandermeer has gone back to conservatories, and is happier. He has stopped by with the one thing in his van that turned out to be real. He does not know what it does, but it came from Switzerland, and he would take two thousand.
        choices:
          - label: Buy it
            when: [{ cash: 2000 }]
            stakes: $2,000, for an Equipment die for good.
            success:
              text: It has one switch. You try it, and every meter that you own clears its throat and starts telling the truth.
              then: [{ cash: -2000 }, { invest: equipment }, { forget: rescued Chip }]
          - label: Borrow it for tonight
            stakes: An edge.
            success:
              text: He shows you how to hold it, upside down, and leaves a brochure about double glazing.
              then: [{ edge: 1 }]
- key: chip-foe
  when: [{ remembered: left Chip to it }]
  adds:
    scenes:
      - name: A writ from Apex
        when: [$later, $waiting]
        text: A young man asks for your autograph, and when you have given it, says that you have been served. Chip Vandermeer is suing for five minutes of his life, and a hairpiece.
        choices:
          - label: Settle
            stakes: $1,500.
            success:
              text: It is more than the hairpiece was worth, but you did hear the noises.
              then: [{ cash: -1500 }, { forget: left Chip to it }]
          - label: Find the flaw in it
            stakes: It is thrown out, or it costs $2,500.
            test: { attribute: academics, use: research }
            success:
              text: To win, he would have to swear that he cannot catch ghosts. You point this out, and the young man takes it back.
              then: [{ forget: left Chip to it }]
            failure:
              text: You find what you think is a flaw, and initial it. It was the costs.
              then: [{ cash: -2500 }, { forget: left Chip to it }]
- key: winnie
  when: [{ remembered: Winnie is on the staff }]
  adds:
    scenes:
      - name: A call from the office
        when: [$later, $waiting]
        text: The van's radio crackles. It is Winnie, who should be in bed. She has cross-referenced tonight's job with everything in the filing cabinet, using coloured wool, and you are to listen carefully because her mother is coming up the stairs.
        then: [{ edge: 1 }]
- key: hobbs
  when: [{ remembered: Mrs. Hobbs has the gift }]
  adds:
    scenes:
      - name: A message
        when: [$later, $waiting]
        text: Mrs. Hobbs pulls up in a station wagon full of children. She is sorry, she has retired, but somebody has been on at her all through the supermarket and she promised to pass it along. She has written it on the back of the receipt.
        then: [{ gain: motive }]
- key: lascelles
  when: [{ remembered: dealt with Lascelles }]
  adds:
    scenes:
      - name: A catalogue
        when: [$later, $waiting]
        text: The post has followed you here. It is the catalogue of the Lascelles Collection, with thanks to the suppliers. Plate nineteen is somebody that you know. It has been posed with some wax fruit.
        choices:
          - label: Buy it back, and let it go
            when: [{ cash: 3000 }]
            stakes: $3,000, and you will sleep again.
            success:
              text: You do it from the call box, at his price. Somewhere across town a lid comes off, and you feel it in your shoulders.
              then: [{ cash: -3000 }, { soothe: 2 }, { forget: dealt with Lascelles }]
          - label: Put it in the glove box
            stakes: A scare for everybody.
            success:
              text: It will not quite shut.
              then: [{ scareAll: 1 }]
- key: bookseller
  adds:
    scenes:
      - name: A house clearance
        when: [$later, $waiting]
        text: A man with a barrow has heard that you were in the district. He has the whole library of a professor who went to look at something in a cave. Some of the books are chained, and one is muzzled. He wants them gone by dark, and it is dark.
        choices:
          - label: Buy the lot
            when: [{ cash: 6000 }]
            stakes: $6,000, for an Information die for good.
            success:
              text: They fill the van. All the way home, something in the second crate will be correcting your grammar.
              then: [{ cash: -6000 }, { invest: information }]
          - label: Browse
            stakes: You may find tonight's ghost, or be bitten.
            test: { attribute: academics, use: lore }
            success:
              text: There it is, in a woodcut, looking younger. You read fast until he asks if you think that this is a library.
              then: [{ gain: abilities }]
            failure:
              text: It was the muzzled one that you should have picked. The others have nothing to stop them.
              then: [{ hurt: 1 }]
- key: warden
  adds:
    scenes:
      - name: A parking ticket
        when: [$later, $waiting]
        text: Officer Brandt is writing down the number of your van. It is on a hydrant, it has no rear lights, and it is giving off a kind of radiation for which she will have to go back and get a different pad.
        choices:
          - label: Tell her what is inside the building
            stakes: She may lend a hand, or double the fine to $600.
            test: { attribute: contact, use: talk }
            success:
              text: Her grandmother had one in a wardrobe. She tears up the ticket, and goes round the back to cut off its retreat.
              then: [{ edge: 1 }]
            failure:
              text: She adds wasting police time, and a remark about your tyres.
              then: [{ cash: -600 }]
          - label: Pay up
            stakes: $300.
            success:
              text: She says to have a safe evening, and looks at the building, and says well, an evening.
              then: [{ cash: -300 }]
