# The scenes that lead up to the last reach. The first deck has what all scenes of a kind share: the clue for winning
# it, and what is told when it is lost. Each deck after it has the scenes of one kind.

decks:
  - name: kind
    draw: 7
    pieces:
      - key: trail
        needs: [trail]
        slots:
          trailPlace: { pool: places }
          trailWon:
            - "It is done, and a face hangs in the air, as clear as a lamp: $keeper, $trade. This is the one who would
              know what to do with $short."
            - "A name comes to {star}, like warmth through a wall: $keeper, $trade. Put $short in those hands, and the
              rest would follow."
            - Now {star} can feel somebody living, lying awake. It is $keeper, $trade, who only lacks $short.
          trailLost:
            - "{star} has to go the long way, and gets only a name: $keeper, $trade. What would move such a person is
              anyone's guess."
            - The trail closes. Hours later a passing shade lets slip a name, $keeper, $trade, and will say no more.
        adds:
          places: [{ name: $TrailPlace, like: $TrailPlace, answers: any }]
          clues: [{ name: Who can help, at: $TrailPlace, text: $trailWon }]
          scenes:
            - name: The trail closes
              at: $TrailPlace
              when: [{ lost: $TrailPlace }]
              text: $trailLost
      - key: witness
        needs: [witness]
        slots:
          witnessPlace: { pool: places }
          witness: { pool: people }
          witnessWon:
            - $witness shivers, and says it aloud without knowing why. $Short is at $site, $hiding.
            - "It lands. For a moment the memory stands over $witness like breath in cold air: $site, $hiding."
          witnessLost:
            - "$witness only turns up a collar and leaves. A scrap of thought trails behind: $site. But where in all of
              it?"
            - The living are so loud. {star} gets nothing from $witness but a direction, towards $site.
        adds:
          places:
            - name: $WitnessPlace
              like: $WitnessPlace
              answers: any
              tie: important
          people: [{ name: $witness, about: one of the living, at: $WitnessPlace }]
          clues: [{ name: Where it lies, at: $WitnessPlace, text: $witnessWon }]
          scenes:
            - name: The witness does not hear
              at: $WitnessPlace
              when: [{ lost: $WitnessPlace }]
              text: $witnessLost
      - key: chimera
        needs: [chimera]
        slots:
          chimeraPlace: { pool: places }
          ambush:
            - So much wanting has not gone unnoticed. {star}'s own {feeling} has been leaking into the Id, and something
              has grown on it.
            - It is too quiet here. What steps out is made of {feeling}, and it is hungry.
            - "{star} has been followed since dusk by a feeling of {feeling}. Here it stops pretending to be only a
              feeling."
            - Something has nested here in {star}'s absence, and lined the nest with {feeling}.
          lesser: [Hunger, Spite, Fear, Envy]
          outranks: { from: 0, to: 1 }
          chimeraWon:
            - Where {foe} stood there is a smell of snuffed candles, and the way is clear.
            - The last of {foe} blows away. {star} feels oddly bare without it.
          chimeraTamed:
            - "{foe} falls in at {actor}'s heel. It is lighter to carry than it was to run from."
            - "{foe} quietens. It only ever wanted to be owned up to."
          chimeraLost:
            - "{foe} has had the best of it, and the night is half gone."
            - It is over, though nothing is settled. {foe} will be remembered.
        adds:
          places:
            - name: $ChimeraPlace
              like: $ChimeraPlace
              answers: any
              text: $ambush
          foes:
            - name: $chimera
              at: $ChimeraPlace
              look: $chimeraLook
              emotions: { "{feeling}": 4, $lesser: 1 }
              outranks: $outranks
          clues:
            - name: A feeling faced
              at: $ChimeraPlace
              text: [$chimeraWon, { text: $chimeraTamed, when: [{ tamed: $chimera }] }]
          scenes:
            - name: The chimera has the best of it
              at: $ChimeraPlace
              when: [{ lost: $ChimeraPlace }]
              text: $chimeraLost
      - key: twist
        needs: [twist]
        slots:
          twistPlace: { pool: places }
          twistWon:
            - "Now {star} knows how to be heard by $keeper: gently, and twice."
            - It is a small thing, a tune that $keeper hums when alone. It will be enough to open the door.
          twistLost:
            - It slips away. {star} will have to reach $keeper by main force.
            - No help there. $keeper remains a shut house with the lights on.
        adds:
          places: [{ name: $TwistPlace, like: $TwistPlace, answers: any }]
          clues: [{ name: How to be heard, at: $TwistPlace, text: $twistWon }]
          scenes:
            - name: No help there
              at: $TwistPlace
              when: [{ lost: $TwistPlace }]
              text: $twistLost
      - key: stray
        needs: [stray]
        slots:
          strayPlace: { pool: places }
          strayOffer: "It is hungry for {feeling}: offered some, it might come along."
          strayRank: { from: 3, to: 4 }
          strayWon:
            - "{star} has what was needed. {foe} watches it go, with no hard feelings."
          strayTamed:
            - "{foe} gives it up at once, and keeps close. It is a long time since {actor} had company."
          strayLost:
            - "{foe} is off through a keyhole with its prize. {star} will have to do without."
        adds:
          places: [{ name: $StrayPlace, like: $StrayPlace, answers: any }]
          foes:
            - name: $stray
              at: $StrayPlace
              look: $strayLook
              emotions: { "{feeling}": $strayRank }
              hostile: false
          clues:
            - name: What the stray had
              at: $StrayPlace
              text: [$strayWon, { text: $strayTamed, when: [{ tamed: $stray }] }]
          scenes:
            - name: The stray gets away
              at: $StrayPlace
              when: [{ lost: $StrayPlace }]
              text: $strayLost
      - key: errand
        needs: [errand]
        slots:
          errandPlace: { pool: places }
          errandWon:
            - Nobody will ever know whom to thank. But {star} has remembered how the living listen.
            - It is a small good, and it was not on the way. {star} goes on a little more solid for it.
          errandLost:
            - In the end one of the living comes along and sees to it. {star} has never felt so dead.
            - It comes right by mere luck. {star} goes on, less sure that a ghost can change anything.
        adds:
          places:
            - name: $ErrandPlace
              like: $ErrandPlace
              answers: any
              tie: familiar
          clues:
            - name: How the living listen
              at: $ErrandPlace
              text: $errandWon
          scenes:
            - name: The living see to it
              at: $ErrandPlace
              when: [{ lost: $ErrandPlace }]
              text: $errandLost
      - key: memory
        needs: [memory]
        slots:
          memoryPlace: { pool: places }
          memoryWon:
            - It hurts, and it holds. {star} comes away with a voice that somebody might recognise.
            - For a moment {star} is a whole person, with a shoe size. That will show, when it counts.
          memoryLost:
            - "{star} comes away with less than before, and cannot say what is missing."
            - It is too much. {star} backs out, and the night has moved on.
        adds:
          places: [{ name: $MemoryPlace, like: $MemoryPlace, answers: faintest }]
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
        adds:
          places:
            - name: $TrailPlace
              text: The way on is a stair that adds a step for each one climbed. It is built of other people's {pathos}.
              obstacles: [{ name: Outclimb the stair }]
      - key: push through echoes
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text:
                A crowd of echoes stands shoulder to shoulder, each repeating its last ordinary sentence. The trail goes through
                them.
              obstacles: [{ name: Push through the echoes }]
      - key: break ice
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: The {pathos} here has pooled and frozen over. Something that {star} needs to see lies just under the ice.
              obstacles: [{ name: Break the ice }]
      - key: open remembered door
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: A door stands here that the World bricked up long ago. It opens only for those who mean it.
              obstacles: [{ name: Open the remembered door }]
      - key: cross rain and stay
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: It is raining upwards, and each drop carries off a small memory. The trail is on the far side.
              obstacles: [{ name: Cross the rain and stay whole }]
      - key: get old ghost talking
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: An old ghost, worn down to a hat and a grievance, saw what {star} needs to know. He has not spoken in years.
              obstacles: [{ name: Get the old ghost talking }]
      - key: slip between two memories
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: Two memories of this place disagree, and grind together like ice floes. There is a gap, now and then.
              obstacles: [{ name: Slip between the two memories }]
      - key: find true reflection
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: Every surface shows {star}'s last day, slightly wrong. One of the reflections is telling the truth.
              obstacles: [{ name: Find the true reflection }]
      - key: tear through brambles
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: Brambles of {pathos} have grown over the trail, and they tighten on anything that feels.
              obstacles: [{ name: Tear through the brambles }]
      - key: silence bell
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: A bell is ringing that nobody living can hear, and no thought can be finished under it.
              obstacles: [{ name: Silence the bell }]
      - key: walk forgotten floor
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: The floor here was never much noticed in life, so it is barely there. The trail runs straight across.
              obstacles: [{ name: Walk the forgotten floor }]
      - key: pick out right thread
        needs: [trail]
        adds:
          places:
            - name: $TrailPlace
              text: A thousand threads of {pathos} lead away from here, each to a living heart. One of them matters.
              obstacles: [{ name: Pick out the right thread }]

  - name: witness
    pieces:
      - key: guide pencil
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. $witness is on the telephone, on hold, doodling. That hand has touched
                $short, and could be nudged to draw where."
              obstacles: [{ name: Guide the pencil, effect: faint }]
      - key: ask through glass
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. Three teenagers have set out a glass and a ring of letters. One, $witness,
                really does know where $short is."
              obstacles: [{ name: Ask through the glass, effect: faint }]
      - key: speak through static
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. $witness is retuning an old radio. Between two stations there is just room
                for a question about $short."
              obstacles: [{ name: Speak through the static, effect: faint }]
      - key: prick conscience
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. $witness was paid to get rid of $short, could not do it, and has come out
                walking so as not to think about that."
              obstacles: [{ name: Prick a conscience, effect: faint }]
      - key: whisper to caretaker
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. A caretaker, $witness, once put $short somewhere safe, and has not thought
                of it since. A whisper might do it."
              obstacles: [{ name: Whisper to the caretaker, effect: faint }]
      - key: question sleeper
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. $witness is asleep here over a crossword, and knows where $short went.
                Sleepers answer questions, if they hear them."
              obstacles: [{ name: Question the sleeper, effect: faint }]
      - key: catch childs eye
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. A child has seen $short, and is still young enough to notice the dead. The
                child's minder, $witness, is not."
              obstacles: [{ name: Catch the child's eye, effect: faint }]
      - key: make them stop at
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. $witness is going through old records, and is about to turn past the line
                that says where $short was taken."
              obstacles: [{ name: Make them stop at the right line, effect: faint }]
      - key: answer mourner
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. $witness comes here to talk to somebody else who died, and once handled
                $short. Tonight there could be an answer."
              obstacles: [{ name: Answer the mourner, effect: faint }]
      - key: set dog on scent
        needs: [witness]
        adds:
          places:
            - name: $WitnessPlace
              text:
                "{star} knew this place well in life. A dog is staring straight at {star}. Its owner, $witness, walks past the
                place where $short lies every day."
              obstacles: [{ name: Set the dog on the scent, effect: faint }]

  - name: chimera
    pieces:
      - key: hound
        needs: [chimera]
        slots:
          chimera: The {feeling} Hound
          chimeraLook: It is all ribs and listening, and it has {star}'s way of standing.
      - key: heron
        needs: [chimera]
        slots:
          chimera: The Heron of {feeling}
          chimeraLook: It wades through the floor on legs like knitting needles, looking for something soft.
      - key: bride
        needs: [chimera]
        slots:
          chimera: The {feeling} Bride
          chimeraLook: There is nobody under the veil. The veil is enough.
      - key: swarm
        needs: [chimera]
        slots:
          chimera: The Swarm of {feeling}
          chimeraLook: Each wasp is a thing that {star} meant to say.
      - key: eel
        needs: [chimera]
        slots:
          chimera: The {feeling} Eel
          chimeraLook: It pours out of a tap, and goes on pouring.
      - key: tailor
        needs: [chimera]
        slots:
          chimera: The Tailor of {feeling}
          chimeraLook: It has a mouthful of pins, and already knows {star}'s measurements.
      - key: hare
        needs: [chimera]
        slots:
          chimera: The {feeling} Hare
          chimeraLook: It is the size of a wardrobe, and its heartbeat shakes the dust down.
      - key: lodger
        needs: [chimera]
        slots:
          chimera: The Lodger, {feeling}
          chimeraLook: It wears {star}'s slippers and seems to have lived here for years.
      - key: lantern
        needs: [chimera]
        slots:
          chimera: The {feeling} Lantern
          chimeraLook: It swings along with no hand to hold it, and all that it lights looks worse.
      - key: crow
        needs: [chimera]
        slots:
          chimera: The Crow of {feeling}
          chimeraLook: It speaks only in {star}'s voice, and only the things said at three in the morning.

  - name: twist
    pieces:
      - key: lamplighter
        needs: [twist]
        adds:
          places:
            - name: $TwistPlace
              text: An old spectre knows what $keeper most needs to hear. He never gives anything away, but he can be moved.
              obstacles: [{ name: Move the Lamplighter }]
          foes:
            - { name: The Lamplighter, like: The Lamplighter, at: $TwistPlace }
      - key: headmistress
        needs: [twist]
        adds:
          places:
            - name: $TwistPlace
              text: A spectre bars the way. She taught $keeper once, and knows just how to get that child's attention.
              obstacles: [{ name: Satisfy the Headmistress }]
          foes:
            - name: The Headmistress
              like: The Headmistress
              at: $TwistPlace
      - key: laid table
        needs: [twist]
        adds:
          places:
            - name: $TwistPlace
              text: The short way leads through a cairn, where a chair has been pulled out for {star}. Its talk is all of $keeper.
              obstacles: [{ name: "Listen, and get up again" }]
          foes: [{ name: The Laid Table, like: The Laid Table, at: $TwistPlace }]
      - key: long trench
        needs: [twist]
        adds:
          places:
            - name: $TwistPlace
              text: A cairn cuts across the road. At the bottom of it lies a dream that $keeper keeps having.
              obstacles: [{ name: Go down for the dream }]
          foes:
            - { name: The Long Trench, like: The Long Trench, at: $TwistPlace }
      - key: dragon
        needs: [twist]
        adds:
          places:
            - name: $TwistPlace
              text: The sky fills with scales. In the wind of Dragon's passing all secrets fly loose, and one is $keeper's.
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
        adds:
          places:
            - name: $TwistPlace
              text:
                Something that $keeper and {star} both knew well went into a skip this morning. Its ghost is here, going soft at
                the edges. Kept, it would be a way into $keeper's heart.
              keepsake: $keepsake

  - name: stray
    pieces:
      - key: mitten
        needs: [stray]
        slots:
          stray: The Mitten
          strayLook: It is what a child felt on losing one. It walks on its thumb.
        adds:
          places:
            - name: $StrayPlace
              text: A very small chimera has curled up on a scrap of memory about $short, and gone to sleep. $strayOffer
              obstacles: [{ name: Slide the memory out from under it }]
      - key: nearly cat
        needs: [stray]
        slots:
          stray: The Nearly Cat
          strayLook: A whole street once thought that it saw a cat here. It is mostly the going round a corner.
        adds:
          places:
            - name: $StrayPlace
              text: Something has {star}'s train of thought in its mouth, the one about $short, and wants to be chased. $strayOffer
              obstacles: [{ name: Corner it }]
      - key: birthday wish
        needs: [stray]
        slots:
          stray: The Birthday Wish
          strayLook: It was never told to anyone, so it kept. It smells of snuffed wicks.
        adds:
          places:
            - name: $StrayPlace
              text: A lost chimera is bumping along the ceiling, tangled in the very thread that leads to $short. $strayOffer
              obstacles: [{ name: Untangle the thread }]
      - key: spare key
        needs: [stray]
        slots:
          stray: The Spare Key
          strayLook: It is the hope that somebody might come back. It tries itself in everything.
        adds:
          places:
            - name: $StrayPlace
              text: A thin chimera has locked the way to $short, only to be useful, and now hovers for praise. $strayOffer
              obstacles: [{ name: Force the way open }]

  - name: errand
    pieces:
      - key: drive things back into
        needs: [errand]
        adds:
          places:
            - name: $ErrandPlace
              text:
                A boy has been left behind here, and his fright is drawing things out of the walls. It is no business of {star}'s.
                It is very loud. There are two ways to help.
              obstacles:
                - { name: Drive the things back into the walls }
                - { name: Whisper the way home to him, effect: faint }
      - key: unhook memory from his
        needs: [errand]
        adds:
          places:
            - name: $ErrandPlace
              text:
                An old man has come here in his slippers to meet a wife who died in the spring. The cold is getting into him, and
                a memory of her will not let him leave. There are two ways to help.
              obstacles:
                - { name: Unhook the memory from his sleeve }
                - { name: Murmur that it is time for bed, effect: faint }
      - key: pull old quarrel off
        needs: [errand]
        adds:
          places:
            - name: $ErrandPlace
              text:
                A woman is about to send a message that she cannot take back. Somebody else's old quarrel has settled on her
                shoulders, and is dictating. There are two ways to help.
              obstacles:
                - { name: Pull the old quarrel off her }
                - { name: Breathe “wait” in her ear, effect: faint }
      - key: tear dream open
        needs: [errand]
        adds:
          places:
            - name: $ErrandPlace
              text:
                A girl sleeping rough here has let a cigarette fall among her blankets. A good dream is holding her under. There
                are two ways to help.
              obstacles:
                - { name: Tear the dream open }
                - { name: Say her name, effect: faint }
      - key: tell him kindly
        needs: [errand]
        adds:
          places:
            - name: $ErrandPlace
              text:
                A man died here an hour ago and has not noticed. He keeps tugging at his daughter's coat, and she is sick with
                dread and does not know why. There are two ways to help.
              obstacles:
                - { name: "Tell him, kindly" }
                - { name: Let her feel a goodbye, effect: faint }
      - key: peel id back from
        needs: [errand]
        adds:
          places:
            - name: $ErrandPlace
              text:
                A night cleaner has lost her mother's ring here, and is searching in the one wrong place. The Id has grown over it
                already. There are two ways to help.
              obstacles:
                - { name: Peel the Id back from the ring }
                - { name: Be a glint at the edge of her eye, effect: faint }

  - name: memory
    pieces:
      - key: live tuesday and leave
        needs: [memory]
        adds:
          places:
            - name: $MemoryPlace
              text:
                This place is thick with {feeling}, which {star} had almost stopped being able to feel. An ordinary Tuesday from
                life is lying here whole. It would be easy to get in and never come out.
              obstacles: [{ name: "Live the Tuesday, and leave it" }]
      - key: sit through it and
        needs: [memory]
        adds:
          places:
            - name: $MemoryPlace
              text:
                "{star}'s own funeral has washed up here, chairs and all, stiff with {feeling}. Somebody at the back said a thing
                that matters now."
              obstacles: [{ name: "Sit through it, and listen" }]
      - key: go in after word
        needs: [memory]
        adds:
          places:
            - name: $MemoryPlace
              text:
                "{star} goes to say the old purpose over, and a word is missing. It has fallen into the {feeling} that lies about
                here, and is sinking."
              obstacles: [{ name: Go in after the word }]
      - key: give child true answer
        needs: [memory]
        adds:
          places:
            - name: $MemoryPlace
              text:
                A child made of {feeling} is sitting here, with {star}'s face at seven years old. It wants to know whether it all
                turned out well.
              obstacles: [{ name: Give the child a true answer }]
      - key: walk past door
        needs: [memory]
        adds:
          places:
            - name: $MemoryPlace
              text:
                Here is the last night of {star}'s life as it might have gone, all lit up with {feeling}. The door is on the
                latch.
              obstacles: [{ name: Walk past the door }]
