# Each fact has several ways in, so that any team can reach it. Once it is known, the other ways are spent.
pools:
  tellings:
    - checks the door before answering.
    - sits down rather suddenly.
    - takes some coaxing.
    - looks at the ceiling for a while.
    - has been waiting all week to be asked.
    - will say this only once.

decks:
  - name: testimony
    pieces:
      - key: three witnesses
        avoids: [back]
        slots:
          clientTells: { pool: tellings }
          gossipTells: { pool: tellings }
          elderTells: { pool: tellings }
        adds:
          clues:
            - name: What $client saw
              from: $client
              tn: 3
              tells: class
              when: [{ not: [{ knows: class }] }]
              text: '$client $clientTells "I saw it myself. $seen Ask $gossip or $elder: they know the old stories."'
            - name: The old story
              from: $gossip
              tells: identity
              when: [{ not: [{ knows: identity }] }]
              text: '$gossip $gossipTells "$past"'
            - name: The rest of the story
              from: $elder
              tn: 5
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: '$elder $elderTells "$want"'

  - name: files
    pieces:
      - key: it is on file
        needs: [back]
        adds:
          scenes:
            - name: The old file
              text:
                - You have brought the folder from last time, with the coffee ring on it. Whatever you did not find out then, somebody at the firehouse has looked up since, and underlined.
                - There is no need to ask who it is. You have been lying awake over this one, and had the whole history out of the library, where it is now overdue.
                - The last client has sent on everything that turned up after you left, in a hatbox, with a note that says only "Yours, I think."
              then: [{ learn: identity }, { learn: motive }]

  - name: who it was
    pieces:
      - key: A bundle of papers
        adds:
          clues:
            - name: A bundle of papers
              at: $first
              tn: 4
              tells: identity
              when: [{ not: [{ knows: identity }] }]
              text: Behind a loose panel in {place} is a bundle of old papers. $past
      - key: A framed clipping
        adds:
          clues:
            - name: A framed clipping
              at: $first
              tn: 4
              tells: identity
              when: [{ not: [{ knows: identity }] }]
              text: A framed clipping has fallen face down in {place}. $past
      - key: A brass plate
        adds:
          clues:
            - name: A brass plate
              at: $first
              tn: 4
              tells: identity
              when: [{ not: [{ knows: identity }] }]
              text: Under six coats of paint in {place} there is a brass plate, and it can still be read. $past

  - name: what it wants
    pieces:
      - key: A tin box
        adds:
          clues:
            - name: A tin box
              at: $second
              tn: 5
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: A tin box in {place} has not been opened in years. $want
      - key: A letter
        adds:
          clues:
            - name: A letter
              at: $second
              tn: 5
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: A letter has slipped behind the skirting in {place}, and was never sent. $want
      - key: A caretaker's notebook
        adds:
          clues:
            - name: A caretaker's notebook
              at: $second
              tn: 5
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: Some caretaker kept a notebook in {place}, and had worked it all out. $want

  - name: sources
    pieces:
      - key: two ways to it
        needs: [sourced]
        adds:
          clues:
            - name: A worn path
              at: $third
              tells: source
              when: [{ not: [{ knows: source }] }]
              text: "The floor of {place} is worn in a line that nobody living walks. You follow it. $Source: that is what keeps bringing it back."
            - name: A note in the margin
              at: $fourth
              tells: source
              when: [{ not: [{ knows: source }] }]
              text: "A plan of the building hangs in {place}, with one spot ringed in pencil. $Source: that is what keeps bringing it back."

  - name: impressions
    pieces:
      - key: two moments and a tape
        slots:
          momentTn: { from: 5, to: 8 }
          keepsake: [$thing1, $thing2, $thing3]
        adds:
          clues:
            - name: The room remembers
              by: moment
              at: $third
              tn: $momentTn
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: For a breath, {place} is as it was, and you simply know. $want
            - name: A keepsake
              by: moment
              on: $keepsake
              tn: 6
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: For a breath, $keepsake remembers, and so do you. $want
            - name: A whisper on the tape
              by: tape
              at: $fourth
              tn: 6
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: Played back slowly, the tape has a whisper on it. Pieced together, it comes to this. $want

  - name: lore
    pieces:
      - key: books, a vision and a specimen
        slots:
          booksTn: { from: 2, to: 4 }
        adds:
          clues:
            - name: The records
              by: books
              tn: $booksTn
              tells: identity
              when: [{ not: [{ knows: identity }] }]
              text:
                - The city directory leads to a newspaper, and the newspaper to this. $past
                - It is in the parish records, in a cramped hand. $past
            - name: Three cards
              by: vision
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: Three cards turn over in the dark, and somehow you can read them. $want
            - name: The residue
              by: specimen
              tn: 3
              tells: class
              when: [{ not: [{ knows: class }] }]
              text: Under the microscope, the residue gives its class away.

  # What a search turns up where there is no real clue.
  - name: traces at the door
    pieces:
      - key: The rota
        adds:
          clues:
            - name: The rota
              at: $room1
              tn: 3
              text: There is a rota on the wall. Everybody has swapped out of cleaning the $lair.
      - key: The cat
        adds:
          clues:
            - name: The cat
              at: $room1
              tn: 3
              text: The building's cat lives here now. Its bowl, you are told, used to be in the $lair.
      - key: A camp bed
        adds:
          clues:
            - name: A camp bed
              at: $room1
              tn: 3
              text: Somebody has hidden a camp bed here, with a torch, a rosary and a golf club.
      - key: A rival's card
        adds:
          clues:
            - name: A rival's card
              at: $room1
              tn: 3
              text: "You find the card of a rival firm. On the back is written: 'Sorry. Keep the deposit.'"

  - name: traces within
    pieces:
      - key: A houseplant
        adds:
          clues:
            - name: A houseplant
              at: $fourth
              tn: 3
              text: A houseplant has turned all of its leaves away from the $lair.
      - key: The mirror
        adds:
          clues:
            - name: The mirror
              at: $fourth
              tn: 3
              text: The mirror shows the room as it was decorated a long time ago.
      - key: A cold trail
        adds:
          clues:
            - name: A cold trail
              at: $fourth
              tn: 3
              text: A trail of something cold and faintly luminous leads off toward the $lair.
      - key: Crooked pictures
        adds:
          clues:
            - name: Crooked pictures
              at: $fourth
              tn: 3
              text: Every picture here hangs crooked, and all of them lean toward the $lair.

  - name: lairs
    pieces:
      - key: Ferns of frost
        adds:
          clues:
            - name: Ferns of frost
              at: $lair
              tn: 3
              text: The frost on the walls is thickest here, and it is in the shape of ferns.
      - key: The wrong shadows
        adds:
          clues:
            - name: The wrong shadows
              at: $lair
              tn: 3
              text: Nothing in this room casts quite the right shadow. It is very close.
      - key: No dust
        adds:
          clues:
            - name: No dust
              at: $lair
              tn: 3
              text: There is no dust here, and no spiders. Whatever it is, this is where it lives.

  # For a site that somebody else has written, and left without a ghost.
  - name: strays
    pieces:
      - key: clues in any room
        needs: [stray]
        adds:
          clues:
            - name: Old papers
              tn: 5
              tells: identity
              when: [{ not: [{ knows: identity }] }]
              text: Behind a loose panel in {place} is a bundle of old papers. $past
            - name: A box of letters
              tn: 5
              tells: motive
              when: [{ not: [{ knows: motive }] }]
              text: A box of letters in {place} has not been opened in years. $want

  - name: stray sources
    pieces:
      - key: in any room
        needs: [stray, sourced]
        adds:
          clues:
            - name: A worn path
              tn: 5
              tells: source
              when: [{ not: [{ knows: source }] }]
              text: "The floor of {place} is worn in a line that nobody living walks. You follow it. $Source: that is what keeps bringing it back."
