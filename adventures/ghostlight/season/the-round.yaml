game: ghostlight
kind: adventure
name: The Round
lastReach: false
pitch: >-
  The Lamplighter has come to you for help, turning his cap round in his hands. Three lights are left, and he says that
  he knows who is taking them: that creature from under the Alhambra stage. He asks you to walk his round with him
  tonight, and be there to put an end to it.
notes: >-
  A lying client. He wants the ghosts away from the last lights, and a culprit so that they stop looking. He is letting
  Deluge in because Col Pargeter is in it, the one child that he never saw home. Two proofs make him own up.
places:
  - name: Gasworks Lane
    look: A street that is no longer there, lit by lamps that were sold for scrap.
  - name: Albion Road
    look: Semi-detached, with the dead camped on the verges.
    text: >-
      These are the ones whose windows have gone. They have been out in the dark for weeks, and are wearing through. One
      of them must have seen something; but when the Lamplighter comes by they all smile, and forget what they were
      going to say.
    rest: false
    obstacles: [{ name: Get one of them on her own, difficulty: 5, harmless: true }]
  - name: The chip shop window
    look: A neon cod, left on every night for a man who went out for change.
    rest: false
  - name: The Lamplighter's hut
    secret: true
    look: It is made of every porch that anybody was ever glad to reach.
    text: He has never locked it. It is only that going in feels like reading your father's diary.
    rest: false
    obstacles: [{ name: Go in anyway, difficulty: 5, harmless: true }]
  - name: The bandstand
    look: An island now, with the black water lying all round it like a held breath.
    rest: false
  - name: The end of the round
    look: The last lamp post, at the top of the harbour steps.
    rest: false
people:
  - name: The Lamplighter
    about: your client
    at: Gasworks Lane
    says: >-
      It eats them, you see. Envy. I have seen it with the glass on its chin. Keep close to me, and do not trouble to
      look behind.
clues:
  - name: Nobody was frightened
    at: Albion Road
    text: >-
      She was a lollipop lady, and is down to the coat. “That's the funny thing,” she says. “You'd think I would have
      screamed, with a monster. But I remember thinking, oh good, it's all right now. And then it was dark.”
  - name: The ladder fits
    secret: true
    text: >-
      Where he rests it, it leaves two small square dents, a foot apart. There is a pair under every dark window in the
      street.
  - name: The lights are kept
    at: The Lamplighter's hut
    text: >-
      The missing flames stand on a shelf in jam jars, each labelled and fed. Nothing has been eaten. Under them is his
      book, with a tick for everybody he ever saw home, and one line left open for seventy years: Colin Pargeter, six.
  - name: The Understudy's alibi
    secret: true
    text: >-
      It has been in the wings every night since you met it, in case it was wanted. It can give the whole of each
      evening, with the coughs.
  - name: Why he did it
    secret: true
    text: >-
      “It will not come in while there is a light showing. And he is in it. I have seen him, out past the bar, standing
      where he was told. I am being seen safely home, that is all I am made of, and there is a child out.”
foes:
  - name: The Understudy
    shape: mask
    secret: true
    look: It has grown, and somebody has hung a string of dead bulbs round its neck.
    emotions: { Envy: 5, Fear: 3 }
    outranks: 1
