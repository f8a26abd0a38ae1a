# Who has called, what they say, and how the job can end.
pools:
  names:
    - Mrs. Abara
    - Mr. Delacroix
    - Ms. Novak
    - Dr. Haddad
    - Mr. Pellegrino
    - Mrs. Szabo
    - Ms. Tanaka
    - Mr. Oyelaran
    - Mrs. Quill
    - Mr. Brandt
    - Ms. Ferreira
    - Mr. Achterberg
    - Ms. Kowalczyk
    - Mr. Singh
    - Mrs. Moreau
    - Ms. Ibarra
  pressures:
    - The inspectors come in the morning.
    - There is a wedding here on Saturday.
    - Half the staff have given notice.
    - The insurers have stopped answering.
    - A buyer is coming to look the place over.
    - Two priests and a plumber have already tried.
    - It must be kept out of the papers.
  thoughts:
    - They are frightened, and ashamed of it.
    - They are adding up what this will cost.
    - They have grown rather fond of it, and do not want it hurt.
    - They have not slept for three nights.
    - They think that it is somehow their fault.
  welcomes:
    - I had expected somebody older, or at any rate somebody with a briefcase.
    - I want it understood that I do not believe in any of this. It is through there.
    - My predecessor left me a sealed envelope for emergencies. It had your number in it, and a mint.
    - Could you park round the back? It is only that the car rather says what you are.
    - I have tried being firm with it, and I have tried leaving the radio on.
    - Do you charge by the hour or by the, as it were, head?
    - If it asks, I did not send for you. Say that you were passing.
    - I have been sleeping in my office. Well, I have been lying in it.
  greetings:
    - It knows my name. It has been pronouncing it better than the management does.
    - I have given notice twice, but it keeps putting the letter back in my bag.
    - My sister had one in her airing cupboard, and they never got the smell out.
    - If you find a left shoe anywhere, it is mine. I am not going back for it.
    - Is it true that they cannot cross running water? I have had the taps on since Monday.
    - You get used to it. That is what frightens me.
    - I only work here. I should like that written down.
    - Are you the people about the noise? Thank heaven.
    - I was just leaving. I have been just leaving since six o'clock.
    - Mind where you point that. Is it meant to hum?
    - I told them it was not the plumbing.
    - Nobody asks me anything, and I am here all hours.
    - You will want tea. It will be cold before it reaches you, but you will want it.
    - Do not look round just yet. No. It has gone.

decks:
  - name: cast
    pieces:
      - key: a client and two witnesses
        slots:
          client: { pool: names }
          gossip: { pool: names }
          elder: { pool: names }
          clientThinks: { pool: thoughts }
          gossipThinks: { pool: thoughts }
          elderThinks: { pool: thoughts }
          gossipSays: { pool: greetings }
          elderSays: { pool: greetings }
          clientSays: { pool: welcomes }
          pressure: { pool: pressures }
          official: [true, false]
          fee: { from: 10, to: 18, times: 500 }
        adds:
          client: $client
          fee: $fee
          people:
            - {
                name: $client,
                about: $clientRole,
                at: $room1,
                official: $official,
                thoughts: $clientThinks,
                says: $clientSays,
              }
            - { name: $gossip, about: $gossipRole, at: $gossipAt, says: $gossipSays, thoughts: $gossipThinks }
            - { name: $elder, about: $elderRole, at: $elderAt, says: $elderSays, thoughts: $elderThinks }

  - name: calls
    pieces:
      - key: a new haunting
        avoids: [back]
        adds:
          name: $title, at $site
          pitch: $client rings from $site, after dark. "$complaint $pressure"
      - key: one that got away
        needs: [escaped]
        adds:
          name: $title again, at $site
          pitch: $client rings from $site. "They say that it got away from you once. $complaint $pressure"
      - key: a Repeater
        needs: [repeats]
        adds:
          name: $title again, at $site
          pitch: $client rings from $site. "It is back. Something must be bringing it. $complaint $pressure"

  - name: weather
    pieces:
      - { key: storm, adds: { storm: true } }
      - { key: calm 1 }
      - { key: calm 2 }
      - { key: calm 3 }
      - { key: calm 4 }
      - { key: calm 5 }
      - { key: calm 6 }
      - { key: calm 7 }

  # What is remembered here is how a Repeater finds its way back.
  - name: endings
    pieces:
      - key: the usual
        adds:
          endings:
            - name: In the trap
              outcome: trapped
              rank: 1
              then: &haunted [{ remember: $ghost haunted $site }]
            - { name: Torn apart, outcome: disrupted, rank: 1, then: *haunted }
            - { name: Still at large, outcome: escaped, then: *haunted }
            - name: Cut loose
              outcome: escaped
              when: [{ severed: $ghost }]
              text: It has nothing to come back here for. But it is out there, and it will find somewhere else.
              then: [{ forget: $ghost haunted $site }]
            - { name: Carried out, outcome: routed, rank: -1, then: *haunted }
            - name: Given up
              outcome: withdrew
              text: You leave a card on the desk, and let yourselves out. Behind you, all the lights go off.
              then: *haunted
