game: ghostlight
kind: adventure
name: The Two Mrs Garlands
lastReach: false
pitch: >-
  Alf Garland has buried two wives, and keeps one porch lamp. With lights so scarce, both have moved into it, and it is
  flickering under the strain. They have agreed on one thing in their deaths: that somebody impartial should say whom it
  is for, and that the other will go.
notes: >-
  Two ghosts, and time to visit only one's Ego. Alf lit it for Edie. Maureen changed the bulb for thirty-one years, and
  he has no idea how. The question has no answer, and the best verdict says so.
places:
  - name: The porch at Capstan Row
    look: A ship's lantern over a doormat, with two shadows in it, back to back.
  - name: Edie's summer
    secret: true
    look: An Ego, the room inside a ghost. Hers is the lido, on the one hot day of her marriage.
    text: >-
      Everything here is twenty-four years old and has never had to be mended. At the bottom of the deep end lies the
      evening that she does not talk about.
    pathos: { Joy: 2, Longing: 3 }
    answers: any
    rest: false
    obstacles: [{ name: Dive for the last evening, difficulty: 5 }]
  - name: Maureen's cupboard
    secret: true
    look: An Ego, the room inside a ghost. Hers is under the stairs, and goes back for miles.
    text: >-
      Thirty-one years are shelved here, labelled and used by date. One shelf has been turned to the wall, and has an
      ironing board across it.
    pathos: { Devotion: 3, Envy: 2 }
    answers: any
    rest: false
    obstacles: [{ name: Get past the ironing board, difficulty: 5 }]
  - name: The stairs
    look: Thirteen treads, and an opinion on each.
    text: >-
      The house has taken sides. The wallpaper is Edie's and the paint over it is Maureen's, and they have been at each
      other so long that the hall is knee-deep in flakes. To get to the back you must cross without agreeing with
      either.
    rest: false
    obstacles:
      - { name: Keep a perfectly open mind, difficulty: 5 }
      - { name: Get the cat to lead the way, effect: faint }
  - name: Alf's kitchen
    look: Two of everything, and one of each in use.
    rest: false
  - name: The front room
    look: Kept for best, and so never lived in, until now.
    rest: false
  - name: The doormat
    look: It says Welcome, and is trying to stay out of this.
    rest: false
