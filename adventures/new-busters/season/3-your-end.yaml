game: new-busters
kind: adventure
name: Your End
pitch:
  - text: >-
      Mrs. Dunphy has told everyone about you, and everyone includes her niece, who runs the Larkin School of Music. Since 1948 nobody has been able to use its main stairs,
      because of two men and a piano. Now they have begun to drop it.
    when: [{ remembered: Mrs. Dunphy owes you }]
  - >-
    The Larkin School of Music has tried every other number in the book. Since 1948 nobody has been able to use its main stairs,
    because of two men and a piano. Now they have begun to drop it.
notes: >-
  Two ghosts. The Kasprzak brothers died under a concert grand, and each believes that he was the one who let go. Neither did: Vhorlath trod on it.
  They have been stuck on the sixth step ever since, too ashamed to speak except to give directions.
client: Miss Adair
fee: 7000

places:
  - name: Porter's Lodge
    text: A notice asks students to use the fire escape, and has been asking for so long that it is framed.
    doors: [Practice Rooms]
  - name: Practice Rooms
    text: Twelve upright pianos have backed into the far corner, like cattle before thunder.
    doors: [Foot of the Stairs]
  - name: Foot of the Stairs
    text: The parquet has a dent in it, nine feet long and curved on one side.
    doors: [Back Passage]
  - name: Back Passage
    text: The way round, for those in a hurry. The wreck of the real piano was pushed in here after the inquest, and has been used ever since for standing plants on.
    doors: [Upper Gallery]
  - name: Upper Gallery
    text: From here you can see the whole flight, with its one black tread, and the ghost of a concert grand wedged across it.
    things: [a bust of Liszt]

people:
  - name: Miss Adair
    about: the principal
    at: Porter's Lodge
    says: We were used to the swearing. It was in Polish, and in tune. But it comes down every hour now, and we have examinations.
  - name: Inspector Pruitt
    about: of the Department of Buildings
    at: Practice Rooms
    official: true
    says:
      - text: I am on leave. I am spending it here, with a theodolite. I saved you a sandwich.
        when: [{ remembered: Pruitt trusts you }]
      - text: Ah, the mountaineers. I have opened a file on you, and it already needs a second clip.
        when: [{ remembered: Pruitt has your name }]
      - Fumigating again, I see. This is another of Marrable's. I should be obliged if you did not break it.

clues:
  - name: The delivery note
    from: Miss Adair
    tn: 2
    tells: identity
    of: Stan Kasprzak
    text: It is still on the spike. Kasprzak Brothers, Stan below and Leo above, one grand piano to the first floor. Nobody ever signed for it.
  - name: The inquest
    from: Inspector Pruitt
    tn: 3
    tells: identity
    of: Leo Kasprzak
    text: She has the coroner's report by heart. When they lifted the piano off, both men still had the straps wound round their fists. It had to be cut from them.
  - name: The mark on the lid
    at: Back Passage
    tn: 2
    text: Under the geraniums, the lid is stove in from above. The hole is a yard long, and has a heel and five toes.

foes:
  - name: Stan Kasprzak
    like: Ambrose Finch
    at: Upper Gallery
    alias: The Bottom End
    power: 5
    figure: workman
    looks: A wide man in a leather apron, bent double, with his cheek against the varnish.
    mood: shame
    motive: to know that it was not he who let go
    text: Under the low end a wide man takes shape, purple in the face, with his knees going.
    signs:
      - Somewhere above you, eighty-eight notes are struck at once, and then a single castor rolls away.
      - Every door in the school swings wide, and is wedged with a folded cap.
      - The chalk gets up and works out, on the wall, whether it would go if it were turned on its side.
    lines:
      - '"Up your end, Leo. No, your other up."'
      - '"I have got it. I have got it. I had it."'
  - name: Leo Kasprzak
    like: Ambrose Finch
    at: Upper Gallery
    alias: The Top End
    power: 4
    figure: beanpole
    looks: A long, thin man going upstairs backward, who will not meet anybody's eye.
    mood: shame
    motive: to be forgiven by his brother
    text: At the high end there is a thin one, hauling on a strap, with his eyes shut.
    lines:
      - '"Left a bit, Stan. Mind your fingers."'

