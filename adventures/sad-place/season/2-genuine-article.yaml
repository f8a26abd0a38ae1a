game: sad-place
kind: adventure
name: The Genuine Article
pitch: Number 4 has had spirits every Thursday for nineteen years, at five pounds a head. You are the first that have not been made of muslin.
notes: >
  A hoax. Mrs. Pargeter's sitters all know, and come because she listens. Fairview Estates wants her prosecuted, so as to get the lease.
  The ghosts can make her famous, which is a trap, or let her be found out by people who love her.

places:
  - name: The parlour
    text: Red plush, a round table with a pedal under it, and enough black thread to rig a ship.
  - name: The cabinet
    text: A cupboard behind the parlour wall, furnished with a stool, a tambourine and a heap of chemistry homework.
  - name: The scullery
    text: The ectoplasm is on the airer, next to the vests.
  - name: The front room
    text: It is kept for best, and for the biggest sittings. There are twenty chairs, from eleven different sets.

people:
  - name: Mrs. Pargeter
    who: a medium, by appointment
    sorrow: She has never heard a thing, and thinks that she has spent her life robbing the lonely.
    look: round
    joy: 1
    fear: 4
    at: The parlour
    things: [the crystal ball, the purple turban, the cash box]
    habits:
      - Mrs. Pargeter is oiling the pedal, with the face of a woman cleaning a gun.
    aches:
      - Mrs. Pargeter is thanked in the street by a widow, and has to go and stand in the chemist's.
      - Mrs. Pargeter tries it in earnest, just once, with her own mother's name. The tap drips.
    arc:
      - Mrs. Pargeter goes to the shops without the turban, and is told that she has lovely hair.
      - Mrs. Pargeter lets slip that her name is Maureen. It has been in a drawer so long that it is as good as new.
      - Mrs. Pargeter takes a whole day off from the dead, and goes to look at some lambs.
      - Mrs. Pargeter is heard laughing in the bath, in her own accent.
  - name: Col
    who: sixteen, her nephew, and all of the spirits
    sorrow: He has been forty dead people, and nobody has ever asked after him.
    look: youth
    joy: 2
    fear: 3
    at: The cabinet
    things: [the tambourine, the pot of luminous paint, the speaking tube]
    habits:
      - Col is practising a drowned sailor, with his head in a bucket, and missing a party to do it.
    aches:
      - Col answers the register in the voice of somebody's late husband, and the whole class turns round.
      - Col is too tall for the cupboard now, and has not liked to mention it.
    arc:
      - Col does the headmaster at the bus stop, and two people have to sit down on the kerb.
      - Col has been reading the notice about the school play. He knows it by heart, including the fire regulations.
      - Col auditions, from behind the curtain at first, and is coaxed round it by degrees.
      - Col gets the part of a living person, with the lights on. He is very good.
  - name: Mr. Lund
    who: the lodger, once a stage carpenter
    sorrow: He built every trick in this house for love of her, and sent a bill so that she would not guess.
    look: elder
    joy: 3
    fear: 2
    things: [the folding rule, the glue pot]
    habits:
      - Mr. Lund is loosening a hinge, so as to be asked to look at it.
    aches:
      - Mr. Lund is called a treasure, in the tone that one uses for a good plumber.
    arc:
      - Mr. Lund makes a box with no false bottom, just to see how it feels.
      - Mr. Lund leaves the box on the landing, with nineteen years of her cheques in it, uncashed.
      - Mr. Lund is asked what he means by it, and says. He is told to fetch his coat, because they are going to the pictures.

clues:
  - name: The card index
    at: The parlour
    when: [{ played: Three raps }]
    text: Her cribs on the sitters fill six shoeboxes. “Mrs. Oddie, not eating. Have Harold mention soup.” “Mr. Finch, that cough. Mother to insist on doctor.” There is not a word in them about money.
  - name: What Col hears
    from: Col
    when: [{ played: The lady from Fairview }]
    text: From the cupboard Col can hear the sitters putting on their coats. “The boy's Harold is coming on,” says Mrs. Oddie. “Don't let on to her, she'd be mortified.” They have all known for years.
  - name: Fairview's letter
    at: The scullery
    text: It has been hidden in the peg bag. Any tenant who is convicted of fraud loses the lease, and Fairview Estates already has five houses on the Row.

