# A ghost's last reach. It is drawn once more, with another token, for each further ghost.

decks:
  - name: finale
    pieces:
      - key: the keeper
        slots:
          site: { pool: places }
          keeper: { pool: people }
          trade: { pool: trades }
          hiding:
            - behind a loose tile
            - on top of a fuse box
            - under a floorboard that sings
            - at the back of a jammed drawer
            - inside a dead clock
            - in a box marked for the tip
            - beneath a drift of old timetables
            - behind a radiator
          finale:
            - "$keeper is here at last, on some other errand, an arm's length from $short. In a minute the chance will
              be gone. This is what {star} stayed for: “{goal}.”"
            - "Rain has driven $keeper in here, of all places. $Short lies $hiding. It is now or never for {star}:
              “{goal}.”"
            - "$keeper could not sleep, went walking, and has stopped here without knowing why. $Short is so close.
              {star} has one thing left to do: “{goal}.”"
          triumph:
            - $keeper finds $short, and $use. Before dawn three people have been woken up, and it cannot be stopped now.
            - "$keeper picks up $short, and $use. Then, to the empty air: “All right. I will see to it.” And does."
            - Slowly, $keeper reaches for $short, and $use. The knot that has held {star} together slides undone.
          miss:
            - $keeper frowns, checks the time, and goes. It was so near that the failure takes root in {star}'s Ego. But
              $keeper has left a scarf behind, and will be back.
            - For a second $keeper almost turns round. Then a telephone rings. Something sour hatches in {star}'s Ego;
              there will be one more night, and no more.
          defeat:
            - $keeper goes home, and sleeps soundly. $Short stays where it is. There are other nights, and the dead have
              all of them.
            - The door shuts behind $keeper. {star} stays on beside $short, keeping it company.
        adds:
          places:
            - name: $Site
              like: $Site
              rest: true
              reach:
                text: $finale If ever there was a time to call on a Drive, it is now.
                dialogue: Tell $keeper where to look
                form: Appear to $keeper, and point
                forceful: Throw $short at $keeper's feet
                triumph: $triumph
                miss: $miss
                again: $keeper has come back, and stands in the doorway, listening. There will be no third time.
                defeat: $defeat
          people: [{ name: $keeper, about: $trade, at: $Site }]
