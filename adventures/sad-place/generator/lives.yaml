# The lives of the cast. Each has the fields of an adventure's people, with several `arcs` of which a house is dealt one.

Edith:
  things:
    - the metronome
    - the second teacup
    - the book of duets
  habits:
    - "{resident} has buttered two slices of toast, and is looking at the one that she will not eat."
    - "{resident} dusts the piano from end to end without lifting the lid."
    - "{resident} reads a crossword clue aloud, and leaves the pause in which Arthur used to be wrong."
  aches:
    - "{resident} turns to tell Arthur about it. She has his name half out before she remembers."
    - "{resident} finds a peppermint in the pocket of Arthur's coat, and has to sit down."
  arcs:
    - - "{resident} lifts the piano lid and presses one key. It is flat, and she is offended enough to ring the tuner."
      - "{resident} plays the top half of a duet right through, counting Arthur's bars under her breath."
      - "A card goes up in the post office, in {resident}'s copperplate: Lessons. Beginners tolerated."
      - "{resident}'s new pupil takes the bottom half of the duet, dreadfully, and stays to tea. The second cup is used."
    - - "{resident} finds Arthur's pencil in the margin of a sonata: Too fast, E. She laughs out loud."
      - "{resident} goes through every score in the house, hunting for more. He has left her forty years of rude remarks."
      - "{resident} takes the bus to the pier where they met, and eats chips in the wind for both of them."
      - "{resident} lays one place at breakfast, in the sunny spot, and plays the sonata exactly as fast as she likes."

Tobias:
  things:
    - the alarm clock
    - the jar of sourdough
    - the floury apron
  habits:
    - "{resident} is eating breakfast at dusk, reading about the evening that his friends are about to have."
    - "{resident} tiptoes in with his shoes in his hand, though there is nobody that he could wake on purpose."
    - "{resident} lies behind the blackout blind, listening to other people's afternoon."
  aches:
    - "{resident} notices that his friends have stopped asking. They were only being considerate."
    - "{resident} counts the words that he has said aloud today, and gets to nine."
  arcs:
    - - "{resident} leaves a warm loaf on the hall table. By evening there are crumbs, and a note: MORE."
      - "{resident} and the rest of the house are now in daily correspondence, by bread bag."
      - "{resident} invites his old friends to supper at seven in the morning, as a joke. Three say yes."
      - "{resident}'s dawn suppers are every Friday now. People come in pyjamas, and he has had to buy a bench."
    - - "{resident} stops on the bridge on his way home, and sees that he gets the sunrise all to himself."
      - "{resident} has been nodding to the woman who drives the first tram. Today she rang the bell."
      - "{resident} hands a cardamom bun up into the cab. She is called Ros, and she cannot sleep at night either."
      - "{resident} and Ros go dancing at eleven on a Tuesday morning, and have the whole floor."

Pip:
  things:
    - the dinosaur lunchbox
    - the tub of crayons
    - the one-eared rabbit
  habits:
    - "{resident} is under the table, eating the sandwich that came home from school again."
    - "{resident} is practising saying “Can I play?” to the coats in the hall."
    - "{resident} has a tummy ache, the kind that comes on when the school bag is packed."
  aches:
    - "{resident} remembers that there was a party on Saturday, and that everybody else knew."
    - "{resident} draws the old school, and cannot remember what colour the door was."
  arcs:
    - - "{resident} draws a comic about a stegosaurus who is new, and puts it in the school bag just in case."
      - A girl called Farida read the comic over {resident}'s shoulder, and wants to know what happens next.
      - "{resident} comes home with ink on both hands. Farida is doing the volcanoes."
      - "{resident} bangs in at the door, shouting. There was a coat on the chair at lunch, and it was there for {resident}."
    - - "{resident} learns a joke about a skeleton, and tries it on the stairs until it is perfect."
      - "{resident} reports that there is an even newer boy, who eats his lunch by the radiator."
      - "{resident} told him the skeleton joke. Milk came out of his nose."
      - "{resident} saves a seat every day now, with the lunchbox. It turns out that it works that way round too."

