game: kitbash
kind: adventure
name: The Screaming Bishop
pitch: >-
  The Hotel Bellwether has a Screaming Bishop. It has had him since Monday. Mr. Quill, the night manager, does not want him
  removed, only certified, in writing, by breakfast. He offers {fee}, and asks twice whether you are easily fooled.
notes: >-
  A hoax, and no fight. Perpetual Recovery forecloses at eight, unless the hotel is haunted: a city ordinance protects a
  sitting ghost. The staff have made one up. Nobody has noticed the real one, in Room 412, because he is no trouble.
client: Mr. Quill
site: the Hotel Bellwether
fee: 3000
time: 5

places:
  - name: Lobby
    text: Forty chandeliers, with nine bulbs between them. Every sofa has a numbered tag on its leg, and so has the cat.
    doors: [Kitchen]
  - name: Kitchen
    text: The entire staff, average age seventy, is standing in front of one cupboard and looking natural.
    doors: [Fourth floor]
  - name: Fourth floor
    text: The carpet has worn through to the boards, except for one strip that somebody walks without weighing anything. At the end are the stairs to the ballroom, where you will be asked for your verdict.
    doors: [{ to: Room 412, secret: true }, Ballroom]
  - name: Room 412
    secret: true
    text: The bed is made. A hollow in the armchair is doing the crossword.
  - name: Ballroom
    text: Grey daylight, and one table laid for breakfast. The staff line up along the wall with their suitcases behind their legs.

people:
  - name: Mr. Quill
    about: the night manager
    at: Lobby
    says: He appears at a quarter past, and again at a quarter to. He can do other times by arrangement.
  - name: Lyle Pruitt
    about: of Perpetual Recovery
    at: Lobby
    says:
      - I take possession at eight, unless there is a ghost in residence. It's an old ordinance. I am only here to be disappointed.
      - text: Hello again. I take possession at eight, unless there's a ghost in residence. I did say that we would keep in touch, in paragraph six.
        when: [{ remembered: signed with Perpetual }]
  - name: Otis
    about: the lift operator
    at: Kitchen
    says: I never saw anything. I have had this sore throat for ages.
  - name: Mr. Lamb
    about: a guest
    at: Room 412
    says: Oh dear. Is it about the noise? I did cough, in 1958.

clues:
  - name: The mortgage
    from: Lyle Pruitt
    lead: Ask Pruitt what his firm wants with a hotel
    gain: nothing
    text: Head office needs a room with a forty-foot ceiling, he says, for when the chairman comes. He has never met the chairman. He has only been sent the measurements.
    scare: He opens his briefcase to show you. There is a hot wind in it, and a long way down, somebody stamping things.
  - name: The register
    at: Lobby
    lead: Go back through the register
    test: { attribute: academics, use: research }
    gain: nothing
    text: Every night's page has the same entry, carried forward without a thought. Room 412, Lamb, paid in advance. You follow it back through nineteen volumes to 1931.
    scare: The ink swims. The last signature on tonight's page is your own, and you have been given a room with no window.
    then: [{ reveal: Room 412 }]
  - name: The mitre
    at: Kitchen
    lead: Get a look in that cupboard
    test: { attribute: athletics, use: climb }
    gain: nothing
    text: One tablecloth with eyeholes, one pair of roller skates, and a mitre folded from a dinner napkin. It is beautifully done. There is a rota.
    scare: You go in over the top shelf, and sixty years of jelly moulds come down on you, tolling.
  - name: The egg
    from: Otis
    lead: Ask Otis who the breakfast tray is for
    gain: nothing
    text: That is just the egg for 412, he says. It goes up at seven and it comes down at eight, uneaten, with a nickel. Now that you ask, he has never seen the gentleman. He has only been on the lift for forty years.
    scare: He opens his mouth to answer and, from sheer habit, screams.
    then: [{ reveal: Room 412 }]
  - name: A real reading
    at: Fourth floor
    lead: Walk the corridor with a meter
    gain: nothing
    text: The meter has been asleep all night. Outside one door it gives a small, well-bred tick. There is a pair of shoes on the mat, left out for cleaning, and you can see the mat through them.
    scare: You walk backwards, watching the needle, into the open lift shaft. Otis has you by the belt. He says that it happens a lot.
    then: [{ reveal: Room 412 }]
  - name: A sitting tenant
    secret: true
    gain: nothing
    text: He signs your form in pencil, so as not to presume. He will come down to breakfast, if you are sure that he would not be in the way.

