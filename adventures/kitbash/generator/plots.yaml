# What else is going on. Each opens after the first lead, has a lead of its own, and turns when time runs out.
# A `direct` job has no lesser ghost on the way in.

- key: rival
  tags: [direct]
  adds:
    clues:
      - name: Apex's equipment
        lead: Have a look inside the other firm's van
        when: [{ played: The competition }]
        test: { attribute: technology, use: gadgets }
        gain: leverage
        text: The packs are vacuum cleaners, sprayed silver. The trap is a waffle iron. On the seat is a book called So You Want to Meet a Ghost, with the marker at page six.
        scare: The van has an alarm, which is a recording of Chip saying "Step away from the future."
    scenes:
      - name: The competition
        when: [$early, $waiting]
        text: A silver van parks across yours. Out steps Chip Vandermeer of Apex Spectral, with two assistants and a wind machine. It appears that $client rang round. Whoever comes out with the ghost gets the cheque, and Chip has already had his photograph taken with it.
      - name: A cry for help
        when: [$late, $waiting]
        text: The assistants go past you at a run. From $lair comes a whine like a small motor eating a curtain, and then a voice, much higher than it was, asking if anybody is there.
        choices:
          - label: Shout to him to switch off the vacuum cleaner
            when: [{ found: Apex's equipment }]
            stakes: You know what he is carrying.
            success:
              text: The whine stops. He crawls out backwards with his hair on sideways, and tells you in a whisper exactly where it is and which way it is facing.
              then: [{ gain: drop }, { play: Chip's thanks }]
          - label: Go in and drag him out
            stakes: It may cost Bumps.
            test: { attribute: athletics, use: brawl }
            success:
              text: You get him by the epaulettes. Something has the other end, but it is only playing, and lets go when his boots come off.
              then: [{ play: Chip's thanks }]
            failure:
              text: He climbs you like a ladder and leaves by the window. Afterwards he will tell it the other way round.
              then: [{ hurt: 2 }]
          - label: Give it five minutes
            stakes: It tires itself out on him. He will not forget.
            success:
              text: You check your straps, and your laces, and one another's laces. The noises are very varied.
              then: [{ drain: 3 }, { remember: left Chip to it }]
      - name: Chip's thanks
        text: Sitting on the floor, he admits that he used to sell conservatories, and had honestly thought that there was no such thing.
        then: [{ remember: rescued Chip }]
    endings:
      - name: Market leaders
        when: [$won, { played: Chip's thanks }]
        rank: 4
        text: Chip holds the door for you, in his socks. He tells the reporters that it was a joint operation, and then, catching your eye, that it was not. The silver van follows yours as far as the lights, like a big dog that has been told off.

- key: insurance
  adds:
    clues:
      - name: The policy
        lead: Read the small print of the policy
        when: [{ played: The adjuster }]
        gain: nothing
        text: Fire, flood and riot are excluded, and so are acts of God. But somebody at head office has been careless, and on page ninety it says nothing whatever about acts of anybody who is merely dead.
        scare: The print gets smaller as you follow it, and you are some way down inside before you can turn round.
    scenes:
      - name: The adjuster
        when: [$early, $waiting]
        text: A woman with a tape measure introduces herself as Miss Crake, of Granite Mutual. The damage here is wear and tear, she says, and the claim is refused. A chair floats past her. That is subsidence. If she is right, $client is ruined, and your cheque will bounce.
      - name: Proof of loss
        when: [$late, $waiting]
        text: Miss Crake is buttoning her coat. She has seen nothing tonight that could not be explained by damp, including the thing that is now written on her back.
        choices:
          - label: Show her page ninety
            when: [{ found: The policy }]
            stakes: She may not believe in ghosts, but she believes in that.
            success:
              text: She reads it, and for the first time this evening goes white.
              then: [{ play: The claim is allowed }]
          - label: Talk her into coming in with you
            stakes: If she will not, the fee drops by $1,000.
            test: { attribute: contact, use: talk }
            success:
              text: She puts her head round the door for four seconds. When she brings it back, the hair is a different colour.
              then: [{ play: The claim is allowed }]
            failure:
              text: She does not go into rooms, she says. It only encourages claimants.
              then: [{ fee: -1000 }]
          - label: Cause some damage that is covered
            stakes: The fee is safe, less $500 of repairs.
            success:
              text: Vehicle impact is on page two. You go and get the van.
              then: [{ damage: 5 }]
      - name: The claim is allowed
        text: She signs it on her knee. It covers professional fees, at the higher rate, and she asks you not to tell anybody at the office.
        then: [{ fee: 1000 }]
    endings:
      - name: Fully comprehensive
        when: [$won, { played: The claim is allowed }]
        rank: 4
        text: Granite Mutual pays out for the first time since the war, and has to send away for the cheque book. Next year's policy has a new page, ninety-one. It has your names on it, under Perils.

- key: stowaway
  tags: [direct]
  adds:
    clues:
      - name: The notebook
        lead: Read the stowaway's notebook
        when: [{ played: The stowaway }]
        gain: leverage
        text: It is labelled PRIVATE and SCIENCE. She has watched this place from a wall for six weeks, and has the thing's whole round timed to the minute. On the last page is a plan of where she would hide if she ever got in.
        scare: It is in code, and the book is defended by a mousetrap.
    scenes:
      - name: The stowaway
        when: [$early, $waiting]
        text: Your kit bag sneezes. It contains Winnie Tran, aged ten, with a colander on her head and a pack of her own, made from a cereal box. She has written to you four times about a job. You sit her by the door, take away her notebook, and tell her not to move an inch.
      - name: An empty colander
        when: [$late, $waiting]
        text: The colander is by the door, rocking slightly. From the direction of $lair, a small, clear voice is telling something that it is under arrest.
        choices:
          - label: Go straight to the hiding place on her plan
            when: [{ found: The notebook }]
            stakes: You know where she will run.
            success:
              text: She backs into it at speed, and finds you already there. She is shaking too much to speak, but she has remembered to note the time.
              then: [{ play: The apprentice }]
          - label: Run
            stakes: If you are slow, everybody has a scare.
            test: { attribute: athletics, use: speed }
            success:
              text: You take her off her feet in passing, like a mailbag. The cereal box stays behind, and you hear it being eaten.
              then: [{ play: The apprentice }]
            failure:
              text: There is a very long ten seconds. Then she comes out by herself, slimed from head to foot, and asks quietly to be taken home.
              then: [{ scareAll: 1 }]
          - label: Fire into the ceiling, to draw it off
            stakes: She gets clear. It costs $400, and the ghost is roused.
            success:
              text: It forgets all about her. She scuttles out between your legs, and goes home on the bus without saying goodbye.
              then: [{ damage: 4 }, { feed: 1 }]
      - name: The apprentice
        text: You give her the most important job, which is holding the van keys, outside, in the van.
        then: [{ remember: Winnie is on the staff }]
    endings:
      - name: Junior partner
        when: [$won, { played: The apprentice }]
        rank: 4
        text: You drive Winnie home with the siren on, as far as the end of her street. Her mother says several things, all fair. It is agreed that she may come on Saturdays and do the filing, and that she is never to be told where you keep the real packs.

- key: seance
  adds:
    clues:
      - name: The medium's book
        lead: See what the medium is reading from
        when: [{ played: The circle }]
        test: { attribute: academics, use: lore }
        gain: abilities
        text: It is a real grimoire, and a good one, with a chapter on this very kind of thing. She has the page for sending away stuck to the page for making bigger, with jam.
        scare: You read one line over her shoulder, and your fillings pick up a distant, dreadful dance band.
    scenes:
      - name: The circle
        when: [$early, $waiting]
        text: Behind a door marked STAFF, six people are holding hands round a card table. Madame Zuleika, who does the school run as Mrs. Hobbs, has been called in by the client's aunt. She has been sending the spirit away every night for a fortnight, and cannot think why it keeps getting worse.
      - name: The last verse
        when: [$late, $waiting]
        text: The chanting has reached the part with the gestures. The card table is two feet off the floor, the sitters are going up with it, and your meter has started to smoke.
        choices:
          - label: Unstick the pages for her
            when: [{ found: The medium's book }]
            stakes: She has the gift. She only has the wrong verse.
            success:
              text: She finds her place and her reading glasses, and lets fly. It goes through the building like a cold flannel.
              then: [{ play: A real medium }]
          - label: Join the circle, and steer it
            stakes: It weakens the ghost if you can. If not, it feeds it.
            test: { attribute: academics, use: lore }
            success:
              text: You sing the right words, a little louder than everybody else, as one does in church. One by one they come round.
              then: [{ play: A real medium }]
            failure:
              text: You are a natural. The table goes through the ceiling tiles, and something close by says "Ooh, thank you."
              then: [{ feed: 2 }]
          - label: Switch on the lights
            stakes: It ends there, and somebody lands on you.
            success:
              text: Six people and a table remember about gravity. You break the fall of a retired dentist.
              then: [{ hurt: 1 }]
      - name: A real medium
        text: Mrs. Hobbs looks at her own hands. In nineteen years of messages from the beyond, it is the first time that she has not been making it up.
        then: [{ drain: 3 }, { remember: Mrs. Hobbs has the gift }]
    endings:
      - name: A happy medium
        when: [$won, { played: A real medium }]
        rank: 4
        text: The circle insists on giving you seed cake. Mrs. Hobbs is taking down her sign. Now that she knows that they can hear her, she says, she would not like to go on bothering them at home.

- key: live
  tags: [direct]
  adds:
    clues:
      - name: The running order
        lead: Get the cameraman talking
        when: [{ played: On the air }]
        test: { attribute: contact, use: talk }
        gain: drop
        text: Gus has had it in shot three times, in the background, tidying itself. It comes whenever the red light goes on. He has filmed politicians, and knows the type.
        scare: He shows you the playback. There is one more of you in it than there should be, waving.
    scenes:
      - name: On the air
        when: [$early, $waiting]
        text: A light like the end of the world comes on in your face. This is Dana Fairweather, for Channel 8, with a special report called Ghost Catchers, Heroes or Fraud? She has already recorded the ending. She asks you to go out and come in again, looking shiftier.
      - name: Live at eleven
        when: [$late, $waiting]
        text: Dana has planted herself with her back to $lair, and is telling two hundred thousand people that there is nothing there. She holds out the microphone. Have you anything to say to the pensioners whom you have deceived?
        choices:
          - label: Ask Gus to turn the red light a little to the left
            when: [{ found: The running order }]
            stakes: It cannot resist an audience.
            success:
              text: You say that you will let your colleague answer that. It rises slowly behind her, and looks straight down the lens.
              then: [{ play: The switchboard jams }]
          - label: Give the speech of your life
            stakes: If you dry up, the client takes $1,000 off.
            test: { attribute: contact, use: talk }
            success:
              text: You say that everybody hears things at three in the morning, and that somebody ought to come. That is all. Gus has to wipe the eyepiece.
              then: [{ play: The switchboard jams }]
            failure:
              text: You say "um", give the wrong telephone number, and are captioned as a local man.
              then: [{ fee: -1000 }]
          - label: Pull out the plug
            stakes: No harm and no glory. The dark is a scare.
            success:
              text: The city gets a picture of some ducks. You get the kind of darkness that has just been interrupted.
              then: [{ scare: 1 }]
      - name: The switchboard jams
        text: In her earpiece, a tiny producer is screaming at her to stay on it. She moves aside, and asks in quite a different voice where she ought to stand.
    endings:
      - name: As seen on television
        when: [$won, { played: The switchboard jams }]
        rank: 4
        text: They show it again at breakfast, and slowly. You had no idea that you ran like that. The bank manager, who has been calling you "you people", rings up to ask if you would sign something for his nephew.
        then: [{ cash: 1000 }]

- key: inside-job
  tags: [direct]
  adds:
    clues:
      - name: Two mugs
        lead: Find out who has been leaving the door unlocked
        when: [{ played: Sabotage }]
        test: { attribute: academics, use: research }
        gain: motive
        text: The night sheet has one name on it, over and over, unpaid. Behind a pipe you find two mugs, and a diary in which $witnessName has taken down everything that it ever tried to say.
        scare: You wait behind the door to see who comes. After some time you notice that somebody is waiting with you.
    scenes:
      - name: Sabotage
        when: [$early, $waiting]
        text: Somebody has been at your gear. The trap is full of custard, and a note on the spare battery says GO AWAY, IT HAS NOT DONE ANYTHING. The spelling is good, and the custard is warm. No ghost did this.
      - name: In the doorway
        when: [$late, $waiting]
        text: The way to $lair is blocked by $witnessName, with both arms out and custard on one cuff. That ghost is the only one here who ever says good night. You will have to go through.
        choices:
          - label: Ask what it has been trying to say
            when: [{ found: Two mugs }]
            stakes: Nobody knows it better.
            success:
              text: It takes a while to come out. Mostly, it turns out, it says that it is tired.
              then: [{ play: A friend at court }]
          - label: Promise to be gentle
            stakes: If you are not believed, it gets a warning and grows.
            test: { attribute: contact, use: talk }
            success:
              text: You are made to say it again, without your fingers crossed, and to take your hat off.
              then: [{ play: A friend at court }]
            failure:
              text: Your pack chooses this moment to growl. "Run!" shouts $witnessName through the keyhole, and something in there takes a deep breath.
              then: [{ feed: 2 }]
          - label: Fetch the client
            stakes: $500 for uncovering it. Somebody loses a job.
            success:
              text: It takes two minutes. A set of keys is handed over, and a coat is fetched from a peg.
              then: [{ fee: 500 }]
      - name: A friend at court
        text: The arms come down. "Let me go in first," says $witnessName. "It doesn't like surprises."
        then: [{ edge: 2 }]
    endings:
      - name: Good night
        when: [$won, { played: A friend at court }]
        rank: 4
        text: Your report says that the custard was a natural phenomenon. You find $witnessName washing up two mugs, and mention that your own nights are long, and that there is generally a kettle on. It is used the very next Thursday.

- key: wedding
  adds:
    clues:
      - name: The order of service
        lead: Go over the timings with the bride's mother
        when: [{ played: A prior booking }]
        test: { attribute: contact, use: talk }
        gain: leverage
        text: She has it planned to the second. At nine forty there will be a cannon full of doves, eleven bagpipers and an uncle who does impressions. You could demolish the building then, and nobody would look round.
        scare: She looks at your overalls, and asks which side of the family you are. You have faced the risen dead, and it was nothing like this.
    scenes:
      - name: A prior booking
        when: [$early, $waiting]
        text: Men are carrying in a cake. $client forgot to mention that the premises are let tonight for a wedding, because this is where the couple met. There will be ninety guests. The bride has had a difficult year, and is on no account to find out.
      - name: Any just cause
        when: [$late, $waiting]
        text: They have got as far as the vows. Behind the registrar, frost is spreading over the wall, and the little sugar groom on the cake has turned his head to look at you.
        choices:
          - label: Wait for the bagpipes
            when: [{ found: The order of service }]
            stakes: It will be nine forty in a moment.
            success:
              text: The doves go off. Under cover of the worst noise that you have ever heard, you cross the room in full kit and shut the door behind you.
              then: [{ play: Nobody noticed }]
          - label: Pass yourselves off as the band
            stakes: If it fails, there is a stampede, at $600.
            test: { attribute: contact, use: nerve }
            success:
              text: You hum your packs in three-part harmony, and conga out through the far door. Two aunts ask for your card.
              then: [{ play: Nobody noticed }]
            failure:
              text: Somebody asks for "Moon River", and you set fire to the marquee.
              then: [{ damage: 6 }]
          - label: Stand up and object
            stakes: Everybody gets out safely, and you have the first move. The day is spoiled.
            success:
              text: You have always wondered what would happen. Ninety people file out to the car park, and each of them looks at you.
              then: [{ gain: drop }]
      - name: Nobody noticed
        text: Through the wall you hear her say "I do", and a cheer. It is surprising how much it helps.
        then: [{ soothe: 2 }]
    endings:
      - name: Something blue
        when: [$won, { played: Nobody noticed }]
        rank: 4
        text: The bride finds you by the bins, smoking slightly, and gives you each a slice of cake in a napkin. She knew all along, she says. She grew up round here. But it was lovely to see everybody trying so hard.

- key: collector
  adds:
    clues:
      - name: The glass case
        lead: Look in the back of the limousine
        when: [{ played: A private buyer }]
        test: { attribute: athletics, use: climb }
        gain: nothing
        text: Under a rug are rows of bell jars, each with a brass label and something grey lying at the bottom. One of them lifts a finger. The jars are all sealed with the same wax, and it is warm in that car.
        scare: The chauffeur has no face, only a cap. He winds up the window with your tie in it.
    scenes:
      - name: A private buyer
        when: [$early, $waiting]
        text: A limousine has been idling outside for an hour. Its window comes down two inches, and a Mr. Lascelles explains that he collects. He has most of the common sorts. He would pay handsomely for tonight's, in good condition, and nobody need ask what he does with them on long evenings.
      - name: His offer
        when: [$late, $waiting]
        text: The chauffeur is waiting in the corridor with a bell jar under one arm and an envelope in the other hand. Mr. Lascelles would like an answer, and pays in advance.
        choices:
          - label: Go and turn up the heater in his car
            when: [{ found: The glass case }]
            stakes: Wax melts.
            success:
              text: You lean in to discuss terms, and lean on the dial. It takes about as long as haggling does.
              then: [{ play: The collection is dispersed }]
          - label: Send a stray beam through the boot
            stakes: It must look like an accident, or it costs $800.
            test: { attribute: technology, use: wand }
            success:
              text: You trip, beautifully. There is a sound like a chandelier being let off the lead.
              then: [{ play: The collection is dispersed }]
            failure:
              text: You hit the mascot, which turns out to be by somebody famous.
              then: [{ damage: 8 }]
          - label: Take the envelope
            stakes: $2,000 now, and you will think about it later.
            success:
              text: It is thick and cream-coloured. The jar is very clean, and smaller than you would have thought.
              then: [{ cash: 2000 }, { remember: dealt with Lascelles }]
      - name: The collection is dispersed
        text: Forty ghosts get out of one car. Most go straight up. A few get back in, and the limousine leaves rather fast, with the blinds down. One stays behind to show you a trick with your meter.
        then: [{ edge: 2 }]
    endings:
      - name: Not for sale
        when: [$won, { played: The collection is dispersed }]
        rank: 4
        text: The limousine is found next day on top of a water tower, with Mr. Lascelles inside it, unhurt and neatly labelled. For weeks afterwards, traffic lights turn green as you come up to them, and you always lift a hand.
