# A first brush with each ghost, before it shows itself.

- key: draught
  needs: [draught]
  adds:
    scenes:
      - name: Who left that open?
        when: [$soon, $waiting]
        text: A window slides up. Another, across the room, bangs down. The first goes up again, further, and the second comes down harder, and you realise that you have walked into the middle of something that has been going on since before you were born. Both windows stop, and wait to hear whose side you are on.
        choices:
          - label: Propose leaving it open an inch
            stakes: A compromise weakens it. If it fails, both sides turn on you.
            test: { attribute: contact, use: talk }
            success:
              text: There is a stunned silence. In sixty years nobody has suggested it. The sash comes down to an inch exactly, and the cold stands about, with nothing to do.
              then: [{ drain: 2 }]
            failure:
              text: For the first time they agree about something. Every window in the place opens, and you are shown out through one of them and have to come round by the front.
              then: [{ hurt: 1 }]
          - label: Nail them both shut
            stakes: $300 on the bill, and one way out the fewer is an edge.
            success:
              text: You do it with the butt of a wand. The room goes stuffy and resentful, and somebody who is not there begins, pointedly, to fan herself with a magazine.
              then: [{ damage: 3 }, { edge: 1 }]
- key: mittens
  needs: [mittens]
  adds:
    scenes:
      - name: A helping hand
        when: [$soon, $waiting]
        text: You are doing up a strap, and it is going unusually well, and then you count the hands. The extra two are in white gloves. They finish the buckle, pat it, and move up to your wrists, which they measure with finger and thumb, hopefully, like somebody in a shoe shop.
        choices:
          - label: Challenge them to rock, paper, scissors
            stakes: An edge if you win. If you lose, they collect.
            test: { attribute: academics, use: lore }
            success:
              text: They have no face to keep straight, and always start with paper. You take three games running, and they slink off along the picture rail, blaming each other.
              then: [{ edge: 1 }]
            failure:
              text: You lose with scissors. For the next minute your own hands will do nothing that you tell them, and one of them keeps trying on your nose.
              then: [{ scare: 1 }]
          - label: Give them some wool to hold
            stakes: It keeps them busy, for the first move. $200 for the client's cardigan.
            success:
              text: They cannot help themselves. You leave them a foot apart in mid-air, wound to the wrists, with the air of a husband who had been just about to go out.
              then: [{ gain: drop }, { damage: 2 }]
- key: usherette
  needs: [usherette]
  adds:
    scenes:
      - name: This way, please
        when: [$soon, $waiting]
        text: A spot of red light appears at your feet, and moves off a yard, and waits. It is so sure of itself that you have followed it down two corridors before you think. It stops at a row of folding seats that was not here earlier. Somebody that you cannot see is holding out a hand for your ticket.
        choices:
          - label: Show her your bus transfer
            stakes: If it passes, you see where she goes. If not, you are put out.
            test: { attribute: contact, use: nerve }
            success:
              text: She tears it in half, and gives you back the smaller piece. You sit through four minutes of nothing at all, and notice which door she always leaves by, just before the end.
              then: [{ gain: drop }]
            failure:
              text: The torch travels from the ticket to your face and stays there. You have not felt so small since you were caught in the one-and-nines with a shilling stub.
              then: [{ scare: 1 }]
          - label: Buy an ice from her tray
            stakes: $100, at today's prices. It steadies everybody.
            success:
              text: It is strawberry, from before the war, with a little wooden spoon. You eat it in the dark with your knees drawn up, and for a moment it is Saturday morning.
              then: [{ cash: -100 }, { soothe: 1 }]
