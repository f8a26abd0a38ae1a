# A ghost's last reach: where, to whom, and on what sort of night. It is drawn once more for each further ghost.

decks:
  - name: finale
    pieces:
      - key: the site
        slots:
          site: { pool: places }
          hiding:
            - behind a loose tile
            - on top of a fuse box
            - under a floorboard that sings
            - at the back of a jammed drawer
            - inside a dead clock
            - in a box marked for the tip
            - beneath a drift of old timetables
            - behind a radiator
        adds:
          places:
            - name: $Site
              like: $Site
              rest: true
              reach:
                dialogue: Tell $keeper where to look
                form: Appear to $keeper, and point
                forceful: Throw $short at $keeper's feet
  - name: keeper
    pieces:
      - key: Marta Oyelaran
        slots:
          keeper: Marta Oyelaran
          trade: a solicitor's clerk who cannot leave a loose end alone
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: Another one? I have only just closed the file on the last.
                  when: [{ met: $keeper }]
      - key: Desmond Pike
        slots: { keeper: Desmond Pike, trade: a retired postman who remembers every address }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: I know that draught. Second delivery, is it?
                  when: [{ met: $keeper }]
      - key: Ilse Varga
        slots: { keeper: Ilse Varga, trade: a night-bus driver with a long memory }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: Not again. Go on, then, hop on.
                  when: [{ met: $keeper }]
      - key: Noor Haddad
        slots: { keeper: Noor Haddad, trade: a librarian who reads what people leave in books }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: You people are worse than the overdues.
                  when: [{ met: $keeper }]
      - key: Callum Reeve
        slots: { keeper: Callum Reeve, trade: a locksmith who owes the dead a favour }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: I thought we were square. Apparently not.
                  when: [{ met: $keeper }]
      - key: Bea Tanaka
        slots: { keeper: Bea Tanaka, trade: a student who has just moved into the wrong flat }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: I moved house because of the last one, you know.
                  when: [{ met: $keeper }]
      - key: Anselm Boateng
        slots: { keeper: Anselm Boateng, trade: a house-clearer who hates to throw things out }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: I did say I'd keep an eye out. I didn't think I'd meant it.
                  when: [{ met: $keeper }]
      - key: Rosa Lindqvist
        slots: { keeper: Rosa Lindqvist, trade: a coroner's assistant a week from retiring }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: I retired. I had a cake.
                  when: [{ met: $keeper }]
      - key: Yusuf Demir
        slots: { keeper: Yusuf Demir, trade: a neighbour who always meant to say something }
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: I spoke up last time, and I would again.
                  when: [{ met: $keeper }]
      - key: Hattie Okafor
        slots:
          keeper: Hattie Okafor
          trade: a radio host with four hours to fill each night
        adds:
          people:
            - name: $keeper
              about: $trade
              at: $Site
              says:
                - text: First-time caller? No. I didn't think so.
                  when: [{ met: $keeper }]
  - name: night
    pieces:
      - key: an errand
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  $keeper is here at last, on some other errand, an arm's length from $short. In a minute the chance
                  will be gone. This is what {star} stayed for, and what a Drive is for: “{goal}.”
                triumph: >-
                  $keeper finds $short, and $use. Before dawn three people have been woken up, and it cannot be stopped
                  now.
                miss: >-
                  $keeper frowns, checks the time, and goes. It was so near that the failure takes root in {star}'s Ego.
                  But a scarf has been left behind.
                again: >-
                  $keeper has come back for the scarf, and stands in the doorway, listening. There will be no third time.
                defeat: $keeper goes home, and sleeps soundly. There are other nights, and the dead have all of them.
      - key: rain
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  Rain has driven $keeper in here, of all places, and it is easing off. $Short lies $hiding. If ever
                  there was a time to call on a Drive, it is now: “{goal}.”
                triumph: >-
                  The rain stops, and $keeper does not notice, but picks up $short, and $use. Then, to the empty air:
                  “All right. I will see to it.” And does.
                miss: >-
                  The sky clears, damn it, and off goes $keeper. Something sour hatches in {star}. The glass is falling,
                  though.
                again: It is coming down in rods, and here is the same wet coat. The forecast is dry for a month.
                defeat: >-
                  It is the finest summer that anyone can remember. {star} stays on beside $short, keeping it company.
      - key: sleepless
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  $keeper could not sleep, went walking, and has stopped here without knowing why. At this hour the
                  living are hardly more solid than you are. {star} gathers up the whole Drive: “{goal}.”
                triumph: >-
                  Slowly, like somebody still in bed, $keeper reaches for $short, and $use. The knot that has held
                  {star} together slides undone.
                miss: All that gets through is a yawn. {star} swallows the rest, and it starts to kick.
                again: >-
                  Three in the morning again, and the same slippers. There is a doctor's appointment tomorrow, and there
                  will be pills.
                defeat: The pills are excellent. {star} looks in sometimes, and has not the heart to rattle anything.
      - key: leaving
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  $keeper is leaving town for good, and has come for a last look round with the taxi waiting. The meter
                  is running on {star} too. Nothing is worth saving a Drive for after this: “{goal}.”
                triumph: >-
                  The taxi hoots twice and gives up. $keeper sits down on a suitcase with $short, and $use. There will be other trains.
                miss: >-
                  A door slams, and {star} is left with a mouthful of exhaust, which thickens and grows eyes. But the
                  trains are off until tomorrow.
                again: The same suitcases, the same driver. “I just want to check something,” says $keeper.
                defeat: >-
                  A postcard comes, to nobody in particular, saying that it is very nice there but one keeps feeling
                  that one left something.
      - key: company
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  $keeper has come with friends, and they are all being funny. {star} must get one sentence through four
                  people's good time, and it will need the Drive behind it: “{goal}.”
                triumph: >-
                  “Shut up a minute,” says $keeper, and goes straight to $short, and $use. One by one the others stop
                  laughing and take their hats off.
                miss: >-
                  It arrives as a hiccup, and gets a round of applause. The shame of that crawls into {star}'s Ego to
                  breed. Only $keeper did not clap.
                again: This time $keeper is alone, feeling a fool, and has allowed it five minutes.
                defeat: >-
                  It becomes a story that $keeper tells at dinners. {star} is the best bit, and is put down to the wine.
      - key: the sceptic
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  $keeper has felt you coming all week, and has brought a thermometer to prove that you are not there.
                  It is the closest attention that {star} has had in years. Now for the Drive: “{goal}.”
                triumph: >-
                  $keeper notes the reading, puts the pencil away, lifts out $short, and $use. “This changes nothing in
                  principle,” says a shaky voice, already dialling.
                miss: >-
                  The mercury drops one degree, which is within the margin. Being explained leaves a grub in {star}.
                  Still, a result must be repeated.
                again: Second trial. There are two thermometers, and a flask of something to steady the hand.
                defeat: The findings are negative, and $keeper is surprised to mind so much.
      - key: the power cut
        adds:
          places:
            - name: $Site
              reach:
                text: >-
                  Every light in the district fails at once, and there is $keeper, feeling along the wall, one hand a
                  few inches from $short. The dark has no sides to it. {star} need only mean it, with all of a Drive:
                  “{goal}.”
                triumph: >-
                  The hand closes. When the lamps come back $keeper is holding $short, and $use. The thank you is out before any wondering to whom.
                miss: >-
                  The power is restored with {star} in mid-word. The stump of it festers. They are to dig up the cable
                  again tomorrow.
                again: >-
                  Off go the lights, on schedule. $keeper has brought a torch, and after a moment does not switch it on.
                defeat: The new cable is guaranteed for sixty years. {star} makes a note of the date.
