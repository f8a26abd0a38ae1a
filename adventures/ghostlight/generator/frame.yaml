# What a story is about, and the order of its scenes. A $slot is filled when the story is made, and a {role} as it is told.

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
    - Marta Oyelaran
    - Desmond Pike
    - Ilse Varga
    - Noor Haddad
    - Callum Reeve
    - Bea Tanaka
    - Anselm Boateng
    - Rosa Lindqvist
    - Yusuf Demir
    - Hattie Okafor
    - Emil Novak
    - Priya Raman
    - Gwen Tolliver
    - Joaquim Sá
  trades:
    - a solicitor's clerk who cannot leave a loose end alone
    - a retired postman who remembers every address
    - a night-bus driver with a long memory
    - a librarian who reads what people leave in books
    - a locksmith who owes the dead a favour
    - a student who has just moved into the wrong flat
    - a house-clearer who hates to throw things out
    - a coroner's assistant a week from retiring
    - a neighbour who always meant to say something
    - a radio host with four hours to fill each night

decks:
  - name: token
    pieces:
      - key: letter
        slots:
          title: The unposted letter
          token: a stamped, unposted letter
          short: the letter
          use: reads it twice, standing up
      - key: tape
        slots:
          title: The last message
          token: an answering-machine tape
          short: the tape
          use: plays it through to the click
      - key: film
        slots:
          title: The undeveloped film
          token: a roll of undeveloped film
          short: the film
          use: holds the negatives up to a street lamp
      - key: key
        slots:
          title: Left luggage
          token: a left-luggage key
          short: the key
          use: runs all the way to the locker
      - key: diary
        slots:
          title: The broken clasp
          token: a pocket diary with a broken clasp
          short: the diary
          use: turns to the last page with writing on it
      - key: tin
        slots:
          title: The biscuit tin
          token: a biscuit tin full of receipts
          short: the tin
          use: sorts it all by date until the pattern shows
      - key: photograph
        slots:
          title: The back of the photograph
          token: a photograph with writing on the back
          short: the photograph
          use: goes very still over the words on the back
      - key: coat
        slots:
          title: Sewn in the hem
          token: a coat with something sewn in the hem
          short: the coat
          use: unpicks the stitches, one at a time
      - key: page
        slots:
          title: The visitors' book
          token: a page torn from a visitors' book
          short: the page
          use: runs a finger down to the third name
      - key: hymn book
        slots:
          title: Notes in the margins
          token: a hymn book with notes in the margins
          short: the hymn book
          use: recognises the handwriting at once

  - name: opening
    pieces:
      - key: opening
        slots:
          opening:
            - "{star} comes to with the old ache, as on every night: “{goal}.” But tonight it pulls in a direction.
              Somewhere in the World lies $token, and it could settle everything."
            - "The dead gossip like anyone. Tonight the talk is of $token, and {star} knows at once what it means. One
              thing has kept {star} here: “{goal}.” This could do it."
            - "For a long time {star} has had one thought, worn smooth: “{goal}.” At dusk a memory comes loose beside
              it. There was $token. Nobody ever found it."
            - "They have begun clearing out the last rooms that knew {star}. Soon nothing will be left to work with but
              $token, and the thing is still undone: “{goal}.”"
            - "A moth made of somebody's wish blunders into {star} and leaves a picture behind: $token. It has to do
              with the only thing that matters: “{goal}.”"
            - "It is a year to the night. {star} had almost stopped saying it: “{goal}.” Then the Id shifts in its sleep
              and shows, for a second, $token."
        adds:
          name: $title
          pitch: $opening
          notes: It lies at $site, $hiding. The one who could use it is $keeper, $trade.
          endings:
            - { name: Finished business, outcome: fulfilled, rank: 3 }
            - { name: Some are heard, outcome: partly, rank: 2 }
            - { name: Left undone, outcome: unfinished, rank: 1 }
            - { name: Gone out, outcome: gone, rank: 0 }

  # The trail names who can help and the witness says where, so every outline has both, and a twist comes after the
  # trail. The plain one is for an adventure that has a foe of its own.
  - name: outline
    pieces:
      - key: trail witness chimera twist
        avoids: [idea, plain]
        tags: [trail, witness, chimera, twist]
        adds:
          places:
            - { name: $TrailPlace }
            - { name: $WitnessPlace, rest: false }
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
            - { name: $ChimeraPlace, rest: false }
      - key: chimera trail errand witness twist
        avoids: [idea, plain]
        tags: [chimera, trail, errand, witness, twist]
        adds:
          places:
            - { name: $ChimeraPlace }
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
      - key: witness stray trail errand twist memory
        avoids: [idea, plain]
        tags: [witness, stray, trail, errand, twist, memory]
        adds:
          places:
            - { name: $WitnessPlace }
            - { name: $StrayPlace, rest: false }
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
            - { name: $ChimeraPlace, rest: true }
            - { name: $TwistPlace, rest: false }
      - key: trail witness errand memory
        needs: [plain]
        tags: [trail, witness, errand, memory]
        adds:
          places:
            - { name: $TrailPlace }
            - { name: $WitnessPlace, rest: false }
            - { name: $ErrandPlace, rest: true }
            - { name: $MemoryPlace, rest: false }