scenes:
  - name: Keeping close
    at: Gasworks Lane
    text:
      - >-
        He walks ahead, naming who lives at each door and what time they got in. It is the safest that you have felt
        since you died. At every corner he puts down his ladder to rest, and at every corner he is careful to stand in
        front of it.
      - text: >-
          He walks ahead, naming who lives at each door and what time they got in. Dot was to have come, but he begged
          you not to bring her, and could not say why. At every corner he puts down his ladder to rest, and is careful
          to stand in front of it.
        when: [{ remembered: Dot stayed }]
      - text: >-
          He walks ahead, naming who lives at each door. You have not forgotten what he let slip on the night that Dot
          died, about needing another fortnight, and it is a fortnight on Friday. At every corner he puts down his
          ladder, and is careful to stand in front of it.
        when: [{ remembered: the Lamplighter needed a fortnight }]
    choices:
      - label: Look behind
        stakes: A roll against the comfort of him.
        test: { difficulty: 5, harmless: true }
        success:
          text: It is like getting out of a warm bath. {actor} drops back a pace, and looks at the ground.
          then: [{ reveal: The ladder fits }]
        failure:
          text: >-
            You mean to. But he says, “Nearly there,” and you are five years old and being carried in from the car.
      - label: Offer to carry the ladder
        stakes: No roll. It weighs what he feels, and costs 1 Integrity.
        success:
          text: >-
            He is too well-mannered to refuse. It nearly puts {actor} through the pavement, and has to be set down.
          then: [{ harm: 1 }, { reveal: The ladder fits }]
      - label: Let yourself be looked after
        stakes: You regain 2 Integrity, and notice nothing.
        success:
          text: >-
            He asks what keeps you, and listens as nobody has. “That will not matter soon,” he says tenderly. “None of
            it will hurt.”
          then: [{ mend: 2 }]
  - name: The stake-out
    at: The chip shop window
    text: >-
      He posts you across the road, facing the wall, because the creature is shy. He himself will just step round the
      back. “Count two hundred,” he says. The cod buzzes pink on the wet bricks, and inside it a man is still patting
      his pockets.
    choices:
      - label: Follow the dents back to where they start
        when: [{ found: The ladder fits }]
        stakes: You will find where he lives, and leave this light to its fate.
        success:
          text: >-
            They go two by two up an alley that you had always taken for a shadow. Behind you the bricks stop being pink.
          then: [{ reveal: The Lamplighter's hut }]
      - label: Turn round at fifty
        stakes: A hard roll. You might save the light, and see who comes for it.
        test: { difficulty: 8, harmless: true }
        success:
          text: >-
            Something is leaning against the shop front, and somebody comes down it very quickly. “It got away,” says
            the Lamplighter, out of breath. The cod swims on.
          then: [{ remember: saved the chip shop light }, { reveal: The ladder fits }]
        failure:
          text: >-
            There is nothing to see but a dead sign, ticking as it cools. “Too quick for us,” he says, and blows on his
            fingers.
      - label: Count to two hundred
        stakes: You regain 1 Will. He will think well of you.
        success:
          text: >-
            At a hundred and sixty the wall goes black. There is a small sound, like a lid being screwed on to a jar. He
            comes back with his eyes red, and says that it went towards the park.
          then: [{ refill: 1 }]
  - name: On the step
    at: The Lamplighter's hut
    when: [{ lost: The Lamplighter's hut }]
    text: >-
      You cannot do it. You stand on his mat with a glow coming under the door, far more than one old man could need,
      until you hear him calling you from the park.
  - name: The culprit
    at: The bandstand
    text:
      - >-
        The Understudy is on the bandstand, hung with dead bulbs. It remembers you from the stairs, and backs against
        the rail. “There,” says the Lamplighter, not looking at it. “Be quick. It need not feel much.”
      - text: >-
          The Understudy is on the bandstand, hung with dead bulbs, and it waves. It was told to stand here in this
          costume, and thinks that it has got a part. “There,” says the Lamplighter, not looking at it. “Be quick.”
        when: [{ remembered: gave the Understudy its cue }]
    choices:
      - label: Ask it how it would carry a ladder
        when: [{ found: The ladder fits }]
        stakes: No fight. Your client will know that you know.
        success:
          text: >-
            It has no shoulders. It offers to learn. Then, since nobody has ever asked it a second question, it tells
            you all about itself.
          then: [{ remember: spared the Understudy }, { reveal: The Understudy's alibi }]
      - label: Get it to go through its lines
        stakes: A roll. If it fails, it panics and attacks.
        test: { difficulty: 7, harmless: true }
        success:
          text: >-
            “I ate the lights and I am glad,” it recites. “Pause. Look wicked.” It is not a gifted liar, and {actor}
            soon has the rest.
          then: [{ remember: spared the Understudy }, { reveal: The Understudy's alibi }]
        failure:
          text: It dries. It looks from face to face, and does what any actor would like to do to an audience.
          then: [{ fight: The Understudy }]
      - label: Do what you came for
        stakes: A fight with a strong chimera.
        success:
          text: “Is this the bit where I die?” it says. “I know this bit.”
          then: [{ fight: The Understudy }]
  - name: Goodnight
    at: The end of the round
    text:
      - >-
        “Well, that is that,” he says. “You can stop watching now. Go and have a lie down, somewhere high.” He holds out
        his hand. Below him the water has covered all the steps but two.
      - text: >-
          He has not spoken since the park. At the last post he stands his ladder up, squares it, and waits with his
          back to you. Below him the water has covered all the steps but two.
        when: [{ remembered: spared the Understudy }]
    choices:
      - label: Say the name in his book
        when: [{ found: The lights are kept }, { found: The Understudy's alibi }]
        stakes: No roll. He has nobody left to blame.
        success:
          text: >-
            He sits down on the kerb. You had not known that he could. {actor} sits beside him, and says that there may
            be a way to fetch one boy without drowning a town, and that he might have asked.
          then:
            - { reveal: Why he did it }
            - { remember: the Lamplighter confessed }
            - { remember: the Lamplighter is with you }
            - { remember: heard about Col }
      - label: Ask why nobody was frightened
        when: [{ found: Nobody was frightened }, { not: [{ found: The lights are kept }] }]
        stakes: A roll. It is only one proof, and he may brazen it out.
        test: { difficulty: 6, harmless: true }
        success:
          text: >-
            “I could not bear them to be,” he says, and hears himself. After that there is no point in stopping. But he
            does not promise to put anything back.
          then:
            - { reveal: Why he did it }
            - { remember: the Lamplighter confessed }
            - { remember: heard about Col }
        failure:
          text: He says that shock takes people in different ways. He says it so sadly that you apologise.
      - label: Ask him gently who it is for
        when: [{ remembered: heard about Col }]
        stakes: A hard roll. You have only a guess, and Dot's story.
        test: { difficulty: 8, harmless: true }
        success:
          text: It is the gentleness that does it. He tells you, but he does not say that he will stop.
          then: [{ reveal: Why he did it }, { remember: the Lamplighter confessed }]
        failure:
          text: >-
            “For everybody,” he says, and the shutter comes down on his lantern. When you can see again he has gone.
          then: [{ remember: accused the Lamplighter }]
      - label: Call him a thief before the whole street
        stakes: No roll. The dead will be warned, and he will be your enemy.
        success:
          text: >-
            Windows go up all over the Id. He stands and takes it, from people whom he has walked home since they were
            in prams. Then he picks up his ladder. “It is the spring tide on Friday,” he says. “I shall not need to be
            liked.”
          then: [{ remember: accused the Lamplighter }]
      - label: Shake his hand
        stakes: You part friends, and he goes on with his night.
        success:
          text: >-
            It is warm, and there is a fresh burn on the thumb and finger, such as you might get from a bulb.
  - name: No complaints
    at: Albion Road
    when: [{ lost: Albion Road }]
    text: >-
      He goes along the verge tucking people in. They tell you that he has been marvellous, that he was there within
      seconds, every time. He says that it is the least he can do, and for once he sounds as if he were telling the
      whole truth.
endings:
  - name: A shelf of jam jars
    rank: 3
    when: [{ remembered: the Lamplighter is with you }, { remembered: the Lamplighter confessed }]
    text: >-
      It is too late to put them back. The sea has the scent now, and will come on Friday whatever anybody does. But you
      carry the jars up to the Alhambra between you, four at a time, and he stops in the wings before the Understudy and
      begs its pardon. It asks if he could do that again, from the entrance.
  - name: A reason
    rank: 2
    when: [{ remembered: the Lamplighter confessed }]
    text: >-
      So now you know, and it is no help, because in his place you might have done the same. You have one thing that you
      stayed for, too. He touches his cap and goes off along the wall. He is leaving the Alhambra until last, because it
      was hers.
  - name: Hue and cry
    rank: 1
    when: [{ remembered: accused the Lamplighter }]
    text: >-
      The dead hunt him for three nights, through streets that he invented. Meanwhile the living find that they do not
      like to walk home alone any more, and cannot say what has changed. The lights go out regardless. Everybody who can
      still move has moved into the Alhambra.
  - name: Case closed
    text: >-
      You sleep well, for the dead, and somewhere high. When you come down, the town is black from the gasworks to the
      pier. There are two square dents outside the stage door, and a note in copperplate. It says, Friday, and, I am so
      sorry.
