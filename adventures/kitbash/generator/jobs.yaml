# The shape of a job, with slots that the other decks fill.

- key: six-leads
  slots:
    call: { pool: calls }
    terms: { pool: terms }
    finding: { pool: findings }
    # Conditions for other decks' scenes and endings. The first five follow the time that is left for leads.
    early: [{ not: [{ time: 5 }] }]
    soon: [{ not: [{ time: 4 }] }]
    midway: [{ not: [{ time: 3 }] }]
    later: [{ not: [{ time: 2 }] }]
    late: [{ not: [{ time: 1 }] }]
    waiting: [{ ghost: hidden }]
    won: [{ any: [{ ghost: trapped }, { ghost: at-peace }] }]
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
    pitch: $call It is $caller, about $site. $sign $hurry $terms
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
          - { text: $again, when: [{ met: $client }] }
      - { name: $witnessName, about: $witness, says: $testimony }
    clues:
      - name: Why it haunts
        lead: Dig through $records
        test: { attribute: academics, use: research }
        gain: motive
        text:
          - $finding They call it {ghost}. {motive} There will be no reasoning with it.
          - text: $finding They call it {ghost}. {motive} Knowing that, you might talk it down.
            when: [{ listens: true }]
        scare: $recordsScare
      - name: A habit
        from: $witnessName
        lead: Question $witness
        gain: leverage
        text: $witnessName swears that $habit.
        scare: $witnessScare
      - name: A keepsake
        lead: Search $nook
        test: { attribute: athletics, use: climb }
        gain: leverage
        text: You find $keepsake. It will want this.
        scare: $nookScare
      - name: Its lair
        lead: Sweep the place with a meter
        test: { attribute: technology, use: gadgets }
        gain: drop
        text: $trail
        scare: $meterScare
      - name: What it feeds on
        lead: Rewire $works
        test: { attribute: technology, use: gadgets }
        gain: drain
        text: $feeding
        scare: $worksScare
      - name: What it can do
        lead: Look up the residue
        test: { attribute: academics, use: lore }
        gain: abilities
        text: $residue Expect {abilities}.
        scare: $residueScare
    foes:
      - name: $ghost
        like: $ghost
        number: $year-$serial
        text: You reach $lair. $entrance
    endings:
      - { name: Sent on its way, outcome: at-peace, rank: 3 }
      - { name: In the box, outcome: trapped, rank: 3 }
      - { name: Half a job, outcome: dissipated, rank: 2 }
      - { name: Still out there, outcome: escaped, rank: 1 }
      - { name: Shown the door, outcome: routed }
