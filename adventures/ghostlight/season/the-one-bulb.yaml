game: ghostlight
kind: adventure
name: The One Bulb
lastReach: false
pitch: >-
  You are dead, and one thing keeps you here. For {star} it is this: “{goal}.” It would take a living person who can
  hear you, and you have never found one. Meanwhile you spend your nights at the old Alhambra, where a bulb is left
  burning for the dead. Tonight it is out.
notes: >-
  One idea a scene: an Emotion, then Will, then a chimera and Integrity, then Pathos, then the World. Each scene's first
  choice is its safest. The Lamplighter unscrewed the bulb. He is sorry, and will hold any door for you.
places:
  - name: The stage door
    look: Every actor who ever waited here has left a little stage fright on the step.
    text: The door is shut with nerves, and hands are no use on it. Push with an Emotion, the stronger the better.
    answers: nothing
    obstacles: [{ name: Feel your way through the door, difficulty: 2, harmless: true }]
  - name: The empty stage
    look: Nine hundred seats, and the dark sitting in all of them.
    answers: nothing
    rest: false
  - name: Under the stage
    look: Trapdoors overhead, and half a pantomime horse.
    answers: nothing
    rest: false
  - name: Dressing room two
    look: A mirror ringed with dead bulbs, which has seen a great many people being brave.
    text: >-
      Footsteps are crossing the yard. If you are to be heard you had better remember who is speaking. A place has
      feelings of its own, called its Pathos, and they lift any of yours that match. This one is thick with {feeling},
      which {star} had nearly mislaid. Try that.
    answers: faintest
    rest: false
    obstacles: [{ name: Find your face in the mirror, difficulty: 4, harmless: true }]
  - name: The prompt corner
    look: A stool, a flask, and a board of switches labelled in nail varnish.
    answers: drive
    corpus: 2
    rest: false
people:
  - name: The Lamplighter
    about: the town's memory of being seen safely home
    at: The stage door
    says: Out, is it? That is a shame. I should leave it, if I were you. But I see that you will not.
  - name: Dot Pargeter
    about: who has kept the Alhambra's keys for sixty years
    at: The prompt corner
  - { name: Juno Adeyemi, about: "sixteen, who carries Dot's shopping", at: The prompt corner }
clues:
  - name: Your own face
    at: Dressing room two
    text: >-
      It comes up slowly, like a photograph in a dish. There is the chin that you never liked. There is the look of
      somebody who was in the middle of something, and would be obliged if they could finish. You take it with you.
    then: [{ refill: 1 }]
  - name: Two dents in the dust
    at: The stage door
    text: >-
      The door remembers that it once opened on a first night, and gives. Inside are two small square dents, a foot
      apart. Whoever came before you stood something here, and then wiped their feet.
  - name: It was only unscrewed
    secret: true
    text: >-
      The bulb has not blown. It has been given half a turn, gently, by somebody who waited for it to cool.
  - name: The girl who hums back
    secret: true
    text: >-
      There is a girl who comes with the caretaker. When the pipes sing, or the dead do, she hums the next line without
      noticing.
foes:
  - name: The Understudy
    shape: mask
    at: Under the stage
    look: It is a century of hoping that somebody else would fall ill.
    emotions: { Envy: 2, Hope: 1 }