Marisol:
  things:
    - the fob watch
    - the mug of cold tea
    - the old guitar
  habits:
    - "{resident} is sitting on the bottom stair with one shoe off, too tired for the other."
    - "{resident} is on the phone to her sister, saying “Oh, you poor thing” and eating dry cereal."
    - "{resident} is sewing on somebody else's button, on her only day off."
  aches:
    - "{resident} says “I'm fine” to the room, although it had not asked."
    - "{resident} thinks of the man in bed nine, and of how there was no time to sit with him."
  arcs:
    - - "{resident} drinks a whole cup of tea while it is still hot."
      - The ward rings to ask for one more shift. {resident} hears somebody say no, and it is her.
      - "{resident} comes down with a cold, and finds soup outside her door. She cries into it, comfortably."
      - Somebody asks {resident} how she is, and she tells them. It takes until two, and they stay for all of it.
    - - "{resident} tunes the guitar, only so that it does not warp."
      - "{resident} finds that her hands still know the song that her father sang while he shaved."
      - "{resident} joins a choir, and does not tell them what she does. Nobody shows her a rash."
      - "{resident} misses one rehearsal, and nine altos ring up to see if she is all right."

Wren:
  things:
    - the headphones
    - the strip of booth photos
    - the bass with three strings
  habits:
    - "{resident} is lying on the floor, typing a message to Tam, deleting it, and typing it again."
    - "{resident} has one song on repeat. It was a joke between two people, and now it is just a song."
    - "{resident} sits in the empty bath with the phone face down, listening for it anyway."
  aches:
    - "{resident} sees a picture of Tam, laughing, with an arm round somebody else."
    - "{resident} thinks of the perfect thing to say about it, and has nobody to send it to."
  arcs:
    - - "{resident} takes one side of the headphones off at supper. It is noticed, and wisely not mentioned."
      - "{resident} writes Tam a real letter, on paper, with no jokes in it, and posts it before thinking."
      - Six pages come back. Tam hates the new town, and thought that {resident} was the one who had stopped.
      - "{resident} is on the stairs at midnight, whispering train times into the phone and snorting with laughter."
    - - "{resident} buys a fourth string for the bass."
      - "{resident} has written a song about being left. It is extremely angry and rather good."
      - Somebody at school heard it through the music-room door, and has told {resident} that she owns drums.
      - "{resident}'s band rehearses in the cellar, and the whole house hums. Tam gets a recording, with love, and no waiting."

Osei:
  things:
    - the brass barometer
    - the captain's cap
    - last year's tide table
  habits:
    - "{resident} wakes for the six-ten sailing, as always, and sits on the bed in his polished shoes."
    - "{resident} has turned his armchair away from the window, where you can just see the top of the bridge."
    - "{resident} is tying and untying a bowline in his dressing-gown cord."
  aches:
    - "{resident} hears a lorry's horn, and for one second it is the ferry's."
    - "{resident} tries to recall the name of his last deckhand, and it has gone."
  arcs:
    - - "{resident} taps the barometer and tells the hallway that it will blow from the west by four. It does."
      - "{resident} walks as far as the end of the road, where the air begins to smell of mud and salt."
      - "{resident} stands on the old slipway, shouting advice at some children who are rowing in a circle."
      - The rowing club has a new coach. {resident} comes home wet to the knees and hoarse with happiness.
    - - "{resident} gets out his logbooks, and reads the night of the great fog as if it were a thriller."
      - "{resident} starts a model of the ferry on the kitchen table. He remembers every rivet."
      - "A woman writes to {resident}: she was born on his car deck in a gale, and would like to say thank you."
      - "{resident} walks to the middle of the bridge with her, and admits that it has a very good view of his river."

Ingrid:
  things:
    - the typewriter
    - the jar of sharp pencils
    - the dusty glass prize
  habits:
    - "{resident} has taken a comma out of page one, and is thinking about putting it back."
    - "{resident} is sorting the spice rack by country of origin. It is her writing time."
    - "{resident} is rereading her first book, as one might go through a stranger's drawers."
  aches:
    - "{resident} gets a kind note from her editor, who is retiring."
    - "{resident} remembers finding her own book in a charity shop, with the inscription still in it."
  arcs:
    - - "{resident} writes a sentence on the gas bill. It does not belong to the book, and it is alive."
      - "{resident} feeds page one to the stove, and feels six years go up the chimney."
      - The typewriter goes all night. {resident} is writing about a house with something kind in the walls.
      - "{resident} types THE END, and then a dedication: To whoever that was."
    - - "{resident} makes up a story for a bored child at the bus stop, and misses the bus."
      - The child's mother stops {resident} in the street. They need to know whether the goat gets out.
      - "{resident} has written thirty pages about the goat. They are not literature, and she cannot stop grinning."
      - "{resident} reads to the whole infant school. It is the best review that she has had: one of them is sick with suspense."