people:
  - name: Edie Garland
    about: the first wife, drowned at twenty-four
    at: The porch at Capstan Row
    says: He put it up the night I didn't come back. I don't see what there is to discuss.
  - name: Maureen Garland
    about: the second, who died at seventy
    at: The porch at Capstan Row
    says: She had him for fourteen months. I had his mother for nineteen years.
  - { name: Alf Garland, about: "a retired pilot of the harbour", at: Alf's kitchen }
clues:
  - name: He will not be asked by a ghost
    at: The stairs
    text: >-
      The barometer, which is neutral, has a word with you in passing. Both wives have been at Alf for years, with cold
      spots and significant tunes, and he has had the boiler looked at twice. He notices nothing that is dead. But he
      will tell a visitor anything.
  - name: Edie was leaving
    at: Edie's summer
    text: >-
      She had a suitcase with her on that boat. She had not quite decided. For fifty years she has watched the lamp of a
      man who thinks that she was hurrying home, and she has never felt that she earned it.
  - name: A hundred and twelve bulbs
    at: Maureen's cupboard
    text: >-
      A hundred and twelve dead bulbs are here, in egg boxes. Alf thinks that the lamp has never once blown, and takes
      it for a sign. Maureen went out on a chair in her nightdress, every time, so that he should not see it dark.
  - name: What Alf says at the switch
    secret: true
    text: At dusk he puts his thumb on it and says, “There you are, girls.”
  - name: The caller with the ladder
    secret: true
    text: >-
      Somebody has been to the porch three nights running, very civil, offering to take the lamp off their hands. Each
      wife thought that the other had sent for him. They only saw his boots, going up.
foes:
  - name: The Better Wife
    shape: lady
    at: The front room
    look: She is twenty-four and can make pastry. Each of them has been imagining her for years.
    emotions: { Envy: 5, Shame: 2 }
    outranks: 0
scenes:
  - name: Whose side first
    at: The porch at Capstan Row
    text:
      - >-
        The filament will not last until morning. Each of them holds open the door of herself, and there is time to go
        through only one.
      - text: >-
          “We had your name from that nice Okafor boy,” says Maureen. The filament will not last until morning. Each of
          them holds open the door of herself, and there is time to go through only one.
        when: [{ remembered: kept Daniel's light }]
    choices:
      - label: Go in with Edie
        stakes: You will not see Maureen's side.
        success:
          text: “Naturally,” says Maureen, and starts wiping something.
          then: [{ reveal: Edie's summer }]
      - label: Go in with Maureen
        stakes: You will not see Edie's side.
        success:
          text: “Take a cardigan,” says Edie. “It's all facts in there.”
          then: [{ reveal: Maureen's cupboard }]
      - label: Hold the filament together, and see both
        stakes: It costs 2 Will and 1 Integrity, with a hard night still to come.
        success:
          text: >-
            {actor} leaves a pinch of self across the gap, where it fries gently. Both women look a little ashamed, and
            each hopes that the other has noticed.
          then: [{ spend: 2 }, { harm: 1 }, { reveal: Edie's summer }, { reveal: Maureen's cupboard }]
  - name: Out of your depth
    at: Edie's summer
    when: [{ lost: Edie's summer }]
    text: >-
      The pool gets deeper as you swim. You come up with nothing but a luggage label, and Edie takes it from you, and
      says brightly that the water is lovely, isn't it.
  - name: Tidied away
    at: Maureen's cupboard
    when: [{ lost: Maureen's cupboard }]
    text: >-
      You are folded in three and put with the pillowcases. On the way out something crunches underfoot, like very thin
      glass, and Maureen says that it is eggs.
  - name: The only witness
    at: Alf's kitchen
    text: >-
      Nobody has thought of asking Alf. He is eighty-one, and eating pilchards from the tin so as not to make
      washing-up. Juno is here too, collecting for the Alhambra roof, and has been given the good chair.
    then: [{ resonance: familiar }]
    choices:
      - label: Have Juno ask him about the lamp
        when: [{ remembered: Juno heard you }, { found: He will not be asked by a ghost }]
        stakes: It costs 1 Will. She is getting used to you.
        success:
          text: >-
            She rubs her ear, and mutters, “All right, all right.” Alf says that it is only a lamp. Then he says that he
            will show her, since it's about that time.
          then: [{ spend: 1 }, { reveal: What Alf says at the switch }]
      - label: Read the wear on the light switch
        stakes: A roll. Fifty years of one thumb are in it.
        test: { difficulty: 4, harmless: true }
        success:
          text: The words have sunk into the plastic like a step into a stair.
          then: [{ reveal: What Alf says at the switch }]
        failure:
          text: >-
            He had it replaced in the autumn. All that it knows is the electrician, who was thinking about lunch.
      - label: Knock both photographs off the dresser
        stakes: It costs 1 Will. You will see which he picks up first, and so will they.
        success:
          text: >-
            He picks up the nearer one. It means nothing, he has a bad hip, but a wail goes up from the porch, and in
            the front room something puts on an apron. Juno has gone grey.
          then: [{ spend: 1 }, { strengthen: The Better Wife }, { remember: frightened Juno }]
  - name: The other woman
    at: The front room
    text: >-
      There is a third Mrs Garland. She is sitting in the window with her ankles crossed, and she has been feeding on
      the other two since the second funeral. “I never mind anything,” she says, and shows her teeth.
    choices:
      - label: Tell her about the suitcase
        when: [{ found: Edie was leaving }]
        stakes: No fight. Maureen will overhear Edie's secret.
        success:
          text: >-
            Half of her was the girl who never had a doubt. She looks down, finds that side missing, and topples. In the
            hall somebody says, “Oh, you poor kid,” and it is Maureen.
          then: [{ banish: The Better Wife }, { remember: unmade the Better Wife }]
      - label: Tell her about the chair and the nightdress
        when: [{ found: A hundred and twelve bulbs }]
        stakes: No fight. Edie will overhear Maureen's secret.
        success:
          text: >-
            Half of her was the woman who never felt second. She comes apart along the seam. “In February?” says Edie,
            from the hall. “For me?”
          then: [{ banish: The Better Wife }, { remember: unmade the Better Wife }]
      - label: Put her out of the house
        stakes: A fight with a chimera as strong as you are.
        success: { text: "She lays down her sewing. It is a shroud, and it is beautifully done." }
      - label: Leave her be, and slip past
        stakes: No fight, but she will be whispering to them both while you give your verdict.
        success:
          text: “Do mind the carpet,” she says, and rises, and follows you out through the wall.
          then: [{ banish: The Better Wife }]
  - name: Shown the door
    at: The front room
    when: [{ won: The front room }]
    text: >-
      Without her the room is just some furniture that two women dusted. They stand in the doorway, each surprised at
      how short the other is.
    then: [{ remember: unmade the Better Wife }]
  - name: Not a hair out of place
    at: The front room
    when: [{ lost: The front room }]
    text: She forgives you, which is the worst part, and drifts off to stand just behind both of them.
  - name: The verdict
    at: The doormat
    text: >-
      It is nearly five, and the lamp is buzzing like a fly in a jar. Edie has wrung out her hair. Maureen has her
      handbag on her arm, in case it is her. “Well?” they say.
    choices:
      - label: Tell them what he says at the switch
        when: [{ found: What Alf says at the switch }, { remembered: unmade the Better Wife }]
        stakes: No roll. They are ready to hear it.
        success:
          text: >-
            “Girls,” says Maureen. “I was seventy.” But she has put the handbag down. It turns out that there is plenty
            of room in a lamp, if nobody is keeping her elbows out. Now that they are speaking, they compare notes.
          then: [{ remember: both Garlands stayed }, { reveal: The caller with the ladder }]
      - label: Argue that it is for both
        stakes: A hard roll. If it fails they will both walk out.
        test: { difficulty: 9, harmless: true }
        success:
          text: >-
            {actor} speaks as one who also has a thing left undone, and would share a lamp with anybody for the chance
            of doing it. There is a silence. They draw up a rota.
          then: [{ remember: the Garlands keep a rota }]
        failure:
          text: >-
            It is what a man would say, they agree. It brings them together wonderfully, and they leave by opposite ends
            of the street.
      - label: Find for Edie
        stakes: The lamp is safe. Maureen goes.
        success:
          text: >-
            Maureen nods, as at a bill that she had already added up. She tells Edie where the stopcock is, and walks
            down to the water.
          then: [{ remember: one Garland stayed }]
      - label: Find for Maureen
        stakes: The lamp is safe. Edie goes.
        success:
          text: >-
            Edie laughs, and looks about twelve with relief. She picks up a suitcase that was not there before, and this
            time she has decided.
          then: [{ remember: one Garland stayed }]
  - name: Taking sides
    at: The stairs
    when: [{ lost: The stairs }]
    text: >-
      You catch yourself thinking that the roses must have been rather pretty. The paint hears. You are thrown the
      length of the passage, and arrive in the kitchen magnolia from head to foot.
  - name: And you
    at: The doormat
    when: [{ played: The verdict }]
    text:
      - >-
        Walking back, {star} tries the old purpose over, to see whether it would survive being looked into by somebody
        impartial: “{goal}.” It holds. But it has been a long time in one position.
      - text: >-
          Maureen calls you back, to ask what it is that keeps you. “{goal},” says {star}. “And have you told that
          girl?” she says. “Properly, in words? No. Fifty years we've just wasted, doing it by hints.”
        when: [{ remembered: both Garlands stayed }]
endings:
  - name: There you are, girls
    rank: 3
    when: [{ remembered: both Garlands stayed }]
    text: >-
      The lantern at Capstan Row burns so bright that a trawler reports it. Two women sit up in it, going through Alf's
      faults with deep contentment, and when the boots come up the path again they both say, “Not today, thank you.” He
      goes next door instead. That leaves fourteen, and there is seaweed in the Id as far up as the chemist's.
  - name: Alternate nights
    rank: 2
    when: [{ remembered: the Garlands keep a rota }]
    text: >-
      Edie has Monday, Wednesday and Friday. On Sundays they sit in it together and are polite. Whichever is off duty
      walks the sea wall, and it is she who tells you that there is something out past the bar, very wide, which comes a
      little nearer for each window that goes dark.
  - name: Room to stretch
    rank: 1
    when: [{ remembered: one Garland stayed }]
    text: >-
      The lamp steadies. The Mrs Garland who won has it all to herself, and keeps turning to say something cutting.
      Indoors, Alf stops with his thumb on the switch, and cannot think why he was going to use the plural.
  - name: The bulb goes
    text: >-
      With nobody in it, the lantern blows at ten past five. Alf stands under it in his pyjamas. He has never had to
      change it, and does not know where they are kept. By the weekend the Id has a foot of black water in Capstan Row,
      with nothing reflected in it.
