# The shape of a job, with slots that the other decks fill.

- key: six-leads
  slots:
    call: { pool: calls }
    year: { from: 84, to: 89 }
    serial: { from: 101, to: 999 }
    recordsScare: { pool: academics }
    witnessScare: { pool: contact }
    nookScare: { pool: athletics }
    meterScare: { pool: technology }
    worksScare: { pool: technology }
    residueScare: { pool: academics }
  adds:
    name: $title
    pitch: $call There is trouble at $site, according to $caller. $sign $hurry You settle on {fee}, less breakages.
    client: $caller
    site: $site
    fee: $fee
    places:
      - { name: $Site, text: $sight }
    people:
      - name: $client
        about: $about
        says:
          - $says
          - { text: "I kept your card. I had hoped to use it as a bookmark.", when: [{ met: $client }] }
          - { text: "You said that there was a guarantee. I have been reading it.", when: [{ met: $client }] }
          - { text: "You know the way. We have only just repainted.", when: [{ met: $client }] }
      - { name: $witnessName, about: $witness }
    clues:
      - name: Why it haunts
        lead: Dig through $records
        test: { attribute: academics, use: research }
        gain: motive
        text:
          - You piece it together. They call it {ghost}. {motive} There will be no reasoning with it.
          - text: You piece it together. They call it {ghost}. {motive} Knowing that, you might talk it down.
            when: [{ listens: true }]
        scare: $recordsScare
      - name: A habit
        from: $witnessName
        lead: Question $witness
        gain: leverage
        text: $witnessName has often seen the ghost, and swears that $habit. You can use that.
        scare: $witnessScare
      - name: A keepsake
        lead: Search $nook
        test: { attribute: athletics, use: climb }
        gain: leverage
        text: "At the very back you find $keepsake. The meter howls: the ghost will want this."
        scare: $nookScare
      - name: Its lair
        lead: Sweep the place with a meter
        test: { attribute: technology, use: gadgets }
        gain: drop
        text: The readings all lead to $lair. You can be in position before it knows that you are there.
        scare: $meterScare
      - name: What it feeds on
        lead: Rewire $works
        test: { attribute: technology, use: gadgets }
        gain: drain
        text: It has been feeding on $works. Two crossed wires later, it is going hungry.
        scare: $worksScare
      - name: What it can do
        lead: Look up the residue
        test: { attribute: academics, use: lore }
        gain: abilities
        text:
          - text: A textbook {class}, with {abilities}. Its kind throws everything into an attack, and is weakest just after.
            when: [{ temper: wild }]
          - text: A textbook {class}, with {abilities}. Its kind hoards its strength, and goes for whoever holds it.
            when: [{ temper: sly }]
          - text: A textbook {class}, with {abilities}. Its kind loves nothing better than passing through people.
            when: [{ temper: gooey }]
          - text: A textbook {class}, with {abilities}. Its kind bolts when it is hurt.
            when: [{ temper: shy }]
        scare: $residueScare
    foes:
      - name: $ghost
        like: $ghost
        number: $year-$serial
        text: The trail ends at $lair. $entrance
      - name: $thing
        lesser: true
        text: You head in. $arrival This is not your ghost, only something that it has woken.
        designation: Stirred up by something bigger
        class: 1
        description: Animated Object
        intensity: Mass
        look: $look
        pke: $thingPke
        ectoplasm: $thingEctoplasm
        solid: true
        temper: shy
        abilities: [{ name: $attack, dice: 5, text: $attackText }]
        motive: It is only doing what the bigger ghost's PKE tells it to.
    endings:
      - { name: Sent on its way, outcome: at-peace, rank: 3 }
      - { name: In the box, outcome: trapped, rank: 3 }
      - { name: Half a job, outcome: dissipated, rank: 2 }
      - { name: Still out there, outcome: escaped, rank: 1 }
      - { name: Shown the door, outcome: routed }
