# An evening for one to four ghosts. The places are played in order, and then each ghost makes its last reach.
game: ghostlight
kind: adventure
name: The Dead Letter Office
pitch: >
  They are pulling down the old sorting office on Friday. In its cellar is every letter that this town never
  delivered, and one of them would settle what keeps {star} here.
notes: >
  Ida Marsh sorted here for forty years, and took home the key. She will deliver anything, once she is sure that
  somebody wants it delivered. The Backlog is her guilt: it can be fought, but it would rather be read.
offers: See the rest of the letters home

places:
  - name: The loading yard
    look: Red vans that were scrapped years ago stand nose to tail, with their engines thinking about it.
    text: The gate is chained in the World. In the Id it is worse, for it is made of second thoughts.
    pathos: { Worry: 2 }
    answers: any
    obstacles:
      - { name: Talk the gate round, difficulty: 6 }
      - { name: Slip in behind the watchman, effect: faint }

  - name: The sorting hall
    look: A thousand pigeonholes, each breathing a little.
    text: An old woman has let herself in, and is sorting nothing into the pigeonholes, quickly and well.
    ethos: 1
    answers: any
    tie: familiar

  - name: The cellar
    look: Sacks to the ceiling. The nearest are warm.
    text: Somewhere in all this is one envelope. The sacks shift to let something through.
    pathos: { Regret: 3, Longing: 2 }
    rest: true

  - name: Ida's kitchen
    look: One cup, one chair, and a key on a hook by the door.
    reach:
      text: >
        Ida has the bundle on the table, and the stove door open. She has decided that it is all too late.
        {star} knows better: “{goal}.”
      dialogue: Read her the address
      form: Stand between her and the stove
      forceful: Slam the stove door
      triumph: Ida puts on her coat. It is four in the morning, and she does the whole round.
      miss: She shuts the stove, but only because she is tired. Tomorrow, she says. Something sour hatches in {star}.
      again: The bundle is back on the table. She has the matches in her hand.
      defeat: It burns well, being so dry. Ida sleeps badly, and does not know why.

people:
  - name: Ida Marsh
    about: a sorter, retired
    at: The sorting hall
    says: Not known at this address. Not known. Gone away.

clues:
  - name: The demolition notice
    at: The loading yard
    text: Somebody has written across it in pencil, in a very clear hand. It says, Not before they are all delivered.
  - name: The night of the flood
    from: Ida Marsh
    text: She put nine sacks in the cellar to keep them dry, and then was too ashamed to say where they were.
  - name: The right envelope
    at: The cellar
    text: It rises to the top like cream. Ida comes down with a torch, and it is the first thing that she sees.

foes:
  - name: The Backlog
    at: The cellar
    text: It has been waiting a long time to be opened.
    look: A bear of wet paper, addressed all over.
    emotions: { Guilt: 5, Longing: 2 }

clocks:
  - name: The wreckers
    size: 3
    text: They come a day early, with the dawn.
    then: [{ end: Rubble }]

scenes:
  - name: The long way in
    when: [{ lost: The loading yard }]
    text: It takes most of the night to seep in by the drains.
    then: [{ tick: The wreckers }]

  - name: The franking machine
    at: The sorting hall
    text: The franking machine remembers every date that it ever stamped. It is sliding towards Friday.
    choices:
      - label: Hold the date back
        test: { difficulty: 7 }
        success: { text: It sticks on a Tuesday in spring., then: [{ untick: The wreckers }, { ease: 1 }] }
        failure: { text: It stamps straight through you., then: [{ tick: The wreckers }] }
      - label: Let it run, and listen for the cellar
        stakes: The wreckers come nearer.
        success:
          text: Under the thumping, something below is reading itself aloud. It is only lonely.
          then: [{ tick: The wreckers }, { weaken: The Backlog }]

  - name: Buried in post
    when: [{ lost: The cellar }]
    text: The sacks close over the place. It will be luck if Ida takes the right bundle home.
    then: [{ tick: The wreckers }]

endings:
  - { name: Delivered, outcome: fulfilled, rank: 2, text: "All over town, letter boxes clack." }
  - { name: Second post, outcome: partly, rank: 1, text: Some of it gets through. }
  - { name: Return to sender, text: On Friday the dust smells of gum. }
  - { name: Rubble, rank: -1, text: The cellar is filled in with the roof. }
