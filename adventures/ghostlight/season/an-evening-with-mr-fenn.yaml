game: ghostlight
kind: adventure
name: An Evening with Mr Fenn
lastReach: false
pitch: >-
  There is a poster outside the Co-op hall. Lucian Fenn, Friend of the Departed, eight pounds with tea. Everybody who
  has been to see him has gone home and switched off a light. This Thursday, says the poster, he will be joined from the
  Other Side by a few special guests. You are among them, and it is the first that you have heard of it.
notes: >-
  A hoax, with no fight. Fenn hears nothing, and gets his facts from gravestones. But the list of lit windows is
  dictated to him in his sleep. Ruin him and he is gone; win him and he fills the Alhambra in the last evening.
places:
  - name: Fenn's van
    look: In the Id it is a gilded coach, with a sleeping bag in it.
    text: >-
      He lives in the car park. With an hour to go he is ironing his cravat on a flask of hot water, and there is time
      to go through one thing properly.
  - name: The tea urn
    look: Forty griefs in their good coats, queuing nicely.
    pathos: { Hope: 2, Sorrow: 2 }
    answers: any
    rest: false
  - name: The cloakroom
    look: Wet coats, each still holding the shape of the walk here.
    text: >-
      The dead who belong to the audience have been left in here with the umbrellas. They come every week, to hear what
      they are supposed to have said. A husband in a cardigan has something to tell you, but he was never one to talk
      about feelings, and will need one lent.
    rest: false
    obstacles: [{ name: Draw out the man in the cardigan, difficulty: 5, harmless: true }]
  - name: The platform
    look: A card table, a fringed lamp, and more fishing line than you would expect.
    rest: false
  - name: The car park
    look: Rain, and one bay lit.
    rest: false
