# How a site's six rooms are joined, and what is in which.
decks:
  - name: plans
    pieces:
      - key: a loop and a wing
        adds:
          places:
            - { name: $room1, x: 0, y: 0 }
            - { name: $room2, x: 1, y: 0, doors: [$room1] }
            - { name: $room3, x: 2, y: 0, doors: [$room2] }
            - { name: $room4, x: 0, y: 1, doors: [$room1] }
            - { name: $room5, x: 1, y: 1, doors: [$room2, $room4] }
            - { name: $room6, x: 2, y: 1, doors: [$room3] }
      - key: a hall with three doors
        adds:
          places:
            - { name: $room1, x: 1, y: 0 }
            - { name: $room2, x: 0, y: 0, doors: [$room1] }
            - { name: $room3, x: 2, y: 0, doors: [$room1] }
            - { name: $room4, x: 1, y: 1, doors: [$room1] }
            - { name: $room5, x: 0, y: 1, doors: [$room2] }
            - { name: $room6, x: 2, y: 1, doors: [$room4] }
      - key: a ring
        adds:
          places:
            - { name: $room1, x: 0, y: 0 }
            - { name: $room2, x: 0, y: 1, doors: [$room1] }
            - { name: $room3, x: 1, y: 0, doors: [$room1] }
            - { name: $room4, x: 1, y: 1, doors: [$room2] }
            - { name: $room5, x: 2, y: 0, doors: [$room3] }
            - { name: $room6, x: 2, y: 1, doors: [$room4, $room5] }

  # `first` to `fourth` are the rooms that are neither the way in nor the lair.
  - name: layouts
    pieces:
      - key: layout 1
        slots:
          {
            lair: $room4,
            first: $room2,
            second: $room3,
            third: $room5,
            fourth: $room6,
            gossipAt: $room2,
            elderAt: $room5,
          }
      - key: layout 2
        slots:
          {
            lair: $room5,
            first: $room3,
            second: $room4,
            third: $room2,
            fourth: $room6,
            gossipAt: $room3,
            elderAt: $room6,
          }
      - key: layout 3
        slots:
          {
            lair: $room6,
            first: $room2,
            second: $room4,
            third: $room3,
            fourth: $room5,
            gossipAt: $room4,
            elderAt: $room3,
          }
      - key: layout 4
        slots:
          {
            lair: $room4,
            first: $room3,
            second: $room2,
            third: $room6,
            fourth: $room5,
            gossipAt: $room6,
            elderAt: $room2,
          }
      - key: layout 5
        slots:
          {
            lair: $room5,
            first: $room2,
            second: $room6,
            third: $room4,
            fourth: $room3,
            gossipAt: $room2,
            elderAt: $room4,
          }
      - key: layout 6
        slots:
          {
            lair: $room6,
            first: $room4,
            second: $room5,
            third: $room2,
            fourth: $room3,
            gossipAt: $room5,
            elderAt: $room2,
          }

  - name: furnishings
    pieces:
      - key: the usual
        slots:
          lairPower: { from: 1, to: 3 }
          echo1: { from: 4, to: 6 }
          echo2: { from: 4, to: 6 }
          thing1At: $second
          thing2At: $room1
        adds:
          places:
            - { name: $lair, power: $lairPower, residue: $power }
            - { name: $first, power: $echo1 }
            - { name: $third, power: $echo2 }
            - { name: $thing1At, things: [$thing1] }
            - { name: $thing2At, things: [$thing2] }
            - { name: $fourth, things: [$thing3] }
          foes:
            - { name: $ghost, at: $lair, patience: 14 }

  - name: hosts
    pieces:
      - key: the first object
        needs: [possesses]
        slots: { thing1At: $lair }
        adds: { foes: [{ name: $ghost, inside: $thing1 }] }
      - key: the second object
        needs: [possesses]
        slots: { thing2At: $lair }
        adds: { foes: [{ name: $ghost, inside: $thing2 }] }
      - key: the gossip
        needs: [possesses]
        slots: { gossipAt: $lair }
        adds: { foes: [{ name: $ghost, inside: $gossip }] }
      - key: the elder
        needs: [possesses]
        slots: { elderAt: $lair }
        adds: { foes: [{ name: $ghost, inside: $elder }] }
