# A house and its epilogues. Its Residents are dealt from the table's cast, with their lives from lives.yaml.

pools:
  passed-on:
    - One morning the cold patch on the landing is gone. {happiest} stands in the place for a while, and says thank you.
    - The house creaks now only for the usual reasons. {happiest} still leaves a chair pulled out.
    - That night every window is lit, and people slow down in the street without knowing why. {happiest} props the front door open.
    - Years later {happiest} is asked whether the place was haunted, and says, “No. Looked after.”
    - The last that anybody hears is two knocks, very soft, on each bedroom door. {happiest} knocks back.
    - In spring the swallows come back to the eaves, after forty years. {happiest} is the first to see them.
  exorcised:
    - The exorcist is a tired man with a flask, and is done in twenty minutes. {happiest} had come nearest to being happy, and wonders afterwards why the house feels less kind. {saddest} sleeps soundly, and wakes as sad as ever.
    - She brings a bell, and wipes her feet. Afterwards nothing moves unless somebody moves it. {saddest} is gone within the month. {happiest} stays, and sometimes leaves things near the edges of tables, just to see.
    - It is done on a Tuesday, with the windows open. The house is perfectly quiet. Much later, {happiest} thinks over everything that the ghosts did, in order, and sees what it was for. {saddest} never speaks of it.
    - Two polite men come with salt and a receipt book. The pipes never sing again. {saddest} goes on just as before, and {happiest}, who had begun to hope, puts it down to the time of year.

decks:
  - name: house
    pieces:
      - key: Number 9, Tanner's Row
        adds:
          name: Number 9, Tanner's Row
          pitch: Number 9, Tanner's Row was cut into flats long ago, and the walls are thin enough to share a sigh.
      - key: Gull House
        adds:
          name: Gull House
          pitch: Gull House takes lodgers. It leans away from the sea, and every door swings shut by itself, ghosts or no.
      - key: The Old Vicarage
        adds:
          name: The Old Vicarage
          pitch: The Old Vicarage has eleven chimneys, one bathroom, and rooms to let at a rent that should have been a warning.
      - key: The house behind the railway
        adds:
          name: The house behind the railway
          pitch: The house behind the railway shivers at ten past every hour, and its tenants have stopped noticing.
      - key: Pear Tree Cottage
        adds:
          name: Pear Tree Cottage
          pitch: Pear Tree Cottage has been added to so often that no two people in it live on the same level.
      - key: Over the hat shop
        adds:
          name: Over the hat shop
          pitch: The rooms over the shut hat shop are cheap, and come with forty wooden heads that nobody has the heart to move.
      - key: The last house on Canal Street
        adds:
          name: The last house on Canal Street
          pitch: The last house on Canal Street stands with its feet in the water, and ripples cross its ceilings all day.
      - key: The Station Hotel
        adds:
          name: The Station Hotel
          pitch: It was the Station Hotel when there was a station. The lodgers still have numbers on their doors.
      - key: Larkrise
        adds:
          name: Larkrise
          pitch: Larkrise was built for a large, loud family. Now it is let by the room, to quiet people.
      - key: Observatory Hill
        adds:
          name: Observatory Hill
          pitch: The tall house on Observatory Hill has ninety-one stairs, and its tenants meet only on them.
      - key: The old schoolhouse
        adds:
          name: The old schoolhouse
          pitch: The old schoolhouse is all flats now. The coat pegs in the hall are still at knee height.
      - key: The mill house
        adds:
          name: The mill house
          pitch: The mill house is damp, handsome and a mile from the bus. People come for a month and stay for years.
  - name: rooms
    pieces:
      - key: one
        adds:
          places:
            - name: The house
  - name: passed-on
    pieces:
      - key: plain
        slots:
          passing:
            pool: passed-on
        adds:
          endings:
            - name: Looked after
              outcome: passed-on
              rank: 1
              text: $passing
  - name: exorcised
    pieces:
      - key: plain
        slots:
          exorcism:
            pool: exorcised
        adds:
          endings:
            - name: A quiet house
              outcome: exorcised
              text: $exorcism