scenes:
  - name: A call from the library
    at: Lobby
    when: [{ remembered: the library has the clay }]
    text: >-
      There is a message for you at the desk, from Ms. Adeyemi at Carver Street Library. "Your slab is Sumerian, and was baked
      last month. It is signed Ummarath, Who Is Owed. I have put some books aside. Do not sign anything."
    then: [{ invest: information }]

  - name: A quarter past
    at: Lobby
    text: The lights go out, one at a time, at about the speed of an old man walking. A white figure glides along the gallery, nine feet tall in its hat, and screams. It stops for breath. It screams again, and sails on towards the top of the stairs with no sign of being able to turn.
    choices:
      - label: Run and catch it
        stakes: The staff will be grateful. Miss, and it lands on you.
        test: { attribute: athletics, use: speed }
        success:
          text: It weighs about as much as a deckchair, and smells of throat sweets. "Bless you," it whispers, and is towed away through a service door.
          then: [{ remember: caught the Bishop }]
        failure:
          text: You arrive at the foot of the stairs together. Several pairs of hands remove the apparition from on top of you, and one of them gives you a mint.
          then: [{ hurt: 2 }]
      - label: Take a reading, where Pruitt can see
        stakes: It is the professional thing. Pruitt will know what you know.
        success:
          text: The needle lies there. From beyond the stairs comes a long, descending clatter, and a word that bishops do not use. Pruitt makes a note, unhappily.
          then: [{ remember: Pruitt saw the needle }]

  - name: The whip-round
    at: Kitchen
    text:
      - The cook steps forward with a soup tureen. In it are the tips of the whole staff since Easter, and a medal. Nobody says what it is for. Eleven of them live in the attics, she remarks, and the youngest came in 1949.
      - text: The cook steps forward with a soup tureen, and says that it is for catching a certain person. In it are the whole staff's tips since Easter, and a medal. Eleven of them live in the attics, she remarks, and have never lived anywhere else.
        when: [{ remembered: caught the Bishop }]
    choices:
      - label: Take the tureen
        stakes: $400. They will think that it is settled.
        success:
          text: It is heavier than it looks, and goes on getting heavier all night.
          then: [{ cash: 400 }, { remember: took the tureen }]
      - label: Ask for a sandwich instead
        stakes: It steadies everybody, and takes the time of one lead.
        success:
          text: It comes under a silver dome, with the crusts off. They all watch you eat it. It is the first order that they have had since June, and it is perfect.
          then: [{ soothe: 2 }, { time: -1 }]

  - name: The rota
    when: [{ found: The mitre }]
    text: Nobody breathes. Then the cook asks what gave it away, and Otis says that he told them it should have been a monk. If only, says Mr. Quill, the place had ever had a real one.

  - name: The window seat
    at: Fourth floor
    text: Pruitt has got here before you, and is sitting on the floor by the fire bucket with his shoes off. He always comes up to look at the view, he says, before he takes one away. He was put out of a house himself once, at night. You get over it. He asks whether you have a dog, and then says never mind.

  - name: No trouble
    at: Room 412
    text: Mr. Lamb came for one night, died in it, and did not like to mention it. He has heard the screaming, and assumed that the hotel had found somebody better. On the blotter is a red-edged slab, for fifty-odd years of eggs. He has been too ashamed to leave the room.
    choices:
      - label: Show him that he paid in advance
        when: [{ found: The register }]
        stakes: No roll. It is there in the book.
        success:
          text: He reads the entry twice. "Then I'm not a burden," he says. "I'm a guest." The slab falls quietly to dust.
          then: [{ reveal: A sitting tenant }]
      - label: Tell him what the nickels have meant to Otis
        when: [{ found: The egg }]
        stakes: No roll. It is true.
        success:
          text: They put a girl through secretarial college, you tell him. The armchair is silent for a while. "I had no idea that anybody noticed," it says.
          then: [{ reveal: A sitting tenant }]
      - label: Order him downstairs, in the name of the city
        stakes: He may obey, or he may hide for good.
        test: { attribute: contact, use: nerve }
        success:
          text: He has never disobeyed a uniform, even one with a cartoon on the sleeve.
          then: [{ reveal: A sitting tenant }]
        failure:
          text: The hollow in the armchair smooths itself out. The pencil rolls off the crossword. You have made a scene, and he will never forgive himself.
          then: [{ dismiss: Mr. Lamb }]
      - label: Leave the poor man in peace
        stakes: You will have no ghost to show.
        success:
          text: You tell him that seven down is "reticent", and shut the door softly.

  - name: Ten to eight
    when:
      [
        { not: [{ time: 1 }, { visited: Ballroom }] },
        {
          any:
            [{ played: No trouble }, { not: [{ found: The register }, { found: The egg }, { found: A real reading }] }],
        },
      ]
    text: Somewhere below, a gong is struck by somebody who would rather not. It is ten to eight.
    then: [{ go: Ballroom }]
  - name: One more door
    when:
      [
        { not: [{ time: 1 }, { visited: Ballroom }, { visited: Room 412 }] },
        { any: [{ found: The register }, { found: The egg }, { found: A real reading }] },
      ]
    text: It is getting light. There is just time to knock at one door on the way.
    then: [{ go: Room 412 }]

  - name: The certificate
    at: Ballroom
    text: Pruitt lays the form between the toast rack and the marmalade. It has two boxes. He mentions, not looking at anybody, that his firm pays five thousand dollars for the one marked NO.
    choices:
      - label: Tick YES, and hold the door for Mr. Lamb
        when: [{ found: A sitting tenant }]
        stakes: It is the truth.
        success:
          text: Nothing comes in, and wipes its feet. A chair draws itself out. Before eleven witnesses and an officer of the creditor, the top comes off an egg.
          then: [{ end: A guest in residence }]
      - label: Tick YES, and swear to the Bishop
        when: [{ not: [{ remembered: Pruitt saw the needle }] }]
        stakes: It is a lie, with your licence number on it. If it fails, the hotel goes too.
        test: { attribute: contact, use: talk }
        success:
          text: You describe a Class IV Ecclesiastical Repeater, with diagrams. Pruitt looks for some time at the roller skate under the piano, and then moves it out of sight with his foot.
          then: [{ end: By appointment }]
        failure:
          text: It is going well until the Bishop, who has not been told that he is off duty, comes in with the coffee.
          then: [{ remember: swore to the Bishop }, { forfeit: capital }, { end: Struck off }]
      - label: Tick YES, and tell Pruitt that the meter was broken
        when: [{ remembered: Pruitt saw the needle }]
        stakes: You must break it convincingly. If you fail, the hotel goes too.
        test: { attribute: technology, use: gadgets }
        success:
          text: You do something to it behind your back, and it shrieks at the marmalade. "Faulty, then," says Pruitt, with what may be relief.
          then: [{ end: By appointment }]
        failure:
          text: The meter has never worked better. It reads zero to four decimal places, and prints him a copy.
          then: [{ remember: swore to the Bishop }, { forfeit: capital }, { end: Struck off }]
      - label: Tick NO
        stakes: The fee becomes $5,000, and the hotel closes.
        success:
          text: Mr. Quill reads it, thanks you for your trouble, and asks whether you would like a cab.
          then: [{ fee: 2000 }, { end: Checking out }]