scenes:
  - name: Three raps
    at: The parlour
    when: [{ hauntings: 1 }]
    text: The lights are down, and Mrs. Oddie is asking whether Harold is at peace. Mrs. Pargeter treads on the pedal, and it comes off. In the silence you can hear a boy in a cupboard, not breathing.
    choices:
      - label: Supply the raps yourself
        stakes: It saves the sitting. She will know that it was not the pedal.
        test: { way: poltergeist, needs: faint }
        success:
          text: Three beauties. Mrs. Oddie goes home content. Mrs. Pargeter stays where she is, with the pedal in her lap, and says, “Oh, no. Have you come to complain?”
          then: [{ joy: Col }, { fear: Mrs. Pargeter }]
        failure:
          text: You rap some ninety times, on everything. Mrs. Oddie says that Harold always did have a temper.
          then: [{ everybody: fear }]
      - label: Leave her to manage
        stakes: Mrs. Pargeter gains Sadness, and you learn how she works.
        success:
          text: “He's quiet tonight, dear,” she says at last. “You tell me instead.” Mrs. Oddie talks for an hour, and leaves looking ten years younger. Mrs. Pargeter counts it a failure.
          then: [{ sadness: Mrs. Pargeter }, { reveal: The card index }]
  - name: The lady from Fairview
    at: The cabinet
    when: [{ played: Three raps }]
    text:
      - text: A Miss Crane, from Fairview Estates, has come to measure the walls, and finds this one a yard too thick. Col is inside it. The paper girl, Nell, says loudly through the letterbox, “If there's anybody dead in there, now would be good.”
        when: [{ remembered: Nell trusts the ghosts }]
      - A Miss Crane, from Fairview Estates, has come to measure the walls, and finds this one a yard too thick. She starts tapping along it with a pen. Col is inside, with luminous paint on his ears.
    choices:
      - label: Get into her tape measure
        stakes: If the figures come out wrong enough, she will give up. If not, she finds him.
        test: { way: poltergeist }
        success:
          text: The wall is nine feet, then four, then a hundred and six. Miss Crane sits on the stairs and eats a cracker from her handbag, as though it were lunch. She will be back for the big sitting, she says, with an expert.
          then: [{ courage: Col }]
        failure:
          text: The panel swings open. “Woo,” says Col, without hope. Miss Crane takes a photograph, and books two seats for the big sitting.
          then: [{ sadness: Col }, { remember: Miss Crane has a photograph }]
      - label: Help Col to come out and say good afternoon
        stakes: The secret is out, but he gains Joy and Courage.
        success:
          text: “And who are you?” she says. Nobody has ever asked. “Col,” says Col, and likes the sound. She photographs the tambourine, and books two seats for the big sitting.
          then: [{ joy: Col }, { courage: Col }, { remember: Miss Crane has a photograph }]
  - name: A professional opinion
    at: The scullery
    when: [{ played: The lady from Fairview }]
    text: Mrs. Pargeter is ironing muslin at two in the morning. “I know you're there,” she says. “You'd know, if anybody would. Have I done harm?”
    choices:
      - label: Deal her own index cards on to the board
        when: [{ found: The card index }]
        stakes: Let her read what she has really been doing.
        success:
          text: Soup. Doctor. Ring your daughter. She goes through them like somebody else's holiday snaps. “Well, they'd never have taken it from me,” she says, and then, “I suppose they did.”
          then: [{ joy: Mrs. Pargeter }, { remember: Mrs. Pargeter knows her worth }]
      - label: Appear, and shake your head
        stakes: It is her first ghost. It may be a comfort, or far too much.
        test: { way: apparition }
        success:
          text: She looks you up and down. “I've had the hems all wrong,” she whispers. But she has seen the answer, and she cries until the iron is cold.
          then: [{ courage: Mrs. Pargeter }, { remember: Mrs. Pargeter knows her worth }]
        failure:
          text: You shake it, and it keeps going round. She takes this for a yes.
          then: [{ fear: Mrs. Pargeter }, { sadness: Mrs. Pargeter }]
      - label: Finish the ironing, and send her to bed
        stakes: It is no answer, but the next d20 is at +2.
        success:
          text: “Tactful,” she says, on the stairs. “I'd have said that too.”
          then: [{ luck: 2 }]
  - name: The big sitting
    at: The front room
    when: [{ played: A professional opinion }]
    text:
      - text: Every chair is taken. Miss Crane has her photograph ready, and her expert is Mr. Sallow. He ignores the thread. He asks the ceiling, very low, “Is there one of you that takes two sugars?” There is not. “Carry on, then,” he says, and everybody looks at Mrs. Pargeter.
        when: [{ remembered: Miss Crane has a photograph }]
      - Every chair is taken. Miss Crane has brought a constable, and Mr. Sallow with his flask. He asks the ceiling, very low, “Is there one of you that takes two sugars?” There is not. “Carry on, then,” he says, and everybody looks at Mrs. Pargeter.
    choices:
      - label: Put on all the lights, and trust the sitters
        when: [{ found: What Col hears }]
        stakes: There is no fraud if nobody was fooled.
        success:
          text: There it all is, thread and nephew. Miss Crane asks who would like to make a complaint. “What about?” says Mrs. Oddie. “Hello, Colin. Maureen, you've dropped your ectoplasm.” Twenty people have been coming for the company.
          then: [{ joy: Mrs. Pargeter }, { everybody: joy }, { remember: Mrs. Pargeter came clean }]
      - label: Give them the real thing
        stakes: The lease would be safe, and she would have to keep it up without you.
        test: { way: apparition, needs: faint }
        success:
          text: You rise through the table with your arms out. There is a scream, and then applause, and by morning a queue. Only Mr. Sallow did not look. He was writing in his book.
          then: [{ everybody: joy }, { remember: Mrs. Pargeter is famous }]
        failure:
          text: You come up under the tablecloth, and look exactly like a boy in a sheet. Miss Crane says that she has seen enough.
          then: [{ sadness: Mrs. Pargeter }]
      - label: Stand her up, and take off the turban
        stakes: She will have to confess, not knowing how they will take it.
        test: { way: possession }
        success:
          text: “I can't hear the dead,” she says. “I never could.” There is a pause. “No, dear,” says a voice at the back, “but you can hear us.” Nobody will sign Miss Crane's form.
          then: [{ joy: Mrs. Pargeter }, { everybody: joy }, { remember: Mrs. Pargeter came clean }]
        failure:
          text: The turban goes round three times and flies into the aspidistra. The sitting breaks up in disorder, with nothing said.
          then: [{ fear: Mrs. Pargeter }]

