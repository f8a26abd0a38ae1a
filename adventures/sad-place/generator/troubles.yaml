# What is the matter with a whole house. One scene can earn a clue, and a later one can mend it.

name: troubles
pieces:
  - key: thief
    adds:
      clues:
        - name: The magpie
          secret: true
          text: A magpie comes in at the fanlight, looks the place over like a bailiff, and flies off to the third gutter with a sugar tong.
      scenes:
        - name: Things go missing
          when: [{ hauntings: 4 }]
          text: Small things have been going missing, a spoon, a thimble, the top of the pen. {first} has begun to lock doors, and {second} has noticed being counted after. It is not you.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Sit up all night, and watch the spoons
              stakes: You will learn who it is, and be tired, with the next d20 at −2.
              success:
                text: It is the dullest night of your death, until ten past five.
                then: [{ reveal: The magpie }, { luck: -2 }]
            - label: Take the blame yourself
              stakes: They would stop suspecting each other, and might mind a thieving ghost.
              test: { way: apparition }
              success:
                text: You appear with a stocking over your head. {first} begs {second}'s pardon, and they agree that you cannot help it.
                then: [{ second: joy }]
              failure:
                text: You appear with the carving knife, which was the first thing to hand.
                then: [{ everybody: fear }]
        - name: The locket
          when: [{ played: Things go missing }, { hauntings: 8 }]
          text: The latest thing to vanish is a locket, the only thing that {first} had from home. {second} is turning out every pocket on to the table, white with shame, before anybody has asked.
          choices:
            - label: Tip out the third gutter
              stakes: You know where it all is.
              when: [{ found: The magpie }]
              success:
                text: It rains cutlery past the window, and last of all, slowly, a locket. {first} starts an apology, and has to be stopped an hour later.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Make {first} say “I never thought it was you”
              stakes: It is not quite true, and it needs to be convincing.
              test: { way: possession }
              success:
                text: Once it has been said, it turns out to be true after all. {first} helps to put everything back in the pockets.
                then: [{ second: joy }, { remember: the trouble is mended }]
              failure:
                text: It comes out with the stress on “thought.”
                then: [{ second: sadness }]
      endings:
        - name: Finders keepers
          outcome: passed-on
          rank: 2
          when: [{ played: The locket }, { remembered: the trouble is mended }]
          text: They leave a saucer of bottle tops on the sill now, by way of a tax. Nobody locks a door in that house again. When the gutters are done in spring, the man finds a wedding ring from 1903, and you have just time to recognise it.

  - key: rent
    adds:
      clues:
        - name: Clause nine
          secret: true
          text: The lease was drawn up by a nervous man in 1888. No rise is payable while the premises are troubled by any spirit, the landlord to be satisfied in person.
      scenes:
        - name: The landlord writes
          when: [{ hauntings: 4 }]
          text: A letter says that the rent is to double, in view of the property's character. {first} reads it aloud twice, and {second} goes upstairs to see how much will fit in one case.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Go through the deed box at the agent's
              stakes: It is a long way for a ghost. You may find something, or come home in shreds.
              test: { way: poltergeist, needs: faint }
              success:
                text: You get the lid up, and read by your own light.
                then: [{ reveal: Clause nine }]
              failure:
                text: You are shut in a drawer marked Pending until somebody wants a rubber band.
                then: [{ luck: -4 }]
            - label: Stay, and unpack the case as fast as it is packed
              stakes: "{second} gains Courage, and the letter stands."
              success:
                text: It goes on until three. “All right,” says {second}, to the socks. “Somebody wants me here.”
                then: [{ second: courage }]
        - name: The landlord calls
          when: [{ played: The landlord writes }, { hauntings: 8 }]
          text: The landlord has come for his answer, and is tapping the barometer as if he owned that too. The household stands in a row. {first} has prepared a speech, and it has gone.
          choices:
            - label: Hand him clause nine, and satisfy him in person
              stakes: It only takes a cold finger, and good manners.
              when: [{ found: Clause nine }]
              success:
                text: He reads it, and says that there is no such thing. You turn the page for him. He initials the old rent with a pen that you are also holding.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Find {first} the speech
              stakes: It is in there somewhere, under the panic.
              test: { way: possession }
              success:
                text: It covers the damp, the stairs and the dignity of man. The landlord, who had expected to be thanked, settles for two per cent.
                then: [{ first: joy }, { remember: the trouble is mended }]
              failure:
                text: You find the wrong one, and {first} proposes the health of the bridesmaids.
                then: [{ first: sadness }]
            - label: Let them pay, and club together
              stakes: It will be tight. Everybody gains Courage.
              success:
                text: They put a jar on the mantelpiece, and give up butter. It is the first thing that they have ever done as a household.
                then: [{ everybody: courage }]
      endings:
        - name: Sitting tenants
          outcome: passed-on
          rank: 2
          when: [{ played: The landlord calls }, { remembered: the trouble is mended }]
          text: The rent stays where they can reach it. After you have gone they take turns to moan in the attic on quarter days, in case the landlord should be passing, and it becomes the best-loved evening of the year.

  - key: caller
    adds:
      clues:
        - name: The window seat
          secret: true
          text: He was billeted here as a child, and it was the only place where he was ever read to. He left a lead soldier in the window seat, so as to have a reason to come back.
      scenes:
        - name: A man at the gate
          when: [{ hauntings: 4 }]
          text: An old man has been standing across the road for three evenings, looking up at one window. {first} thinks that he is a burglar, and {second} that he is one of you.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Slip inside his coat, and see what he wants
              stakes: He is frail. You may learn his errand, or frighten him off with a shout.
              test: { way: possession, needs: faint }
              success:
                text: He is mostly cough and peppermints, but there is one thing in him kept very bright.
                then: [{ reveal: The window seat }]
              failure:
                text: He cries out, and stares at the house with your eyes. Both of them see it from the landing.
                then: [{ everybody: fear }]
            - label: Draw the curtains
              stakes: "{first} gains Courage, and he stays a stranger."
              success:
                text: The house feels safer at once. Through the gap you can see that he has not moved, and that it has come on to rain.
                then: [{ first: courage }]
        - name: He knocks
          when: [{ played: A man at the gate }, { hauntings: 8 }]
          text: The old man from across the road has got as far as the step at last, and is saying that it does not matter, he has the wrong house. {first} has the chain on, and {second} is behind with a saucepan.
          choices:
            - label: March the soldier down the stairs
              stakes: He left it here for just this.
              when: [{ found: The window seat }]
              success:
                text: It comes down one tread at a time, and halts at the mat. “Corporal Binns,” says the old man. Somebody takes off the chain, and the saucepan is used for cocoa.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Slide the chain off
              stakes: They will have to deal with him, if you can do it quietly.
              test: { way: poltergeist }
              success:
                text: The door drifts open, and it would be rude not to. He sits in the window for an hour, and tells them what every room used to be.
                then: [{ second: joy }, { remember: the trouble is mended }]
              failure:
                text: The chain flies across the hall, and the door slams itself twice. He is surprisingly quick on his stick.
                then: [{ first: fear }]
      endings:
        - name: Billeted
          outcome: passed-on
          rank: 2
          when: [{ played: He knocks }, { remembered: the trouble is mended }]
          text: He comes on Fridays, for the two years that he has left, and they take turns with the book. He is asleep by the second page. Nobody ever stops before the end of the chapter.

  - key: flood
    adds:
      clues:
        - name: The old sluice
          secret: true
          text: Behind the coal is an iron wheel, which lets a buried brook go by. It was built for two people to turn, and has been waiting since there were last two who would.
      scenes:
        - name: Water in the cellar
          when: [{ hauntings: 4 }]
          text: It has rained for nine days, and the cellar has a tide. {first} is bailing with a jelly mould. {second} says that there is no point, about this and in general.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Go under, and see where it gets in
              stakes: You cannot drown twice, but it is dispiriting, and {second} catches it from you.
              success:
                text: It is green down there, and full of jam jars. You come up dripping with old grief, and with an idea.
                then: [{ reveal: The old sluice }, { second: sadness }]
            - label: Bail alongside {first}
              stakes: A bucket that carries itself may be a comfort or not.
              test: { way: poltergeist, needs: faint }
              success:
                text: You get a rhythm going between you, and then a shanty.
                then: [{ first: joy }]
              failure:
                text: The bucket goes up the steps alone, and empties itself over the only dry bed.
                then: [{ first: sadness }]
        - name: High water
          when: [{ played: Water in the cellar }, { hauntings: 8 }]
          text: At midnight the water in the cellar comes over the top step, and the lights go. The household is on the stairs with what each has saved, and it is pitiful how little they thought worth it.
          choices:
            - label: Light the way to the wheel
              stakes: It will take {first} and {second} together.
              when: [{ found: The old sluice }]
              success:
                text: They wade in after you, up to the chest, swearing. On the third heave the whole house gulps like a bath. They stand there, plastered with coal, holding each other up.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Stand on the roof, and shine for a boat
              stakes: Somebody may come, if you look enough like a lamp.
              test: { way: apparition }
              success:
                text: The baker comes, in a pedalo from the park. They spend the night in his loft, in one row, talking in the dark like children.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
              failure:
                text: You look like what you are. The boat turns round.
                then: [{ everybody: fear }]
      endings:
        - name: High-water mark
          outcome: passed-on
          rank: 2
          when: [{ played: High water }, { remembered: the trouble is mended }]
          text: They paint a line on the stairs where it came to, with the date, and all their names. Visitors are shown it before they have got their coats off. It has crept up about a foot in the telling.

  - key: feud
    adds:
      clues:
        - name: The first note
          secret: true
          text: It says, “Would you like to have supper with me some time?” It slid under the fridge on the day that it was written. One of them thinks that it was ignored, and the other has no idea why the weather changed.
      scenes:
        - name: Notes on the fridge
          when: [{ hauntings: 4 }]
          text: "{first} and {second} are not speaking. It is all done by notes now, beginning “Somebody has.” A strip of tape has appeared down the middle of the kitchen table."
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Read back through the notes to the first
              stakes: You will find what began it. Turning them up reminds {first}, who gains Sadness.
              success:
                text: There are a hundred and six, and you have to go into the bin for the early ones.
                then: [{ reveal: The first note }, { first: sadness }]
            - label: Add a kiss to the latest one
              stakes: It may disarm {second}, or look like sarcasm.
              test: { way: poltergeist }
              success:
                text: "{second} studies it for a long time, and replies about the butter in a noticeably softer pencil."
                then: [{ second: joy }]
              failure:
                text: It comes out as a large black cross, like the ones for plague.
                then: [{ second: fear }]
        - name: Terms
          when: [{ played: Notes on the fridge }, { hauntings: 8 }]
          text: "{second} has written a last note, giving a month's notice, and is looking for a magnet. {first} is six feet away, washing a clean cup."
          choices:
            - label: Fetch out the first note, and put it on top
              stakes: It is five months late, and has a pea stuck to it.
              when: [{ found: The first note }]
              success:
                text: "{second} reads it, and checks the date, and slowly turns round. “Yes, please,” says {second}. The cup does not survive, and nobody writes a word about it."
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Get one spoken word out of {first}
              stakes: Any word might do. It has been so long that it may come out wrong.
              test: { way: possession }
              success:
                text: The word is “Don't.” It is rusty, but it is understood, and they peel up the tape from opposite ends.
                then: [{ first: joy }, { remember: the trouble is mended }]
              failure:
                text: The word is “Magnet,” and {first} passes one.
                then: [{ second: sadness }]
      endings:
        - name: On speaking terms
          outcome: passed-on
          rank: 2
          when: [{ played: Terms }, { remembered: the trouble is mended }]
          text: The fridge is bare now, but for the shopping. They still disagree about nearly everything, out loud, with their mouths full. There is a clean stripe down the table that they refuse to explain to guests.

  - key: tour
    adds:
      clues:
        - name: His real book
          secret: true
          text: He is a historian. Under his bed is a true account of the house, all christenings and kindnesses, which eleven publishers have returned. He made up the Strangler to pay for the stamps.
      scenes:
        - name: The ghost walk
          when: [{ hauntings: 4 }]
          text: A man in a top hat has put the house on his ghost walk. Every night thirty people stand outside, hearing about the Strangler. {first} has stopped going near the windows.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Follow him home
              stakes: You will learn his secret, and leave {first} alone with the story, to gain Fear.
              success:
                text: He takes two buses, and the hat goes in a carrier bag.
                then: [{ reveal: His real book }, { first: fear }]
            - label: Be so dull that they go away
              stakes: Appear, and do nothing at all. It is harder than it sounds.
              test: { way: apparition, needs: faint }
              success:
                text: You stand in the window, sorting laundry. Several people ask for their money back, and {first} laughs behind the curtain.
                then: [{ first: joy }]
              failure:
                text: You yawn, and it goes on opening. Bookings treble.
                then: [{ second: fear }]
        - name: The midnight special
          when: [{ played: The ghost walk }, { hauntings: 8 }]
          text: The man in the top hat has sold ninety tickets for an anniversary that he invented, and they are in the flower beds. {second} has been pointed out as a descendant, and is close to believing it.
          choices:
            - label: Swap his script for the true account
              stakes: He will not be able to help reading it well.
              when: [{ found: His real book }]
              success:
                text: He is a page in before he notices. By the part about the soup kitchen the crowd has sat down, and the household has opened a window to hear who they come after.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Send {second} out with a tray of tea
              stakes: Nobody can be a Strangler's heir while asking about sugar.
              test: { way: possession }
              success:
                text: Ninety people are ashamed, one cup at a time. Some of them come back at the weekend, to replant.
                then: [{ second: joy }, { remember: the trouble is mended }]
              failure:
                text: You are not used to the knees. {second} lurches out of the fog with both arms stretched in front, and there is a stampede.
                then: [{ second: sadness }]
      endings:
        - name: A corrected edition
          outcome: passed-on
          rank: 2
          when: [{ played: The midnight special }, { remembered: the trouble is mended }]
          text: The walk still stops outside, but now he says, “Nothing dreadful ever happened here. People were unhappy, and were helped.” It is the part that everybody remembers. The household waves, if it is in.

  - key: baby
    adds:
      clues:
        - name: Four kittens
          secret: true
          text: Four kittens have slid down from the loft, and are in a heap behind the third panel from the door. Their mother has been telling everybody for days.
      scenes:
        - name: Something in the wall
          when: [{ hauntings: 4 }]
          text: There is a thin crying inside the wall, at all hours. {first} has asked you, with dignity, to stop. {second} has started crying back.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Put your head through the plaster
              stakes: You will see what it is. So will they see the rest of you, if you slip.
              test: { way: apparition, needs: faint }
              success:
                text: You feel along between the laths, glowing as little as you can.
                then: [{ reveal: Four kittens }]
              failure:
                text: They come in to find the back half of a ghost, sticking out of the wall and kicking.
                then: [{ everybody: fear }]
            - label: Sing over it, so that they can sleep
              stakes: "{second} gains Courage, and whatever it is goes on."
              success:
                text: You know only one song, and only the middle. It does for the household. Underneath, the crying is a little weaker.
                then: [{ second: courage }]
        - name: It stops
          when: [{ played: Something in the wall }, { hauntings: 8 }]
          text: The crying in the wall has stopped, and that is far worse. {first} has a hammer, and forty feet of wall, and no idea where to begin. {second} is holding the lamp and saying, “Please, please.”
          choices:
            - label: Knock on the third panel
              stakes: You know the very spot.
              when: [{ found: Four kittens }]
              success:
                text: One blow does it. {second} goes in to the shoulder, and hands them out one by one, like hot potatoes. The last is quite still, until it sneezes.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Shake all of the plaster down
              stakes: It will find whatever is there, if it does not bring the ceiling too.
              test: { way: poltergeist }
              success:
                text: The wall comes off like a tablecloth. In the dust sit four white kittens, who turn out after washing to be black.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
              failure:
                text: You bring down the ceiling. Something small bolts out through the roof, and they never do learn what.
                then: [{ first: fear }]
      endings:
        - name: Lath, Plaster, Joist and Kevin
          outcome: passed-on
          rank: 2
          when: [{ played: It stops }, { remembered: the trouble is mended }]
          text: They are only keeping them until homes can be found, and nobody looks very hard. For the rest of their long lives, all four will stop on the landing and rub against a leg that is not there.

  - key: feast
    adds:
      clues:
        - name: The timetable
          secret: true
          text: Each of them means to leave noisily with a suitcase, go round the block, and creep back to hide. They have left only ten minutes between them, and all are using the back door.
      scenes:
        - name: Other plans
          when: [{ hauntings: 4 }]
          text: It is nearly Christmas, and everybody has told everybody else that they are going away to friends. You have seen under the beds. {first} has a tin of soup for the day, and {second} has a smaller one.
          then: [{ forget: the trouble is mended }]
          choices:
            - label: Look into everybody's arrangements
              stakes: You will know the whole sad plan. It tires you, and the next d20 is at −2.
              success:
                text: You read two diaries and the back of a hand.
                then: [{ reveal: The timetable }, { luck: -2 }]
            - label: Get the decorations down
              stakes: It may gladden {first}, or land on somebody.
              test: { way: poltergeist, needs: faint }
              success:
                text: A paper bell opens by itself in the hall. {first} says that it is hardly worth it, and fetches the drawing pins.
                then: [{ first: joy }]
              failure:
                text: The whole box comes downstairs at four in the morning, playing a carol.
                then: [{ first: fear }]
        - name: The day itself
          when: [{ played: Other plans }, { hauntings: 8 }]
          text: It is Christmas morning. Goodbyes are being called, and taxis spoken of. In an hour this will be a house full of people lying on their beds in their coats, trying not to cough.
          choices:
            - label: Stick the back door for ten minutes
              stakes: Let them all arrive at it together.
              when: [{ found: The timetable }]
              success:
                text: They meet by the dustbins, with their empty suitcases. It could go either way. Then {second} says, “I've got oxtail,” and {first} says, “I've got tomato.”
                then: [{ everybody: joy }, { remember: the trouble is mended }]
            - label: Wait until they are hidden, and sound the gong
              stakes: They may come out before they think.
              test: { way: poltergeist }
              success:
                text: Every door opens at once. There is a long look, up and down the stairs, and somebody starts to laugh.
                then: [{ everybody: joy }, { remember: the trouble is mended }]
              failure:
                text: Each of them, believing the house to be empty, lies rigid until Boxing Day.
                then: [{ everybody: fear }]
      endings:
        - name: Mixed soup
          outcome: passed-on
          rank: 2
          when: [{ played: The day itself }, { remembered: the trouble is mended }]
          text: It is served every year from then on, all the tins in one pan, and it is always horrible. People who have long since moved away, and have real invitations, tell lies in order to come.
