game: kitbash
kind: adventure
name: Who Is Owed
pitch: >-
  On Friday everything that was ever borrowed starts going back. Ladders cross the street. Books leave by the windows. By dusk
  the river has been returned to the hills, and the Mayor is on the phone, offering {fee} from a call box, since it turns out
  that City Hall was never paid for.
notes: >-
  Whoever the crew has helped turns up. The tablet is a recipe for lentil soup, which Ummarath lent to the woman next door so
  that she would have to call again. Returning it closes the account. Only borrowing it again gives him what he wants.
client: the Mayor
site: Carver Street Library
fee: 12000
time: 4

places:
  - name: Library steps
    text: The clouds over Carver Street are ruled in columns. Half the city is here in its socks, its shoes having gone back to the shop.
    doors: [Returns desk]
  - name: Returns desk
    text: Every overdue book since 1904 is coming in through the slot, like water into a boat.
    doors: [Stacks]
  - name: Stacks
    text: The shelves have turned to mud brick, and there are reeds growing in Biography. Through the doors of the reading room you can hear seven people clearing their throats.
    doors: [Reading room]
  - name: Reading room
    text: The dome is forty feet high, and it is going to be a close fit. Seven people in their good clothes stand round the big table, with a finger each on the page. None of them meant any harm. They only got behind with things.

people:
  - name: Mrs. Papadakis
    about: with a flask
    at: Library steps
    says:
      - A god, they tell me. I've had his sort in the shop. Never anybody's washing but his own.
      - text: Four thousand years he makes this fuss, over one little thing he lent? I knew a man like that. Ask yourselves what day he wanted it back.
        when: [{ remembered: Mrs. Papadakis went downstairs }]
  - name: Ms. Adeyemi
    about: the librarian
    at: Returns desk
    says:
      - They have the tablet, and they have booked the reading room under a false name. I have only a rubbing, and I am extremely cross.
      - text: I have the tablet in my cardigan. They are making do with a photocopy, at ten cents a sheet, and I regret to say that it works.
        when: [{ remembered: the library has the tablet }]
  - name: Lyle Pruitt
    about: the last borrower
    at: Stacks
    says:
      - I'm to be handed over at the end, after the minutes. It's all right. I've never had much on in the evenings.
      - text: I don't have to be here, I know. But it was my ticket. And he needed the walk.
        when: [{ remembered: Biscuit was called }]

clues:
  - name: The weather
    at: Library steps
    lead: Point a meter at the sky
    gain: drain
    text: He is coming in on the interest, as a ship comes in on the tide. You get the crowd to turn to their neighbours and say "forget about it", and the needle drops a whole inch.
    scare: The meter was bought on instalments. It leaves your hand and goes north, with your glove.
  - name: What the tablet says
    from: Ms. Adeyemi
    lead: Help her with the translation
    test: { attribute: academics, use: lore }
    gain: motive
    text: >-
      It is not a curse. It is a recipe for lentil soup. Along the bottom, pressed in with a thumbnail, it says: "For Nin-Ada,
      next door. No hurry. Bring it round any time, I am always in."
    scare: You sound out one word, and it is the word for the thing that is now standing behind you.
  - name: The date stamp
    at: Returns desk
    lead: Dive under the books for the date stamp
    test: { attribute: athletics, use: climb }
    gain: leverage
    text: You come up through the romances with it in your teeth. It is brass, and has two settings, RETURNED and RENEWED. No power in the building is higher.
    scare: You go under for the third time somewhere in Large Print.
  - name: The chairman's office
    from: Lyle Pruitt
    lead: Ask Pruitt what the chairman is like
    gain: motive
    text: He was sent there once with a file, when the chairman was out. It is just a mud hut, he says, very clean. There is a pot on the fire and two bowls on the table. One of them has never been used.
    scare: He tries to describe the chairman, and the description goes on getting bigger after he has stopped talking.
  - name: Page one
    secret: true
    gain: leverage
    text: She moved to Ur, the Auditor has found, and meant to write. Every late fee in history dates from the following week.

foes:
  - name: Ummarath, Who Is Owed
    like: Ummarath, Who Is Owed
    at: Reading room
    pke: 15
    listens: true
    text: He stands up, and the dome fits him like a hat. The ledger that is his head falls open at your page. I HAVE BEEN VERY REASONABLE, he says.
    motive: He lent a neighbour a recipe so that she would have to call again, and she never did.
    farewell: You tell him that she probably meant to. The pages stop turning. YES, he says. PEOPLE GET BUSY. He shuts himself, quite gently, and the dome is full of evening.