endings:
  - name: A guest in residence
    outcome: solved
    rank: 3
    text: The Bellwether cannot be touched while he stays, and he would not dream of leaving. Otis hangs up the mitre. Pruitt telephones head office from the lobby, and you hear the answer from across the street. "They'll find another room," he tells you. "They've had four thousand years of being patient, and it's wearing off."
    then: [{ remember: the Bellwether stayed open }, { remember: Mr. Lamb came down }]
  - name: By appointment
    outcome: solved
    rank: 2
    text: The hotel is saved, so long as somebody screams twice an hour for ever. They have extended the rota. Your certificate goes into Pruitt's briefcase, where something reads it, and you hear a small, pleased noise like a drawer closing.
    then: [{ remember: the Bellwether stayed open }, { remember: swore to the Bishop }]
  - name: Checking out
    outcome: solved
    rank: 1
    text:
      - It was an honest report. You say so several times in the van. By noon, men in grey are measuring the ballroom ceiling, and a lift operator is standing at the bus stop, facing the doors.
      - text: It was an honest report. You leave the tureen on the desk, but you have already spent some of it. By noon men in grey are measuring the ballroom, and the cook is at the bus stop, not wearing her medal.
        when: [{ remembered: took the tureen }]
    then: [{ remember: the Bellwether was sold }]
  - name: Struck off
    text: The locks are changed by nine. There is no fee, and the city writes to say that it has put a mark against your name. Mr. Quill sends a note as well, on the last of the hotel paper, to thank you for lying.
    then: [{ remember: the Bellwether was sold }]
  - name: No opinion
    outcome: withdrew
    text: A blank form counts as no. The revolving door is padlocked by nine, and the staff stand on the pavement in order of seniority, waiting for somebody to need something.
    then: [{ remember: the Bellwether was sold }]
