# Somebody from the season, who opens a story with a choice.

decks:
  - name: friend
    pieces:
      - key: Juno
        avoids: [idea]
        when: [{ met: Juno Adeyemi }]
        adds:
          enough: 6
          places:
            - name: The Alhambra box office
              look: A card in the window says, Deceased, Fridays, four to six.
          people:
            - name: Juno Adeyemi
              about: who keeps office hours now
              at: The Alhambra box office
          clues:
            - name: Juno's reference
              secret: true
              text: >-
                She posts a card through the right door. It says, You may feel a draught this week. Please take it
                seriously.
          scenes:
            - name: Office hours
              at: The Alhambra box office
              text: >-
                Word has got round, and the queue goes twice through the wall. Juno is on her third notebook, with a
                cold, and has an essay due. “I can't do the legwork any more,” she tells the air. “I can do you a
                reference. Next.”
              choices:
                - label: Speak up, over the crowd
                  stakes: A whisper, in a noisy room.
                  test: { effect: faint }
                  success:
                    text: “One at a time. You, with the {feeling}.” She gets it all down, and blows her nose.
                    then: [{ reveal: Juno's reference }]
                  failure:
                    text: A drowned purser talks across you, and she ends up promising to trace his trunk.
                - label: Clear the queue, so that she can do her essay
                  stakes: It costs 2 Will.
                  success:
                    text: >-
                      {actor} hears forty grievances and tells thirty-eight of them to come back in June. Juno looks up
                      into the first quiet that she has had since Christmas, and asks who did that.
                    then: [{ spend: 2 }, { reveal: Juno's reference }]
      - key: Fenn
        avoids: [idea]
        when: [{ met: Lucian Fenn }]
        adds:
          enough: 6
          places:
            - name: The lay-by
              look: A gilded coach, up on bricks.
          people: [{ name: Lucian Fenn, about: "a medium, more or less", at: The lay-by }]
          clues:
            - name: A trick of the trade
              secret: true
              text: >-
                Never open with the message. Open with something small and wrong, and let them correct you. After that
                they are helping.
          scenes:
            - name: A lesson from a fraud
              at: The lay-by
              text:
                - >-
                  Fenn is writing his memoirs, and has reached the age of four. He never heard a ghost to speak of, but
                  nobody alive knows more about getting a stranger to believe in one.
                - text: >-
                    Fenn sells conservatories now, and has not forgiven the dead. But he still runs through the old act
                    while he shaves, and nobody alive knows more about getting a stranger to believe.
                  when: [{ remembered: ruined Fenn }]
                - text: >-
                    Fenn puts out a second cup every night, in case. He cannot hear you, so he simply talks, leaving
                    gaps. Tonight he is on the subject of how to make a stranger believe.
                  when: [{ remembered: befriended Fenn }]
              choices:
                - label: Pick the craft out of the flannel
                  stakes: A roll. There is a great deal of flannel.
                  test: { difficulty: 6, harmless: true }
                  success:
                    text: It comes in an aside, between a duchess and a bad oyster.
                    then: [{ reveal: A trick of the trade }]
                  failure:
                    text: You come away able to produce a yard of muslin from one ear, if you had an ear.
                - label: Give him one real rap on the table
                  stakes: It costs 1 Will and 1 Integrity. He will tell you anything.
                  success:
                    text: >-
                      It skins the knuckles that you have not got. He listens like a wine taster, says that it wants
                      more wrist, and gets down to business.
                    then: [{ spend: 1 }, { harm: 1 }, { reveal: A trick of the trade }]
      - key: Alf
        avoids: [idea]
        when: [{ met: Alf Garland }]
        adds:
          enough: 6
          places:
            - name: The pilots' bench
              look: It faces the sea, and disagrees with how everything is being steered.
          people:
            - name: Alf Garland
              about: a retired pilot of the harbour
              at: The pilots' bench
          clues:
            - name: Slack water
              secret: true
              text: >-
                There are ten minutes in every night when nothing is running either way, and a very small craft can get
                across. He has them pencilled in his tide table.
          scenes:
            - name: Alf and the hardware shop
              at: The pilots' bench
              text:
                - >-
                  Alf has a dead bulb in his pocket, and has been sitting opposite the hardware shop since noon. It has
                  come to him that somebody must have been buying these, all those years, and he cannot get up.
                - text: >-
                    Alf has found the egg boxes. He has counted the bulbs twice and brought one out with him, and he
                    cannot get up. Both wives are standing behind the bench, telling each other to do something.
                  when: [{ remembered: both Garlands stayed }]
              choices:
                - label: Take some of the weight
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 6 }
                  success:
                    text: >-
                      Between you it can be lifted. “The daft woman,” he says, and crosses the road, leaving his little
                      book on the slats.
                    then: [{ reveal: Slack water }]
                  failure:
                    text: >-
                      It is thirty-one years of not noticing, and it goes through {actor} like an anchor. The shop shuts.
                - label: Just sit there with him
                  stakes: You regain 1 Will, and learn nothing.
                  success:
                    text: >-
                      A coaster comes in, too fast. He tuts, and you tut, and in time he is able to go home to his tea.
                    then: [{ refill: 1 }]
      - key: the Understudy
        avoids: [idea]
        when: [{ finished: The Round }]
        adds:
          enough: 6
          places:
            - name: The scene dock
              look: Half a palace, a beanstalk, and the sea on rollers.
          clues:
            - name: A dress rehearsal
              secret: true
              text: >-
                Seen from the front, you take far too long to get to the point, and drop your voice on the word that
                matters. That can be fixed.
          scenes:
            - name: It has learned your part
              at: The scene dock
              text:
                - >-
                  The Understudy has grown back, as it always does, and has been studying {star}. It has the walk
                  already. If anything should happen, it says, anything at all, it could go on tonight.
                - text: >-
                    The Understudy has been insufferable since it was believed. It has now learned {star}, purely as a
                    favour, and is hovering in the hope of being asked to show you.
                  when: [{ remembered: spared the Understudy }]
              choices:
                - label: Watch it do you
                  stakes: No roll. It costs 1 Integrity, as this would anybody.
                  success:
                    text: It is merciless, and means only to be accurate. It even does the little cough.
                    then: [{ harm: 1 }, { reveal: A dress rehearsal }]
                - label: Give it notes
                  stakes: A roll. It takes direction badly.
                  test: { difficulty: 7, harmless: true }
                  success:
                    text: >-
                      “But what do I want?” it keeps asking, until {actor} shouts the answer, and hears how it ought to
                      be said.
                    then: [{ reveal: A dress rehearsal }]
                  failure:
                    text: It feels that the character would have a limp and a secret sorrow, and goes off to work on them.
      - key: Mrs Okafor
        avoids: [idea]
        when: [{ met: Mrs Okafor }]
        adds:
          enough: 6
          places:
            - name: The landing in Albion Road
              look: An airing cupboard, and a strip of carpet worn by listening.
          people:
            - name: Mrs Okafor
              about: who is moving to her sister's
              at: The landing in Albion Road
          clues:
            - name: What a listener needs
              secret: true
              text: >-
                In all those nights she never expected words. She was listening for somebody trying to be quiet. Come in
                like that, and anyone would hear.
          scenes:
            - name: The house is sold
              at: The landing in Albion Road
              text:
                - >-
                  The van comes at eight. Mrs Okafor is sitting on the top stair among the boxes, wondering how anyone
                  who had wandered off would know where she had gone.
                - text: >-
                    The van comes at eight, and Daniel is still asleep in the landing light. Mrs Okafor is sitting under
                    it with a tea towel and a shoebox, afraid that it will not work in another house.
                  when: [{ remembered: kept Daniel's light }]
              choices:
                - label: Tell her to take the bulb with her
                  stakes: A whisper.
                  test: { effect: faint }
                  success:
                    text: >-
                      She wraps it like an egg, and holds it on her knee all the way to Leicester. “I heard you on the
                      stairs,” she says as she goes, “whoever you are.”
                    then: [{ reveal: What a listener needs }]
                  failure:
                    text: She leaves it for the new people, with a note asking them not to mind it being on.
                - label: Carve the new address into the Id
                  stakes: A roll. Failure costs Integrity.
                  test: { difficulty: 6 }
                  success:
                    text: >-
                      {actor} cuts it in the gatepost, with the postcode. Doing so takes you down through six years of
                      her evenings.
                    then: [{ reveal: What a listener needs }]
                  failure:
                    text: The house does not want her to go, and slams on your fingers.
      - key: the book
        avoids: [idea]
        when: [{ finished: Spring Tide }]
        adds:
          enough: 6
          places:
            - name: The end of the pier
              look: One lamp, and planks with the dark showing between them.
          people:
            - name: The Lamplighter
              about: the town's memory of being seen safely home
              at: The end of the pier
          clues:
            - name: A borrowed match
              secret: true
              text: >-
                It is one of his own. Strike it near the living, and for as long as it burns they will feel that whoever
                is there means them well.
          scenes:
            - name: A night off
              at: The end of the pier
              text:
                - >-
                  The Lamplighter is out here with a telescope, as he is at every big tide. Behind him a nurse is
                  setting off across the unlit park, and he has not noticed. He has never not noticed before.
                - text: >-
                    The Lamplighter has been asked to tea by a small boy, and has brought a cake as far as this. He has
                    not had an evening off since gas, and there is a nurse about to cross the unlit park.
                  when: [{ remembered: Col came home }]
              choices:
                - label: Walk her home for him
                  stakes: A roll. The park has things in it, and failure costs Integrity.
                  test: { difficulty: 6 }
                  success:
                    text: >-
                      You keep a pace behind, on the side of the bushes. She finds that she is humming. He says nothing
                      when you get back, but puts something in your hand.
                    then: [{ reveal: A borrowed match }]
                  failure:
                    text: She gets home perfectly well, at a run, from the feeling of being followed.
                - label: Remind him what he is
                  stakes: It costs 1 Will, and he will not thank you.
                  success:
                    text: >-
                      He starts, and is off down the planks with his ladder clanking. A box has fallen from his pocket,
                      with one left in it.
                    then: [{ spend: 1 }, { reveal: A borrowed match }]
      - key: the cod
        avoids: [idea]
        when: [{ finished: The Round }]
        adds:
          enough: 6
          places:
            - name: The back of the chip shop
              look: Potato sacks, and a stool that nobody is allowed to move.
          clues:
            - name: The right change
              secret: true
              text: >-
                A warm coin, which has been wanted in the World every night for thirty years. Whoever holds it is half
                expected already.
          scenes:
            - name: The man who went out for change
              at: The back of the chip shop
              text: >-
                He has got it at last, five pounds in silver, and he has got as far as the yard. But he has been such a
                long time that he feels he ought to have a better story than a bus, and he has been standing by the bins
                since Easter, working on one.
              choices:
                - label: Persuade him that the bus will do
                  stakes: A roll.
                  test: { difficulty: 6, harmless: true }
                  success:
                    text: >-
                      He goes in. At the fryer an old woman says, without turning round, “You took your time,” and the
                      fat spits, and that is all. He has tipped you on the way.
                    then: [{ reveal: The right change }]
                  failure:
                    text: He thinks that he might put in something about pirates, and asks you to come back at Whitsun.
                - label: Give him your own death to tell
                  stakes: It costs 1 Integrity. It is a better story than his.
                  success:
                    text: He tries it on, and says that it is a bit sad but he likes the ending. He insists on paying.
                    then: [{ harm: 1 }, { reveal: The right change }]