people:
  - { name: Lucian Fenn, about: "a medium, who has never heard a thing", at: Fenn's van }
  - name: Juno Adeyemi
    about: sixteen, with a notebook
    at: The tea urn
    says:
      - I am only here to see how it's done. There is always a way that it's done.
      - text: If you're the one from the theatre, I have left you a chair. Don't make it weird.
        when: [{ remembered: Juno heard you }]
      - text: I haven't slept since that theatre. If he can make it stop, he can have my eight quid.
        when: [{ remembered: frightened Juno }]
  - { name: Mrs Okafor, about: "whose landing light is for her son", at: The tea urn }
clues:
  - name: Nobody is fooled
    at: The cloakroom
    text: >-
      “She knows it's not me,” he says. “I never called her my angel, I called her Pat. They all know. It's just the one
      hour in the week when somebody says our names. He was harmless until he started on about the lamps, and that's not
      his own stuff. It's too well put.”
  - name: The card index
    secret: true
    text: >-
      His card index of the dead is all copied from headstones and the local paper. The card for {star} has the dates
      wrong, and says, Probably fond of animals.
  - name: Fenn's mother
    secret: true
    text: >-
      He sat up eleven nights for one word from his dead mother, and none came. He took up the trade so that nobody else
      should have to go home with nothing. She called him Leslie.
  - name: What Daniel used to say
    secret: true
    text: Her son never once said goodnight. He said, Don't wait up, and she said, I shan't, and did.
  - name: The list
    secret: true
    text: >-
      The paper lists every lit window in town, in walking order, by streets that were renamed before Fenn was born. He
      wakes up with it written. The voice, he says, is ever so kind.
clocks:
  - name: The room believes him
    size: 4
    text: >-
      A sigh goes along the rows. It is the sound of forty people deciding to be sensible about the electricity.
    then: [{ remember: the hall believed Fenn }]
scenes:
  - name: An hour to go
    at: Fenn's van
    text: >-
      You try saying boo, as a professional courtesy. You try it again with your head through his chest. He looks at his
      watch, and eats a pickled egg.
    choices:
      - label: Read the shoebox under the seat
        stakes: An easy roll, for how the trick is done.
        test: { difficulty: 4, harmless: true }
        success:
          text: The box is so guilty that it falls open at a look.
          then: [{ reveal: The card index }]
        failure:
          text: It holds shoes. By the time you find the other box he has carried it indoors, whistling.
          then: [{ tick: The room believes him }]
      - label: Go down into the man himself
        stakes: A harder roll, for why he does it. Failure costs Integrity.
        test: { difficulty: 7 }
        success:
          text: Under the cravat is a smaller cravat, and under that a hospital corridor.
          then: [{ reveal: Fenn's mother }, { reveal: The card index }]
        failure:
          text: He is patter all the way down, and {actor} is spat out with a headache and a lucky number.
          then: [{ tick: The room believes him }]
      - label: Sit with the photograph on the dashboard
        stakes: No roll, but it takes the whole hour, and he warms up the room unhindered.
        success:
          text: >-
            It is a woman in a dinner lady's tabard. The looking has worn a groove in the air, and you lie down in it.
          then: [{ reveal: Fenn's mother }, { tick: The room believes him }]
  - name: The queue
    at: The tea urn
    text: >-
      Mrs Okafor has brought a motorcycle glove in a freezer bag. She has left the landing light on for six years, and
      Daniel is in it now, asleep, like a cat on a boiler. Fenn is working down the queue towards her, being sympathetic
      and taking notes.
    choices:
      - label: Listen to the glove
        stakes: A roll, to learn something that Fenn cannot guess.
        test: { difficulty: 4, harmless: true }
        success:
          text: It is mostly wind and petrol. Right in the fingertips there is a front door, and two voices.
          then: [{ reveal: What Daniel used to say }]
        failure:
          text: >-
            You get the last four seconds, and nothing else. When you can see again Fenn has both her hands in his.
          then: [{ tick: The room believes him }]
      - label: Make the urn spit at him
        stakes: It costs 2 Will. He will have to go on knowing nothing about her.
        success:
          text: >-
            It has wanted to for years. Fenn retires to the gents with a wet cuff, and several people notice that he did
            not see it coming.
          then: [{ spend: 2 }, { untick: The room believes him }]
  - name: Yourself, in person
    at: The platform
    text: >-
      The lights go down. Fenn shudders, and announces in a high, brave voice that he is {star}. He is in a lovely
      garden. He has nothing left to wish for, and would everybody please stop leaving lamps on, as it keeps the
      departed awake. What {star} in fact wishes for is: “{goal}.”
    then: [{ tick: The room believes him }, { resonance: important }, { play: A message for Mrs Okafor }]
    choices:
      - label: Shuffle his cards
        when: [{ found: The card index }]
        stakes: No roll. He will lose some of the room, and not know why.
        success:
          text: >-
            It needs only a draught. {star}, the hall now learns, served on minesweepers, bred budgerigars, and is
            survived by three husbands. At the back Juno writes something down and underlines it.
          then: [{ untick: The room believes him }]
      - label: Say it yourself, out loud
        stakes: Real speech is hard. Juno would hear it, but if it half works it will only help his act.
        test: { effect: dialogue }
        success:
          text: >-
            It comes out of the radiator, quite quietly, in your own words. Most people take it for the plumbing. Juno
            takes it down verbatim.
          then: [{ remember: Juno heard you }, { untick: The room believes him }]
        failure:
          text: >-
            All that arrives is a cold breath and a flicker, exactly on his cue. It is the best effect that he has ever
            had.
          then: [{ tick: The room believes him }]
      - label: Let him talk, and save your strength
        stakes: You regain 1 Will, and he gains on the room.
        success:
          text: >-
            It is a nice garden. He does the sweet peas particularly well, and for a moment you wish that you were in it.
          then: [{ refill: 1 }, { tick: The room believes him }]
  - name: A message for Mrs Okafor
    text: >-
      “I have a young man here,” says Fenn. “I am getting a D.” Mrs Okafor stands up, holding the freezer bag in front
      of her like a ticket. He draws breath to tell her that she can turn it off now.
    choices:
      - label: Put Daniel's words in his mouth
        when: [{ found: What Daniel used to say }]
        stakes: A roll in the Id, where his mind stands wide open. For once he would be telling the truth.
        test: { difficulty: 4, harmless: true }
        success:
          text: >-
            “Don't wait up,” says Fenn, in a voice that he has never done before, and claps a hand over his mouth. “I
            shan't,” says Mrs Okafor. She is smiling like a lit shop, and everybody in the hall can see that she will.
          then: [{ remember: kept Daniel's light }, { remember: Fenn heard something }]
        failure:
          text: >-
            The words go in, and come out improved. “Do not tarry, Mother, in the vale.” She sits down slowly. It did
            not sound like him, but then he has been away.
          then: [{ tick: The room believes him }]
      - label: Call him Leslie
        when: [{ found: Fenn's mother }]
        stakes: A whisper. It is a cruel thing to borrow, and it would stop him dead.
        test: { effect: faint }
        success:
          text: >-
            He turns round like a boy in a school yard. When he faces front again he says, “I'm sorry, madam, I have
            lost him. I should keep it on, just in case.”
          then: [{ remember: kept Daniel's light }, { remember: Fenn heard something }]
        failure:
          text: He stopped listening for that long ago. He gives her the garden, and the sweet peas.
          then: [{ tick: The room believes him }]
      - label: Bring down the fishing line
        stakes: No roll. It costs 1 Will, and finishes him in this town, in front of people who needed him.
        success:
          text: >-
            The tambourine, the cheesecloth and the luminous hand all descend together, and revolve. Nobody laughs. Mrs
            Okafor puts the glove back in her handbag, and asks somebody the time of the bus.
          then: [{ spend: 1 }, { remember: kept Daniel's light }, { remember: ruined Fenn }]
      - label: Let her see that he is guessing
        when: [{ found: Nobody is fooled }, { not: [{ found: What Daniel used to say }] }]
        stakes: It costs 1 Will. She half knows already.
        success:
          text: >-
            You tilt the fringed lamp an inch, so that it shines on the writing on his cuff. Mrs Okafor reads it from
            the third row. “David,” she says kindly, “yes, that'll be somebody else's,” and sits down.
          then: [{ spend: 1 }, { remember: kept Daniel's light }]
      - label: Go and wake Daniel
        stakes: A hard roll, across half the town. Failure costs Integrity.
        test: { difficulty: 10 }
        success:
          text: >-
            He comes in yawning, with his helmet under his arm, and stands behind her. She does not hear another word
            that Fenn says. She only knows that the back of her neck is warm.
          then: [{ remember: kept Daniel's light }]
        failure:
          text: He was never a morning person. You are still shaking him when the applause starts.
          then: [{ tick: The room believes him }]
  - name: Counting the float
    at: The car park
    text:
      - >-
        Fenn sits on the step of the van, sorting coins. When he has done he takes a folded paper from his hatband and
        crosses off an address. His hand is shaking, and it is not the cold.
      - text: >-
          Fenn has not counted the money. He is standing in the wet with his hat off, addressing the wheelie bins. “Is
          there anybody there?” he says. He has said it four thousand times, and never before as a question.
        when: [{ remembered: Fenn heard something }]
      - text: >-
          Somebody has written a short word on the van. Fenn is feeding his posters into the bin, and after them, with a
          shudder, a folded paper from his hatband.
        when: [{ remembered: ruined Fenn }]
    choices:
      - label: Knock once, for yes
        when: [{ remembered: Fenn heard something }, { found: Nobody is fooled }]
        stakes: It costs 1 Will. You will have a fraud for a friend.
        success:
          text: >-
            The bin booms. He cries for a bit. You let him understand that his customers have known all along, and he
            cries a bit more. Then he says that there is something you had better see.
          then: [{ spend: 1 }, { remember: befriended Fenn }, { reveal: The list }]
      - label: Read the paper before the rain does
        stakes: A roll, for where he gets his addresses.
        test: { difficulty: 6, harmless: true }
        success: { text: "The pencil is his, but the handwriting is copperplate.", then: [{ reveal: The list }] }
        failure: { text: "It is pulp before you have got past Gasworks Lane, and there is no Gasworks Lane." }
      - label: See Mrs Okafor to her bus
        stakes: You regain 1 Integrity, and learn no more.
        success:
          text: >-
            The Lamplighter is at the stop already, as he is for anybody out late. He looks at her for a long time. “It
            is a hard thing, waiting,” he says. “Somebody ought to put a stop to it.”
          then: [{ mend: 1 }]
  - name: Mustn't grumble
    at: The cloakroom
    when: [{ lost: The cloakroom }]
    text: >-
      He says that it has turned out wet. He says that you will have come by the ring road. Something enormous moves
      behind his face, and he masters it, and asks what you get to the gallon. Next door they have started the hymn.
endings:
  - name: An honest fraud
    rank: 3
    when:
      - { remembered: kept Daniel's light }
      - { remembered: befriended Fenn }
      - { not: [{ filled: The room believes him }] }
    text: >-
      The next poster says, Lucian Fenn Does Not Know, But Will Sit With You. It is four pounds, and does rather better.
      The landing light in Albion Road stays on. Yet two others go out that same week, in houses where nobody went to
      the hall, so whoever was using him has gone back to doing it by hand.
  - name: One landing light
    rank: 2
    when:
      - { remembered: kept Daniel's light }
      - { not: [{ remembered: ruined Fenn }, { filled: The room believes him }] }
    text: >-
      Daniel sleeps on above the stairs, and his mother does not wait up, until about three. Fenn moves his van to the
      other end of the car park and takes something to stop him dreaming. Twenty lights are left. Down at the harbour,
      the tide in the Id has come up one step, and has not gone down again.
  - name: Money back
    rank: 1
    when: [{ remembered: kept Daniel's light }]
    text: >-
      You have saved one light, and the evening has cost six. People go home feeling that they have been fools, one way
      or the other, and reach for the switch. In the small hours you pass several of the dead standing about on
      pavements with their belongings, looking up at windows.
  - name: A lovely garden
    text: >-
      At ten past eleven the landing goes dark in Albion Road. Mrs Okafor sleeps right through for the first time in six
      years, and you cannot honestly say that it does her harm. But Daniel wakes in the cold with no idea where he is,
      and wanders off towards the harbour, where the water seems higher than it was.