- key: old-drip
  needs: [old-drip]
  adds:
    scenes:
      - name: Are you the man?
        when: [$soon, $waiting]
        text: It starts to rain, on you in particular. A wet patch on the wall takes off its hat and asks whether you are the man who has come about the pipe. It was told some time between eight and one. It has not liked to go out, in case it missed you, and it has been keeping a bucket under things.
        choices:
          - label: Say yes, and have a look
            stakes: A good job is an edge. A bad one floods the place.
            test: { attribute: technology, use: gadgets }
            success:
              text: You suck your teeth, and ask who put this in. The patch is thrilled. It has been waiting twenty-six years to hear somebody say that, and goes off to make you a cup of something.
              then: [{ edge: 1 }]
            failure:
              text: You give one nut a confident turn. The jet takes you across the room and holds you against the noticeboard until somebody finds the stopcock.
              then: [{ damage: 4 }]
          - label: Say that you will have to order the part
            stakes: It buys the time for a lead, and he swells with disappointment.
            success:
              text: He says that he quite understands. The rain eases to a drizzle, and moves off down the passage, and you hear the ceiling there begin to sag.
              then: [{ time: 1 }, { feed: 2 }]
- key: madame-encore
  needs: [madame-encore]
  adds:
    scenes:
      - name: Five minutes, Madame
        when: [$soon, $waiting]
        text: A door has grown a star. From behind it a voice demands to know if that is the boy with the honey and lemon, and what the house is like, and whether that cat from the Tribune is in. A slipper comes through the panel, without opening it, and you understand that you are expected to answer.
        choices:
          - label: Tell her that they are standing at the back
            stakes: Flattery is an edge. She can tell when it is forced.
            test: { attribute: contact, use: talk }
            success:
              text: You add that a duke has fainted. There is a long, contented gargle, and a signed photograph slides under the door, still smouldering at one corner.
              then: [{ edge: 1 }]
            failure:
              text: You overdo it, and mention Caruso. It turns out that she knew him. The note that follows takes the enamel off your back teeth.
              then: [{ hurt: 1 }]
          - label: Tell her that the understudy is ready
            stakes: She wears herself out in a rage, and breaks $400 of glass.
            success:
              text: It begins low, like a tram. By the time that she has finished with the understudy's mother, there is not a whole pane on this side of the building, and she is audibly short of breath.
              then: [{ drain: 2 }, { damage: 4 }]
- key: auditor
  needs: [auditor]
  adds:
    scenes:
      - name: A few queries
        when: [$soon, $waiting]
        text: Your own wallet climbs out of your pocket and lies open on a table. The receipts get out, and stand in a line. One of them is pushed forward by the others, and a red pencil, hanging in the air, taps it twice. It is for forty dollars, and says only SUNDRIES, and you remember that evening very well.
        choices:
          - label: Justify it
            stakes: If it stands up, he respects you. If not, it is disallowed, with penalties.
            test: { attribute: academics, use: research }
            success:
              text: You explain that the karaoke was a form of calibration. The pencil hesitates, and then makes a tiny tick, and you have the feeling of having been shaken by the hand.
              then: [{ edge: 1 }]
            failure:
              text: The pencil hears you out. Then it goes back three years, and finds the jet ski.
              then: [{ cash: -500 }]
          - label: Tip out the whole glove box for him
            stakes: It keeps him busy, for the first move. He thrives on it.
            success:
              text: There are four hundred pieces of paper, some with jam on. You hear a small, dry moan, which is not of pain, and tiptoe away while he is sorting them by size.
              then: [{ gain: drop }, { feed: 1 }]
- key: gravy
  needs: [gravy]
  adds:
    scenes:
      - name: Just a little more
        when: [$soon, $waiting]
        text: A table has been laid for you in the passage, with a napkin. On the plate is a slice of something grey, and over it, from a crack in the ceiling, gravy is being poured. It goes on being poured. It seems to be waiting for you to say when, and you have a feeling that it will not listen.
        choices:
          - label: Clean the plate
            stakes: That much less of it to fight, if you can keep it down.
            test: { attribute: athletics, use: nerve }
            success:
              text: You use the bread. It takes eleven minutes, and towards the end you can see your own childhood. The ceiling makes a shy, astonished noise, and the drip stops.
              then: [{ drain: 3 }]
            failure:
              text: You get half-way, and the half that you have eaten starts trying to rejoin the rest.
              then: [{ hurt: 2 }]
          - label: Send it back
            stakes: It storms off, and you see where. It is the stronger for the insult.
            success:
              text: You say that it is cold, and that you ordered the fish. The whole plateful rears up, quivering, and flings itself down the corridor and under a door, like a chef.
              then: [{ gain: drop }, { feed: 2 }]
