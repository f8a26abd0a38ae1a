game: sad-place
kind: adventure
name: The Bread Bin
pitch: You are dead, you have forgotten who you were, and you have woken at Number 7, Halfpenny Row. Nobody here is happy. You find that you mind.
notes: >
  Nell's mother has written every week. Gil hid the first letter until he could face it, and then could not explain the first.
  Each scene brings in one idea: a haunting, then Fear, then clues, then what the street will remember.

places:
  - name: The kitchen
    text: Three chairs are in use, and the fourth has the ironing on it. For some reason the bread is kept on top of the fridge.
  - name: The hall
    text: A bus driver's jacket, a small bicycle, and a doormat worn bald by somebody waiting on it.
  - name: Nell's room
    text: A map of Canada, with one pin in it. The hole has got rather large.
  - name: The back yard
    text: It has a view of the bins, and of every other yard on the Row.

people:
  - name: Nell
    who: ten, and collecting evidence
    sorrow: Her mother went to Canada in February, and has not written once.
    look: child
    joy: 1
    fear: 2
    at: Nell's room
    things: [the red notebook, the magnifying glass, the bicycle bell]
    habits:
      - Nell is ruling a page into columns, for reasons why a letter might be slow. She has got down to Bears.
    aches:
      - Nell tries to do her own plaits the way that they used to be done, and one comes out sideways.
      - Nell hears the postman's gate, and then next door's.
    arc:
      - Nell starts a new page, headed Things That Are All Right. So far it says Toast.
      - Nell takes on a paper round, so as to have a reason to look through every letterbox on the Row.
      - A boy from the end house asks what the notebook is for. Nell makes him her assistant, on trial.
      - Nell is out until the street lamps come on, and forgets to ask whether there was any post.
  - name: Gil
    who: her father, who drives the 41 bus
    sorrow: He is cheerful all day long, and it is wearing everybody out.
    look: tall
    joy: 2
    fear: 3
    at: The kitchen
    things: [the frying pan, the ticket punch, the wedding ring in the saucer]
    habits:
      - Gil is making fish fingers for the ninth night running, and singing as if somebody had a gun on him.
    aches:
      - Gil gets out four plates, and slides one back before it can be counted.
      - Gil finds a long hair on his winter coat, and cannot think where to put it.
    arc:
      - Gil stops whistling. It is a great relief to the whole house, and to him.
      - Gil takes a cookery book out of the library, and fries an onion with his tongue between his teeth.
      - Gil tells a passenger that he has been better, actually. She stays on to the depot to hear about it.
      - Gil makes a pie, with a pastry bus on the lid. When he laughs at it, it is his own laugh.
  - name: Aunt Dot
    who: here to help for a fortnight, since March
    sorrow: Nobody has asked her to stay, so she has never unpacked.
    look: round
    joy: 3
    fear: 3
    things: [the tartan suitcase, the travelling clock]
    habits:
      - Aunt Dot is looking up trains home, in a voice meant to be overheard.
    aches:
      - Aunt Dot rings her own flat, and listens to it ringing.
    arc:
      - Aunt Dot hangs up one blouse, purely for the creases.
      - Somebody has written DOT on a mug in nail varnish. Aunt Dot washes it by hand.
      - Aunt Dot's suitcase goes up into the loft, and she holds the ladder.

clues:
  - name: What is in the bread bin
    at: The hall
    text: You follow a smell of airmail back to the kitchen, and put your head through the bread bin. Thirty-one blue envelopes, all for Nell, none opened.
  - name: Gil's speech
    from: Gil
    when: [{ found: What is in the bread bin }, { not: [{ played: Thirty-two }] }]
    text: Gil's pockets are full of bus tickets, written on the back. Each begins, “Nell, I only meant to keep the first one until the weekend.” He wants to tell her. He needs to be left no way round it.
  - name: The last page
    from: Nell
    when: [{ played: Is anybody there }]
    text: At the back of Nell's notebook, very small, is her real theory. It says, “Dad knows something. If I ask he might go too.”

