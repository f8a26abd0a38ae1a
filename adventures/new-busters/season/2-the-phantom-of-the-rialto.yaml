game: new-busters
kind: adventure
name: The Phantom of the Rialto
pitch: >-
  A Mr. Crane, of Newel Estates, admired your work on Quince Street. He is buying the Rialto picture house on Friday, provided that it is empty,
  and it has lately acquired a Headless Usherette. He would like a certificate, one way or the other.
notes: >-
  A hoax, with no ghost and no fight. Juno Baptiste and her grandfather are faking it to stop the sale. Crane serves Vhorlath, and wants the fifth step,
  on which Mr. Baptiste has eaten his supper through every showing for fifty years.
client: Mr. Crane
fee: 6000

places:
  - name: Foyer
    text: Gilt palm trees, a dry fountain, and a poster for a film that has been Coming Soon since the spring before last.
    doors: [Stalls]
  - name: Stalls
    text: Nine hundred red seats, of which perhaps thirty still tip. It smells of wet plush and, faintly, of hot toffee.
    doors: [Organ Pit]
  - name: Organ Pit
    text: The Mighty Wurlitzer lies under a tarpaulin, like something that came ashore.
    doors: [Balcony Stairs]
  - name: Balcony Stairs
    text: One of the steps is black marble. It has a cushion on it, and a flask, and a good view of the screen through a gap in the curtain.
    doors: [Projection Box]
  - name: Projection Box
    locked: true
    text: Forty strings come in through the wall, and each has a luggage label. MOAN. BIG MOAN. BLOOD (WAIT FOR SCREAM).

people:
  - name: Mr. Crane
    about: of Newel Estates
    at: Foyer
    story: lying
    says: We take an interest in older buildings. In their circulation, chiefly. Halls, landings, that sort of thing.
    thoughts: He has been promised a place one step below the throne.
  - name: Mr. Baptiste
    about: the projectionist
    at: Stalls
    story: lying
    says: Terrible, she is. No head at all. Mondays to Saturdays, and twice on a Wednesday.
    thoughts: He has never told a lie before, and is enjoying it less than he hoped.
  - name: Juno Baptiste
    about: aged twelve, in charge of effects
    at: Projection Box
    says: You were supposed to run away at the blood. Everybody else ran away at the blood.

clues:
  - name: Crane's list
    at: Foyer
    tn: 3
    text: His coat has slid off the fountain, and a card out of the coat. Nine addresses, four of them ticked. Quince Street is the fourth, and the Rialto comes next.
  - name: School hours
    from: Mr. Baptiste
    tn: 2
    text: He admits that the Usherette never walks before four o'clock, and that she was quiet for the whole week of the geography trip.
  - name: Golden syrup
    at: Organ Pit
    tn: 2
    text: Behind the pedals are six empty tins of syrup, a bottle of green colouring, and a library book on stage illusions. It is overdue, to J. Baptiste, Class 7B.
  - name: One staircase
    secret: true
    text: Nine black steps in nine buildings make a single flight. Something is four steps down it, and can go no farther while the fifth is sat on.

