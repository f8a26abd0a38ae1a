game: new-busters
kind: adventure
name: Beware of the Dog
pitch:
  - text: >-
      Mr. Crane rings, as one old friend to another. His dear aunt is a prisoner in her own house, where a spectral hound has already savaged two nurses.
      You were so sensible about the Rialto that he has doubled the usual fee.
    when: [{ remembered: you sold out the Rialto }]
  - >-
    Mr. Crane rings, and hopes that there are no hard feelings. This is a family matter. His dear aunt is a prisoner in her own house,
    where a spectral hound has already savaged two nurses. He has doubled the usual fee, and he sounds as if he has been crying.
notes: >-
  A lying client. Odile Marrable is the architect's daughter, and no relation of Crane's. Her dog has lain on the seventh step since 1934, because she told him to stay.
  He is nearly worn through, and will be trodden out tonight whatever is done. The question is whether he is let off first, and whether she parts with her father's notebook.
client: Mr. Crane
fee: 10000

places:
  - name: Carriage Drive
    text: The house is tall, thin and clever, like the man who built it. A Newel Estates van is parked across the gate.
    doors: [Scullery]
  - name: Scullery
    text: One cup, one plate and one egg cup. On the floor is an enamel bowl of fresh water, marked BISHOP.
    doors: [Sickroom]
  - name: Sickroom
    text: It was the dining room until her hips went. The bed has been placed so that she can see into the hall.
    doors: [Drawing Office]
  - name: Drawing Office
    text: There is a camp bed beside the drawing board, with straps on it. They did not help.
    doors: [Stair Hall]
  - name: Stair Hall
    text: The loveliest staircase in the city, curling up like apple peel. The black step is near the bottom, and has hairs on it.
    things: [the grandfather clock]

people:
  - name: Mr. Crane
    about: of Newel Estates
    at: Carriage Drive
    story: lying
    says: Poor Aunt Olive wanders in her mind. She may tell you that she has never seen me before. It is best just to smile.
    thoughts: He has an onion in his handkerchief.
  - name: Miss Marrable
    about: the architect's daughter
    at: Sickroom
    says: I am ninety-nine, and I have a poker under this blanket. State your business.
    thoughts: She was six when she said it, and only meant until after tea.

clues:
  - name: The nurses
    from: Mr. Crane
    tn: 4
    text: He cannot recall the nurses' names. The only bite in evidence is in the seat of his own trousers, and he got it while carrying a crowbar.
  - name: The birthday card
    at: Scullery
    tn: 2
    text: It is from the milkman, to Odile, not Olive. "To the last of the Marrables," it says. She never had a brother or a sister, and so she is nobody's aunt.
  - name: Stay
    from: Miss Marrable
    tn: 2
    tells: motive
    text: >-
      "Something frightened me on the stairs, so I put Bishop there and told him to stay. He was always so good. He stayed when he was old, and he stayed when he was dead.
      I have never dared to say the other word."
  - name: The night drawings
    at: Drawing Office
    tn: 3
    text: Nine steps are drawn in a sleeper's slack hand, and someone else has signed them VHORLATH. The eighth is in a fire station. You know the address, since it is on your car.

foes:
  - name: Bishop
    like: Duchess
    at: Stair Hall
    alias: The Hound
    power: 6
    byHand: true
    traits: [Full Torso, Focused]
    attributes: { body: 6, brains: 3, brawn: 4, cool: 6, moves: 6, will: 5 }
    enhanced: { body: 0, brawn: 0, moves: 0 }
    powers: [Scare, Mist, Telekinesis, Binding, Influence, Control Animals]
    figure: dog
    looks: A stout, elderly spaniel, worn so thin that you can see the stair rods through him.
    mood: exhausted devotion
    motive: to be told that he is a good dog, and may come
    text: The hound of Mr. Crane's nightmares is a spaniel. He is shaking with effort, and there is a dent in his back the shape of a heel. He thumps his tail once.
    signs:
      - A growl comes along the floorboards, very low and very tired. It is not aimed at you.
      - A bald tennis ball rolls up to your boot, and waits there without much hope.
      - There is a smell of wet dog, although it has not rained, and there is no dog.
    lines:
      - He looks past you toward the sickroom, with his ears up, and then puts his chin down again.
      - His claws slide an inch on the marble, and dig in.

