# Who comes to the door early on. Those from Halfpenny Row come only to a table that left them so.

name: callers
pieces:
  - key: Nell takes a statement
    when: [{ remembered: Nell trusts the ghosts }]
    adds:
      scenes:
        - name: Nell takes a statement
          when: [{ hauntings: 1 }]
          text: A girl with a red notebook has come from Halfpenny Row, where she says that she has had a good deal of experience. She asks {first} to wait outside, and gets out a bag of flour.
          choices:
            - label: Tell her what is the matter here
              stakes: She will explain you to the house, if she can read your writing.
              test: { way: poltergeist, needs: faint }
              success:
                text: “They're the helping kind,” Nell reports. “You just have to let them get on with it, and move anything breakable.”
                then: [{ everybody: courage }]
              failure:
                text: Nell studies the result. “It's either HAPPY or HARPY,” she tells {first}.
                then: [{ first: fear }]
            - label: Ask her for advice
              stakes: The next d20 is at +4, and nobody is any happier yet.
              success:
                text: “Start with the one who says that they're fine,” says Nell. “And don't do faces.”
                then: [{ luck: 4 }]

  - key: Mr. Sallow makes introductions
    when: [{ remembered: Mr. Sallow is forgiven }]
    adds:
      scenes:
        - name: Mr. Sallow makes introductions
          when: [{ hauntings: 1 }]
          text: "{second} has sent for the exorcist already. But the man who comes has no bell, and one sleeve much older than the other. “Sallow,” he says to your corner. “I don't do that now. Is there anything that you'd like passed on?”"
          choices:
            - label: Show yourself, with him to vouch for you
              stakes: It would do everybody good, if you come out right.
              test: { way: apparition, needs: faint }
              success:
                text: “There,” says Mr. Sallow. “That's somebody's somebody.” He pours tea all round from the flask, and it has no sugar in it.
                then: [{ everybody: courage }]
              failure:
                text: “They're often like that at first,” says Mr. Sallow, helping {second} down off the dresser.
                then: [{ second: fear }]
            - label: Have him say that {second} has been noticed
              stakes: "{second} gains Joy, and is unnerved as well."
              success:
                text: He passes it on, word for word, looking at his hat. It is a lot to hear from a stranger, on behalf of a draught.
                then: [{ second: joy }, { second: fear }]

  - key: Mrs. Pargeter listens
    when: [{ remembered: Mrs. Pargeter came clean }]
    adds:
      scenes:
        - name: Mrs. Pargeter listens
          when: [{ hauntings: 1 }]
          text: Mrs. Pargeter does house calls now. She has told {first} that she cannot hear a thing from the other side, and has sat down with her bag on her knee to hear this one. Nothing is coming.
          choices:
            - label: Give {first} the first sentence
              stakes: The rest may follow. Or it may be your sentence.
              test: { way: possession, needs: faint }
              success:
                text: It runs for two pots of tea. Mrs. Pargeter says “Did you, dear?” in all the right places, and makes out a card.
                then: [{ first: joy }]
              failure:
                text: “It is so cold under the yew,” says {first}. “Nineteen years I waited for that,” says Mrs. Pargeter, “and now I've retired.”
                then: [{ first: fear }]
            - label: Leave them in peace, and keep the door shut
              stakes: "{first} gains Courage."
              success:
                text: They sit in silence for an hour. She says that it was a very good start, and that most people cannot do ten minutes.
                then: [{ first: courage }]

  - key: A box from Haddad and Daughter
    when: [{ remembered: the shop is open }]
    adds:
      scenes:
        - name: A box from Haddad and Daughter
          when: [{ hauntings: 1 }]
          text: Mr. Haddad has brought round a box of groceries that nobody ordered. He says that it is a mistake at the wholesaler's. {second}, who has been living on crackers, is about to be too proud.
          choices:
            - label: Knock the bottom out of the box
              stakes: He cannot take back what has rolled under the furniture.
              test: { way: poltergeist, needs: faint }
              success:
                text: Oranges go everywhere. “Damaged goods,” says Mr. Haddad, with a very slight bow in your direction.
                then: [{ second: joy }]
              failure:
                text: It is the eggs that go, at head height, one after another.
                then: [{ second: fear }]
            - label: Let {second} insist on owing for it
              stakes: "{second} gains Courage, and goes without the halva."
              success:
                text: He writes it in a red book, very solemnly. You look over his shoulder, and he has drawn a small duck.
                then: [{ second: courage }]

  - key: Miss Crane reads the small print
    when: [{ remembered: Miss Crane changed sides }]
    adds:
      scenes:
        - name: Miss Crane reads the small print
          when: [{ hauntings: 1 }]
          text: Miss Crane is with the Tenants' League these days, and has put on some weight. She is going through the house for defects, and has reached the cold spot, which is you. “I can put this down or not,” she murmurs.
          choices:
            - label: Be put down as a draught
              stakes: They get a new boiler, and {first} gains Joy. Warm air is hard to haunt, so the next d20 is at −2.
              success:
                text: Men come within the week. {first} has a bath with the window steamed up, and can be heard being a submarine.
                then: [{ first: joy }, { luck: -2 }]
            - label: Be put down as an amenity
              stakes: You will have to demonstrate.
              test: { way: poltergeist }
              success:
                text: You hang up her coat. “Resident staff,” she writes, and the household looks at the empty air with new respect.
                then: [{ everybody: courage }]
              failure:
                text: You hang up her coat, with her in it.
                then: [{ second: fear }]

  - key: A page from the black book
    when: [{ remembered: some of us are in the book }]
    adds:
      scenes:
        - name: A page from the black book
          when: [{ hauntings: 1 }]
          text: There is a thin place on the stairs, and through it you can hear the grey between. Somebody who was put out of a house on Halfpenny Row is asking, over and over, whether they were all right in the end.
          choices:
            - label: Stay, and tell them all that you have heard
              stakes: It chills the stairs, and {first} gains Fear. They lend you what they have left, and the next d20 is at +4.
              success:
                text: It takes most of the night. “Oh, good,” says the voice, and pushes something through to you, like a warm penny.
                then: [{ first: fear }, { luck: 4 }]
            - label: Get {second} to call out an answer
              stakes: It would mean more from the living.
              test: { way: possession }
              success:
                text: “They say it helped,” calls {second}, not knowing why, and feels as one does after posting a parcel.
                then: [{ second: joy }]
              failure:
                text: "{second} opens both lips, and the grey wind blows out of them."
                then: [{ second: fear }]

  - key: The car park
    when: [{ not: [{ remembered: the Row stands }] }, { met: Mr. Sallow }]
    adds:
      scenes:
        - name: The car park
          when: [{ hauntings: 1 }]
          text: Mrs. Oddie has come about a room, since Halfpenny Row is to be a car park. She has a piece of wall under her arm. There is no room, and {first} is trying to say so.
          choices:
            - label: Turn it into “Stay to supper”
              stakes: It is only a few syllables' difference.
              test: { way: possession, needs: faint }
              success:
                text: She has three helpings, and tells them who lived behind every door. They find her a place with a cousin, and she comes back on Sundays.
                then: [{ first: joy }]
              failure:
                text: It turns into “Stay for ever,” in a whisper. She leaves her umbrella.
                then: [{ first: fear }]
            - label: Carry her wall to the bus stop
              stakes: "{first} gains Sadness, and {second}, who sees it go by, gains Courage."
              success:
                text: She does not seem surprised that it has got lighter. “Thank you, Harold,” she says, and you let it stand.
                then: [{ first: sadness }, { second: courage }]

  - key: The man from the university
    adds:
      scenes:
        - name: The man from the university
          when: [{ hauntings: 1 }]
          text: A man from the university has filled the hall with dials. If the needles move he will write a paper, and if not he will tell {first} that it is all nerves, and recommend a hobby.
          choices:
            - label: Move one needle, when only {first} is looking
              stakes: It is delicate work.
              test: { way: poltergeist }
              success:
                text: It dips, like a curtsy. “Nothing at all,” says the man, and {first} agrees, and is radiant with the secret.
                then: [{ first: joy }]
              failure:
                text: Every needle wraps itself round its pin. He goes off to telephone Sweden.
                then: [{ everybody: fear }]
            - label: Keep perfectly still
              stakes: Everybody gains Courage, and {first} gains Sadness.
              success:
                text: Science finds the house empty. It is a weight off all their minds, and {first} had not known that it was company.
                then: [{ everybody: courage }, { first: sadness }]

  - key: A small visitor
    adds:
      scenes:
        - name: A small visitor
          when: [{ hauntings: 1 }]
          text: Somebody's niece has been left here for the afternoon. She is three, and can see you perfectly well. “Who's that?” she asks {second}, pointing. “Why's they got no feet?”
          choices:
            - label: Play peekaboo through the wall
              stakes: If she laughs, it will be catching.
              test: { way: apparition, needs: faint }
              success:
                text: She laughs until she falls over, and demands it forty more times. It is hard for {second} to go on dreading a thing that is being ordered about.
                then: [{ second: courage }, { second: joy }]
              failure:
                text: She is delighted. It is {second} who sees it.
                then: [{ second: fear }]
            - label: Put a finger to your lips
              stakes: She keeps the secret, after her fashion, and the next d20 is at +2.
              success:
                text: “It's nobody,” she announces, and for the rest of the day keeps passing nobody bits of biscuit.
                then: [{ luck: 2 }]

  - key: The piano tuner
    adds:
      scenes:
        - name: The piano tuner
          when: [{ hauntings: 1 }]
          text: A blind piano tuner has come to the wrong address. He wishes good morning to {first}, and to {second}, and then to you. “That one's a little flat,” he says. “Shall I?”
          choices:
            - label: Let him tune you
              stakes: The next d20 is at +4, and {second} gains Fear from the noise.
              success:
                text: He strikes his fork, and has you go up, and up, and down a hair. You had not known that you were so uncomfortable.
                then: [{ luck: 4 }, { second: fear }]
            - label: Ask him to do {first} instead
              stakes: You will have to make yourself heard.
              test: { way: apparition, needs: faint }
              success:
                text: He listens to {first} say a few words about the weather. “Nothing broken,” he says. “Just not been played.”
                then: [{ first: joy }]
              failure:
                text: He takes off his dark glasses, polishes them, and runs.
                then: [{ first: fear }]