scenes:
  - name: The map
    at: Practice Rooms
    text: >-
      The inspector has spread a street map on a piano stool, and stuck a pin in each of Marrable's buildings. She has joined them with wool, in order of height above the sea.
      Seen from the side, it is a staircase. The bottom three pins are missing, because the files were signed out last week by somebody with beautiful manners.
    choices:
      - label: Tell her about Mr. Crane
        stakes: It will take an hour, with diagrams. She may come to trust you.
        test: { skill: Brains, tn: 4 }
        success:
          text: She hears you out, and asks only two questions, both about handrails. Then she writes her home number on a condemnation notice. "Any hour," she says. "I do not sleep. I lie there and count."
          then: [{ wait: 60 }, { remember: Pruitt trusts you }]
        failure:
          text: You begin with the syrup, which is a mistake. By the time you reach the crown she is winding up her wool.
          then: [{ wait: 60 }]
      - label: Copy it, and sell it to the evening paper
        stakes: $1,500 for the firm. She will know who it was.
        success:
          text: It runs under the heading CITY OFFICIAL SEES PATTERN IN WOOL. She does not reproach you. She merely begins to call you by your licence number.
          then: [{ pay: -1500 }, { forget: Pruitt trusts you }]

  - name: On the hour
    at: Foot of the Stairs
    text: A clock strikes. Someone shouts "Mind!", and half a ton of transparent rosewood comes round the bend of the stairs. A small boy with a cello has chosen this moment to tie his shoe.
    choices:
      - label: Dive for the boy
        stakes: You may not both get clear.
        test: { skill: Athletics, tn: 4 }
        success:
          text: You, the boy and the cello arrive in the cloakroom together. His mother turns out to be on the board of governors.
          then: [{ fee: 1000 }]
        failure:
          text: The boy gets clear. It goes through you in the key of B flat, and you will be hearing it for days.
          then: [{ stun: 2 }]
      - label: Shoot the piano
        stakes: The boy will be safe, and the panelling will not.
        success:
          text: It goes to pieces in mid-air, along with a memorial to the founder, and gathers itself together again upstairs.
          then: [{ bill: 1200 }]
      - label: Shout that they have both still got hold
        when: [{ found: The inquest }]
        success:
          text: The piano stops dead, a foot from the boy's head. Two straps are stretched tight behind it. "Who said that?" asks a voice, and it is drawn slowly back up.
          then: [{ remember: the brothers are listening }]

  - name: A word in private
    at: Back Passage
    text: >-
      A whisper comes through the wall from low down. "It was me. My hand slipped. Don't tell Leo." A moment later there is another, from near the ceiling.
      "I sneezed. I killed my own brother with a sneeze. Don't tell Stan."
    choices:
      - label: Promise them both
        stakes: They will be easier to handle, and no happier.
        success:
          text: Two sighs come through the plaster. Each, you gather, thinks that the other has been very decent not to bring it up.
          then: [{ weaken: Stan Kasprzak }, { weaken: Leo Kasprzak }]
      - label: Tell each what the other said
        stakes: It may get them talking. It may get them shouting.
        test: { skill: Negotiation, tn: 5 }
        success:
          text: There is a silence. "You never sneezed," says the low voice. "I would have said bless you."
          then: [{ remember: the brothers are listening }]
        failure:
          text: Each is furious that the other should try to take the blame. It is the first proper row that they have had since they died, and it does them a world of good.
          then: [{ strengthen: Stan Kasprzak }, { forget: the brothers are listening }]

  - name: To me
    at: Upper Gallery
    text: >-
      Now you see why they keep dropping it. A foot in a jewelled slipper is resting on the lid, and every hour it leans a little harder.
      The brothers cannot see it from where they are. They will not last the night.
    then: [{ reveal: Stan Kasprzak }, { reveal: Leo Kasprzak }]
    choices:
      - label: Tell them who really dropped the piano
        when: [{ found: The mark on the lid }, { remembered: the brothers are listening }]
        success:
          text: >-
            They crane round, and look at the foot, and then for the first time in all those years at each other. "Some joker was standing on it," says Stan.
            "On our piano," says Leo. They heave, and something very grand is obliged to hop. The thing goes up the last six steps like a feather, and you sign for it.
          then: [{ remember: the brothers know who did it }, { rest: Stan Kasprzak }, { rest: Leo Kasprzak }]
      - label: Put your shoulder under it
        stakes: Finish the delivery, or be underneath when it comes down.
        test: { skill: Brawn, tn: 5 }
        success:
          text: It is like lifting a cold cathedral. But it shifts, and turns, and rolls out on to the gallery with all its legs.
          then: [{ rest: Stan Kasprzak }, { rest: Leo Kasprzak }]
        failure:
          text: Down it goes, over you. Both brothers round on you, delighted to have somebody else to blame.
          then: [{ hurt: 2 }, { fight: Stan Kasprzak }, { fight: Leo Kasprzak }]
      - label: Take them while their hands are full
        stakes: A fight with two ghosts, who are tired.
        success:
          text: They put the piano down, quite gently, and spit on their palms.
          then: [{ weaken: Leo Kasprzak }, { fight: Stan Kasprzak }, { fight: Leo Kasprzak }]

endings:
  - name: Signed for
    outcome: rested
    when: [{ remembered: the brothers know who did it }]
    rank: 3
    text: >-
      They go off down the corridor, arguing about lunch. Leo comes back to leave a card, which says NO JOB TOO HEAVY. "If you find out where he lives," he says.
      The sixth step breaks at dawn. It sounds, you think, like somebody with a limp.
    then: [{ remember: the Kasprzaks left their card }]
  - name: Delivered
    outcome: rested
    rank: 2
    text: >-
      They shake your hand, and nod to each other, and fade at opposite ends of the gallery, each with his secret. The students have the use of their stairs for one afternoon.
      Then the black tread snaps like a biscuit, and that makes six.
  - name: Removals
    when: [{ gone: Stan Kasprzak }, { gone: Leo Kasprzak }, { not: [{ fled: Stan Kasprzak }, { fled: Leo Kasprzak }] }]
    outcome: trapped
    rank: 1
    text: >-
      With nobody to hold it, the piano falls for the last time, and the foot comes down where it stood. Miss Adair is very pleased.
      So is Mr. Crane, who was not even the client, and who sends you a ham.
    then: [{ remember: Crane sent you a ham }]
  - name: Dropped
    text: >-
      The noise is heard across the river. When the dust has settled there are no brothers, no piano and very little staircase,
      and the examinations are held in a swimming bath. Six steps are gone, and there are three to go.
