game: sad-place
kind: adventure
name: The Other One
pitch: Number 9 has a ghost already. It screams at three every morning and flings the windows open on the snow, and you are getting the blame.
notes: >
  The other ghost is Hetty Platt, a maid who died of a blocked flue in 1927. The same flue is blocked again, which is why everybody has headaches.
  She has forgotten everything but the windows. The ghosts can silence her, hand her over, or work out what she means.

places:
  - name: The best bedroom
    text: One wall is a brave yellow, as far as the paint went. The old gas fire is the only warm thing in the house.
  - name: The upstairs passage
    text: Half of the boards are up. Something has worn a track along the other half, from window to window.
  - name: The maid's room
    text: It is under the slates, and the size of a bed. The chimney runs up behind the pillow.
  - name: The stairwell
    text: Three floors of cold air, with a stepladder at the bottom.

people:
  - name: Ravi
    who: a dentist's nurse, doing the place up
    sorrow: It was his idea to buy it, and he wakes every day with a headache and an apology.
    look: tall
    joy: 2
    fear: 4
    at: The best bedroom
    things: [the colour chart, the spirit level, the jar of receipts]
    habits:
      - Ravi is taping up the gaps round the window, and has had to sit down twice.
    aches:
      - Ravi comes across the estate agent's photograph, with the two of them in front of it, pointing.
      - Ravi says sorry to a door.
    arc:
      - Ravi puts up one shelf, and it is level. He visits it several times a day.
      - Ravi finds blue tiles under the hall lino, with herons on them, and only two cracked.
      - Ravi gets through a whole breakfast without apologising, and is given a round of applause.
      - Ravi paints their two names on the gate, in the kind of paint that lasts for twenty years.
  - name: Joss
    who: his husband, a postman
    sorrow: He has stopped saying what he thinks, in case it comes out as I told you so.
    look: round
    joy: 1
    fear: 3
    at: The upstairs passage
    things: [the hot-water bottle, the accordion, the canary's cage]
    habits:
      - Joss is sitting on a tea chest in two coats, not saying anything, at length.
    aches:
      - Joss takes the long way round his own street, so as to deliver to it last.
      - Joss looks in on the canary, which has not sung since they moved.
    arc:
      - Joss unpacks a box marked NOT URGENT, and it has all his favourite things in it.
      - Joss says that he hates the yellow. It turns out that everybody does.
      - Joss admits that he wanted the house too, and had only been keeping his doubts for best.
      - Joss plays the accordion on the stairs, where the echo is, and calls it home without noticing.
  - name: Bea
    who: a student, in the back room at half rent
    sorrow: She came top of her village, and here she falls asleep over every book.
    look: youth
    joy: 3
    fear: 3
    things: [the anatomy book, the bobble hat]
    habits:
      - Bea has dozed off on a diagram of the lung.
    aches:
      - Bea gets a card signed by the entire village.
    arc:
      - Bea takes her books to the bus shelter, and finds that out there she is still clever.
      - Bea puts her hand up in a lecture, and is wrong in a way that the professor calls interesting.
      - Bea comes nineteenth out of ninety, and sends the village a card to say that she has made friends.

clues:
  - name: Only the one room
    at: The upstairs passage
    text: You follow the worn track. The other one passes six windows, and never touches them. It opens only those in rooms that share the big chimney.
  - name: Hetty Platt
    from: Ravi
    when: [{ played: Three in the morning }]
    text: Ravi has found an old cutting under the boards, and is using it to mix filler on. “Hetty Platt, 17, general servant, was found on Tuesday. A jackdaw's nest was taken from the flue. The family had thought her lazy of late.”
  - name: The canary
    from: Joss
    when: [{ played: Three in the morning }]
    text: Joss has noticed that the canary perks up whenever he carries it out of the bedroom. He has not said so, because it might sound like a criticism.

clocks:
  - name: The air
    size: 3
    secret: true
    text: In the morning nobody can be woken for a long time. They put it down to the worry, and go about with grey lips.
    then: [{ everybody: sadness }]

scenes:
  - name: Three in the morning
    at: The best bedroom
    when: [{ hauntings: 1 }]
    text: Here it comes, through the wall, all apron and mouth. It has been a ghost for so long that there is nothing left of it but hurry. It gets both hands under the sash, and Ravi whimpers in his sleep.
    choices:
      - label: Hold the window shut
        stakes: They would get one warm, quiet night, and Courage with it.
        test: { way: poltergeist, needs: faint }
        success:
          text: It beats on you like a moth until dawn. They sleep till noon, very deeply. As it fades it gives you a look, and the look is not anger. It is horror.
          then: [{ everybody: courage }, { tick: The air }]
        failure:
          text: The sash goes up with you on it. Snow blows across the quilt, and two men sit up and see a pair of ghosts fighting.
          then: [{ fear: Ravi }]
      - label: Stand back, and watch what it does
        stakes: Ravi gains Fear, and you gain a clue.
        success:
          text: Up goes the window. Then it stoops over the bed, screaming, and stays until each of them has coughed. Only then does it hurry on.
          then: [{ fear: Ravi }, { reveal: Only the one room }]
  - name: Nails
    at: The upstairs passage
    when: [{ played: Three in the morning }]
    text:
      - text: Ravi has bought a pound of four-inch nails, to settle the windows for good. Mrs. Pargeter has come over with a cake. “I'm no medium,” she says, “but when somebody keeps on shouting, it's generally that they've not been heard.”
        when: [{ remembered: Mrs. Pargeter came clean }]
      - text: Ravi has bought a pound of four-inch nails, to settle the windows for good. The famous Mrs. Pargeter has been consulted, and said wretchedly that it was a Cavalier.
        when: [{ remembered: Mrs. Pargeter is famous }]
      - Ravi has bought a pound of four-inch nails, to settle the windows for good. Joss is holding them for him, with an expression of having no opinion.
    choices:
      - label: Make Joss say what he has noticed
        when: [{ found: The canary }]
        stakes: It may sound like a criticism.
        success:
          text: It takes only a nudge. “The bird's better out here,” says Joss, “and so am I, and I don't think we should.” Ravi is so glad to be disagreed with that he puts down the hammer.
          then: [{ joy: Joss }, { remember: the windows still open }]
      - label: Bend every nail
        stakes: The windows stay free, and Ravi will not like how.
        test: { way: poltergeist }
        success:
          text: They curl up in the bag like shrimps. Ravi says that he will take them back to the shop, when he can think what to say.
          then: [{ fear: Ravi }, { remember: the windows still open }]
        failure:
          text: You bend one. He has two hundred, and by dusk the house is as tight as a jar.
          then: [{ tick: The air }, { tick: The air }]
      - label: Steady the hammer for him
        stakes: A job well done gives Ravi Joy, and the house is sealed.
        success:
          text: Every nail goes in sweetly. That night the other one goes from sash to sash, and then sits down on the floor with its apron over its face.
          then: [{ joy: Ravi }, { tick: The air }, { tick: The air }]
  - name: Below stairs
    at: The maid's room
    when: [{ played: Nails }]
    text: By day it lies here, facing the chimney. You sit down on the end of the bed. This is what becomes of a ghost who never gets anybody to smile, and you would like to look away.
    choices:
      - label: Call her Hetty
        when: [{ found: Hetty Platt }]
        stakes: Nobody has for a hundred years.
        success:
          text: The mouth closes. Round it, bit by bit, comes a girl with chilblains. “I wasn't lazy,” she says. “It's the jackdaws, they're back, and I can't make anybody get up.”
          then: [{ everybody: courage }, { remember: Hetty has her name }, { reveal: The air }]
      - label: Go into the wall where it is staring
        stakes: You may see what it sees, or stick fast and howl.
        test: { way: apparition }
        success:
          text: You light yourself like a match. The flue is packed with a yard of sticks, and the breath of the gas fire is going back down, into the bedrooms.
          then: [{ reveal: The air }, { luck: 4 }]
        failure:
          text: It is black in there, and tight, and you remember something about a lid. They hear you in every grate in the house.
          then: [{ everybody: fear }]
  - name: One or the other
    at: The stairwell
    when: [{ played: Below stairs }]
    text: They have sent for Mr. Sallow. He sets out his bell and his black book on the stepladder. “There's more than one,” he tells the air, “and I'm only paid for the noisy one. The rest of you can stand aside.”
    choices:
      - label: Bring the nest down, with Hetty pushing
        when: [{ found: Hetty Platt }, { remembered: Hetty has her name }]
        stakes: Let him see what the noise was for.
        success:
          text: A century of sticks lands in the bedroom grate. Joss turns off the gas, and says out loud that they would not have seen March. Mr. Sallow has sat down on the stairs. “It was trying to help,” he says. “They don't do that. They can't have been doing that.”
          then:
            [
              { everybody: joy },
              { everybody: joy },
              { remember: the flue is clear },
              { remember: Mr. Sallow has doubts },
            ]
      - label: Walk Mr. Sallow to the chimney
        stakes: Nobody has ever dared to possess him. If you fail, he rings the bell.
        test: { way: possession }
        success:
          text: Inside, he is like a house with one room locked. You put his arm up the flue, and he draws out a fistful of twigs. He looks at them, and at the window, and packs up his bell without a word.
          then:
            [
              { everybody: joy },
              { everybody: joy },
              { remember: the flue is clear },
              { remember: Mr. Sallow has doubts },
            ]
        failure:
          text: He shrugs you off like a wet coat, and rings. The last thing that it does is reach for a window.
          then: [{ everybody: fear }, { remember: Hetty was put out }]
      - label: Stand aside
        stakes: The screaming stops for good, and everybody gains Joy.
        success:
          text: It takes one stroke of the bell. He writes, “No. 9, female, something about air.” The quiet is wonderful, and you cannot enjoy it.
          then: [{ everybody: joy }, { remember: Hetty was put out }]

endings:
  - name: Her afternoon off
    outcome: passed-on
    rank: 3
    when:
      [{ remembered: the flue is clear }, { remembered: Hetty has her name }, { remembered: the windows still open }]
    text: Hetty goes when you do, untying her apron. They put her name on a tile by the hearth, and sleep with the window an inch open for the rest of their lives. Down the Row, at Number 1, a lamp burns all night. Mr. Sallow is reading his book from the beginning.
  - name: Swept
    outcome: passed-on
    rank: 2
    when: [{ remembered: the flue is clear }]
    text: The sweep fills four sacks, and asks who warned them. The headaches go, and the canary turns out to be a tenor. Mr. Sallow sends back his fee, with no note, in an envelope that has been opened and stuck down again twice.
  - name: By a whisker
    outcome: passed-on
    rank: 1
    text: A man who has come to read the meter takes one sniff, and turns off the gas at the street. He says that it is a mercy the house was so draughty. They think about that, later, and about what they used to shout at it.
  - name: A clean sweep
    outcome: exorcised
    text:
      - text: The flue is clear, but their nerves are gone, and they beg Mr. Sallow to come back. He takes a long time finding his bell. “I'm obliged to you for the chimney,” he says, and is shocked to have said it.
        when: [{ remembered: the flue is clear }]
      - Mr. Sallow clears the lot of you, at no extra charge. But he cannot get it out of his head that every one went pointing at the chimney, and at midnight he comes back in his slippers and hammers on the door until they wake. He tells the ambulance that it was a guess.
    then: [{ remember: some of us are in the book }, { remember: Mr. Sallow has doubts }]
