# The scenes that lead up to the last reach. The first deck has what all scenes of a kind share. Each deck after it has
# the scenes of one kind, each with its own place and its own words for winning and losing.

decks:
  - name: kind
    draw: 7
    pieces:
      - key: trail
        needs: [trail]
        adds:
          places: [{ name: $TrailPlace, answers: any }]
          clues: [{ name: Who can help, at: $TrailPlace, text: $trailWon }]
          scenes:
            - name: The trail closes
              at: $TrailPlace
              when: [{ lost: $TrailPlace }]
              text: $trailLost
      - key: witness
        needs: [witness]
        slots: { witness: { pool: people } }
        adds:
          places: [{ name: $WitnessPlace, answers: any, tie: important }]
          people: [{ name: $witness, about: one of the living, at: $WitnessPlace }]
          clues: [{ name: Where it lies, at: $WitnessPlace, text: $witnessWon }]
          scenes:
            - name: The witness does not hear
              at: $WitnessPlace
              when: [{ lost: $WitnessPlace }]
              text: $witnessLost
      - key: chimera
        needs: [chimera]
        slots: { lesser: [Hunger, Spite, Fear, Envy], outranks: { from: 0, to: 1 } }
        adds:
          places: [{ name: $ChimeraPlace, answers: any, text: $ambush }]
          foes:
            - name: $chimera
              at: $ChimeraPlace
              look: $chimeraLook
              shape: $chimeraShape
              emotions: { "{feeling}": 4, $lesser: 1 }
              outranks: $outranks
          clues: [{ name: A feeling faced, at: $ChimeraPlace, text: $chimeraWon }]
          scenes:
            - name: The chimera has the best of it
              at: $ChimeraPlace
              when: [{ lost: $ChimeraPlace }]
              text: $chimeraLost
      - key: twist
        needs: [twist]
        adds:
          places: [{ name: $TwistPlace, answers: any }]
          clues: [{ name: How to be heard, at: $TwistPlace, text: $twistWon }]
          scenes:
            - name: No help there
              at: $TwistPlace
              when: [{ lost: $TwistPlace }]
              text: $twistLost
      - key: stray
        needs: [stray]
        slots: { strayRank: { from: 3, to: 4 } }
        adds:
          places: [{ name: $StrayPlace, answers: any }]
          foes:
            - name: $stray
              at: $StrayPlace
              look: $strayLook
              shape: $strayShape
              emotions: { "{feeling}": $strayRank }
              hostile: false
          clues: [{ name: What the stray had, at: $StrayPlace, text: $strayWon }]
          scenes:
            - name: The stray gets away
              at: $StrayPlace
              when: [{ lost: $StrayPlace }]
              text: $strayLost
      - key: errand
        needs: [errand]
        adds:
          places: [{ name: $ErrandPlace, answers: any, tie: familiar }]
          clues: [{ name: How the living listen, at: $ErrandPlace, text: $errandWon }]
          scenes:
            - name: The living see to it
              at: $ErrandPlace
              when: [{ lost: $ErrandPlace }]
              text: $errandLost
      - key: memory
        needs: [memory]
        adds:
          places: [{ name: $MemoryPlace, answers: faintest }]
          clues: [{ name: Who you were, at: $MemoryPlace, text: $memoryWon }]
          scenes:
            - name: The past is too much
              at: $MemoryPlace
              when: [{ lost: $MemoryPlace }]
              text: $memoryLost
  - name: trail
    pieces:
      - key: outclimb stair
        needs: [trail]
        slots:
          trailPlace: the multi-storey car park
          trailWon: >-
            From the top you can see every bed in town, and one with the light on. It belongs to $keeper, $trade, who
            would know what to make of $short.
          trailLost: >-
            You give up on the ninetieth landing. Somebody has scratched a name on the wall there, $keeper, with no hint
            of how such a person is to be approached.
        adds:
          places:
            - name: $TrailPlace
              look: Seven levels of people forgetting where they left something.
              pathos: { Worry: 2 }
              text: >-
                The way on is a stair that adds a step for each one climbed. It is built of other people's {pathos}.
              obstacles: [{ name: Outclimb the stair }]
      - key: push through echoes
        needs: [trail]
        slots:
          trailPlace: the Saturday market
          trailWon: >-
            The last echo in the crowd says only, “You want to ask $keeper.” It was true then and it is true now:
            $trade, and just the person for $short.
          trailLost: >-
            You come out where you went in, saying, “Mind how you go.” All that has stuck to you is a name, $keeper,
            like a burr.
        adds:
          places:
            - name: $TrailPlace
              look: Bare trestles, still shouting the price of plums.
              pathos: { Nostalgia: 2 }
              ethos: 1
              text: >-
                A crowd of echoes stands shoulder to shoulder, each repeating its last ordinary sentence. The trail goes
                through them.
              obstacles: [{ name: Push through the echoes }]
      - key: break ice
        needs: [trail]
        slots:
          trailPlace: the boating lake
          trailWon: >-
            It cracks from bank to bank. What floats up is the reflection of $keeper, $trade, holding $short as if it
            had already happened.
          trailLost: >-
            It holds. Through a foot of it you can make out a library card in the name of $keeper, but not the face.
        adds:
          places:
            - name: $TrailPlace
              look: Number nine has been asked to come in for forty years.
              pathos: { Longing: 2 }
              text: >-
                The {pathos} here has pooled and frozen over. Something that {star} needs to see lies just under the ice.
              obstacles: [{ name: Break the ice }]
      - key: open remembered door
        needs: [trail]
        slots:
          trailPlace: the old telephone exchange
          trailWon: >-
            Behind it one operator is still on duty. She hears you out, and puts in a plug. “That will be $keeper,” she
            says, “$trade. Trying to connect you.”
          trailLost: >-
            It can tell that part of you would rather not know. A slip is pushed out underneath, with $keeper on it and
            no number.
        adds:
          places:
            - name: $TrailPlace
              look: The walls are furred with things that people rang up to say and then didn't.
              pathos: { Curiosity: 2 }
              ethos: 1
              text: A door stands here that the World bricked up long ago. It opens only for those who mean it.
              obstacles: [{ name: Open the remembered door }]
      - key: cross rain and stay
        needs: [trail]
        slots:
          trailPlace: the allotments
          trailWon: >-
            You arrive short of one birthday and the word for colander. It is worth it: a bean row here was planted by
            $keeper, $trade, who never lets a thing go to waste.
          trailLost: >-
            Halfway over you cannot think what you came out for. A scarecrow mentions $keeper, and by the time that you
            see why, it has clammed up.
        adds:
          places:
            - name: $TrailPlace
              look: Every shed has a man's whole inner life in it, and some string.
              pathos: { Calm: 2 }
              ethos: -1
              text: It is raining upwards, and each drop carries off a small memory. The trail is on the far side.
              obstacles: [{ name: Cross the rain and stay whole }]
      - key: get old ghost talking
        needs: [trail]
        slots:
          trailPlace: the Mariners' Arms
          trailWon: >-
            First you must agree that it was his round. Then the hat tilts. “$keeper,” it says, “$trade. Only one of the
            living with any sense.”
          trailLost: >-
            The hat turns to the wall. The barmaid thinks that he once spoke well of somebody called $keeper, but she
            may have misheard.
        adds:
          places:
            - name: $TrailPlace
              look: Last orders were called long ago, and nobody here took it personally.
              pathos: { Spite: 2 }
              ethos: 1
              text: >-
                An old ghost, worn down to a hat and a grievance, saw what {star} needs to know. He has not spoken in
                years.
              obstacles: [{ name: Get the old ghost talking }]
      - key: slip between two memories
        needs: [trail]
        slots:
          trailPlace: the registry office
          trailWon: >-
            One says that it rained and one that it was glorious. In the gap is the witness who signed for both,
            $keeper, $trade, and a born believer of unlikely things.
          trailLost: >-
            They close on your coat tails and argue across you until dawn is near. Both mention $keeper, and cannot
            agree even on the height.
        adds:
          places:
            - name: $TrailPlace
              look: Confetti and black edging, swept into one heap.
              pathos: { Hope: 2 }
              ethos: 2
              text: >-
                Two memories of this place disagree, and grind together like ice floes. There is a gap, now and then.
              obstacles: [{ name: Slip between the two memories }]
      - key: find true reflection
        needs: [trail]
        slots:
          trailPlace: the barber's on Quay Street
          trailWon: >-
            It is the dull one, in which nothing was an omen. At the edge of it somebody stops to help: $keeper, $trade,
            who has wondered about you since.
          trailLost: >-
            You pick the one in which you said something fine. It is no use, of course, apart from a passer-by labelled
            $keeper.
        adds:
          places:
            - name: $TrailPlace
              look: Two mirrors face each other, and have done nothing else since the war.
              pathos: { Regret: 2 }
              text: >-
                Every surface shows {star}'s last day, slightly wrong. One of the reflections is telling the truth.
              obstacles: [{ name: Find the true reflection }]
      - key: tear through brambles
        needs: [trail]
        slots:
          trailPlace: the railway cutting
          trailWon: >-
            The trick is to feel one thing so hard that they cannot close on it. Beyond is the back fence of $keeper,
            $trade, who leaves the gate unlatched on principle.
          trailLost: >-
            You leave a good deal of yourself on the thorns, and get near enough to read $keeper on a wheelie bin.
        adds:
          places:
            - name: $TrailPlace
              look: No rails now, only the habit of something coming.
              pathos: { Loneliness: 3 }
              text: Brambles of {pathos} have grown over the trail, and they tighten on anything that feels.
              obstacles: [{ name: Tear through the brambles }]
      - key: silence bell
        needs: [trail]
        slots:
          trailPlace: the chapel of ease
          trailWon: >-
            In the quiet, a thought that you began years ago comes to its end. It is: I should have gone to $keeper,
            $trade.
          trailLost: >-
            Between strokes you get as far as $keeper. Who that is, and why, is knocked out of your head each time.
        adds:
          places:
            - name: $TrailPlace
              look: It sells carpets now, in a hushed way.
              pathos: { Guilt: 2 }
              ethos: 1
              text: A bell is ringing that nobody living can hear, and no thought can be finished under it.
              obstacles: [{ name: Silence the bell }]
      - key: walk forgotten floor
        needs: [trail]
        slots:
          trailPlace: the tax office annexe
          trailWon: >-
            You notice it as you go, tile by tile, and it is pathetically grateful. On the far desk is a complaint,
            beautifully argued, from $keeper, $trade. That is who you need.
          trailLost: >-
            You drop through into the basement, among the files. One has $keeper on the spine, and has been eaten by
            boredom.
        adds:
          places:
            - name: $TrailPlace
              look: Thirty years of people looking at the clock have left only the clock.
              pathos: { Worry: 1 }
              ethos: -2
              text: >-
                The floor here was never much noticed in life, so it is barely there. The trail runs straight across.
              obstacles: [{ name: Walk the forgotten floor }]
      - key: pick out right thread
        needs: [trail]
        slots:
          trailPlace: the wool shop
          trailWon: >-
            Most are slack. One tugs back, and at the other end of it $keeper, $trade, sits up in bed thinking for no
            reason about $short.
          trailLost: >-
            You pull, and somewhere a stranger bursts into tears at a bus stop. The one beside it was marked $keeper,
            but now they are all in a knot.
        adds:
          places:
            - name: $TrailPlace
              look: Half-finished jumpers, for people who changed size or died.
              pathos: { Tenderness: 2 }
              text: A thousand threads of {pathos} lead away from here, each to a living heart. One of them matters.
              obstacles: [{ name: Pick out the right thread }]
  - name: witness
    pieces:
      - key: guide pencil
        needs: [witness]
        slots:
          witnessPlace: the minicab office
          witnessWon: >-
            Among the cubes and daisies there appears a very fair sketch of $site, with an arrow. $Short is $hiding.
          witnessLost: >-
            The call is answered. All that you have got is a doorway that could be $site, and a moustache drawn on it.
        adds:
          places:
            - name: $WitnessPlace
              look: A hatch, a bench, and everybody's wish to be home already.
              pathos: { Worry: 2 }
              text: >-
                $witness is on the telephone, on hold, doodling. That hand has touched $short, and could be nudged to
                draw where.
              obstacles: [{ name: Guide the pencil, effect: faint }]
      - key: ask through glass
        needs: [witness]
        slots:
          witnessPlace: the cricket pavilion
          witnessWon: >-
            Two of them run. $witness stays, white as a plate, and tells the glass everything: $site, $hiding, and it
            was only borrowed.
          witnessLost: >-
            One of the others is pushing it, and spells a rude word. In the row that follows, $witness lets slip
            something about $site.
        adds:
          places:
            - name: $WitnessPlace
              look: Linseed, cider and dares.
              pathos: { Fear: 2 }
              text: >-
                Three teenagers have set out a glass and a ring of letters. One, $witness, really does know where $short
                is.
              obstacles: [{ name: Ask through the glass, effect: faint }]
      - key: speak through static
        needs: [witness]
        slots:
          witnessPlace: the coastguard cottage
          witnessWon: >-
            “Say again?” says $witness, and then, being trained to, answers clearly. Position of $short: $site, $hiding.
            Over.
          witnessLost: >-
            You come through as a Dutch station. $witness mutters something about $site, and moves on to the shipping.
        adds:
          places:
            - name: $WitnessPlace
              look: All the weather that was ever forecast has come here to retire.
              pathos: { Loneliness: 2 }
              text: >-
                $witness is retuning an old radio. Between two stations there is just room for a question about $short.
              obstacles: [{ name: Speak through the static, effect: faint }]
      - key: prick conscience
        needs: [witness]
        slots:
          witnessPlace: the canal towpath
          witnessWon: >-
            “I never burnt it,” $witness tells a duck. “It's at $site, $hiding.” The relief nearly lifts them both off
            the path.
          witnessLost: It has a thick skin, from use. $witness glances once towards $site, and goes for a drink.
        adds:
          places:
            - name: $WitnessPlace
              look: Whatever has been thrown in here is still on its way down.
              pathos: { Guilt: 3 }
              text: >-
                $witness was paid to get rid of $short, could not do it, and has come out walking so as not to think
                about that.
              obstacles: [{ name: Prick a conscience, effect: faint }]
      - key: whisper to caretaker
        needs: [witness]
        slots:
          witnessPlace: the infants' school
          witnessWon: >-
            The mop stops. “Well, I'm blowed,” says $witness. “I put that $hiding, when I had the job at $site.”
          witnessLost: >-
            The floor polisher starts up. You get a smell of $site, where there used to be another job, and no more.
        adds:
          places:
            - name: $WitnessPlace
              look: Pegs at knee height, each with a picture of an animal and an enormous dread.
              pathos: { Joy: 2 }
              text: >-
                A caretaker, $witness, once put $short somewhere safe, and has not thought of it since. A whisper might
                do it.
              obstacles: [{ name: Whisper to the caretaker, effect: faint }]
      - key: question sleeper
        needs: [witness]
        slots:
          witnessPlace: the reading room
          witnessWon: >-
            Without waking, $witness fills in nine across and four down. They do not fit. They say $site, and $hiding.
          witnessLost: “Seven letters,” murmurs $witness, and then something that might be $site, and then a snore.
        adds:
          places:
            - name: $WitnessPlace
              look: The hush has been laid down in layers, like peat.
              pathos: { Calm: 3 }
              text: >-
                $witness is asleep here over a crossword, and knows where $short went. Sleepers answer questions, if
                they hear them.
              obstacles: [{ name: Question the sleeper, effect: faint }]
      - key: catch childs eye
        needs: [witness]
        slots:
          witnessPlace: the swings on Jubilee Field
          witnessWon: >-
            “The see-through person wants to know about $short,” says the child, and goes on saying it, until $witness
            snaps that it is at $site, $hiding, and that's enough.
          witnessLost: The child looks you over and prefers a worm. The pushchair, at least, has mud on it from $site.
        adds:
          places:
            - name: $WitnessPlace
              look: They are always just coming to rest.
              pathos: { Joy: 3 }
              ethos: -1
              text: >-
                A child has seen $short, and is still young enough to notice the dead. The child's minder, $witness, is
                not.
              obstacles: [{ name: Catch the child's eye, effect: faint }]
      - key: make them stop at
        needs: [witness]
        slots:
          witnessPlace: the county archive
          witnessWon: >-
            The finger goes back up the column. Removed to $site, it says, and in pencil, $hiding. $witness makes a
            small noise of professional joy.
          witnessLost: >-
            Over goes the page. You saw the heading, which was $site, and there are six hundred more to turn before
            closing.
        adds:
          places:
            - name: $WitnessPlace
              look: Four miles of shelving, all clearing its throat.
              pathos: { Curiosity: 2 }
              ethos: 1
              text: >-
                $witness is going through old records, and is about to turn past the line that says where $short was
                taken.
              obstacles: [{ name: Make them stop at the right line, effect: faint }]
      - key: answer mourner
        needs: [witness]
        slots:
          witnessPlace: the municipal cemetery
          witnessWon: >-
            It is not the voice that was hoped for, and you say so. $witness is glad of any, and tells you about $site,
            and what lies there $hiding.
          witnessLost: >-
            You cannot bring yourself to interrupt. It is mostly news of the grandchildren, and an outing to $site.
        adds:
          places:
            - name: $WitnessPlace
              look: The least haunted place in town. Nobody ever lived here.
              pathos: { Sorrow: 3 }
              text: >-
                $witness comes here to talk to somebody else who died, and once handled $short. Tonight there could be
                an answer.
              obstacles: [{ name: Answer the mourner, effect: faint }]
      - key: set dog on scent
        needs: [witness]
        slots:
          witnessPlace: the golf links
          witnessWon: >-
            The dog has never had so clear an instruction. It tows $witness two miles to $site, and points with its
            whole body at a spot $hiding.
          witnessLost: It sets off splendidly towards $site, and then somebody opens a bag of crisps.
        adds:
          places:
            - name: $WitnessPlace
              look: Small rages lie about in the long grass.
              pathos: { Pride: 2 }
              ethos: -1
              text: >-
                A dog is staring straight at {star}. Its owner, $witness, walks past the place where $short lies every
                day.
              obstacles: [{ name: Set the dog on the scent, effect: faint }]
  - name: chimera
    pieces:
      - key: hound
        needs: [chimera]
        slots:
          chimera: The {feeling} Hound
          chimeraShape: hound
          chimeraLook: It is all ribs and listening, and it has {star}'s way of standing.
          chimeraPlace: the dog track
          chimeraWon: It lies down, and you see that it was only ever waiting at a door. So are you.
          chimeraLost: It runs you twice round the rails, and trots off with something of yours in its mouth.
          ambush: >-
            There are paw marks on top of your own footprints, all the way back to the day that you died. They are made
            of {feeling}.
        adds:
          places:
            - name: $ChimeraPlace
              look: Torn slips blow round it, still in the lead.
              pathos: { Hope: 2 }
      - key: heron
        needs: [chimera]
        slots:
          chimera: The Heron of {feeling}
          chimeraShape: bird
          chimeraLook: It wades through the floor on legs like knitting needles, looking for something soft.
          chimeraPlace: the flooded cellar
          chimeraWon: >-
            It folds, joint by joint, like a deckchair. The soft thing that it was after turns out to be worth keeping.
          chimeraLost: It finds what it wanted, tips back its head, and you watch the lump go down.
          ambush: Hold still. Something has been fishing in your {feeling} for months, and has just seen it move.
        adds:
          places:
            - name: $ChimeraPlace
              look: A foot of old tears, with the gas meter standing in it.
              pathos: { Sorrow: 2 }
      - key: bride
        needs: [chimera]
        slots:
          chimera: The {feeling} Bride
          chimeraShape: lady
          chimeraLook: There is nobody under the veil. The veil is enough.
          chimeraPlace: the dress agency
          chimeraWon: The veil comes away, and you find that you can think about that day without dressing it up.
          chimeraLost: She takes your arm and walks you up and down until you would promise anything.
          ambush: >-
            A promise was made to {star} once, or by {star}, and the {feeling} of it has been kept in tissue paper. The
            lid is off.
        adds:
          places:
            - name: $ChimeraPlace
              look: Worn once, says every label.
              pathos: { Envy: 2 }
      - key: swarm
        needs: [chimera]
        slots:
          chimera: The Swarm of {feeling}
          chimeraShape: swarm
          chimeraLook: Each wasp is a thing that {star} meant to say.
          chimeraPlace: the bottle bank
          chimeraWon: You say one of them, aloud, to nobody. The rest drop out of the air, having lost the thread.
          chimeraLost: They all get said at once, in your ear, and not one is as clever as you had remembered.
          ambush: That hum is not the substation. It is {feeling}, and it rises when you come near.
        adds:
          places:
            - name: $ChimeraPlace
              look: Every Sunday morning's remorse, sorted by colour.
              pathos: { Anger: 2 }
      - key: eel
        needs: [chimera]
        slots:
          chimera: The {feeling} Eel
          chimeraShape: serpent
          chimeraLook: It pours out of a tap, and goes on pouring.
          chimeraPlace: the public baths
          chimeraWon: It has an end after all. It is quite a small end, and dates from when you were nine.
          chimeraLost: >-
            You have it by the neck, and then by another neck, and then it is down the drain with the last word.
          ambush: >-
            The pipes are knocking. All the {feeling} that {star} ever washed off has been somewhere, getting longer.
        adds:
          places:
            - name: $ChimeraPlace
              look: Green tiles, and the echo of being told to get a move on.
              pathos: { Shame: 2 }
              ethos: 1
      - key: tailor
        needs: [chimera]
        slots:
          chimera: The Tailor of {feeling}
          chimeraShape: gentleman
          chimeraLook: It has a mouthful of pins, and already knows {star}'s measurements.
          chimeraPlace: the gents' outfitters
          chimeraWon: >-
            The tacking rips. It is draughty without the thing that he was making, but you can lift your arms.
          chimeraLost: He takes you in at the sides, and turns you up, and you leave a size smaller.
          ambush: >-
            A tape slides round your chest from behind. Somebody has been cutting a suit of {feeling} for {star}, to be
            worn for ever.
        adds:
          places:
            - name: $ChimeraPlace
              look: Headless men, standing very well.
              pathos: { Pride: 2 }
              ethos: 1
      - key: hare
        needs: [chimera]
        slots:
          chimera: The {feeling} Hare
          chimeraShape: boar
          chimeraLook: It is the size of a wardrobe, and its heartbeat shakes the dust down.
          chimeraPlace: the stubble field
          chimeraWon: You hold on until its heart slows to the pace of yours, which is to say that it stops.
          chimeraLost: It goes over you like a train, and you lie in the furrow, thumping in sympathy.
          ambush: >-
            What you took for a haystack has an eye. It is all the {feeling} that you ever bolted from, and it is
            cornered.
        adds:
          places:
            - name: $ChimeraPlace
              look: The town stops here, and feels looked at.
              pathos: { Fear: 2 }
              ethos: -1
      - key: lodger
        needs: [chimera]
        slots:
          chimera: The Lodger, {feeling}
          chimeraShape: shroud
          chimeraLook: It wears {star}'s slippers and seems to have lived here for years.
          chimeraPlace: the boarding house
          chimeraWon: You give it notice. It is astonished; it had thought that it was you.
          chimeraLost: It says that it will be out by the end of the month, and asks you to keep the noise down.
          ambush: >-
            Somebody has been signing for {star}'s post and answering to the name. It came for one night, as {feeling}
            does.
        adds:
          places:
            - name: $ChimeraPlace
              look: Vacancies, says the card, and it has never been more right.
              pathos: { Loneliness: 2 }
      - key: lantern
        needs: [chimera]
        slots:
          chimera: The {feeling} Lantern
          chimeraShape: lantern
          chimeraLook: It swings along with no hand to hold it, and all that it lights looks worse.
          chimeraPlace: the marsh road
          chimeraWon: You put it out, and in the plain dark your life looks a good deal more like anybody's.
          chimeraLost: It shows you everyone that you loved, from underneath, and bobs away across the mud.
          ambush: A light is coming to meet you, and you are glad, until you see that it burns {feeling}.
        adds:
          places:
            - name: $ChimeraPlace
              look: A causeway, with second thoughts on either hand.
              pathos: { Worry: 3 }
      - key: crow
        needs: [chimera]
        slots:
          chimera: The Crow of {feeling}
          chimeraShape: bird
          chimeraLook: It speaks only in {star}'s voice, and only the things said at three in the morning.
          chimeraPlace: the water tower
          chimeraWon: You ask it what it would suggest instead. It has never been asked, and falls off the rail.
          chimeraLost: It has an answer for everything, and they are all yours. It is still going when you leave.
          ambush: “Well, this won't work,” says somebody overhead, with real {feeling}.
        adds:
          places:
            - name: $ChimeraPlace
              look: It holds the town's small hours, under pressure.
              pathos: { Spite: 2 }
  - name: twist
    pieces:
      - key: lamplighter
        needs: [twist]
        slots:
          twistPlace: the tram terminus
          twistWon: >-
            “Never from in front,” he says. “Come up alongside, and keep step a while. I have walked $keeper home often
            enough.”
          twistLost: >-
            He says that what people tell him on the way home is not his to pass on, and you think the better of him.
        adds:
          places:
            - name: $TwistPlace
              look: The wires are gone, and the sparks go on without them.
              pathos: { Nostalgia: 3 }
              text: >-
                An old spectre knows what $keeper most needs to hear. He never gives anything away, but he can be moved.
              obstacles: [{ name: Move the Lamplighter }]
          foes: [{ name: The Lamplighter, like: The Lamplighter, at: $TwistPlace }]
      - key: headmistress
        needs: [twist]
        slots:
          twistPlace: the girls' entrance
          twistWon: “Adequate,” she says. “Use the full name, and then wait. $keeper never could bear a silence.”
          twistLost: >-
            You begin with “Me and,” and it is all over. You are to see her afterwards, and there is no afterwards.
        adds:
          places:
            - name: $TwistPlace
              look: Carved over a door that now leads to flats.
              pathos: { Pride: 2 }
              ethos: 1
              text: >-
                A spectre bars the way. She taught $keeper once, and knows just how to get that child's attention.
              obstacles: [{ name: Satisfy the Headmistress }]
          foes: [{ name: The Headmistress, like: The Headmistress, at: $TwistPlace }]
      - key: laid table
        needs: [twist]
        slots:
          twistPlace: the house with the blinds down
          twistWon: >-
            You praise everything and take no pudding. By the cheese you know what $keeper's mother used to call up the
            stairs.
          twistLost: You are there for nine courses, and come away knowing only who was expected.
        adds:
          places:
            - name: $TwistPlace
              look: A smell of gravy, going back years.
              pathos: { Loneliness: 3 }
              text: >-
                The short way leads through a cairn, where a chair has been pulled out for {star}. Its talk is all of
                $keeper.
              obstacles: [{ name: "Listen, and get up again" }]
          foes: [{ name: The Laid Table, like: The Laid Table, at: $TwistPlace }]
      - key: long trench
        needs: [twist]
        slots:
          twistPlace: the back gardens of Mons Terrace
          twistWon: >-
            It is the one about the examination. You learn where the invigilator stands, which is where a voice will be
            obeyed.
          twistLost: You bring up somebody else's, about mud, and it is a long time before you can put it down.
        adds:
          places:
            - name: $TwistPlace
              look: The lawns all dip in the same place.
              pathos: { Fear: 2 }
              ethos: 1
              text: A cairn cuts across the road. At the bottom of it lies a dream that $keeper keeps having.
              obstacles: [{ name: Go down for the dream }]
          foes: [{ name: The Long Trench, like: The Long Trench, at: $TwistPlace }]
      - key: dragon
        needs: [twist]
        slots:
          twistPlace: the gasholder
          twistWon: >-
            It is a very small secret. $keeper has always hoped to be haunted, and is afraid of not being the type.
          twistLost: You catch three, all the vicar's. The one that you wanted is over the county line.
        adds:
          places:
            - name: $TwistPlace
              look: An iron crown with nothing in it, which attracts the vain.
              pathos: { Awe: 3 }
              text: >-
                The sky fills with scales. In the wind of Dragon's passing all secrets fly loose, and one is $keeper's.
              obstacles: [{ name: Snatch the secret from the wind }]
          foes: [{ name: Dragon, like: Dragon, at: $TwistPlace }]
      - key: keepsake
        needs: [twist]
        slots:
          keepsake:
            - A blue enamel mug
            - A paper kite
            - A kitchen wireless
            - A rocking chair
            - A garden gate
            - A tin whistle
          twistPlace: the council tip
          twistWon: >-
            It firms up under your hands, chips and all. Carried into a room, it will make $keeper think of you before
            you speak.
          twistLost: >-
            It goes to a smell, and then to the idea of a smell. You will have to come to $keeper as a stranger.
        adds:
          places:
            - name: $TwistPlace
              look: Everything here has just been told that it was only a thing.
              pathos: { Regret: 2 }
              text: >-
                Something that $keeper and {star} both knew well went into a skip this morning. Its ghost is here, going
                soft at the edges. Kept, it would be a way into $keeper's heart.
              keepsake: $keepsake
  - name: stray
    pieces:
      - key: mitten
        needs: [stray]
        slots:
          stray: The Mitten
          strayShape: child
          strayLook: It is what a child felt on losing one. It walks on its thumb.
          strayPlace: the park railings
          strayWon: The memory is warm from being slept on, and clearer than when you had it.
          strayLost: It wakes, and cries, and you have not the heart. It can keep the thing.
        adds:
          places:
            - name: $StrayPlace
              look: Lost things are put on the spikes here, to wave.
              pathos: { Sorrow: 1 }
              text: >-
                A very small chimera has curled up on a scrap of memory about $short, and gone to sleep. Offer it some
                {feeling}, and it might hold your hand instead.
              obstacles: [{ name: Slide the memory out from under it }]
      - key: nearly cat
        needs: [stray]
        slots:
          stray: The Nearly Cat
          strayShape: hound
          strayLook: A whole street once thought that it saw a cat here. It is mostly the going round a corner.
          strayPlace: the mews
          strayWon: It drops the thought at your feet, slightly chewed, and you see at once where it was going.
          strayLost: There is a tail, and then there is the place where a tail was. What were you thinking about?
        adds:
          places:
            - name: $StrayPlace
              look: All corners.
              pathos: { Curiosity: 2 }
              text: >-
                Something has {star}'s train of thought in its mouth, the one about $short, and wants to be chased. It
                would come to a saucer of {feeling}.
              obstacles: [{ name: Corner it }]
      - key: birthday wish
        needs: [stray]
        slots:
          stray: The Birthday Wish
          strayShape: moth
          strayLook: It was never told to anyone, so it kept. It smells of snuffed wicks.
          strayPlace: the function room
          strayWon: The thread comes free, and runs off tight as a fiddle string. The wish was for a pony.
          strayLost: It gets out by the fanlight, trailing your only lead over the rooftops.
        adds:
          places:
            - name: $StrayPlace
              look: One balloon has been up there since a ruby wedding.
              pathos: { Joy: 2 }
              text: >-
                A lost chimera is bumping along the ceiling, tangled in the very thread that leads to $short. A little
                {feeling} would bring it down.
              obstacles: [{ name: Untangle the thread }]
      - key: spare key
        needs: [stray]
        slots:
          stray: The Spare Key
          strayShape: imp
          strayLook: It is the hope that somebody might come back. It tries itself in everything.
          strayPlace: the lock-up garages
          strayWon: The way stands open. You tell it that it was a very good lock, and it has to go and lie down.
          strayLost: Anxious to please, it locks the way twice more, and swallows itself.
        adds:
          places:
            - name: $StrayPlace
              look: Twelve doors, and behind each a thing that somebody is going to get round to.
              pathos: { Hope: 2 }
              text: >-
                A thin chimera has locked the way to $short, only to be useful, and now hovers for praise. It would do
                anything for a scrap of {feeling}.
              obstacles: [{ name: Force the way open }]
  - name: errand
    pieces:
      - key: drive things back into
        needs: [errand]
        slots:
          errandPlace: the shopping precinct
          errandWon: >-
            He stops in mid-howl and walks straight to the taxi rank, where his father is going mad. So that is how it
            is done: say one thing, and make it short.
          errandLost: >-
            A security guard finds him at last. He will be forty before he likes shops, and you were right there.
        adds:
          places:
            - name: $ErrandPlace
              look: Shutters down, and the music still playing to itself.
              pathos: { Fear: 3 }
              text: >-
                A boy has been left behind here, and his fright is drawing things out of the walls. It is no business of
                {star}'s. It is very loud.
              obstacles:
                - { name: Drive the things back into the walls }
                - { name: Whisper the way home to him, effect: faint }
      - key: unhook memory from his
        needs: [errand]
        slots:
          errandPlace: the bus shelter on the front
          errandWon: >-
            “She'll have got the earlier one,” he decides, and goes home. You notice that the living hear best what they
            can take for their own idea.
          errandLost: >-
            The milkman brings him in, blue, at five. You stay on with the memory, which keeps looking at its watch.
        adds:
          places:
            - name: $ErrandPlace
              look: Two worn places on the bench, close together.
              pathos: { Love: 3 }
              text: >-
                An old man has come here in his slippers to meet a wife who died in the spring. The cold is getting into
                him, and a memory of her will not let him leave.
              obstacles:
                - { name: Unhook the memory from his sleeve }
                - { name: Murmur that it is time for bed, effect: faint }
      - key: pull old quarrel off
        needs: [errand]
        slots:
          errandPlace: the wine bar
          errandWon: >-
            She deletes it, and sends, Are you up? It seems that there is a gap just after a person breathes in, and a
            word will fit there.
          errandLost: >-
            It goes, with a little swoosh. She looks at it, and you both know how long a thing like that can last.
        adds:
          places:
            - name: $ErrandPlace
              look: Low lighting, and things that needed saying.
              pathos: { Anger: 3 }
              text: >-
                A woman is about to send a message that she cannot take back. Somebody else's old quarrel has settled on
                her shoulders, and is dictating.
              obstacles:
                - { name: Pull the old quarrel off her }
                - { name: Breathe “wait” in her ear, effect: faint }
      - key: tear dream open
        needs: [errand]
        slots:
          errandPlace: the department store doorway
          errandWon: >-
            She wakes swearing, and beats it out with a shoe. “Thanks,” she says, to anybody. It is the first time that
            you have been thanked since the funeral.
          errandLost: >-
            The heat wakes her in the end, and she keeps her life and loses her blankets. It is going to freeze.
        adds:
          places:
            - name: $ErrandPlace
              look: Warm air from a grating, and a window full of beds.
              pathos: { Loneliness: 3 }
              text: >-
                A girl sleeping rough here has let a cigarette fall among her blankets. A good dream is holding her
                under.
              obstacles: [{ name: Tear the dream open }, { name: Say her name, effect: faint }]
      - key: tell him kindly
        needs: [errand]
        slots:
          errandPlace: the garden centre
          errandWon: >-
            “Oh,” he says. “And I'd just bought bulbs.” His daughter lets out a breath. Having said the hardest thing
            once, you think that you could say another.
          errandLost: >-
            He follows her to the car, explaining that he feels fine. You had the words, and they would not come.
        adds:
          places:
            - name: $ErrandPlace
              look: A great many plans for next year.
              pathos: { Worry: 2 }
              text: >-
                A man died here an hour ago and has not noticed. He keeps tugging at his daughter's coat, and she is
                sick with dread and does not know why.
              obstacles: [{ name: "Tell him, kindly" }, { name: Let her feel a goodbye, effect: faint }]
      - key: peel id back from
        needs: [errand]
        slots:
          errandPlace: the insurance building
          errandWon: >-
            She bites it, to be sure, and kisses it. You have learned that the living will look anywhere, if they think
            that it was the light.
          errandLost: At six she has to clock off. She keeps feeling the place with her thumb, and so do you.
        adds:
          places:
            - name: $ErrandPlace
              look: Nine floors of imagining the worst, at a profit.
              pathos: { Worry: 2 }
              ethos: -1
              text: >-
                A night cleaner has lost her mother's ring here, and is searching in the one wrong place. The Id has
                grown over it already.
              obstacles:
                - { name: Peel the Id back from the ring }
                - { name: Be a glint at the edge of her eye, effect: faint }
  - name: memory
    pieces:
      - key: live tuesday and leave
        needs: [memory]
        slots:
          memoryPlace: a kitchen that you knew
          memoryWon: >-
            Nothing happens in it. Somebody asks whether you want the crust. You get up and go while it is still going
            on, and have your own voice back.
          memoryLost: >-
            You stay for one more cup, and one more, and are put out at last like a cat, with the Tuesday worn through
            behind you.
        adds:
          places:
            - name: $MemoryPlace
              look: The tap drips in the right key.
              text: >-
                This place is thick with {feeling}, which {star} had almost stopped being able to feel. An ordinary
                Tuesday from life is lying here whole. It would be easy to get in and never come out.
              obstacles: [{ name: "Live the Tuesday, and leave it" }]
      - key: sit through it and
        needs: [memory]
        slots:
          memoryPlace: the crematorium car park
          memoryWon: >-
            It is not the address, which is about somebody nicer. It is a mutter by the door: “Never could leave a thing
            alone.” You have not felt so known in years.
          memoryLost: They have picked that hymn. You are outside before you know it, and whatever was said is said.
        adds:
          places:
            - name: $MemoryPlace
              look: People stand about here wondering whether it is too soon to laugh.
              text: >-
                {star}'s own funeral has washed up here, chairs and all, stiff with {feeling}. Somebody at the back said
                a thing that matters now.
              obstacles: [{ name: "Sit through it, and listen" }]
      - key: go in after word
        needs: [memory]
        slots:
          memoryPlace: the dry dock
          memoryWon: >-
            You come up with it in your teeth. It is one of the short ones, and the whole sentence hangs from it.
          memoryLost: You find one nearly like it, and put that in. It will do, but it rattles.
        adds:
          places:
            - name: $MemoryPlace
              look: A ship-shaped absence, with steps down.
              text: >-
                {star} goes to say the old purpose over, and a word is missing. It has fallen into the {feeling} that
                lies about here, and is sinking.
              obstacles: [{ name: Go in after the word }]
      - key: give child true answer
        needs: [memory]
        slots:
          memoryPlace: the cupboard on the landing
          memoryWon: >-
            You say no, not all, and then you name four things that did. The child thinks that four is a lot, and lends
            you its nerve.
          memoryLost: You say yes, wonderfully. It gives you the look that you used to give them, and goes back in.
        adds:
          places:
            - name: $MemoryPlace
              look: The best place in the house for overhearing.
              text: >-
                A child made of {feeling} is sitting here, with {star}'s face at seven years old. It wants to know
                whether it all turned out well.
              obstacles: [{ name: Give the child a true answer }]
      - key: walk past door
        needs: [memory]
        slots:
          memoryPlace: the corner where you turned left
          memoryWon: >-
            You hear yourself in there, laughing, getting older. You wish that person well and keep going, and weigh
            more for it.
          memoryLost: >-
            You only put your head in. It is hours before you can get it out again, and this side looks very thin.
        adds:
          places:
            - name: $MemoryPlace
              look: A pillar box and a hedge. It might so easily have been right.
              text: >-
                Here is the last night of {star}'s life as it might have gone, all lit up with {feeling}. The door is on
                the latch.
              obstacles: [{ name: Walk past the door }]
