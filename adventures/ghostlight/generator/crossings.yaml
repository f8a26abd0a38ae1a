# A choice that stands where the outline puts it. Some come only after what was chosen at another.

decks:
  - name: crossing
    pieces:
      - key: the pawnbroker
        avoids: [idea]
        slots: { crossPlace: the night counter }
        adds:
          places:
            - name: $CrossPlace
              look: Three brass balls, and behind the grille something that was once a man's eye for a bargain.
          clues:
            - name: A voice on tick
              secret: true
              text: >-
                It belonged to an auctioneer, and would carry through a bank vault. It is yours until the ticket runs
                out.
          scenes:
            - name: Something on account
              at: $CrossPlace
              text: >-
                “Going to address the living?” says the Broker. “In that voice?” It takes down a box. It wants nothing
                now. It would only ask you to leave some small thing as a pledge: the way that your name sounded, say,
                when one particular person said it.
              choices:
                - label: Leave the pledge
                  stakes: No roll. It will be called in another night.
                  success:
                    text: >-
                      It comes out like a milk tooth. You can remember that there was somebody, and that they called you
                      something.
                    then: [{ reveal: A voice on tick }, { remember: owes the Broker }]
                - label: Beat it down
                  stakes: A hard roll. Failure costs Integrity.
                  test: { difficulty: 8 }
                  success:
                    text: "{actor} walks to the door three times, and gets it for the memory of a wet fortnight in Wales."
                    then: [{ reveal: A voice on tick }]
                  failure:
                    text: You are outside, with nothing, and seem to have paid for the advice.
                - label: Keep the voice that you have
                  stakes: You regain 1 Will.
                  success:
                    text: It is not much, but somebody used to like it. You go off down the street trying it over.
                    then: [{ refill: 1 }]
      - key: the pledge
        avoids: [idea]
        when: [{ remembered: owes the Broker }]
        slots: { crossPlace: the forfeit sale }
        adds:
          places:
            - name: $CrossPlace
              look: Trestles of first words and last looks, with lot numbers.
          clues:
            - name: A name redeemed
              secret: true
              text: >-
                Two syllables, called down a garden at dusk. Whoever has heard that knows exactly how a person should be
                spoken to.
          scenes:
            - name: Lot ninety
              at: $CrossPlace
              text: >-
                The Broker's ticket has run out. Whoever signed it, the debt has come to this table, and lot ninety is
                being held up in tongs: a name, as said by somebody who loved it. A thing with no face has opened the
                bidding.
              then: [{ forget: owes the Broker }]
              choices:
                - label: Outbid it
                  stakes: It costs 2 Will and 1 Integrity.
                  success:
                    text: It takes all that you have on you, and a little of the lining. The hammer falls.
                    then: [{ spend: 2 }, { harm: 1 }, { reveal: A name redeemed }]
                - label: Snatch it and run
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 7 }
                  success:
                    text: "{actor} goes through the back of the tent with it ringing in one fist."
                    then: [{ reveal: A name redeemed }]
                  failure:
                    text: >-
                      The porters are made of small print. Afterwards you hear the thing going away over the marsh,
                      calling itself in for tea.
      - key: the new ghost
        avoids: [idea]
        slots: { crossPlace: the pelican crossing }
        adds:
          places:
            - name: $CrossPlace
              look: Flowers in cellophane, tied to the pole this afternoon.
          clues:
            - name: How it feels from the other side
              secret: true
              text: >-
                She was alive on Monday, and remembers a ghost trying it on her. It was like having left the gas on.
                That is the feeling to aim for.
          scenes:
            - name: Three days dead
              at: $CrossPlace
              text: >-
                A young woman in one shoe keeps pressing the button. Nobody has explained anything to her, and by
                morning the things that live in the drains will have noticed. You are already late, and it took you a
                year to learn what she needs tonight.
              choices:
                - label: Stop, and teach her
                  stakes: It costs 2 Will. She will remember.
                  success:
                    text: >-
                      You do walls, mirrors, and not looking in on your own family too often. Her name is Bernadette.
                      She asks good questions, and answers one.
                    then:
                      - { spend: 2 }
                      - { reveal: How it feels from the other side }
                      - { remember: taught Bernadette }
                - label: Tell her the main thing, quickly
                  stakes: A roll, to think what that is.
                  test: { difficulty: 7, harmless: true }
                  success:
                    text: “Want something,” says {actor}. She thinks, and her outline comes up like a gas ring.
                    then: [{ reveal: How it feels from the other side }, { remember: taught Bernadette }]
                  failure:
                    text: You say that it gets easier. She can tell that it doesn't, and turns back to the button.
                    then: [{ remember: left Bernadette }]
                - label: Cross further down
                  stakes: It costs you nothing tonight.
                  success:
                    text: >-
                      Somebody else is bound to come along. You can hear the signal beeping for a surprisingly long way.
                    then: [{ remember: left Bernadette }]
      - key: Bernadette thrives
        avoids: [idea]
        when: [{ remembered: taught Bernadette }]
        slots: { crossPlace: the phone shop }
        adds:
          places:
            - name: $CrossPlace
              look: Rows of little windows, all waiting to be told something.
          clues:
            - name: The modern way
              secret: true
              text: >-
                The living no longer look at mirrors or listen to the wind. But make a pocket buzz, with nothing there,
                and you have their whole attention.
          scenes:
            - name: The pupil
              at: $CrossPlace
              then: [{ forget: taught Bernadette }]
              text: >-
                Bernadette from the crossing has found her other shoe, and a following. She has not forgotten that one
                of the old dead stopped for her, and she has been dying, she says, sorry, to show somebody what she has
                worked out.
              choices:
                - label: Try it yourself
                  stakes: An easy roll.
                  test: { difficulty: 4, harmless: true }
                  success:
                    text: Across the road, eleven people pat themselves. She says that you are a natural, for your age.
                    then: [{ reveal: The modern way }]
                  failure:
                    text: You turn on the torch, and cannot turn it off. She is very patient, which is worse.
                - label: Ask her just to sit with you
                  stakes: You regain 2 Integrity and 2 Will.
                  success:
                    text: >-
                      She tells you everything that has happened in a serial since you died. It is the best evening that
                      you have had.
                    then: [{ mend: 2 }, { refill: 2 }]
      - key: Bernadette sours
        avoids: [idea]
        when: [{ remembered: left Bernadette }]
        slots: { crossPlace: the storm drain }
        adds:
          places:
            - name: $CrossPlace
              look: Brown cellophane, caught on a grating.
          clues:
            - name: An apology accepted
              secret: true
              text: >-
                It turns out that a thing can be said far too late and still arrive. You had been needing some evidence
                of that.
          scenes:
            - name: What became of her
              at: $CrossPlace
              then: [{ forget: left Bernadette }]
              text: >-
                Something down there is going beep, beep, beep. It has one shoe. The woman from the crossing was left to
                work things out alone, and what she worked out is that nobody stops. She is lying across the only way
                through.
              choices:
                - label: Stop, this time
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 7 }
                  success:
                    text: >-
                      It takes most of the night before there is a face to say it to. “Well,” she says. “You're here
                      now.”
                    then: [{ reveal: An apology accepted }]
                  failure:
                    text: She has had a long while to think of what to do to the first one who tried.
                - label: Climb over her
                  stakes: No roll. Something will hatch in your Ego.
                  success:
                    text: She does not even grab. You take the sound with you.
                    then: [{ breed: The Green Man }]
      - key: the exorcist
        avoids: [idea]
        slots: { crossPlace: the curate's flat }
        adds:
          places:
            - name: $CrossPlace
              look: A drying rack, a guitar, and doubt up to the picture rail.
          clues:
            - name: A blessing
              secret: true
              text: >-
                It is meant for sending the dead away, but he has got a word wrong, and it comes out as leave to go
                wherever you are needed.
          scenes:
            - name: Practising
              at: $CrossPlace
              text: >-
                The short cut goes through a room where a curate is rehearsing his first exorcism on a chair. He does
                not believe a word, and it is breaking his heart. Even so it is pulling at you, like a bath running out.
              choices:
                - label: Let him see it work
                  stakes: It costs 1 Integrity, and he will have his faith.
                  success:
                    text: >-
                      {actor} knocks over the chair, gives a tactful moan, and is dragged backwards through the
                      wardrobe. Behind you a voice says, “Oh, my God,” and means it, and goes on to the next page.
                    then: [{ harm: 1 }, { reveal: A blessing }]
                - label: Stand your ground, and hear him out
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 7 }
                  success:
                    text: You hold on to the mantelpiece through two collects. Near the end his Latin slips.
                    then: [{ reveal: A blessing }]
                  failure:
                    text: You come to in the yard, among the bins, feeling forgiven and sick.
                - label: Go round by the road
                  stakes: It costs 1 Will.
                  success:
                    text: >-
                      It is two miles. When you pass under his window he has stopped, and is looking at jobs in teaching.
                    then: [{ spend: 1 }]
      - key: the rival
        avoids: [idea]
        slots: { crossPlace: the thin place behind the dairy }
        adds:
          places:
            - name: $CrossPlace
              look: A yard of wall where the World shows through like a knee.
          clues:
            - name: A breath of the World
              secret: true
              text: >-
                Diesel, wet privet, somebody's toast. With that inside you, you will not sound so much like the wind.
          scenes:
            - name: Room for one
              at: $CrossPlace
              text: >-
                It opens once a year, for one breath, and somebody is there before you. He is a signalman, worn nearly
                to a whistle, and all that he wants is to tell a driver who died long since that the light was green. He
                sees how much more there is of you, and starts to move aside.
              choices:
                - label: Let him move aside
                  stakes: No roll. He will not last another year.
                  success:
                    text: He says that it's quite all right. He holds your coat.
                    then: [{ reveal: A breath of the World }, { harm: 1 }]
                - label: Be the driver, and hear him
                  stakes: A roll, to be somebody else convincingly.
                  test: { difficulty: 7, harmless: true }
                  success:
                    text: >-
                      “I know it was, Arthur,” says {actor}. “I saw it.” He goes out like a lamp at daybreak, and leaves
                      the place free.
                    then: [{ reveal: A breath of the World }]
                  failure:
                    text: He thanks you, but the driver was a Scot. While you are both being embarrassed, it closes.
      - key: the forgery
        avoids: [idea]
        slots: { crossPlace: the copy shop }
        adds:
          places:
            - name: $CrossPlace
              look: Everything here is slightly paler than something else.
          clues:
            - name: The flaw in the real one
              secret: true
              text: >-
                The true story has a part in which you come out badly. That is the part that will make it believed.
          scenes:
            - name: A better version
              at: $CrossPlace
              text: >-
                Here is $short, on the counter, after all that. Only it is cleaner than you expected, and it shows that
                {star} was right about everything and much missed. The assistant says that most customers prefer these,
                and asks if you would like to sit down with it, for ever.
              choices:
                - label: Find what has been left out
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 6 }
                  success:
                    text: There is a Thursday missing. You know very well which.
                    then: [{ reveal: The flaw in the real one }]
                  failure:
                    text: You read it four times, crying with pleasure, and have to be scraped off the chair at closing.
                - label: Read it once, and go
                  stakes: You regain 2 Integrity, and your last reach is harder.
                  success:
                    text: >-
                      It does you a world of good. But some of its phrases have stuck, and you are no longer sure which
                      were yours.
                    then: [{ mend: 2 }, { ease: -1 }]
      - key: the dance
        avoids: [idea]
        slots: { crossPlace: the Locarno ballroom }
        adds:
          places:
            - name: $CrossPlace
              look: It is a tyre depot, with a glitter ball.
          clues:
            - name: How to lead
              secret: true
              text: You do not push. You decide where you are both going, and leave a space there.
          scenes:
            - name: Ladies' excuse-me
              at: $CrossPlace
              text: >-
                The band has been playing the last waltz since the night that it closed, and the way out is on the far
                side of the floor. A tall partner in a dark robe has been sitting out every dance, because nobody likes
                to ask. It is looking at its feet.
              choices:
                - label: Ask Death to dance
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 7 }
                  success:
                    text: >-
                      It is wonderfully light. It takes you twice round, and to the very door, and for once in its life
                      lets go.
                    then: [{ reveal: How to lead }]
                  failure:
                    text: You tread on something that snaps. It is perfectly nice about it, and makes a note.
                - label: Watch from the wall until you have the steps
                  stakes: It costs 2 Will to keep from joining in.
                  success:
                    text: >-
                      There is one couple, both plain, who never collide with anybody. You study them for three hundred
                      choruses.
                    then: [{ spend: 2 }, { reveal: How to lead }]
                - label: Go round by the cloakroom
                  stakes: No cost, and nothing gained.
                  success:
                    text: At the door you look back. It has moved one chair nearer to the band.