scenes:
  - name: Something on account
    at: Carriage Drive
    text: Mr. Crane has an envelope with $2,000 in it, and a paper for you to sign. It merely says that you will remove the animal, whatever anyone in the house may tell you.
    choices:
      - label: Sign, and take the envelope
        stakes: Cash now. Breaking your word will cost twice as much.
        success:
          text: The ink is cold, and goes on glistening for longer than ink should.
          then: [{ pay: -2000 }, { remember: you signed for Crane }]
      - label: Read the small print
        stakes: It is very small, and it moves.
        test: { skill: Research, tn: 4 }
        success:
          text: Clause nine refers to "the Descending Party, his heirs and worshippers". You hand it back, and say that you have left your pen in the car.
        failure:
          text: You reach the bottom with a nosebleed, and no memory of the middle. He puts it away unsigned, and says that it was only a formality.
          then: [{ stun: 1 }]

  - name: The poker
    at: Sickroom
    text: She has heard the engine, and she knows what it is for. "You have come to kill my dog," she says. "I should like to hear you say who asked you to."
    choices:
      - label: Call her Odile, and say that you were lied to
        when: [{ found: The birthday card }]
        success:
          text: The poker comes out from under the blanket, and is laid on the table. "Nobody has called me that since the milkman," she says. "Sit down. Not there, that is his."
          then: [{ remember: Odile trusts you }, { reveal: Stay }]
      - label: Say that her nephew is worried about her
        stakes: She does have a poker.
        success:
          text: For ninety-nine she has a remarkable backhand.
          then: [{ hurt: 1 }]
      - label: Promise only to look at him
        stakes: She has been promised things by experts.
        test: { skill: Etiquette, tn: 6 }
        success:
          text: She studies your boots, and notes that you have wiped them. It seems to decide her.
          then: [{ remember: Odile trusts you }]
        failure:
          text: She turns her face to the wall, and says that the vet said the same.

  - name: The camp bed
    at: Drawing Office
    text: >-
      The pillow still has a hollow in it, and the hollow is warm. This is where Marrable dreamed the nine steps, one a night, and woke each morning with ink on his hand and a client's cheque in his slipper.
      It occurs to you that you have been up for a very long time.
    choices:
      - label: Lie down, and see what he saw
        stakes: You may learn something about the client. You may be noticed.
        test: { skill: Will, tn: 5 }
        success:
          text: You are on a landing among the stars, behind someone very tall who is practising a wave. In his sleeve is the speech that he will make at the bottom. You read it over his arm. It says "Well," and the rest is blank.
          then: [{ remember: Vhorlath has no plans }]
        failure:
          text: You are on a landing among the stars, and someone very tall hands you his coat. You wake on the floor, with your arms still held out.
          then: [{ scare: 2 }]
      - label: Make coffee on the spirit stove instead
        success:
          text: The tin is from 1935, and so is the taste. You drink it standing up, with your back to the bed, which sighs.
          then: [{ calm: 1 }]

  - name: The other word
    at: Stair Hall
    text: The whole house is creaking like a ship. Whatever stands above the seventh step has stopped waiting, and has begun to put its weight down. By morning there will be nothing left under it to save.
    then: [{ learn: identity }, { reveal: Bishop }]
    choices:
      - label: Wheel her bed in, so that she can call him
        when: [{ found: Stay }, { remembered: Odile trusts you }]
        stakes: It gives up the step, and Mr. Crane will take back what he can.
        success:
          text: >-
            It takes her two tries. "Bishop," she says. "Good dog. Come." He gets up one end at a time, and crosses the hall, and by the time he reaches the bed he is a puppy.
            Behind him the marble goes off like a gun. Neither of them looks round.
          then: [{ remember: Odile called him }, { fee: -4000 }, { rest: Bishop }]
      - label: Coax him off yourself
        stakes: You are not the one that he is waiting for.
        test: { skill: Cool, tn: 5 }
        success:
          text: You get down on the tiles, and pat your knees. He is ashamed of how much he wants to. A little more would bring him.
          then: [{ learn: motive }, { soothe: Bishop }, { soothe: Bishop }]
        failure:
          text: He was told to stay, and you are trying to make him a bad dog. His lip lifts.
          then: [{ fight: Bishop }]
      - label: Do what you were paid for
        stakes: A fight, and she will hear all of it.
        success:
          text: He does not even stand up. He cannot fight you properly without leaving the step.
          then: [{ weaken: Bishop }, { fight: Bishop }]

  - name: Clause four
    when: [{ remembered: you signed for Crane }, { remembered: Odile called him }]
    text: Mr. Crane observes from the doorway that the animal was not removed, but left of its own accord. Across town, your bank feels a sudden chill.
    then: [{ pay: 4000 }]

endings:
  - name: Good dog
    outcome: rested
    when: [{ remembered: Odile called him }]
    rank: 3
    text: >-
      When the weight has gone from the quilt, she feels under her pillow and gives you a stub of pencil, with a rubber on the end. "Father's. He is still at the Exchange, you know, asleep at his desk.
      He never could be woken by shouting. Mother used to say that the client had asked for a few small changes."
    then: [{ remember: you have Marrable's pencil }]
  - name: Off the lead
    outcome: rested
    rank: 2
    text: >-
      He trots through the front door without opening it, and you hear him go barking down the drive, scattering Mr. Crane. The seventh step falls in.
      Miss Marrable thanks you correctly. She would have liked to say goodbye.
  - name: Put down
    when: [{ gone: Bishop }, { not: [{ rested: Bishop }, { fled: Bishop }] }]
    rank: 1
    text: >-
      Mr. Crane kneels by the broken step, and kisses it, and then remembers you and writes a cheque. You have to leave by way of the sickroom.
      She does not say anything. She asks if you would empty the bowl on your way out.
    then: [{ remember: you put Bishop down }]
  - name: He stayed
    text: >-
      He holds until ten past four, which is longer than anybody could have asked. Afterward there is a crack in the marble, and a brass tag.
      Miss Marrable has it on her bedside table, and is not at home to callers.
