game: kitbash
kind: adventure
name: Vacant Possession
pitch: >-
  Lyle Pruitt climbs your stairs in person. Perpetual Recovery wishes to dig up a back yard on Alder Street, and there is a
  savage animal in the way. He has never been there himself. He knows nothing about it. He will pay {fee}, and he would
  prefer it to be quick, and not to hurt.
notes: >-
  The client is lying. At eight, Pruitt borrowed a clay tablet from the library, dropped it, and buried the pieces. He told
  his dog to stay and guard them. That night the family left, ahead of the bailiffs, with no room in the car.
client: Lyle Pruitt
site: 19 Alder Street
fee: 6000
time: 5

places:
  - name: Front porch
    text: The rest of the street was pulled down years ago. Number 19 stands by itself among the weeds, and three bulldozers lie round it on their backs, chewed.
    doors: [Kitchen]
  - name: Kitchen
    text: Somebody left here in the middle of supper, in about 1951. There are three plates on the table, and a bowl on the floor.
    doors: [Back bedroom]
  - name: Back bedroom
    text: Cowboy wallpaper. The window is one enormous nose print, and through it you can make out the yard, and the fire escape that leads there.
    doors: [Yard]
  - name: Yard
    text: A pear tree, a rope swing, and a ring of bare earth where the snow has never been allowed to settle.

people:
  - name: Lyle Pruitt
    about: your client
    at: Front porch
    says: I'll wait out here. Mind the third step, it's loose. I should imagine.
  - name: Ms. Adeyemi
    about: of Carver Street Library
    at: Back bedroom
    says:
      - Do not be alarmed, I am a librarian. I came in by the drainpipe. An item was issued to this address thirty-six years ago, and I am working through the backlog.
      - text: I thought that you would turn up. Your slab from the launderette quotes a shelf mark, and it is one of ours. The item went out to this address thirty-six years ago.
        when: [{ remembered: the library has the clay }]

clues:
  - name: The work order
    from: Lyle Pruitt
    lead: Ask Pruitt what is buried there
    gain: abilities
    text: An item of the chairman's, he says. Once it is read aloud by seven people in arrears, the chairman can attend in person. As for the animal, it jumps up, and it howls at the ice-cream van. He has this from a report.
    scare: He starts to answer, and behind the house something hears his voice. The howl takes the rest of the glass out of the windows.
  - name: The door frame
    at: Kitchen
    lead: Read the pencil marks on the door frame
    test: { attribute: academics, use: research }
    gain: leverage
    text: Two sets of heights go up the wood, with dates. The lower is marked BISCUIT, and levels off. The upper stops at four feet two, and is marked LYLE.
    scare: You bend to look, and something breathes on the back of your neck through the letterbox, the keyhole and the taps.
  - name: The bowl
    at: Kitchen
    lead: Take a reading from the bowl
    gain: motive
    text: There is no rage in it at all. The needle shows one command, given once by somebody crying, and obeyed ever since. The neighbours must have brought food for years. He would not come in for it.
    scare: The bowl skids across the lino, hits your ankle, backs off and hits it again. It is well past six o'clock.
  - name: The ticket
    from: Ms. Adeyemi
    lead: Ask to see the library's record
    gain: leverage
    text: One clay tablet, lent to the library by a museum, which had it on loan from a sultan, who had borrowed it. Issued in error, for show-and-tell, on a junior ticket. The signature is in joined-up writing, only just. L. Pruitt.
    scare: Borrowers' records are confidential. She says so in a voice that you last heard when you were seven, and it still works.
  - name: Under the bed
    at: Back bedroom
    lead: Crawl under the bed
    test: { attribute: athletics, use: climb }
    gain: drop
    text: A tube of glue, squeezed flat. A crumb of red clay. A rubber ball, and a crayon map of the yard with an X under the pear tree, headed DO NOT TELL MOM.
    scare: There is nothing under the bed. It is the same nothing that was under yours, and it remembers you.
  - name: What Pruitt did
    secret: true
    gain: motive
    text: >-
      "I dropped it," he says. "I buried the bits and told him to stay. Then the bailiffs came, and we went in the night, and
      there wasn't room in the car. I watched out of the back window. He didn't even get up. He was being good."

foes:
  - name: Biscuit
    like: Biscuit
    at: Yard
    pke: 11
    text: What you took for the garage lifts its head. He is grey round the muzzle and you can see the fence through him. He does not want to fight, but he has been given a job, and he puts one paw over the place.
    listens: true
    abilities:
      - { name: Guard, dice: 7, defence: athletics, text: He clears the ring of bare earth with one sweep of his head. }
      - {
          name: Whine,
          dice: 5,
          kind: fright,
          defence: contact,
          text: "He looks past you at the gate, and makes a very small sound.",
        }

complication:
  text: The tail comes round, and brings the rope swing with it.
  attribute: athletics
  passed: You step on to the seat as it passes, and step off again on the way back.
  failed: You see over the roof, briefly, twice.