scenes:
  - name: The main feature
    at: Stalls
    text: >-
      The house lights die. Down the centre aisle glides a woman with a tray of ices, a torch, and nothing above the collar. The walls begin to bleed green.
      It is far and away the best ghost that you have ever seen, and your meter has not so much as twitched.
    choices:
      - label: Walk up and buy an ice
        stakes: You will see how it is done, unless your nerve goes.
        test: { skill: Cool, tn: 4 }
        success:
          text: Close to, she is a sheet of plate glass and a dressmaker's dummy. The ice is real, and somebody has troubled to put in a spoon.
          then: [{ experience: 1 }]
        failure:
          text: The collar turns to look at you. You find that you have climbed over eleven rows without touching them.
          then: [{ scare: 2 }]
      - label: Open fire
        stakes: It will certainly stop her. Breakages come out of the fee.
        success:
          text: The Usherette bursts into ten thousand pieces of plate glass. High up behind you, somebody young says a word that she is not allowed to.
          then: [{ bill: 1500 }, { remember: you shot the Usherette }]
      - label: Sit down and watch to the end
        stakes: It takes an hour, and Mr. Crane docks you $500.
        success:
          text: There is a second act, with bats. When you clap, the Usherette hesitates, and then curtsies.
          then: [{ wait: 60 }, { fee: -500 }]

  - name: The interval
    at: Organ Pit
    text: >-
      Mr. Baptiste has followed you down, on the pretext of a fuse. He met his wife in row M, he says. He ran the newsreel on the night that she died, because there were people waiting,
      and he has not missed a showing since. He wonders whether people in your line ever find that a thing is haunted when, strictly speaking, it is only loved.
    choices:
      - label: Ask whether he has ever seen her here
        success:
          text: >-
            "Not once," he says. "And I have looked, you know. Fifty years, from the same step." He polishes the fuse on his sleeve. "She never did like to see a picture twice."
          then: [{ calm: 2 }]
      - label: Ask what a favourable report would be worth
        stakes: He will give you what he has, and Juno will hear of it.
        success:
          text: He fetches the whole week's takings, in a toffee tin, and apologises for the coppers.
          then: [{ pay: -140 }, { remember: you took the toffee tin }]

  - name: The door at the top
    at: Balcony Stairs
    text: The door of the projection box is bolted. A voice behind it, speaking through a length of drainpipe, advises you to leave this place or share its doom.
    then: [{ unlock: Projection Box }]
    choices:
      - label: Ask the doom how she got the syrup to run upward
        when: [{ found: Golden syrup }, { not: [{ remembered: you took the toffee tin }] }]
        success:
          text: There is a long struggle between caution and pride. "Aquarium pump," says the drainpipe, and the bolt slides back.
          then: [{ remember: Juno let you in }]
      - label: Take the door off its hinges
        stakes: It is sure to be booby-trapped.
        test: { skill: Repair, tn: 4 }
        success:
          text: You lift it clear, and step round the bucket that was balanced on top.
        failure:
          text: The door comes away, and so do two gallons of ectoplasm and the bucket that they were in.
          then: [{ stun: 1 }]
      - label: Threaten to fetch the police
        stakes: It will work, and she will not forget it.
        success:
          text: The drainpipe is put down. When the door opens, the person behind it has already packed a toothbrush.

  - name: The one she did not do
    at: Projection Box
    text: >-
      If the Rialto is sold, Juno says, her grandfather will sit in a flat and look at the wall. She owns up to the moans, the bats and the blood.
      Then something shifts its weight on the stairs outside, and every string in the room trembles. "I don't do that one," she says. "That one comes when Grandad gets off his cushion."
    choices:
      - label: Compare her notes with Crane's list
        when: [{ found: Crane's list }, { remembered: Juno let you in }]
        success:
          text: >-
            She has logged every creak in an exercise book. They began on the night that the step broke on Quince Street. "It's all one staircase," she says slowly.
            "He isn't buying buildings. He's buying steps."
          then: [{ reveal: One staircase }, { play: The certificate }]
      - label: Go out and take a reading
        stakes: You may learn what it is. You may burn your fingers.
        test: { skill: Electronics, tn: 6 }
        success:
          text: The needle goes round twice. Whatever it is, it is directly above you and also, somehow, on Quince Street.
          then: [{ reveal: One staircase }, { play: The certificate }]
        failure:
          text: The meter gives a small cry, and becomes too hot to hold.
          then: [{ hurt: 1 }, { play: The certificate }]
      - label: Tell her that old buildings settle
        success:
          text: She gives you the look that this deserves.
          then: [{ play: The certificate }]

  - name: The certificate
    text:
      - text: Mr. Crane has come up without making any of the stairs creak. He has taken the liberty of adding up the broken glass. The form is ready, and so is the pen. Haunted, or not haunted?
        when: [{ remembered: you shot the Usherette }]
      - Mr. Crane has come up without making any of the stairs creak. He has the form ready, and he has uncapped the pen. Haunted, or not haunted?
    choices:
      - label: Write "Haunted", and name the fifth step
        when: [{ found: One staircase }]
        stakes: It is the truth, and he will pay only half for it.
        success:
          text: You write it all down, with the address of each step. He reads it twice, and for the first time he looks at you as though you were there.
          then: [{ fee: -3000 }, { end: Held over }]
      - label: Swear that the Usherette is real
        stakes: If he sees through it, you get nothing and nor do they.
        test: { skill: Negotiation, tn: 6 }
        success:
          text: You give her a class, a history and a tragic fiancé. Behind his back, Juno is taking notes.
          then: [{ end: Based on a true story }]
        failure:
          text: He reaches past you, and pulls the string marked BIG MOAN.
          then: [{ end: Laughed off the screen }]
      - label: Write "Not haunted"
        stakes: The whole fee and $2,000 more. The Rialto is sold.
        success:
          text: It takes two words. Juno watches you write both of them.
          then: [{ fee: 2000 }, { end: Last performance }]

endings:
  - name: Held over
    outcome: solved
    rank: 3
    text: >-
      No bank will lend on a haunted cinema, and the queue for one goes round the block. On Saturday Mr. Baptiste is so busy that he eats his supper standing up,
      and the marble cracks during the trailers. That is five. Juno comes round to tell you, and stays to rewire your doorbell.
    then: [{ remember: the Rialto stayed open }, { remember: Juno works for you }]
  - name: Based on a true story
    outcome: solved
    rank: 2
    text: >-
      The sale falls through, and the Usherette gets her name over the door. Mr. Crane takes it well. He even sends Mr. Baptiste an armchair,
      so comfortable that the old man gives up his cushion. That night the whole balcony feels the footstep, and thinks it the best effect yet.
    then: [{ remember: the Rialto stayed open }]
  - name: Last performance
    outcome: solved
    rank: 1
    text: >-
      The cheque clears at once. Newel Estates boards up the Rialto, and touches nothing inside but one cushion, which is found in the street.
      Somebody posts a tin of syrup through your letterbox, with the lid off.
    then: [{ remember: you sold out the Rialto }]
  - name: Laughed off the screen
    outcome: escaped
    text: >-
      GHOST FIRM FOOLED BY CHILD, says the evening paper. The Rialto goes for half its price. On the night that the Baptistes hand in their keys,
      a footstep brings down the plaster palms. Juno sends a postcard, to say that you did at least try.
  - name: Walked out
    outcome: withdrew
    text: You leave before the end. Mr. Crane finds somebody else to sign, and by Friday there is a padlock on the Rialto and a crack across its stairs.
