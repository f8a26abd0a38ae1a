# What a story is about, and the order of its scenes. A $slot is filled when the story is made, and a {role} as it is told.
# Every outline has a trail, which names who can help, and a witness, who says where. The plain one is for an adventure
# that has a foe of its own.

pools:
  places:
    - the last platform
    - St Brannock's ward
    - the drowned lido
    - the Alhambra stage
    - the pawnshop on Tallow Street
    - the new estate
    - the ring-road underpass
    - the lost property office
    - the burnt mill
    - the all-night launderette
    - the harbour steps
  people:
    - Emil Novak
    - Priya Raman
    - Gwen Tolliver
    - Joaquim Sá
    - Lorna Quaife
    - Tobias Nwosu
    - Mei Garrity
    - Stan Wojcik
    - Farida Bell
    - Owen Achebe
decks:
  - name: token
    pieces:
      - key: letter
        slots:
          title: The unposted letter
          token: a stamped, unposted letter
          short: the letter
          use: reads it twice, standing up
          done: >-
            The letter is delivered by hand, with an apology for the delay. It is read at a kitchen table, and then
            moved to the drawer where the passports are kept.
          undone: >-
            The stamp is no longer valid, and the gum has let go. One damp winter the letter opens by itself, and is
            read by a woodlouse.
      - key: tape
        slots:
          title: The last message
          token: an answering-machine tape
          short: the tape
          use: plays it through to the click
          done: >-
            It takes a week to find a machine that will play it to the family. There are nine seconds of breathing
            before the voice starts, and those are the part that they ask for again.
          undone: >-
            The tape sheds a little every year. By now it says only hello, it's me, which is at least the gist.
      - key: film
        slots:
          title: The undeveloped film
          token: a roll of undeveloped film
          short: the film
          use: holds the negatives up to a street lamp
          done: >-
            The chemist has to send it away. Twenty-three are of a thumb and a beach, and the twenty-fourth is put in a
            frame and changes what everybody thought.
          undone: >-
            In the dark of the can, twenty-four moments go on being about to be seen. They are used to it, and so are
            you.
      - key: key
        slots:
          title: Left luggage
          token: a left-luggage key
          short: the key
          use: rubs the tag until the number shows
          done: >-
            The charge for the locker comes to eleven thousand pounds, and the clerk, having looked inside, waives it.
            He goes home early and rings his own father.
          undone: >-
            The lockers are taken out in the spring, and sold to a bar that wants to look like a station. One of them
            never opens, and people put their drinks on it.
      - key: diary
        slots:
          title: The broken clasp
          token: a pocket diary with a broken clasp
          short: the diary
          use: turns to the last page with writing on it
          done: >-
            Most of it is dentists. But the one entry is copied out and passed round, and somebody who has not said your
            name for years says it, to try the sound.
          undone: >-
            The pencil fades faster than the print. Soon it will be a perfectly good diary for a year that nobody needs,
            with the moons all marked.
      - key: tin
        slots:
          title: The biscuit tin
          token: a biscuit tin full of receipts
          short: the tin
          use: sorts it all by date until the pattern shows
          done: >-
            Laid end to end, the receipts reach from the hall to the back door, and tell the whole story without one
            adjective. The tin is kept, for biscuits.
          undone: >-
            Somebody shakes it, hears no coins, and puts it back. The Highland cattle on the lid go on standing in their
            lake, knowing everything.
      - key: photograph
        slots:
          title: The back of the photograph
          token: a photograph with writing on the back
          short: the photograph
          use: goes very still over the words on the back
          done: >-
            It goes on a mantelpiece with its face to the wall, since the back is the good side. Visitors turn it round,
            and are told to leave it as it was.
          undone: >-
            It ends up in a shoebox at a fair, at fifty pence, under Unknown People. Several customers think that you
            look nice.
      - key: coat
        slots:
          title: Sewn in the hem
          token: a coat with something sewn in the hem
          short: the coat
          use: unpicks the stitches, one at a time
          done: >-
            What was in the hem goes where it was meant to. The coat is sewn up again and worn all winter by a student,
            who cannot think why she feels so well looked after.
          undone: >-
            The moths get to it in the end, and work round the hem out of respect. It hangs a little heavy on one side,
            as you do.
      - key: page
        slots:
          title: The visitors' book
          token: a page torn from a visitors' book
          short: the page
          use: runs a finger down to the third name
          done: >-
            So you were there that day, and not where they said. The page is taped back into its book, and under Remarks
            somebody adds, Sorry.
          undone: >-
            The book goes on from the ninth to the twelfth, and no one misses the days between. Under Remarks, you had
            put, Hope to come again.
      - key: hymn book
        slots:
          title: Notes in the margins
          token: a hymn book with notes in the margins
          short: the hymn book
          use: recognises the handwriting at once
          done: >-
            The notes are read out one Sunday in place of the sermon, and run to less time and more effect. Number 372
            has to be abandoned in the second verse.
          undone: >-
            The parish goes over to a screen. The books are boxed for a mission that does not want them, with all your
            margins pressed together in the dark.
  - name: opening
    pieces:
      - key: opening
        slots:
          opening:
            - >-
              {star} comes to with the old ache, as on every night: “{goal}.” But tonight it pulls in a direction.
              Somewhere in the World lies $token, and it could settle everything.
            - >-
              The dead gossip like anyone. Tonight the talk is of $token, and {star} knows at once what it means. One
              thing has kept {star} here: “{goal}.” This could do it.
            - >-
              For a long time {star} has had one thought, worn smooth: “{goal}.” At dusk a memory comes loose beside it.
              There was $token. Nobody ever found it.
            - >-
              They have begun clearing out the last rooms that knew {star}. Soon nothing will be left to work with but
              $token, and the thing is still undone: “{goal}.”
            - >-
              A moth made of somebody's wish blunders into {star} and leaves a picture behind: $token. It has to do with
              the only thing that matters: “{goal}.”
            - >-
              It is a year to the night. {star} had almost stopped saying it: “{goal}.” Then the Id shifts in its sleep
              and shows, for a second, $token.
            - >-
              A child on a bus looks straight at {star} and says, “You've dropped something.” It is true. It was $token,
              and it was a long while ago, and everything hangs on it: “{goal}.”
            - >-
              Workmen have had the road up, and let out a pocket of old air. It smells, unmistakably, of $token. {star}
              is halfway down the street before the words catch up: “{goal}.”
        adds:
          name: $title
          pitch: $opening
          notes: It lies at $site, $hiding. The one who could use it is $keeper, $trade.
          endings:
            - { name: Finished business, outcome: fulfilled, rank: 3, text: $done }
            - name: Some are heard
              outcome: partly
              rank: 2
              text: >-
                Not everybody was heard. Those who were wait a little at the corner, not liking to go on ahead, until
                the others tell them not to be so silly.
            - { name: Left undone, outcome: unfinished, rank: 1, text: $undone }
            - name: Gone out
              outcome: gone
              rank: 0
              text: >-
                Nobody is left to want it. For a night or two there is a place near $short where the dust does not
                settle, and then it does.
  - name: outline
    pieces:
      - key: trail witness chimera twist
        avoids: [idea, plain]
        tags: [trail, witness, chimera, twist]
        adds:
          places:
            - { name: $TrailPlace }
            - { name: $WitnessPlace, rest: false }
            - { name: $CrossPlace, rest: false }
            - { name: $ChimeraPlace, rest: true }
            - { name: $TwistPlace, rest: false }
      - key: witness memory trail errand chimera
        avoids: [idea, plain]
        tags: [witness, memory, trail, errand, chimera]
        adds:
          places:
            - { name: $WitnessPlace }
            - { name: $MemoryPlace, rest: false }
            - { name: $TrailPlace, rest: false }
            - { name: $ErrandPlace, rest: true }
            - { name: $CrossPlace, rest: false }
            - { name: $ChimeraPlace, rest: false }
      - key: chimera trail errand witness twist
        avoids: [idea, plain]
        tags: [chimera, trail, errand, witness, twist]
        adds:
          places:
            - { name: $ChimeraPlace }
            - { name: $CrossPlace, rest: false }
            - { name: $TrailPlace, rest: false }
            - { name: $ErrandPlace, rest: true }
            - { name: $WitnessPlace, rest: false }
            - { name: $TwistPlace, rest: false }
      - key: stray trail witness memory chimera
        avoids: [idea, plain]
        tags: [stray, trail, witness, memory, chimera]
        adds:
          places:
            - { name: $StrayPlace }
            - { name: $TrailPlace, rest: false }
            - { name: $WitnessPlace, rest: false }
            - { name: $CrossPlace, rest: false }
            - { name: $MemoryPlace, rest: true }
            - { name: $ChimeraPlace, rest: false }
      - key: errand trail chimera memory witness
        avoids: [idea, plain]
        tags: [errand, trail, chimera, memory, witness]
        adds:
          places:
            - { name: $ErrandPlace }
            - { name: $TrailPlace, rest: false }
            - { name: $ChimeraPlace, rest: true }
            - { name: $MemoryPlace, rest: false }
            - { name: $WitnessPlace, rest: true }
            - { name: $CrossPlace, rest: false }
      - key: witness stray trail errand twist memory
        avoids: [idea, plain]
        tags: [witness, stray, trail, errand, twist, memory]
        adds:
          places:
            - { name: $WitnessPlace }
            - { name: $StrayPlace, rest: false }
            - { name: $CrossPlace, rest: false }
            - { name: $TrailPlace, rest: true }
            - { name: $ErrandPlace, rest: false }
            - { name: $TwistPlace, rest: true }
            - { name: $MemoryPlace, rest: false }
      - key: memory chimera trail twist witness
        avoids: [idea, plain]
        tags: [memory, chimera, trail, twist, witness]
        adds:
          places:
            - { name: $MemoryPlace }
            - { name: $CrossPlace, rest: false }
            - { name: $ChimeraPlace, rest: false }
            - { name: $TrailPlace, rest: true }
            - { name: $TwistPlace, rest: false }
            - { name: $WitnessPlace, rest: false }
      - key: trail errand stray witness chimera twist
        avoids: [idea, plain]
        tags: [trail, errand, stray, witness, chimera, twist]
        adds:
          places:
            - { name: $TrailPlace }
            - { name: $ErrandPlace, rest: false }
            - { name: $StrayPlace, rest: false }
            - { name: $WitnessPlace, rest: true }
            - { name: $CrossPlace, rest: false }
            - { name: $ChimeraPlace, rest: true }
            - { name: $TwistPlace, rest: false }
      - key: trail witness errand memory
        needs: [plain]
        tags: [trail, witness, errand, memory]
        adds:
          places:
            - { name: $TrailPlace }
            - { name: $WitnessPlace, rest: false }
            - { name: $CrossPlace, rest: false }
            - { name: $ErrandPlace, rest: true }
            - { name: $MemoryPlace, rest: false }