- key: dial-tone
  needs: [dial-tone]
  adds:
    scenes:
      - name: Please hold
        when: [$soon, $waiting]
        text: Your meter rings. It has never done that, and has nothing to ring with. When you put it to your ear, a bright, dead voice says that if you are calling to be destroyed you should press one, and that for all other enquiries you should scream after the tone. Then it plays you some of Greensleeves.
        choices:
          - label: Get through to a supervisor
            stakes: You may learn its tricks, or be transferred.
            test: { attribute: technology, use: gadgets }
            success:
              text: You whistle down the line at just the right pitch, as you learned to at college. There is a click, and you are listening to it give its own extension numbers, one after another.
              then: [{ gain: abilities }, { edge: 1 }]
            failure:
              text: You are transferred. It is only as far as the next room, but it is by wire, and your shoes arrive separately.
              then: [{ hurt: 1 }]
          - label: Put it on hold
            stakes: It drains away, at $300 in call charges.
            success:
              text: You say that you will be right with it, lay the meter on a shelf, and hum. From a long way off comes the sound of something discovering what that is like.
              then: [{ drain: 2 }, { cash: -300 }]
- key: pigeon-king
  needs: [pigeon-king]
  adds:
    scenes:
      - name: An embassy
        when: [$soon, $waiting]
        text: One dead pigeon walks down the middle of the floor, wearing a ring-pull as a chain of office. It stops in front of you, and lays down a cigarette end, a chip and half of a parking ticket. These are evidently terms. Along every beam overhead, in perfect silence, the rest of the nation is lining up above you.
        choices:
          - label: Reply with full ceremony
            stakes: A truce gives you the first move. A slip brings down the nation.
            test: { attribute: academics, use: lore }
            success:
              text: You puff out your chest, turn round twice, and bow until your wand scrapes. The ambassador is moved. It withdraws backwards, and the guard is stood down for the night.
              then: [{ gain: drop }]
            failure:
              text: You nod once too often, and find that you have proposed. The refusal comes from all the beams at once, and it will never come out of the overalls.
              then: [{ scareAll: 1 }]
          - label: Pay tribute in sandwiches
            stakes: $100, and half of the King flies off to fight over them.
            success:
              text: You throw the crusts as far as you can. It turns out that no constitution can stand up to egg and cress, and there is civil war in the car park.
              then: [{ cash: -100 }, { drain: 1 }]
- key: biscuit
  needs: [biscuit]
  adds:
    scenes:
      - name: A present
        when: [$soon, $waiting]
        text: Something is dropped at your feet, and rolls a little. It is a fire hydrant, wet through. Ten yards off in the dark, about level with the light fittings, two eyes look at the hydrant, and at you, and at the hydrant. There is a slow scraping, as of a very large back end being lowered in readiness.
        choices:
          - label: Throw it
            stakes: It tires itself out, unless your back goes.
            test: { attribute: athletics, use: brawl }
            success:
              text: It goes about four feet, but he is generous, and runs the length of the building anyway, several times, through the walls. You can hear him panting from here.
              then: [{ drain: 2 }]
            failure:
              text: You get it as high as your knees. He decides to help, and you are both brought back and dropped in front of somebody else.
              then: [{ hurt: 2 }]
          - label: Only pretend to throw it
            stakes: The first move, and you feel terrible.
            success:
              text: He is off like a train. You hear him searching, further and further away, quite sure that it is his own fault. Nobody in the crew will look at you.
              then: [{ gain: drop }, { scare: 1 }]