complication:
  text: Your pack was built from borrowed parts, and they have all just remembered where they live.
  attribute: technology
  passed: You hold it together with a bootlace that is unquestionably yours.
  failed: The thing that stops it exploding goes home to a university in Michigan.

clocks:
  - name: The reading
    size: 2
    text: Seven voices reach the last line together, and get the accent right. The floor drops a foot.
    then: [{ feed: 3 }]

scenes:
  - name: The Bellwether turns out
    at: Library steps
    when: [{ remembered: the Bellwether stayed open }]
    text: A way opens through the crowd. It is the staff of the Bellwether, with trolleys, serving soup to the barefoot and refusing to be thanked. Nobody can owe anything for it, and the sky directly above them has gone blank.
    then: [{ drain: 2 }]
  - name: Seven from the attics
    at: Library steps
    when: [{ remembered: the Bellwether was sold }]
    text: The Bellwether's ballroom turned out to be two inches too low, so it was all for nothing. But Perpetual needed seven people in arrears, and did not have to look far. You see them led in by the side door, with their suitcases. Otis holds it for the others.
    then: [{ tick: The reading }]

  - name: The cordon
    at: Library steps
    text: Porters in brown coats stand three deep across the doors. Nobody goes in who owes anything to anybody, and they have a list.
    choices:
      - label: Whistle a waltz
        when: [{ remembered: Flo and Stan finished }]
        stakes: Two people said that they would like to do you a turn.
        success:
          text: Violets, and liniment. They come down Carver Street hand in hand at sixty miles an hour, and the porters go up like skittles.
          then: [{ gain: drop }]
      - label: Settle up, there and then
        when: [{ cash: 4000 }]
        stakes: $4,000. It is a weight off.
        success:
          text: You pay the garage, the noodle bar and a girl called Denise. You walk through the cordon feeling about nine pounds lighter, and slightly lonely.
          then: [{ cash: -4000 }, { soothe: 2 }, { edge: 1 }]
      - label: Go in through the book slot
        stakes: If you stick, it hurts, and the reading gets on.
        test: { attribute: athletics, use: climb }
        success:
          text: You lie flat among the westerns, and are returned.
        failure:
          text: The packs do not fit. You are posted eventually, by the weight of an encyclopaedia arriving behind.
          then: [{ hurt: 1 }, { tick: The reading }]
      - label: Claim to be creditors
        stakes: If they check, the reading gets on.
        test: { attribute: contact, use: talk }
        success:
          text: You produce an unpaid invoice, of which you have plenty. They touch their hats and give you an agenda.
        failure:
          text: They read your debts aloud, to the crowd, and let you in out of pity.
          then: [{ scare: 1 }, { tick: The reading }]

  - name: The amnesty
    at: Returns desk
    text: There is a queue at the desk, and most of it is dead. They have come from every graveyard in the city with their red-edged slabs, because a library is where you go with a fine. At the front is a very small girl who owes for a picture book, with interest since 1911. Ms. Adeyemi has the power to declare an amnesty, but the form must be countersigned by somebody who will stand the loss.
    choices:
      - label: Sign for the lot of them
        stakes: The franchise loses a Capital die for good. He loses a great deal more.
        success:
          text: The slabs go off one after another, all down the queue and out into the street, like a string of firecrackers. The small girl asks if she may keep the book until she has finished it. Overhead, something enormous misses a step.
          then: [{ forfeit: capital }, { drain: 4 }]
      - label: Find a loophole in the by-laws
        stakes: It weakens him for nothing, unless you waste the time and the reading gets on.
        test: { attribute: academics, use: research }
        success:
          text: Rule 31 says that no fine accrues while the borrower is unable to reach a branch. You read it out, and ask for a show of hands from anybody who has been buried.
          then: [{ drain: 2 }]
        failure:
          text: You find a rule against whistling and another against hats. The small girl says that it is all right, and that she is used to waiting.
          then: [{ tick: The reading }]
      - label: Push past, and promise to come back
        stakes: It costs nothing but their looks, which are a scare.
        success:
          text: They make room for you politely. It is like wading through cold coats, and every one of them believes you.
          then: [{ scare: 1 }]

  - name: The Auditor reports
    at: Returns desk
    when: [{ remembered: the Auditor changed sides }]
    text: A grey gentleman is waiting by the pencils, with a folder. He has been making enquiries about the neighbour, in his own time, of which he now has some.
    then: [{ reveal: Page one }]
  - name: Old customers
    at: Stacks
    when: [{ remembered: emptied the tank }]
    text: Something cold brushes past you, and then a good many more. Everybody that you let out of the tank has come, unasked, to get under the chairman's feet.
    then: [{ drain: 2 }]
  - name: A full tank
    at: Stacks
    when: [{ remembered: kept the tank }]
    text: An orange cable comes in at the window. Mrs. Papadakis has run it nine blocks from her storage tank, and shouts that you may have the extra power but she wants the extension lead back.
    then: [{ edge: 1 }]

  - name: The lectern
    at: Stacks
    when: [{ not: [{ remembered: the library has the tablet }] }]
    text: Through a gap in the atlases you can see the tablet itself, on a lectern, with a porter on each side. Whatever you mean to say to its owner, you will want it in your hand.
    choices:
      - label: Ask Pruitt to send the dog
        when: [{ remembered: Biscuit was called }]
        stakes: He has looked after it before.
        success:
          text: It is the first time that he has been asked to fetch anything in thirty-six years, and he brings the lectern too.
          then: [{ remember: the library has the tablet }]
      - label: Hook it with a Capture Stream
        stakes: If you miss, the reading gets on without you.
        test: { attribute: technology, use: wand }
        success:
          text: It comes through the atlases like a trout. The readers carry on from memory.
          then: [{ remember: the library has the tablet }]
        failure:
          text: You get a bust of Longfellow. The porters close ranks, and the readers are told to hurry up.
          then: [{ tick: The reading }]
      - label: Leave it, and lay your traps
        stakes: An edge in the fight, which there will now have to be.
        success:
          text: You set out every trap that you own, in a row, like saucepans under a leak.
          then: [{ edge: 2 }]

  - name: One small voice
    at: Reading room
    when: [{ not: [{ crew: 2 }] }, { ghost: hidden }]
    text: He was expecting an army, and has not troubled to bring all of himself.
    then: [{ drain: 5 }]
  - name: A quorum
    at: Reading room
    when: [{ crew: 5 }, { ghost: hidden }]
    text: With you, the meeting has a quorum, and he can use his full powers.
    then: [{ feed: 3 }]

  - name: Any other business
    at: Reading room
    text: The reading ends. Something bronze is kneeling among the tables, with its head bent under the dome, and it is holding out one hand. It has been holding it out for so long that there is a swallow's nest in the palm. THE ITEM, it says, OR THE BORROWER.
    choices:
      - label: Hand it over, and say that the soup sounds good
        when: [{ remembered: the library has the tablet }, { found: What the tablet says }]
        stakes: You know what it is that he lent.
        success:
          text: The fingers close. IT NEEDS CUMIN, he says. I LEFT THAT OUT. I THOUGHT THAT SHE WOULD COME AND ASK.
          then: [{ play: The account }]
      - label: Hand it over, and ask who the second bowl is for
        when:
          [
            { remembered: the library has the tablet },
            { found: The chairman's office },
            { not: [{ found: What the tablet says }] },
          ]
        stakes: You know how he lives.
        success:
          text: The fingers close. IT IS A SPARE, he says. A long way up, a page turns over by itself, and turns back. SHE SAID THAT SHE MIGHT DROP BY.
          then: [{ play: The account }]
      - label: Tell him that she is not coming
        when: [{ found: What the tablet says }, { not: [{ remembered: the library has the tablet }] }]
        stakes: He will fight, and you will have an edge to talk him down.
        success:
          text: Nobody has ever said it. Every lamp in the city dips.
          then: [{ edge: 2 }, { reveal: "Ummarath, Who Is Owed" }]
      - label: Let Pruitt go forward
        stakes: The city is safe, and the fee is yours. He does not come back.
        success:
          text: He hands you his hat, and tells you that it is paid for. He climbs into the palm and sits down beside the nest.
          then: [{ dismiss: Lyle Pruitt }, { end: The borrower }]
      - label: Dispute the charge, with the packs
        stakes: A fight with a god.
        success:
          text: Ms. Adeyemi takes down the sign that says SILENCE, and puts it in a drawer.
          then: [{ reveal: "Ummarath, Who Is Owed" }]
  - name: The account
    text: He has it back. He turns it over. He looks at the door, and at the tablet, and you see it dawn on him that now there is no reason why anybody should ever come. The walls begin to shake.
    choices:
      - label: Stamp it RENEWED, and ask if Wednesday suits
        when: [{ found: The date stamp }]
        stakes: Somebody will have to take it round, every week, for good.
        success:
          text: The stamp comes down with a small, final click. WEDNESDAY, he says. I WOULD HAVE TO LOOK. He does not look. WEDNESDAY IS FINE.
          then: [{ ghost: at-peace }, { end: Renewed }]
      - label: Ask to borrow it again, and promise to be quicker than she was
        when: [{ found: Page one }, { not: [{ found: The date stamp }] }]
        stakes: Somebody will have to take it round, every week, for good.
        success:
          text: The shaking stops. FOR HOW LONG, he says. You say a week. I SUPPOSE THAT I COULD SPARE IT, says the god, who has already wrapped it up.
          then: [{ ghost: at-peace }, { end: Renewed }]
      - label: Ask for a receipt, and close the account
        stakes: If he takes it well, it is over. If not, he fights.
        test: { attribute: contact, use: nerve }
        success:
          text: He writes it out slowly, making it last. THAT SEEMS TO BE EVERYTHING, he says, and waits a moment, in case it is not.
          then: [{ ghost: at-peace }, { end: Returned }]
        failure:
          text: THERE IS A CHIP IN IT, he says, with terrible relief. THAT WILL BE EXTRA.
          then: [{ reveal: "Ummarath, Who Is Owed" }]
      - label: Throw the traps while he is looking at the door
        stakes: He is off his guard, and will never listen again.
        success:
          text: It is not a thing that you will tell people about.
          then: [{ listens: false }, { drain: 4 }, { gain: drop }, { reveal: "Ummarath, Who Is Owed" }]

  - name: The meeting is called
    when: [{ not: [{ time: 1 }, { visited: Reading room }, { not: [{ visited: Stacks }] }] }]
    text: A gavel falls, somewhere under the earth, and the doors open inward.
    then: [{ go: Reading room }]
  - name: Swept in
    when: [{ not: [{ time: 1 }, { visited: Stacks }, { visited: Reading room }] }]
    text: A wave of returned books picks you up and carries you inside.
    then: [{ go: Stacks }]

endings:
  - name: Renewed
    outcome: at-peace
    rank: 5
    text:
      - The river is back by morning. All over town, red-edged slabs go soft and are made into ashtrays. Every Wednesday one of you takes a tablet down some steps behind the library, and stays for soup, and borrows it again. It is not very good soup. You have never missed a week.
      - text: The river is back by morning, and the dead lie down again. Every Wednesday one of you takes a tablet down some steps behind the library, stays for soup, and borrows it again. Lately Mrs. Papadakis has been shutting at two and coming along. She has told him about the cumin, and several other things.
        when: [{ remembered: Mrs. Papadakis went downstairs }]
    then: [{ remember: Ummarath has Wednesdays }, { invest: capital }]
  - name: Returned
    outcome: at-peace
    rank: 4
    text: Ms. Adeyemi works out the fine, which is capped at two dollars, and Pruitt pays it. Nobody in the city owes anybody anything. It is very peaceful, and for some weeks nobody can think of a reason to call on anyone. Then somebody borrows a ladder.
  - name: Written off
    outcome: at-peace
    rank: 3
    text: The ledgers come down over the city as a fine, warm ash, which is good for roses. He went without being paid, because somebody had finally asked what the matter was. You put a tin of lentils on the library steps, now and then. It is always gone by morning.
  - name: In receivership
    when: [{ any: [{ ghost: trapped }, { ghost: dissipated }] }]
    rank: 2
    text:
      - He comes down as eleven tons of small change. There is a parade. In a hundred years he will have pulled himself together, and Ms. Adeyemi has put it in the diary.
      - text: You have a god in a box the size of a toaster. There is a parade, in borrowed cars. At night the trap does not rattle as the others do. It just seems to be listening for the door.
        when: [{ ghost: trapped }]
    then: [{ remember: beat a god }]
  - name: The borrower
    outcome: solved
    rank: 1
    text:
      - Everything comes back to where it was, and the Mayor takes the credit. You keep the hat on the peg by the door. Once a year there is a postcard, of clay. It says that he is kept busy, and that there is soup.
      - text: Everything comes back to where it was. On the library steps a small brown dog has sat down, facing the doors. Nobody told him to, this time. You take a bowl round, most evenings.
        when: [{ remembered: Biscuit was called }]
    then: [{ remember: Pruitt was the payment }]
  - name: Easy terms
    text: The city settles. It will be paying for nine thousand years, and there is a small charge now for sunsets. But people still have things in their attics that go bump, and you still have a phone. Somebody has to earn the instalments.
    then: [{ remember: the city is in arrears }]