Dev:
  things:
    - the envelope from the college
    - the tower of law books
    - the tiffin tin
  habits:
    - "{resident} is watching his phone ring. It says Amma."
    - "{resident} has had the same page of contract law open since lunch."
    - "{resident} is unpacking a parcel from home: pickle, socks, and a card addressed to My Son The Lawyer."
  aches:
    - "{resident} tells his mother that it is all going really well, and afterwards sits with the light off."
    - "{resident} works out what the fees came to, in hours of his mother's overtime."
  arcs:
    - - "{resident} reads the letter from the college to the end. There is a paragraph about resits that he had never reached."
      - "{resident} finds a hole in the landlord's lease, and remembers that he used to enjoy this."
      - "{resident} rings home and says it. His mother has known since July, and was waiting until he was ready."
      - "{resident} passes, by four marks. His mother can be heard from the phone in every room of the house."
    - - "{resident} cooks his mother's dal from memory, and for an hour thinks about nothing else."
      - "{resident} says to the saucepan, quite clearly, “I do not want to be a lawyer.” Nothing falls down."
      - "{resident} takes the train home to tell her. She is silent for a day, and then corrects his tempering."
      - "{resident} comes in at one in the morning from a restaurant kitchen, burnt, worn out and singing."

Noor:
  things:
    - the fat green dictionary
    - the cassette with no label
    - the copper coffee pot
  habits:
    - "{resident} is standing in the kitchen with a ladle, trying to think what her grandmother called it."
    - "{resident} is translating the manual for a dishwasher, faultlessly, between two languages that she does not love."
    - "{resident} hums a lullaby as far as the second verse, where there is a hole."
  aches:
    - "{resident} dreams of her grandmother, and in the dream they both speak English."
    - "{resident} reaches for the word for the smell before rain, and another one has gone."
  arcs:
    - - "{resident} stubs her toe, and out comes a word that she has not heard for twenty years."
      - "{resident} borrows a machine to play the cassette. It is her grandmother, disputing the price of quinces."
      - "{resident} has put labels on everything in the house. The ladle was on side two."
      - "{resident} sings the lullaby to the end, and the others join in, pronouncing it terribly."
    - - "{resident} starts a list of the words that she still has. It runs to eleven pages."
      - "{resident} overhears an old man swearing at a parking meter, and understands every syllable."
      - "{resident} has coffee with him on Thursdays. He says that she talks like somebody's grandmother."
      - "{resident} and the old man are making a dictionary. It has her grandmother's name on the spine."

Bram:
  things:
    - the stopped carriage clock
    - the tray of tiny screws
    - the photograph of two boys
  habits:
    - "{resident} is winding his clocks, and winning the argument about the ladder again under his breath."
    - "{resident} has bought his brother a birthday card, and is putting it in the drawer with the other ten."
    - "{resident} is changing a light bulb from a chair on top of a table, on principle."
  aches:
    - "{resident} hears from the butcher that his brother has been in hospital, and is home again."
    - "{resident} catches sight of the hall mirror, and sees how old his brother must be getting."
  arcs:
    - - "{resident} goes into the shed for some oil. Behind the door, under a sheet, is the ladder."
      - "{resident} laughs until he has to hold on to the bench. Eleven years, and he had it all along."
      - "{resident} carries the ladder across town on his shoulder, and rings the bell."
      - "{resident}'s brother comes on Sundays now. They have a new quarrel, about a saw, and are enjoying it very much."
    - - "{resident} opens up their father's clock, and finds two sets of initials scratched inside."
      - "{resident} gets it going, and posts his brother the key with no note."
      - A parcel comes for {resident}. It holds one rung.
      - "{resident} and his brother wind the clock together. Neither says sorry, and both of them hear it."