scenes:
  - name: The long way in
    at: The stage door
    when: [{ lost: The stage door }]
    text: >-
      The door will not have it. In the end the Lamplighter sighs, shifts his ladder to the other shoulder, and shows
      you the coal hole. Failing seldom stops the dead. It only means that they arrive knowing less.
  - name: The dark bulb
    at: The empty stage
    text: >-
      The lamp stands centre stage, dark, and your edges are starting to run. You could make sure of what happened by
      spending Will, the little strength that the dead have.
    choices:
      - label: Look for more of those dents
        when: [{ found: Two dents in the dust }]
        stakes: No roll and no cost.
        success:
          text: Here they are again, right beside the lamp. Somebody has been up to it, and took care.
          then: [{ reveal: It was only unscrewed }]
      - label: Put your hand inside the glass
        stakes: It costs 1 Will, which comes back in a day.
        success:
          text: "{actor} reaches in and runs a finger along the filament. It is whole, and faintly offended."
          then: [{ spend: 1 }, { reveal: It was only unscrewed }]
      - label: Ask the seats what they saw
        test: { difficulty: 3, harmless: true }
        success:
          text: They have waited years to be asked for an opinion. Row F saw it all, and found it slow.
          then: [{ reveal: It was only unscrewed }]
        failure: { text: "They all answer at once, mostly about a Hamlet that they did not care for." }
  - name: Something is rehearsing
    at: Under the stage
    text: >-
      Up the stairs comes the Understudy, muttering everybody's lines. It is a chimera, a feeling that has grown legs.
      It can tear at your Integrity, which holds you together.
    choices:
      - label: Offer it the lamp's part
        when: [{ found: It was only unscrewed }]
        stakes: No fight. It will expect to go on, one day.
        success:
          text: >-
            The lamp is not dead, you explain, only indisposed, and somebody should learn the part. The muttering stops.
            It stands very straight and tries to glow. In return it passes on the backstage gossip.
          then:
            - { calm: The Understudy }
            - { remember: gave the Understudy its cue }
            - { reveal: The girl who hums back }
      - label: Meet it on the stairs
        stakes: A fight, with a small chimera.
        success:
          text: “You look tired,” it says hopefully, and springs.
      - label: Give it its cue
        stakes: If you fail it attacks, and is stronger.
        test: { difficulty: 3, harmless: true }
        success:
          text: >-
            {actor} feeds it the line. It has one speech, about a carriage being at the door, and it delivers this so
            badly and so happily that the dust stands up. Afterwards it wants to tell you everything.
          then:
            - { calm: The Understudy }
            - { remember: gave the Understudy its cue }
            - { reveal: The girl who hums back }
        failure:
          text: It is the wrong play. After a hundred years, the wrong play.
          then: [{ strengthen: The Understudy }]
  - name: What it dropped
    at: Under the stage
    when: [{ won: Under the stage }]
    text: >-
      It goes to pieces like wet programmes, though such things always grow back. Among the scraps is something that it
      overheard.
    then: [{ reveal: The girl who hums back }]
  - name: Upstaged
    at: Under the stage
    when: [{ lost: Under the stage }]
    text: It takes a bow over you and goes off to find a mirror. Overhead, a key turns in a real lock.
  - name: Half a turn
    at: The prompt corner
    text: >-
      Two of the living come in with a torch. “It's gone, then,” says Dot, and sits down hard. They are in the World,
      and to reach them there costs 1 Will.
    then: [{ resonance: home }]
    choices:
      - label: Hum, and put words to it
        when: [{ found: The girl who hums back }]
        stakes: If she hears, she will know that you are there.
        test: { effect: faint }
        success:
          text: >-
            Half a turn, sings {actor}, to no tune at all. “Half a turn,” sings Juno, and stops, and looks at the place
            where you are. Then she pulls her sleeve over her hand and walks out to the lamp.
          then: [{ remember: relit the Alhambra }, { remember: Juno heard you }]
        failure:
          text: She hums two notes, and her phone buzzes, and you have lost her.
          then: [{ play: Dot gets her coat }]
      - label: Whisper in the girl's ear
        when: [{ not: [{ found: The girl who hums back }] }]
        stakes: If she hears, she will know that you are there.
        test: { effect: dialogue }
        success:
          text: >-
            Half a turn, says {actor}. Juno rubs her ear, and looks at the place where you are. Then she pulls her
            sleeve over her hand and walks out to the lamp.
          then: [{ remember: relit the Alhambra }, { remember: Juno heard you }]
        failure:
          text: She puts her hood up against the draught.
          then: [{ play: Dot gets her coat }]
      - label: Turn the bulb yourself
        stakes: Nobody would know why the light came back.
        test: { effect: form }
        success:
          text: >-
            It is like turning a millstone with an eyelash. The bulb squeaks, and catches. “Loose connection,” says
            Juno, who likes things to have reasons.
          then: [{ remember: relit the Alhambra }]
        failure:
          text: Your fingers go through the glass like a draught through a keyhole.
          then: [{ play: Dot gets her coat }]
      - label: Throw yourself into the wiring
        stakes: It works, but costs 1 Integrity and frightens the girl.
        success:
          text: >-
            Every lamp in the house comes on, the chandelier screams, and for one second {actor} is printed on the
            safety curtain, twenty feet high. Juno is out in the street before the torch has stopped rolling.
          then: [{ harm: 1 }, { remember: relit the Alhambra }, { remember: frightened Juno }]
  - name: Dot gets her coat
    text: >-
      Dot is doing up her buttons, one at a time, so as to be here a little longer. There are five of them.
    choices:
      - label: Let the girl see your face
        when: [{ found: Your own face }, { found: The girl who hums back }]
        stakes: No roll. It costs 2 Will and 1 Integrity.
        success:
          text: >-
            You put it in the black glass of her phone, just behind her own, and look hard at the lamp. Juno does not
            scream. She looks where you are looking, and goes and gives it half a turn.
          then: [{ spend: 2 }, { harm: 1 }, { remember: relit the Alhambra }, { remember: Juno heard you }]
      - label: Breathe on the torch glass, and write
        stakes: It is the last chance.
        test: { effect: faint }
        success:
          text: >-
            The words come out backwards and a yard wide on the wall. Juno reads them with her head on one side. “Dot,”
            she says, “did you try just screwing it in?”
          then: [{ remember: relit the Alhambra }, { remember: Juno heard you }]
        failure: { text: "It looks like damp. In this building, most things do." }
      - label: Show Dot her own opening night
        stakes: She may try the bulb for old times' sake. Failure hurts.
        test: { difficulty: 8 }
        success:
          text: >-
            You drag the memory down from the flies and drop it round her shoulders. She goes to pat the lamp goodbye,
            and it turns under her hand.
          then: [{ remember: relit the Alhambra }]
        failure:
          text: The wrong memory comes down, a wet one, very old and cold. Dot hurries the last two buttons.
  - name: Other people's faces
    at: Dressing room two
    when: [{ lost: Dressing room two }]
    text: >-
      The mirror offers you a dame, two butlers and the back end of the horse. None is quite right, and there is no time
      to go through the drawer. You will have to go on as you are.
  - name: Why it is left on
    at: The prompt corner
    when: [{ played: Half a turn }, { not: [{ remembered: frightened Juno }] }]
    text: >-
      “Why do you even leave it on?” says Juno, on the way out. “The insurance,” says Dot. She locks the door, and tries
      it, and then stands a moment with her face to the harbour, as if she had heard somebody dawdling behind her.
endings:
  - name: Somebody who can hear
    rank: 3
    when: [{ remembered: relit the Alhambra }, { remembered: Juno heard you }]
    text: >-
      Forty watts, and you have edges again. On the bus Juno turns to the back of her chemistry book and writes, Things
      that I did not imagine, and under it the number 1. She is nowhere near ready to run an errand for the dead. But
      she might be, by spring. From the Alhambra roof you count the other lights that this town leaves on for people who
      are not coming home. There were thirty last week. You make it twenty-six.
  - name: A loose connection
    rank: 1
    when: [{ remembered: relit the Alhambra }]
    text: >-
      The bulb burns, and the dead of the parish creep back to their usual seats. Nobody living has heard a word from
      you, though that girl came nearer than anyone has. Later, from the roof, you notice a gap in Cable Street, where a
      bedside lamp has been on since a war. Then you notice three more.
  - name: Dark house
    text: >-
      The Alhambra stays dark for nine nights, until Juno tries the bulb out of sheer tidiness. By then some of the
      older dead have come undone, and the man who always sat in the box is only a smell of oranges. It is not just
      here. All over town, the lights that people leave on for their lost are going out, one or two a night.
