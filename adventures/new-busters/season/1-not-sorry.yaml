game: new-busters
kind: adventure
name: Not Sorry
pitch: >-
  The firm's telephone has been connected for nine days, and tonight it rings. Mrs. Dunphy lets rooms on Quince Street.
  Her lodgers keep tripping on the top flight, and whatever trips them says "I told you so."
notes: >-
  The architect Lucian Marrable drew one step too many in each of nine buildings, in his sleep. Together they are one stair, and
  Vhorlath is coming down it. It has taken three steps, and cannot take one that somebody is sitting on. Tilly Garrity saw it in 1931,
  said so, and was sent to sit on the fourth until she was sorry for lying. Each scene teaches one thing: a test, a clue, Cool, peace.
client: Mrs. Dunphy
fee: 4000

places:
  - name: Front Hall
    text: Cabbage, floor polish, and a row of five crutches in the umbrella stand.
    doors: [Parlour]
  - name: Parlour
    text: The lodgers have dragged their mattresses down here. Under the window is a bureau that has not been tidied since the house was a family's. It would repay a search.
    doors: [Half Landing]
  - name: Half Landing
    text: The carpet gives out here, and so does the heating. A tape measure runs up the wall into the dark.
    doors: [Top Flight]
  - name: Top Flight
    text: Twelve steps of brown linoleum and, among them, one of black marble. It is worn in the middle, in two small dents.
    things: [a china shepherdess]

people:
  - name: Mrs. Dunphy
    about: the landlady
    at: Front Hall
    says: I have had bedbugs and I have had a trombonist. I will not have backchat. Ask me whatever you like.
    thoughts: She leaves a biscuit on the stairs every night, and would die before admitting it.
  - name: Inspector Pruitt
    about: of the Department of Buildings
    at: Half Landing
    official: true
    says: The plans show twelve risers. I have counted thirteen, eleven times. I do not believe in ghosts, but I do believe in plans.
    thoughts: This is the fourth such staircase, and her superiors have suggested a holiday.

clues:
  - name: The Garrity girl
    from: Mrs. Dunphy
    tn: 2
    tells: identity
    text: >-
      "Tilly Garrity, aged seven. Her father sent her to sit on the stairs until she was sorry. That was the winter of the diphtheria,
      and she never did say it."
  - name: The copybook
    at: Parlour
    tn: 2
    tells: motive
    text: >-
      A child has been set a hundred lines, "There is no man on the stairs." In every one she has gone back and rubbed out the "no".
      She does not want forgiving. She wants to be believed.
  - name: The architect's stamp
    from: Inspector Pruitt
    tn: 3
    text: She unrolls the plans. L. Marrable, 1926. Three other houses of his have grown a step, and in each the marble is cracked clean across. This one is whole.

foes:
  - name: Tilly Garrity
    like: Posy Whitlock
    at: Top Flight
    alias: The Girl on the Stairs
    power: 4
    traits: [Full Torso, Focused]
    figure: girl
    looks: A small girl in a pinafore, with her arms folded as tight as they will go.
    mood: righteous fury
    motive: to be believed
    text: She comes into view from the scowl outward. She has a pinafore, one sock down, and her back planted against something that you cannot see.
    signs:
      - Overhead, two small heels are drumming on a stair, as they have for ninety years.
      - A biscuit comes bouncing down from the top of the house, with one bite out of it.
      - Somebody has breathed on the nearest pane of glass, and written IS SO.
    lines:
      - '"I am not sorry, and you cannot make me."'
      - '"He has got a hat with points on. He says that I am in his way."'