Juniper:
  things:
    - the dog's lead
    - the jar of snails
    - the bald tennis ball
  habits:
    - "{resident} is doing homework in the dog's basket, knees up, saying that it is just comfortable."
    - "{resident} drops a crust under the table from habit, and it stays there."
    - "{resident} is explaining to the snails that they must all live for a very long time."
  aches:
    - "{resident} listens for claws on the kitchen tiles. There are none."
    - "{resident} buries a nose in the blanket, and it has stopped smelling of Biscuit."
  arcs:
    - - "{resident} tells the story of Biscuit and the Christmas ham, and gets to the end without crying."
      - "{resident} paints a stone for under the pear tree. It says GOOD DOG, MOSTLY."
      - "{resident} has started reading to the dogs at the shelter on Saturdays. Only reading."
      - There is something three-legged asleep in the basket. {resident} is telling it whose basket it was.
    - - "{resident} finds a heap of tiny pearls in the snail jar, and runs for the library book."
      - "{resident} starts The Book of Biscuit, so that nothing gets forgotten. Chapter one is Smells."
      - The eggs hatch. {resident} has sixty snails the size of rice, and names every one after the dog.
      - "{resident} carries the basket outside and plants it with lettuces. Biscuit always did like a crowd."

Casimir:
  things:
    - the top hat
    - the pack of cards
    - the sagging balloon dog
  habits:
    - "{resident} is eating a slice of somebody else's cake out of a napkin, still in his cape."
    - "{resident} is ironing forty feet of knotted handkerchiefs."
    - "{resident} fans the cards and says “Pick one” to the rabbit."
  aches:
    - "{resident} finds his one birthday card. It is from the dentist."
    - "{resident} realises that everybody he met this week thinks that his first name is The."
  arcs:
    - - "{resident} gets a drawing in the post from a customer, aged five. He has been given enormous hands."
      - "{resident} lets slip the date of his birthday, and somebody goes quietly to find a pen."
      - People keep hiding things when {resident} comes in. He is a professional, and pretends not to see how it is done.
      - The lights go on and everybody shouts. {resident} has known for a week, and is astonished all the same.
    - - "{resident} spends an evening trying to work out how the house did that. He has not had such fun in years."
      - "{resident} goes to the magicians' club to ask, and stays until they stack the chairs."
      - "{resident} is asked to a party, and told to leave the hat at home. They only want him."
      - "{resident} throws himself a birthday, five months late. Twelve conjurors come, and the cake keeps vanishing."

Hattie:
  things:
    - the secateurs
    - the tin of seed packets
    - the faded show rosette
  habits:
    - "{resident} is at the back window, watching a bramble put its arm around her best rose."
    - "{resident} has got as far as the garden step in her boots, and is pretending that she only wanted some air."
    - "{resident} goes through the bulb catalogue with a pencil, and then rubs all the ticks out."
  aches:
    - "{resident} looks out and cannot find the yellow rose at all any more."
    - "{resident} kneels without thinking, and it is twenty minutes before she can get up."
  arcs:
    - - "{resident} spots one red bud, holding itself clear of the brambles like a swimmer's hand."
      - "{resident} does the hardest thing that she has ever done in a garden, and asks next door for help."
      - "{resident} commands five neighbours and a wheelbarrow from a kitchen chair. The brambles fall by teatime."
      - "{resident}'s roses come back furious and enormous. There is a jam jar of them in every room."
    - - "{resident} puts a cutting in a glass on the sill, telling it not to get its hopes up."
      - The cutting has roots. {resident} shows the postman, twice.
      - "{resident} has forty pots at table height, and has made her peace with the brambles, which have a wren in them."
      - "{resident} hands out young roses and blackberry jam at the gate. Her garden is now all down the street."