endings:
  - name: Thursdays, all welcome
    outcome: passed-on
    rank: 3
    when: [{ remembered: Mrs. Pargeter came clean }, { remembered: Mrs. Pargeter knows her worth }]
    text: The brass plate now says M. PARGETER, LISTENER, and there is cake. She starts a card for Mr. Sallow, though he has never been a sitter. It says, “Two sugars. Whose?”
  - name: Retired from the spirits
    outcome: passed-on
    rank: 2
    when: [{ remembered: Mrs. Pargeter came clean }]
    text: She keeps the lease, and posts everybody their money back, which takes until Easter. They all bring it round again, on a Thursday. The muslin does very well for straining jam.
  - name: A hard act to follow
    outcome: passed-on
    rank: 1
    when: [{ remembered: Mrs. Pargeter is famous }]
    text: Coaches come. On the night after you have gone, she raises her arms to a full house, and nothing happens. She waits a moment, for an old friend's sake. Then she feels about with her foot for the pedal.
  - name: Under new management
    outcome: passed-on
    rank: 1
    text: Fairview gets the lease in the end. The household takes a flat over the launderette, and is happier than it expected, with no cupboards at all. Number 4 has boards on its windows by spring.
  - name: Nothing but thread
    outcome: exorcised
    text: It is Mrs. Pargeter who sends for him, the only medium ever to complain of ghosts. Mr. Sallow will not take her money. “They're not people,” he tells her. “It's a kind of damp.” She has heard a great many lies in that room, and she knows one that somebody needs.
    then: [{ remember: some of us are in the book }]
