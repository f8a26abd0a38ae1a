game: sad-place
kind: adventure
name: Two Sugars
pitch:
  - text: There is one house on Halfpenny Row that has had no ghost for thirty-one years. You wake in it, next to a bell. On the desk is a black book, and some of the latest entries feel like family.
    when: [{ remembered: some of us are in the book }]
  - There is one house on Halfpenny Row that has had no ghost for thirty-one years. You wake in it, next to a bell and a black book, and hear a tired man putting his key in the door.
notes: >
  Ada Sallow came back to cheer her husband up, with no name and no face, and he put her out. He has had to believe ever since that ghosts
  are not people. Fairview needs his signature. Who comes to the door at the end depends on the other five houses.

places:
  - name: The study
    text: Salt along the skirting, iron over the door. It is like standing in a mouthful of pins.
  - name: The pantry
    text: Three hundred and seventy bags of sugar, in order of date.
  - name: The locked room
    text: A sewing room, with the sun in it. There is half a sleeve still under the needle.
  - name: The porch
    text: It is scrubbed every day, and nobody has stood in it but the milkman.

people:
  - name: Mr. Sallow
    who: the exorcist
    sorrow: If ghosts are people, then he has done something that he cannot have done.
    look: elder
    joy: 1
    fear: 3
    at: The study
    things: [the tartan flask, the handbell, the grey muffler]
    habits:
      - Mr. Sallow is eating a boiled egg in his overcoat, facing the wall.
    aches:
      - Mr. Sallow fills the flask, as he does each morning, with tea that is too sweet for him to drink.
      - Mr. Sallow wakes with his arm out across the cold side of the bed.
    arc:
      - Mr. Sallow takes off his overcoat indoors. There is a cardigan under it that somebody once took trouble over.
      - Mr. Sallow is rung up about a noise in an attic, and hears himself ask whether they have tried saying hello.
      - Mr. Sallow sweeps the salt from the skirting boards, and puts it down on the icy pavement, where it is some use.
      - Mr. Sallow makes a cup of tea the way that he likes it. It takes him three tries to remember.
  - name: Nell
    who: eleven now, and boarding here while her father drives nights
    sorrow: She asked to come, so as to get evidence against him, and it is horrible to find that she likes him.
    look: child
    joy: 2
    fear: 2
    at: The pantry
    things: [the second red notebook, the newspaper bag, the hairgrip for locks]
    habits:
      - Nell is searching the bureau, and keeps finding that he has darned her gloves.
    aches:
      - Nell counts up all the ghosts that she has known, and how not one of them stayed.
      - Nell sees a yellow cross painted on her own front wall, where the digger is to start.
    arc:
      - Nell beats Mr. Sallow at draughts, and checks, and he was really trying.
      - Nell crosses out SUSPECT at the top of a page. After some thought she puts WITNESS.
      - Nell has worked out that somebody can do a dreadful thing and still be worth having to tea. She thinks that it may be a discovery.
      - Nell begins a history of the Row, with everybody in it, alive or otherwise. You are chapter six.
  - name: Mrs. Oddie
    who: his housekeeper, three days a week and lately seven
    sorrow: Her own house is boarded up, with Harold's pencil marks still on the wall.
    look: round
    joy: 3
    fear: 3
    things: [the feather duster, the soup ladle]
    habits:
      - Mrs. Oddie is dusting round the bell, as one would round a wasp.
    aches:
      - Mrs. Oddie gets all the way to her old gate with the shopping.
    arc:
      - Mrs. Oddie makes soup without anybody's having to mention it.
      - Mrs. Oddie goes into her old kitchen with a saw, and comes out with the piece of wall that she wanted.
      - Mrs. Oddie tells Harold that she will be busy on Thursdays from now on, as she has taken up the tango.