scenes:
  - name: An advance
    at: Front porch
    text: Pruitt holds out an envelope. It is a bonus, he says, for not going through the house. There is a side gate. There is nothing in the house.
    choices:
      - label: Take it, and hurry through
        stakes: $1,500 on the fee, and time for two fewer leads.
        success:
          text: The side gate has rusted shut, so it is the house after all, but you promise not to look at much.
          then: [{ fee: 1500 }, { time: -2 }]
      - label: Say that you always go through the house
        stakes: No bonus.
        success:
          text: He puts it away. "The key's under the frog," he says, and then, "They generally are."

  - name: Head office calls
    at: Kitchen
    text: The wall telephone rings, though it was cut off before you were born. The voice is like a millstone reading a contract. IS THE ACCOUNT PRUITT PROCEEDING, it asks. HE HAS UNTIL FRIDAY. THEN HE IS THE PAYMENT.
    choices:
      - label: Pretend to be his secretary
        stakes: You may win time, or be found out and frightened.
        test: { attribute: contact, use: talk }
        success:
          text: You say that he is in a meeting, and ask it to hold. It has never been asked before. You leave the receiver on the table, humming to itself.
          then: [{ time: 1 }]
        failure:
          text: It thanks you by your full name, and tells you to the cent what you owe your mother.
          then: [{ scare: 2 }]
      - label: Trace the call
        stakes: You may cut off what is feeding the dog, or blow the line.
        test: { attribute: technology, use: gadgets }
        success:
          text: The line runs straight down. A spur goes off to the yard, where it has been keeping something awake for thirty-six years, as security. You snip it.
          then: [{ drain: 2 }]
        failure:
          text: The exchange is in Mesopotamia, and you have accepted the charges.
          then: [{ cash: -500 }]
      - label: Hang up
        stakes: Nothing gained or lost tonight.
        success:
          text: It is very satisfying. A small clay slab drops out of the coin return, charging you for it.

  - name: The woman from next door
    at: Back bedroom
    text: Ms. Adeyemi has been through the neighbourhood's returns. A Mrs. Kowal, she says, took out Caring for Your Dog in the winter of 1951, and renewed it for nine years. She built him a roof, where he lay. After that she took out a book about grief, and after that one about ghosts. Ms. Adeyemi does not draw conclusions from people's reading. She merely blows her nose.

  - name: A lone caller
    at: Yard
    when: [{ not: [{ crew: 2 }] }, { ghost: hidden }]
    text: One person, on foot, smelling of sandwiches. You are not much of an intruder.
    then: [{ drain: 4 }]
  - name: A whole gang
    at: Yard
    when: [{ crew: 5 }, { ghost: hidden }]
    text: This many people in overalls can only be bailiffs. A growl comes up through your boots.
    then: [{ feed: 3 }]

  - name: Over the fence
    at: Yard
    text: Pruitt has come round the outside, and is standing behind the fence with his hat pulled down, where he cannot be seen or smelled. "Go on," he whispers. "It's only some dog."
    choices:
      - label: Tell him that he used to be four feet two
        when: [{ found: The door frame }]
        stakes: He will have to stop lying.
        success:
          text: He takes hold of the fence with both hands.
          then: [{ reveal: What Pruitt did }, { play: The gate }]
      - label: Tell him that he has a library book out
        when: [{ found: The ticket }, { not: [{ found: The door frame }] }]
        stakes: He will have to stop lying.
        success:
          text: He has been waiting for somebody to say that since he was eight. His knees go.
          then: [{ reveal: What Pruitt did }, { play: The gate }]
      - label: Draw the dog off with a thrown stick
        stakes: An edge if he looks. If he fetches you instead, it costs Bumps.
        test: { attribute: athletics }
        success:
          text: He watches it all the way over the roof, trembling from end to end. He does not go. But he is not looking at you.
          then: [{ edge: 2 }, { reveal: Biscuit }]
        failure:
          text: You forget to let go, and are retrieved.
          then: [{ hurt: 2 }, { reveal: Biscuit }]
      - label: Do the job that you were hired for
        stakes: He adds $500 for no questions.
        success:
          text: You switch on the packs. Behind the fence, a grown man puts his fingers in his ears.
          then: [{ fee: 500 }, { reveal: Biscuit }]
  - name: The gate
    text: He has been with the firm ever since they found him, working off the fine. If he goes through that gate, he says, the dog will look at him. He would rather be the payment.
    then: [{ remember: Pruitt owned up }]
    choices:
      - label: Put the rubber ball in his hand
        when: [{ found: Under the bed }]
        stakes: His hand knows what to do with it.
        success:
          text: It still has the tooth marks. He has opened the gate before he notices.
          then: [{ play: Good boy }]
      - label: Tell him that the dog is not angry, and never was
        when: [{ found: The bowl }, { not: [{ found: Under the bed }] }]
        stakes: You have the reading to prove it.
        success:
          text: You show him the trace, thirty-six years long and perfectly level. He reads it like a letter, and lifts the latch.
          then: [{ play: Good boy }]
      - label: Push him
        stakes: If he holds on to the fence, it is a fight after all.
        test: { attribute: athletics, use: brawl }
        success:
          text: He goes through the gate like a man falling off a ship.
          then: [{ play: Good boy }]
        failure:
          text: He has a grip like a debt. The fence comes down on top of him, and the dog sees only strangers breaking things.
          then: [{ reveal: Biscuit }]
      - label: Offer to take the message for him
        stakes: An edge, but you must face the dog yourselves.
        success:
          text: He tells you the word. It is "okay". He has to try it several times.
          then: [{ edge: 1 }, { reveal: Biscuit }]
  - name: Good boy
    text: What you took for the garage lifts its head. It looks at the bald patch, the raincoat and the briefcase, and sees no difference at all. "Okay," says Pruitt. "Okay, Biscuit. Come." The dog gets smaller with every bound, and by the time he arrives he is the right size to be caught.
    then: [{ remember: Biscuit was called }, { ghost: at-peace }]

  - name: Out the back
    when: [{ not: [{ time: 1 }, { visited: Yard }] }]
    text: The light is going, and something outside has begun to thump, slowly, without much hope.
    then: [{ go: Yard }]

  - name: The lunch box
    when: [{ any: [{ ghost: trapped }, { ghost: at-peace }, { ghost: dissipated }] }]
    text:
      - A foot down, under the pear tree, is a lunch box. In it is a tablet in two halves, badly glued. Pruitt holds out his hand for it. So does Ms. Adeyemi, who has come down the drainpipe.
      - text: Under the pear tree is a lunch box, and in it a tablet in two halves, badly glued. Pruitt has his arms full of dog. "I'm supposed to hand that in," he says, "but I don't seem to be looking."
        when: [{ ghost: at-peace }, { remembered: Biscuit was called }]
      - text: You say "okay" the way a boy would, and his ears go up. He stands, stiff from thirty-six years, and trots off through the fence to see where everybody has got to. Under the place is a lunch box, with a tablet in two halves. Pruitt holds out his hand for it, and so does the librarian.
        when: [{ ghost: at-peace }]
    choices:
      - label: Return it to the library, where it is due
        when: [{ found: The ticket }]
        stakes: Perpetual halves the fee, and will come after you.
        success:
          text: Ms. Adeyemi wraps it in her cardigan. She will need a few days with a dictionary, she says, and you will need a lawyer.
          then: [{ fee: -3000 }, { remember: the library has the tablet }]
      - label: Swap it for a roof tile
        stakes: If it works you keep it and the fee. If not, Perpetual has it.
        test: { attribute: technology }
        success:
          text: Ten minutes with a screwdriver, and the tile says something, probably. The real one leaves in Ms. Adeyemi's bicycle basket.
          then: [{ remember: the library has the tablet }]
        failure:
          text: Your tile has MADE IN OHIO on the back. The briefcase opens by itself, and takes the real one out of your hands.
      - label: Put it in the briefcase
        stakes: The full fee. Perpetual has what it wanted.
        success:
          text: It falls for a long time. Far down, something says AH.