scenes:
  - name: The price
    at: Front Hall
    text: Mrs. Dunphy looks at your packs, and then at your car, and asks whether there is a reduction for its being your first time.
    choices:
      - label: Talk the fee up
        stakes: A test. Roll a die for each point of the skill, and any 4 or more wins $1,000. Fail, and lose $500.
        test: { skill: Negotiation, tn: 4 }
        success:
          text: You mention what five broken ankles might fetch in court. She goes to the tea caddy, and comes back with more.
          then: [{ fee: 1000 }]
        failure:
          text: She has been haggling with medical students for thirty years. Somehow you are also going to look at her boiler.
          then: [{ fee: -500 }]
      - label: Take $500 off, for a good word
        stakes: No roll. You earn less, and she will remember it.
        success:
          text: Nobody has ever given in to her before, and she has to sit down. She says that she knows everyone, and that everyone will hear of it.
          then: [{ fee: -500 }, { remember: Mrs. Dunphy owes you }]

  - name: The lodgers
    at: Parlour
    text: >-
      Five people in plaster look up from their mattresses. Mr. Osei, who has had the attic longest, speaks for them all. They have noticed something, he says.
      She never trips anybody who is coming down in the ordinary way. She trips those who are about to step on one particular stair.
    choices:
      - label: Ask what happens to those who do step on it
        stakes: You will hear something that you may wish you had not.
        success:
          text: >-
            Only the trombonist ever did. He went up one step, Mr. Osei says, and kept on going up it, getting smaller, for most of an afternoon.
            They still get his post. On the whole they would rather have the ankles.
      - label: See to their bandages
        stakes: Rolling a skill that you lack is harder. Do it well, and they will club together.
        test: { skill: First Aid, tn: 4 }
        success:
          text: Mrs. Dunphy has been using strips of old curtain, with the hooks left in. The lodgers are so relieved that they pass round a slipper, and it comes back with $200 in it.
          then: [{ fee: 200 }]
        failure:
          text: You do a beautiful job on Mr. Osei's left leg. He waits until you have quite finished before he mentions the right.

  - name: Form 9
    at: Half Landing
    text: The inspector bars the way with a clipboard. Nobody goes higher without a permit, and there is no permit for what you do.
    choices:
      - label: Show her the copybook
        when: [{ found: The copybook }]
        stakes: A clue has opened this choice. Those are usually the best.
        success:
          text: She reads all hundred lines. "They made me do a form like this," she says, "about the other staircases." She lifts the tape, and comes up behind you.
          then: [{ remember: Pruitt trusts you }]
      - label: Buy a permit for fumigation
        stakes: It costs the firm $300.
        success:
          text: Under "Vermin" she writes "Other". She does not look at you as she stamps it.
          then: [{ pay: 300 }]
      - label: Go up the outside of the banisters
        stakes: A fall will hurt, and she will take your name either way.
        test: { skill: Athletics, tn: 5 }
        success:
          text: You pass her at a height of nine feet, with a reactor on your back. She notes the time.
          then: [{ remember: Pruitt has your name }]
        failure:
          text: The handrail was never meant for it. She cites the paragraph while you are lying there.
          then: [{ hurt: 1 }, { remember: Pruitt has your name }]

  - name: Is there a man
    at: Top Flight
    text: >-
      Above the marble step the air goes up a great deal farther than the roof does. Something is standing in it, waiting to get by.
      A child's voice says, "Well? Is there a man on the stairs, or isn't there?"
    then: [{ reveal: Tilly Garrity }]
    choices:
      - label: Look up, and tell her what you see
        when: [{ found: The copybook }]
        stakes: Looking costs a Cool point, which is your nerve. It will calm her.
        success:
          text: >-
            You see the hem of a robe, and a long way above it a crown. "There is a man on the stairs," you say. Her chin begins to wobble.
            She is nearly ready to be laid to rest, if one of you will tell her that she can get down now.
          then:
            - { scare: 1 }
            - { learn: identity }
            - { soothe: Tilly Garrity }
            - { soothe: Tilly Garrity }
            - { remember: you saw the man on the stairs }
      - label: Sit down beside her, and ask who she is
        stakes: She may tell you everything, or throw you downstairs.
        test: { skill: Cool, tn: 5 }
        success:
          text: She moves up an inch. It all comes out in one breath, her name, her father and the hundred lines. She might listen to you now.
          then: [{ learn: identity }, { learn: motive }, { soothe: Tilly Garrity }]
        failure:
          text: You have used the voice that grown-ups use. She knows that voice.
          then: [{ stun: 1 }, { fight: Tilly Garrity }]
      - label: Switch on the packs
        stakes: A fight. Hold her in a stream, and then throw a trap.
        success:
          text: >-
            "That is what Father said," she remarks, "only he had a slipper."
          then: [{ fight: Tilly Garrity }]

endings:
  - name: Told you so
    outcome: rested
    when: [{ remembered: you saw the man on the stairs }]
    rank: 3
    text: >-
      Tilly stands, pulls up her sock, and slides down the banister through all three floors. "If you want him sat on again," she calls, "whistle."
      You are coiling cable when the marble cracks behind you, under one slow, enormous footstep. It had not occurred to anyone to ask what she was keeping out.
    then: [{ remember: Tilly will come if you whistle }]
  - name: Allowed down
    outcome: rested
    rank: 2
    text: >-
      She goes off to her supper, ninety years late, still not quite sure that you believed her. Mrs. Dunphy throws away a packet of biscuits and blames her sinuses.
      At midnight the whole street hears a single footstep, and in the morning the marble is in two pieces.
  - name: Sent to her room
    when: [{ gone: Tilly Garrity }, { not: [{ rested: Tilly Garrity }, { fled: Tilly Garrity }] }]
    rank: 1
    text: >-
      It is your first ghost, and you had expected to feel better. The last thing she said was "Now you've done it."
      As the smoke clears, a great weight settles on the empty step, and splits it from end to end.
    then: [{ remember: you took Tilly by force }]
  - name: Rooms to let
    text: >-
      You leave Quince Street with less than you brought. Within the week Mrs. Dunphy has sold up to a firm called Newel Estates, who send their own people.
      The neighbours hear a child shouting, then a footstep, then nothing at all.