clues:
  - name: Entry one
    from: Mr. Sallow
    when: [{ played: Notice to quit }, { not: [{ played: Ada's room }] }]
    text: Mr. Sallow knows the first page of his book by heart, and so now do you. “No. 1. Nine nights. Warmed my muffler. Moved my glasses to where I would find them. Put out, 4 March. As it went, it sugared my tea. I do not take sugar. She did.”
  - name: The last words
    from: Nell
    when: [{ played: Notice to quit }]
    text: Nell has been copying out the black book. He has taken down the last thing that every ghost said or did, two hundred and more. You do not do that for damp. He has been keeping them, in case they could be put back.
  - name: The sleeve
    secret: true
    text: It is a note, from when she knew that she was ill. “E. will do something silly after, he always does when he's frightened. Tell him I said never mind.” He reads it standing up, and then sitting down. He makes a dreadful noise, and it turns out to be laughing.

scenes:
  - name: Notice to quit
    at: The study
    when: [{ hauntings: 1 }]
    text:
      - text: Mr. Sallow picks up the bell, with one finger on the clapper. “I've been thinking about that chimney,” he says. “I wish I hadn't. You have until I have read Fairview's contract, and I am a slow reader.”
        when: [{ remembered: Mr. Sallow has doubts }]
      - Mr. Sallow picks up the bell, with one finger on the clapper. “You are a kind of damp,” he says. “I shall sign this house over to Fairview, and then I shall see to you. Kindly do not be nice to me.”
    choices:
      - label: Let Nell speak for you
        when: [{ remembered: Nell trusts the ghosts }]
        stakes: She has been on your side since the flour.
        success:
          text: “They always start small,” says Nell, from the door. “They warm things. What did your first one do?” He puts the bell down as if it were hot.
          then: [{ courage: Mr. Sallow }, { reveal: Entry one }]
      - label: Be nice to him
        stakes: Find his glasses for him. It is the thing that he dreads most.
        test: { way: poltergeist, needs: faint }
        success:
          text: They slide out from under the newspaper, and stop by his hand. “Don't,” he says. But he puts them on, and has to take them off again to wipe them.
          then: [{ joy: Mr. Sallow }, { fear: Mr. Sallow }]
        failure:
          text: They go into the fire. “That's more like it,” says Mr. Sallow, and looks steadier than he has all day.
          then: [{ sadness: Mr. Sallow }]
      - label: Be damp
        stakes: He gains Courage, and it gets you no further.
        success:
          text: You make a small stain on the ceiling. He regards it with something like gratitude.
          then: [{ courage: Mr. Sallow }]
  - name: The case for the prosecution
    at: The pantry
    when: [{ played: Notice to quit }]
    text:
      - text: Nell has her evidence, and means to read it out at breakfast. It begins with the maid at Number 9, who was only trying to open a window. “He ought to be made to know,” she says. “Oughtn't he?”
        when: [{ remembered: Hetty was put out }]
      - Nell has her evidence, and means to read it out at breakfast, every house and every date. “He ought to be made to know,” she says. She is sitting on the sugar, and she looks as if she would like to be talked out of it.
    choices:
      - label: Remind her of the bus tickets
        when: [{ remembered: Gil owned up }]
        stakes: She has met a man who hid something because he was ashamed.
        success:
          text: You flutter the one that she keeps as a bookmark. “Oh,” says Nell. “He knows already. It's a bread bin.” She gets out her hairgrip, and goes to see about the locked door.
          then: [{ joy: Nell }, { remember: Nell is on his side }]
      - label: Lead her eye down the column of last words
        when: [{ found: The last words }]
        stakes: She copied it all out, and has not asked why he wrote it.
        success:
          text: She reads until her torch goes yellow. “He's done the accents,” she says. Then she gets out her hairgrip, and goes to see about the locked door.
          then: [{ remember: Nell is on his side }]
      - label: Let her read it out
        stakes: It is all true. Nell gains Courage, and Mr. Sallow gains Sadness.
        success:
          text: It takes until the toast is cold. He corrects one date. Then he lays a key beside her plate, and says that she has left out the worst.
          then: [{ courage: Nell }, { sadness: Mr. Sallow }, { reveal: Entry one }]
      - label: Hide the notebook
        stakes: It may give her time to think again, or only make her feel betrayed.
        test: { way: poltergeist }
        success:
          text: She hunts all night, and he gets up and helps her, knowing what it is. After that she has not the heart. She asks for the key of the sewing room instead.
          then: [{ remember: Nell is on his side }]
        failure:
          text: She catches it in mid-air. “I thought you were on my side,” she says, and goes off to pick a lock by herself.
          then: [{ sadness: Nell }]
  - name: Ada's room
    at: The locked room
    when: [{ played: The case for the prosecution }]
    text: Mr. Sallow has found the door open, and come in as far as the rug. “She came back, and she didn't know her name, and I put her out,” he says. “She sugared my tea as she went. That was how I knew. I have asked in every house since. You're not her, are you?” It would be so easy.
    choices:
      - label: Say no, and look for what else she left him
        when: [{ found: Entry one }]
        stakes: He thinks that the sugar was a reproach. Anybody else can see that it was not.
        success:
          text: You knock twice, and he nods. But a woman who would stop to sugar his tea would have left more than that. You go through her sewing until something rustles in the cuff.
          then:
            [{ reveal: The sleeve }, { joy: Mr. Sallow }, { courage: Mr. Sallow }, { remember: Mr. Sallow is forgiven }]
      - label: Be Ada for him
        stakes: It is a lie. It would give him Joy twice, and he is an expert.
        test: { way: apparition }
        success:
          text: You take her shape from the dressmaker's dummy, and smile. He looks for a long time. “That was kindly meant,” he says. “She was shorter.” But he has been let say sorry to something.
          then: [{ joy: Mr. Sallow }, { joy: Mr. Sallow }]
        failure:
          text: You take her shape from the dressmaker's dummy, and forget that it has no head.
          then: [{ fear: Mr. Sallow }, { fear: Mr. Sallow }]
      - label: Say no, and finish the sleeve
        stakes: It is slow work for a ghost. Something may come of it.
        test: { way: poltergeist }
        success:
          text: The treadle goes by itself, down to the cuff, and jams on a scrap of paper. He works it loose with her unpicker.
          then:
            [{ reveal: The sleeve }, { joy: Mr. Sallow }, { courage: Mr. Sallow }, { remember: Mr. Sallow is forgiven }]
        failure:
          text: The thread is thirty-one years old, and snaps. “No,” he agrees, and shuts the lid.
          then: [{ sadness: Mr. Sallow }]
  - name: The last signature
    at: The porch
    when: [{ played: Ada's room }]
    text:
      - text: Mr. Fairview has come in person, with the contract and a digger. The Row has come too. Miss Crane has her box of files, and Mr. Haddad has shut the shop to be here. Mr. Sallow opens the door with the black book under his arm, and cannot find a word to say.
        when: [{ remembered: Miss Crane changed sides }, { remembered: the shop is open }]
      - text: Mr. Fairview has come in person, with the contract and a digger. What is left of the Row stands behind Miss Crane, by the boarded shop. Mr. Sallow opens the door with the black book under his arm, and cannot find a word to say.
        when: [{ remembered: Miss Crane changed sides }]
      - Mr. Fairview has come in person, with the contract and a digger. A few neighbours watch from their steps, among their packing cases. Mr. Sallow opens the door with the black book under his arm, and cannot find a word to say.
    choices:
      - label: Open the book, and turn the bell upside down
        when: [{ found: The last words }, { remembered: Mr. Sallow is forgiven }]
        stakes: He kept them all for something. He can ask the street who they were.
        success:
          text: He reads out what each one did, and people call back. “That's my mother.” “That's old Finch, he always straightened the mat.” At every name a window lights, in the empty houses too. The man on the digger hears his own grandfather, and switches off.
          then:
            [
              { everybody: joy },
              { everybody: joy },
              { everybody: joy },
              { everybody: courage },
              { remember: the book was read },
              { remember: the Row stands },
            ]
      - label: Blow Miss Crane's files into the right hands
        when: [{ remembered: Miss Crane changed sides }]
        stakes: It saves the houses. The book stays shut.
        success:
          text: The inspector from the inquiry gets the survey full in the face. Mr. Fairview remembers another appointment, and Mr. Sallow uses the contract to wedge the door open.
          then: [{ everybody: joy }, { everybody: joy }, { remember: the Row stands }]
      - label: Make his hand write NO
        stakes: He has thrown off better ghosts than you. If he does, he signs.
        test: { way: possession }
        success:
          text: He feels you arrive, and moves over. You do the N, and he does the O.
          then: [{ everybody: joy }, { everybody: joy }, { remember: the Row stands }]
        failure:
          text: Habit is too strong, and he has you out before he knows it. By then his hand has gone on and signed.
          then: [{ sadness: Nell }]
      - label: Let him sign, and be free of the place
        stakes: The Row comes down. Mr. Sallow gains Joy twice.
        success:
          text: It is only a house where something happened. He hands over the keys, and stands up straighter, like a man who has put down the shopping.
          then: [{ joy: Mr. Sallow }, { joy: Mr. Sallow }]

endings:
  - name: Every window
    outcome: passed-on
    rank: 4
    when: [{ remembered: the book was read }, { remembered: the Row stands }, { remembered: Nell is on his side }]
    text:
      - text: The reading takes many evenings, with Nell turning the pages. She vouches for the last few entries herself, the ones who tried this year and were put out for it. Then there is only the first, and he says, “Ada.” Nothing happens. He goes in, and pours a cup of tea, and as you go you hear the spoon begin to go round by itself. Twice.
        when: [{ remembered: some of us are in the book }]
      - The reading takes many evenings, with Nell turning the pages. Then there is only the first entry left, and he says, “Ada.” Nothing happens. He nods, and goes in, and pours a cup of tea, and turns away for the milk. As you go, you hear the lid of the sugar bowl. One. Two.
  - name: Houses visited
    outcome: passed-on
    rank: 3
    when: [{ remembered: the Row stands }, { remembered: Mr. Sallow is forgiven }]
    text: The boards come off, one house at a time. He has new cards printed, E. SALLOW, INTRODUCTIONS, and goes about explaining to frightened people what the knocking is for. He wears a shirt with one very old sleeve. The bell is at the school now, and means dinner.
  - name: Still standing
    outcome: passed-on
    rank: 2
    when: [{ remembered: the Row stands }]
    text: The Row is saved, and gets a plaque. Mr. Sallow gives up the trade, and gives the sugar to the jam-making, a bag at a time. He is happy, most days. He still asks, in any strange house, quietly, while he is wiping his feet.
  - name: Halfpenny Court
    outcome: passed-on
    rank: 1
    text: It is a car park now, with the old name on the ticket machine. They all meet there once a year, and stand where their kitchens were. Nell calls the register, and Mr. Sallow brings the flask, and pours one cup that he leaves on the wall.
  - name: The last entry
    outcome: exorcised
    text: He does it himself, of course, and he says that he is sorry, which he has never said before. In the book he puts, “No. 1 again. They were people.” Then he drops the bell in the canal. No ghost is ever put out of that town again, and you are the reason, though you will not know it.