endings:
  - name: Walkies
    outcome: at-peace
    when: [{ remembered: Biscuit was called }, { remembered: the library has the tablet }]
    rank: 4
    text: Pruitt posts his resignation into the briefcase and leaves it on the porch. He walks off down what used to be Alder Street, stopping at each place where there used to be a lamp post. When you get home, there is a red-edged slab on your own mat.
  - name: Heel
    outcome: at-peace
    rank: 3
    text:
      - The yard is empty, and snow is settling on the bare patch. Pruitt stays on his own side of the fence until it is covered. Your cheque comes by return of post, and with it, a slab with a red edge.
      - text: He has his dog, and the firm has its tablet, and he goes to work next day with hairs on his raincoat that nobody else can see. He telephones once, very quietly, to say that your name has come up.
        when: [{ remembered: Biscuit was called }]
  - name: Stay
    when: [{ any: [{ ghost: trapped }, { ghost: dissipated }] }]
    rank: 1
    text:
      - It was quick. Pruitt asks whether it hurt, and you say no. He signs the cheque against the pear tree, at a place where the bark has initials in it. Two days later you get a bill of your own.
      - text: Pruitt asks if he might hold the trap. It thumps, steadily, as soon as he touches it. He gives it back and walks away fast. The thumping keeps you awake until Thursday, when a slab with a red edge comes through your door.
        when: [{ ghost: trapped }]
  - name: Beware of the dog
    text: You leave by way of the fence, and not through the gate. That night Perpetual sends something that is not afraid of dogs, and in the morning there is a hole under the pear tree. They bill you for the inconvenience.