scenes:
  - name: Is anybody there
    at: The kitchen
    when: [{ hauntings: 1 }]
    text: Nell has noticed. She waits until the kitchen is empty, sprinkles flour on the table, and uncaps a pen. “If you are a ghost,” she says, “please state your business.”
    choices:
      - label: Write HELLO in the flour
        stakes: You roll. If it works, Nell gains Joy.
        test: { way: poltergeist, needs: faint }
        success:
          text: You get as far as HELL, and have to rest. Nell waits politely for the O. “Thought so,” she says, and goes pink with pleasure.
          then: [{ joy: Nell }, { remember: Nell trusts the ghosts }]
        failure:
          text: The whole bag goes up. When it settles there is a person-shaped gap in it, and a white child, writing with a shaky hand.
          then: [{ fear: Nell }]
      - label: Leave one small fingerprint
        stakes: No roll, and no Joy yet, but she will trust you.
        success:
          text: Nell measures it, and then fits her own finger into it. “That's all right,” she says. “I'm shy with new people.”
          then: [{ remember: Nell trusts the ghosts }]
  - name: The card
    at: The hall
    when: [{ played: Is anybody there }]
    text: A tired man with a flask stops at the gate, looks straight at the window where you are, and puts a card through the door. E. SALLOW, HOUSES CLEARED. Gil has been hearing noises. He reads it twice.
    then: [{ fear: Gil }]
    choices:
      - label: Warm his jacket on the peg
        stakes: If everybody reaches Fear 6, that man puts you out. Courage takes Fear away, and this gives Gil some.
        success:
          text: Gil puts it on for the early shift, and stands still. It is a long time since anybody did that. The card goes under a table leg.
          then: [{ courage: Gil }]
      - label: Use his own hand to tear it up
        stakes: You roll. It is two points of Courage if it works, and more Fear if it does not.
        test: { way: possession }
        success:
          text: Gil is surprised to find himself so decisive. Out in the road, the tired man nods as if he had heard, and writes down the number of the house.
          then: [{ courage: Gil }, { courage: Gil }]
        failure:
          text: His hand folds the card into a neat little coffin. Gil looks at it for some time, and puts it by the telephone.
          then: [{ fear: Gil }]
  - name: Case closed
    at: Nell's room
    when: [{ played: The card }]
    text: Nell has taken the pin out of Canada. “I've considered the evidence,” she tells the room, “and she's just forgotten me. It's the simplest explanation.” She begins taking down the map.
    choices:
      - label: Turn to her last page, and underline ASK
        when: [{ found: The last page }]
        stakes: It needs no roll. Cheering people up turns up clues, so try Gil too.
        success:
          text: Nell goes very red. “That's private.” And after a while, “He won't go?” You knock twice for no. She puts the pin back, in the same hole.
          then: [{ courage: Nell }, { remember: Nell means to ask }]
      - label: Hold the map to the wall
        stakes: If you cannot keep hold, Nell gains Sadness.
        test: { way: poltergeist }
        success:
          text: She pulls, and you pull. “You know something,” says Nell slowly. “So somebody else does.” She looks down through the floor, towards the whistling.
          then: [{ remember: Nell means to ask }]
        failure:
          text: It tears from Winnipeg to the sea. Nell folds up both halves quite calmly, which is worse than crying.
          then: [{ sadness: Nell }]
      - label: Let her take it down, and stay by her
        stakes: Nell gains Sadness, and the next d20 is at +2.
        success:
          text: There is a clean square on the wallpaper. You both look at it until it gets dark.
          then: [{ sadness: Nell }, { luck: 2 }]
  - name: Thirty-two
    at: The back yard
    when: [{ played: Case closed }]
    text: Gil has met the postman in the alley, as he does every week, and is on the back step with a blue envelope up his jumper. Nell comes round the corner with her bicycle. Behind him, through the open door, is the bread bin, where he keeps the others.
    choices:
      - label: Blow the bus tickets out of his pocket
        when: [{ found: Gil's speech }]
        stakes: He will have to say it himself. The street remembers what you do here.
        success:
          text: They come down all over the yard. Nell reads one, and another, and then says, “You'd better do it out loud.” He does. She hits him once, hard, and then holds on to the jumper.
          then: [{ everybody: joy }, { everybody: joy }, { remember: Gil owned up }, { remember: Nell has her letters }]
      - label: Throw open the bread bin
        stakes: She gets her letters, but not from him. If it goes wrong, everybody gains Fear.
        test: { way: poltergeist, needs: faint }
        success:
          text: Eight months of airmail slide across the lino. Nell gathers them up in order of postmark, and walks past her father as if he were furniture.
          then: [{ joy: Nell }, { joy: Nell }, { sadness: Gil }, { remember: Nell has her letters }]
        failure:
          text: The bin leaps off the counter and lands on its lid, shut. Gil gets to it first, and stands there hugging it.
          then: [{ everybody: fear }]
      - label: Say it for him, with his mouth
        stakes: It is a long speech for a ghost. If you lose hold, Gil gains Fear.
        test: { way: possession }
        success:
          text: You only have to manage “Nell, I have done something,” and the rest comes out by itself, like a drawer of cutlery. They sit on the step until it is all picked up.
          then: [{ everybody: joy }, { everybody: joy }, { remember: Gil owned up }, { remember: Nell has her letters }]
        failure:
          text: “Nell,” says Gil, in a voice from 1890. Then he gets his mouth back, and asks whether she would like fish fingers.
          then: [{ fear: Gil }]
  - name: The school project
    at: The kitchen
    when: [{ played: Thirty-two }, { not: [{ remembered: Nell has her letters }] }, { joy: { of: Gil, least: 4 } }]
    text: Nell needs a crust, to grow mould on for school, and is dragging a chair towards the bread bin. Gil has seen. He could get there first, as he always has, and he is so very tired.
    choices:
      - label: Weigh down his slippers
        stakes: All he has to do is nothing. Nell gains Joy, and Gil gains Sadness.
        success:
          text: He could shake you off, and he does not. The lid rolls back. “They're all there,” says Gil, to the floor. “She never missed a week.”
          then: [{ joy: Nell }, { sadness: Gil }, { remember: Nell has her letters }]
      - label: Help him to lift it down for her
        stakes: It is the last chance for it to come from him.
        test: { way: possession, needs: faint }
        success:
          text: He puts it on the table in front of her, and opens it himself. “This is the worst thing that I have ever done,” he says, “and it's got your name on.”
          then: [{ everybody: joy }, { everybody: joy }, { remember: Gil owned up }, { remember: Nell has her letters }]
        failure:
          text: You pull one way and he pulls the other, and he ends by handing her a crust off the top of the fridge.

endings:
  - name: By return of post
    outcome: passed-on
    rank: 3
    when: [{ remembered: Gil owned up }, { remembered: Nell means to ask }]
    text: They read one a night, on the stairs, and Nell asks every question that she has been saving. Gil answers them all, and is still there in the morning. The bread goes back in the bin. As you thin away you see the tired man across the road, taking off his hat, and looking furious about it.
  - name: On probation
    outcome: passed-on
    rank: 2
    when: [{ remembered: Nell has her letters }]
    text: Nell writes to Canada, eleven pages, with an index. She has not finished being angry, and has told Gil that she will let him know. He says that is fair. Across the road a tired man feels you go, and crosses out a line in a black book.
  - name: Bread on the fridge
    outcome: passed-on
    rank: 1
    text: They are happy, and it is real, and the bread is still on top of the fridge. One day Nell will be tall enough to wonder why. The last that you see of the Row is a tired man with a flask, counting the houses.
  - name: Entry 212
    outcome: exorcised
    text: Mr. Sallow does it while Nell is at school. First he asks the empty kitchen how it takes its tea, and seems to be let down by the answer. That evening Nell sprinkles flour on the table and waits until bedtime. Then she turns to a clean page, and writes down his name.
    then: [{ remember: some of us are in the book }]
