game: new-busters
kind: adventure
name: Mind the Step
pitch: >-
  Since noon, everybody in the city has had the feeling of reaching the bottom of the stairs and finding one more. The mayor has rung in person, from a bungalow.
  The ninth step is in the great hall of the Marrable Exchange, nobody is sitting on it, and below it there is only the floor.
notes: >-
  The finale. Vhorlath cannot be trapped until its source is stopped, and is best kept from arriving. Those whom the firm treated well turn up to help.
  Lucian Marrable is still asleep upstairs, and what he draws is so. He can rub the step out or, with his own pencil, draw more.
client: The mayor
fee: 20000

places:
  - name: Exchange Square
    text: Every pigeon in the city is here, on the ground, facing the same way.
    doors: [Cloakroom]
  - name: Cloakroom
    text: Two hundred robes hang ready on the pegs, still in their cellophane. Only one has been signed out.
    doors: [Records Room]
  - name: Records Room
    text: Marrable kept everything, in drawers as wide as beds. They are sliding in and out, slowly, in time with somebody's breathing.
    doors: [Architect's Studio]
  - name: Architect's Studio
    text: A man in shirtsleeves lies with his cheek on a drawing board, where he died in 1935 without waking up. His hand is still moving.
    doors: [Great Hall]
  - name: Great Hall
    text: The roof has been folded back. Eight broken steps hang in the night, each with a scrap of its own wallpaper, and the ninth lies polished at your feet.
    things: [the great chandelier]

people:
  - name: Inspector Pruitt
    about: of the Department of Buildings
    at: Exchange Square
    official: true
    says:
      - text: They have suspended me, and then they asked if I would mind taking charge. I have been given a loudhailer.
        when: [{ remembered: Pruitt signed the green form }]
      - I wrote eleven memoranda about this. I should like that to go on whatever we have instead of gravestones.
  - name: Mr. Crane
    about: in a robe too long for him
    at: Cloakroom
    says:
      - text: I do hope that you enjoyed the ham. I always felt that we were on the same side.
        when: [{ remembered: Crane sent you a ham }]
      - I invited two hundred people. I expect that they are having trouble parking.
    thoughts: He has begun to wonder what is meant by a place at its feet.

clues:
  - name: No permit
    from: Inspector Pruitt
    tn: 2
    text: She has been through the files. Marrable signed off every drawing of his life but this one. In law, and perhaps in more than law, the stair is still a draft.
  - name: The seating plan
    at: Exchange Square
    tn: 2
    text: It is pinned to an easel by the door. Mr. Crane is shown at the very foot of the stair, lying down. The key gives his symbol as "mat".
  - name: Marrable's diary
    at: Records Room
    tn: 3
    text: >-
      "Dreamt of the client again. He never asks how long the stair is, only that he shall always be coming down it, with everybody looking. Vainest man I ever worked for."
  - name: Juno's note
    secret: true
    text: A luggage label has been tied to your aerial. IN POSITION BEHIND BANK. SAY WHEN. GRANDAD HAS BROUGHT THE BIG LENS.
  - name: Tilly's promise
    secret: true
    text: Somebody has breathed on your windscreen, low down, and written I HAVE NOT FORGOT. ONE WHISTLE.
  - name: No job too heavy
    secret: true
    text: The Kasprzaks' card has worked its way to the top of your pocket. On the back it now says "Parked round the corner."

foes:
  - name: Vhorlath of the Ninth Stair
    like: Vhorlath of the Ninth Stair
    at: Great Hall
    power: 16
    traits: [Focused, Repeater]
    text: It is all there at last, from the slippers to the crown, and it has one foot in the air. It has been practising this expression for a hundred years.
    signs:
      - Every spirit level in the city has its bubble at one end.
      - Your knees have started to bend by themselves, and you have to speak to them.
      - The moon has been moved a little to the left, where it will show off the crown.
    lines:
      - '"YOU MAY BEGIN CHEERING."'

scenes:
  - name: A favour from the Rialto
    when: [{ remembered: the Rialto stayed open }]
    then: [{ reveal: Juno's note }]
  - name: A favour from Quince Street
    when: [{ remembered: Tilly will come if you whistle }]
    then: [{ reveal: Tilly's promise }]
  - name: A favour from the school
    when: [{ remembered: the Kasprzaks left their card }]
    then: [{ reveal: No job too heavy }]

  - name: The cordon
    at: Exchange Square
    text:
      - text: Everything that got out of your vault is circling the doors, and it all remembers you. The police have sensibly formed a line somewhere else.
        when: [{ remembered: the vault burst }]
      - Nine stone footmen have climbed down from the front of the building, and are checking names against a list.
    choices:
      - label: Cue Juno
        when: [{ found: Juno's note }]
        success:
          text: A forty-foot Headless Usherette comes round the corner of the bank, thrown on the fog by Mr. Baptiste from the back of a milk float. Everything at the doors goes to look. You walk in.
      - label: Go in as the caterers
        stakes: If they see the packs, they will be rough.
        test: { skill: Stealth, tn: 4 }
        success:
          text: Nobody in the history of the world has stopped a person who was carrying a tray.
        failure:
          text: You are asked what is in the canapés, and you say "Protons." You enter the building through a window.
          then: [{ hurt: 2 }]
      - label: Drive the car through the doors
        stakes: It will cost $3,000, and you were fond of that car.
        success:
          text: It gets you as far as the cloakroom, and there it lies down. The siren goes on for a little while.
          then: [{ pay: 3000 }]

  - name: The faithful
    at: Cloakroom
    text: Mr. Crane stands in front of the inner door with a ceremonial axe, which he is holding like an umbrella. He has given this thirty years, he says, and he has been promised a position.
    choices:
      - label: Show him what position
        when: [{ found: The seating plan }]
        success:
          text: >-
            He finds his name, and then he finds the key. "I had thought, perhaps, Transport," he says. After a while he hands you the axe, and mentions that it cannot bear to be laughed at.
          then: [{ remember: Crane changed sides }, { weaken: Vhorlath of the Ninth Stair }]
      - label: Stand on his hem
        stakes: It is still an axe.
        test: { skill: Brawl, tn: 4 }
        success:
          text: He advances, and the robe does not. You hang him on peg ninety, and take the ticket.
        failure:
          text: He shuts his eyes and swings, and is as horrified as you are. He runs ahead to tell his master.
          then: [{ hurt: 2 }, { strengthen: Vhorlath of the Ninth Stair }]
      - label: Show him the gold, as a colleague
        when: [{ remembered: you took Vhorlath's gold }]
        stakes: He will let you by. It will have a hold on you.
        success:
          text: He bows you through. He was never paid anything himself, he says, but he is sure that it is an oversight.
          then: [{ strengthen: Vhorlath of the Ninth Stair }]

  - name: What is owed
    at: Records Room
    when: [{ any: [{ remembered: you took Tilly by force }, { remembered: you put Bishop down }] }]
    text:
      - text: One drawer is labelled SEVENTH STEP, and there is a dog's collar in it. Underneath, in a flowing hand, somebody has written your names, and "with thanks".
        when: [{ remembered: you put Bishop down }]
      - One drawer is labelled FOURTH STEP, and there is a small grey sock in it. Underneath, in a flowing hand, somebody has written your names, and "with thanks".
    then: [{ scare: 1 }]

  - name: The sleeper
    at: Architect's Studio
    text: On the board is the whole stair, all nine steps of it, and a tiny crowned figure that has just lifted one foot off the eighth. Whatever is drawn here is so. But it will take no mark from any hand but his.
    choices:
      - label: Murmur that the client wants a few small changes
        when: [{ remembered: you have Marrable's pencil }, { found: No permit }]
        success:
          text: >-
            "Oh, what NOW," says Lucian Marrable, sitting bolt upright. He looks at the drawing, and goes grey, even for him. You give him his pencil, and say that Odile sent it.
            He asks if she ever got her dog off the stairs. Then he asks how long you can give him.
          then: [{ remember: Marrable is awake }, { sever: Vhorlath of the Ninth Stair }]
      - label: Guide his hand to the eraser
        stakes: It would cut the thing off from home. You will be touching the dream.
        test: { skill: Will, tn: 4 }
        success:
          text: His fingers are like cold string. Together you rub out the top of the flight, and far overhead something finds that it cannot go back for its gloves.
          then: [{ sever: Vhorlath of the Ninth Stair }, { weaken: Vhorlath of the Ninth Stair }]
        failure:
          text: For a moment you are asleep too, and falling down every stair that you ever climbed.
          then: [{ scare: 3 }]
      - label: Burn the drawing
        stakes: That cuts it off for certain. It will be angry, and the studio is listed.
        success:
          text: The paper goes up, and the sleeper with it, looking relieved. From the hall comes a bellow that takes the putty out of the windows.
          then: [{ sever: Vhorlath of the Ninth Stair }, { strengthen: Vhorlath of the Ninth Stair }, { bill: 4000 }]

  - name: The last step
    at: Great Hall
    text: The slipper starts down. There is about as long as it takes to say so, and somebody has to be on that step.
    then: [{ learn: identity }, { reveal: Vhorlath of the Ninth Stair }]
    choices:
      - label: Whistle
        when: [{ found: Tilly's promise }]
        success:
          text: >-
            Something comes down the banister of the sky with one sock flapping, and lands on the marble with its arms folded. "THIS CHILD AGAIN," says Vhorlath.
            "There's a man on the stairs," Tilly tells the city, and half a million people say that they can see him.
          then:
            [
              { remember: the ninth step is held },
              { weaken: Vhorlath of the Ninth Stair },
              { play: What is to be done },
            ]
      - label: Send for the Kasprzaks
        when: [{ found: No job too heavy }]
        success:
          text: >-
            "That's him," says Leo. "That's the joker." They bring the piano in at a run, set it down on the ninth step and on the toes above it, and begin, very slowly, to eat their sandwiches.
          then:
            [
              { remember: the ninth step is held },
              { weaken: Vhorlath of the Ninth Stair },
              { play: What is to be done },
            ]
      - label: Sit on it yourself
        stakes: A child did this for ninety years. It will hurt.
        test: { skill: Will, tn: 5 }
        success:
          text: The heel comes down between your shoulders, with the weight of a Sunday that will never end. You fold your arms. You find that you are not sorry either.
          then: [{ stun: 1 }, { remember: the ninth step is held }, { play: What is to be done }]
        failure:
          text: You last four seconds, and are flicked off like a crumb. There is nothing for it now but the packs.
          then: [{ stun: 2 }, { fight: Vhorlath of the Ninth Stair }]
      - label: Stand aside, and kneel
        when: [{ remembered: you took Vhorlath's gold }]
        stakes: You will be paid. That will be the end of the city as it was.
        success:
          text: It is surprisingly easy. The floor might have been made for it.
          then: [{ end: By appointment }]

  - name: What is to be done
    text: A god is standing on one leg in front of the whole city. It will not be held for long, and you will not get it like this again.
    choices:
      - label: Have Marrable draw a tenth step, and keep going
        when: [{ remembered: Marrable is awake }, { found: Marrable's diary }]
        success:
          text: You shout it up to the studio. There is a pause, and then the sound of an architect being given, for once, an unlimited budget.
          then: [{ rest: Vhorlath of the Ninth Stair }, { end: Still descending }]
      - label: Ask it, loudly, what it will do once it is down
        when:
          [
            {
              any:
                [
                  { remembered: Vhorlath has no plans },
                  { remembered: Crane changed sides },
                  { remembered: Vhorlath is rattled },
                ],
            },
          ]
        stakes: If the crowd laughs, it is finished. If not, you fight.
        test: { skill: Cool, tn: 4 }
        success:
          text: >-
            "I SHALL," it says. "THERE WILL BE." It looks at the floor, which is just a floor. Somewhere in the square, Mrs. Dunphy begins to laugh, and it spreads.
          then: [{ flee: Vhorlath of the Ninth Stair }, { end: Forgot what it came down for }]
        failure:
          text: >-
            "I SHALL START WITH YOU," it says, which gets a round of applause.
          then: [{ fight: Vhorlath of the Ninth Stair }]
      - label: Give it every stream you have
        stakes: The hardest fight of your lives, but it is off balance.
        success:
          text: You aim for the ankle.
          then:
            [
              { weaken: Vhorlath of the Ninth Stair },
              { weaken: Vhorlath of the Ninth Stair },
              { fight: Vhorlath of the Ninth Stair },
            ]

endings:
  - name: Still descending
    outcome: solved
    rank: 3
    text: >-
      There is a tenth step, and an eleventh, each half as deep as the one before. Vhorlath takes them magnificently. It is getting nearer to the floor all the time, and will never reach it,
      and it has not been so happy in its life. The Exchange charges two dollars to watch. Inspector Pruitt passes the stair as safe, on condition of a handrail, and Miss Marrable is wheeled in on Sundays to see her father.
      You get home at dawn. You count the cellar steps, twice, and then the telephone rings.
    then: [{ remember: Vhorlath was stopped }, { experience: 5 }]
  - name: Forgot what it came down for
    outcome: solved
    rank: 2
    text: >-
      It pats its robe, as though it might have left something upstairs. Then it turns round, with what dignity it can, and you listen to it climb through the firehouse, the old lady's hall, the school and the Rialto,
      until a door slams somewhere above Quince Street. It may think of an answer one day. The city puts a small, permanent civil servant on the ninth step, with a cushion.
    then: [{ remember: Vhorlath was stopped }, { experience: 4 }]
  - name: Brought down
    when: [{ gone: Vhorlath of the Ninth Stair }, { not: [{ fled: Vhorlath of the Ninth Stair }] }]
    rank: 1
    text: >-
      It does reach the floor in the end, though not in the way that it had planned. The crown rolls twice round the hall, and settles. You are given the freedom of the city, and a list of what you broke.
      Now and then, on a staircase, you think of those who held it off for so long with no packs at all.
    then: [{ remember: Vhorlath was stopped }, { experience: 3 }]
  - name: By appointment
    outcome: escaped
    text: >-
      It arrives. It stands about for a while, and then takes the top floor of the Exchange and is seldom seen. Everybody in the city now walks with a slight stoop, and cannot say why.
      Your car has a crest on it. Children do not wave.
    then: [{ pay: -20000 }, { remember: Vhorlath came down }]
  - name: Ground floor
    text: >-
      The foot comes down, and every cup in the city jumps in its saucer. Then, having arrived, Vhorlath can think of nothing to do, and goes into property.
      The rents are terrible and the dead will not lie still. Inspector Pruitt brings grapes, and says that somebody had better stay in business, and that it seems to be you.
    then: [{ remember: Vhorlath came down }]