Lio:
  things:
    - the worn dance shoes
    - the crutch behind the door
    - the little radio
  habits:
    - "{resident} is coming downstairs one step at a time, holding the rail, with nothing at all wrong."
    - "{resident} is watching a film of last year's show, and stops it just before the jump."
    - "{resident} is strapping up the ankle again, very neatly, to go and buy milk."
  aches:
    - "{resident} hears that the understudy has been getting wonderful notices."
    - "{resident} remembers the noise that the ankle made, and the way the music carried on."
  arcs:
    - - "{resident}'s foot is keeping time under the table. {resident} has not noticed yet."
      - Waiting for the kettle, {resident} rises on to both toes, stays there, and comes down. It holds.
      - "{resident} takes a class, in the back row, and comes home aching in all the right places."
      - "{resident} does the jump, the whole length of the hall, and lands like a leaf."
    - - "{resident} marks out a dance on the tablecloth with two fingers and the salt."
      - "{resident} tries the ankle at last. It is not what it was, and it is a relief to know."
      - "{resident} is making a piece for people with bad joints. Eleven turn up, and the eldest is ninety."
      - "{resident}'s company opens at the church hall. Nobody leaves the ground, and the audience stands."

Mabel:
  things:
    - the mobile over the cot
    - the very small sock
    - the heap of congratulation cards
  habits:
    - "{resident} is walking the baby up and down the landing, eleven steps each way."
    - "{resident} has got the baby to sleep at last, and is sitting on the bathroom floor with the tap running."
    - "{resident} is choosing a photograph to send to the family, looking for one where she is smiling."
  aches:
    - "{resident} thinks that the baby looks at everybody else more fondly."
    - "{resident} remembers being told to treasure every moment, and feels that she has been caught stealing."
  arcs:
    - - "{resident} sleeps for five hours together, and the colours come back into things."
      - "{resident} tells the health visitor the truth. The health visitor puts down her pen and says, “Me too, with my first.”"
      - "{resident} has a doctor who listens, and two afternoons a week that are her own."
      - The baby sneezes and looks appalled. {resident} laughs, and there it is, late and all at once.
    - - "{resident} gets the pram as far as the park, and counts that as the day's work."
      - "{resident} meets another woman crying by the duck pond. They share a packet of wipes."
      - There are four of them by the pond now, and {resident} has rung the doctor, because the other three did.
      - "{resident} dances the baby round the kitchen. Not every day is good, but she no longer has to pretend which."

Anselm:
  things:
    - the empty briefcase
    - the bag of crusts for the pigeons
    - the leaving card
  habits:
    - "{resident} is knotting his tie for the park."
    - "{resident} is just in, brushing bark off his trousers and saying that the office was murder."
    - "{resident} is adding up his savings again. He is too good at it to get a different answer."
  aches:
    - "{resident} remembers that it took them eleven minutes, after twenty-six years."
    - "{resident} gets another letter that thanks him for his interest."
  arcs:
    - - "{resident} notices that the woman at the park kiosk keeps her receipts in a bucket. It haunts him."
      - "{resident} has done the bucket. She is owed nine hundred pounds, and he is paid in tea."
      - "{resident} tells the house that he lost his job in March. Somebody moves up to make room on the sofa."
      - "{resident} leaves at eight for his bench, where there is a queue: the florist, the ice-cream man and two buskers."
    - - "{resident} has begun to keep a ledger of the park's birds. It balances, but for one heron."
      - "{resident} leaves the tie at home, and says at breakfast where he is really going."
      - The park keeper reads {resident}'s ledger, and asks whether he can also use a rake.
      - "{resident} comes home at five with mud on his knees, and says truthfully that it was a good day at work."

# For a Resident whom somebody else wrote.
Anybody:
  things:
    - the chipped mug
    - the old photograph
    - the bedside lamp
  habits:
    - "{resident} sits on the stairs with a coat still on, in no hurry to go up or down."
    - "{resident} is washing one plate, and has been for some time."
    - "{resident} stands at the landing window, watching other people go home."
  aches:
    - It brings the old trouble back to {resident}, as fresh as the day it came.
    - "{resident} nearly tells somebody what is wrong, and says something about the weather instead."
  arcs:
    - - "{resident} opens the curtains before noon, for the first time in weeks."
      - "{resident} says the trouble out loud, to the empty room. It sounds smaller than it felt."
      - "{resident} says it again, this time to somebody, and is listened to."
      - "{resident} makes a plan for next spring, and writes it on the calendar in ink."
    - - "{resident} sleeps the whole night through, and lies there surprised."
      - "{resident} fills three sacks with what there is no more need to keep."
      - "{resident} takes the long way home, just to see what is down there."
      - "{resident} has people round. There are not enough chairs, and nobody leaves early."
