game: ghostlight
kind: adventure
name: Spring Tide
enough: 3
pitch: >-
  Friday. High water is at ten to midnight, and Deluge is standing off the harbour like a wall with the sky on top. The
  gale has brought down the power, and the town's last light is running off the Alhambra's old accumulator. If there is
  a morning, Juno has said that she will sit in the stalls with her notebook and try, once, properly, to take down what
  you stayed for.
notes: >-
  The finale. Each friend made in the season opens a sure way through one scene. Col comes home only if somebody gives
  him a light to walk to, and somebody goes to meet him. Then each ghost makes its last reach, to Juno.
places:
  - name: The foyer
    look: All the dead of the town, sitting on their luggage.
  - name: The fly floor
    look: Ropes going up into the dark, and a ladder that does not belong to the theatre.
    rest: false
  - name: The roof
    look: Slates, a flagpole, and on three sides the sea, higher than the gutters.
    rest: false
  - name: The front steps
    look: Six of marble. The water is on the fifth.
    rest: false
  - name: Row F
    look: Tip-up seats, a smell of low tide, and a girl with a new biro.
    rest: true
    reach:
      text: >-
        Juno has written the date and ruled a line under it. “Go on, then,” she says. “Whatever it is, I'll go and do
        it. I've got a bus pass.” It is the turn of {star}, who has had the words ready for so long: “{goal}.” This is
        the time to call on that Drive.
      dialogue: Tell Juno, from the beginning
      form: Let Juno see you say it
      forceful: Write it across the safety curtain
      triumph: >-
        The biro moves. She asks how you spell it, and who would have the address. It takes her three weeks, two buses
        and a letter to somebody who at first does not want to know; but you feel it go now, as she puts the cap back
        on, because she is a person who does what she has written down.
      miss: >-
        She gets one word, and it might be anything. “Sorry,” she says. “It's me, I'm tired. Same time tomorrow?” The
        nearness of it curdles inside {star}, and begins to move about.
      again: >-
        She has brought a cushion, a flask and a different pen. Term starts on Monday, and after that she will be
        seventeen, and busy, and hear less.
      defeat: >-
        She waits until the flask is cold. Then she writes, {star}, and, Something important, and leaves the rest of the
        page blank. She will keep that notebook all her life.
  - name: The dress circle
    look: The best seats, with a tidemark along the plush.
    reach:
      text: >-
        Juno shakes out her wrist, and moves upstairs, where she says that the reception is better. “Next,” she says.
        {star} has been rehearsing all day, and it still comes out as it always did: “{goal}.” A Drive would carry it.
      dialogue: Dictate it, slowly
      form: Sit down beside her, visibly
      forceful: Take hold of the pen
      triumph: >-
        “Is that all?” says Juno, and then, “Sorry. No. I see that it isn't.” She draws a box beside it, to be ticked,
        and {star} has seen what happens to her boxes.
      miss: >-
        She writes half a line, reads it back, and it is a shopping list. She will try again tomorrow. What {star} did
        not manage to say goes down inside, and grows a shell.
      again: She has been to the library and read a book about it, which was no help. She shuts her eyes.
      defeat: >-
        “I know you're there,” she says at last. “I'm sorry. That's all I can get.” It is more than {star} has had from
        anyone, and it is not enough.
  - name: The edge of the stage
    look: Bare boards, and the bulb at your back.
    reach:
      text: >-
        She sits with her legs dangling in the orchestra pit and a fresh page on her knee. That leaves {star}, and the
        Drive that has been carried all this way like a full cup: “{goal}.”
      dialogue: Say it in her ear
      form: Step into the light
      forceful: Ring it out on the fire bell
      triumph: >-
        Halfway through she stops writing and just listens. “I won't need that down,” she says, and wipes her nose on
        her cuff. She starts on it the same morning.
      miss: >-
        A lorry goes by at the one word that matters. She offers another night, and {star} takes the word home, where it
        turns nasty.
      again: She has put a note on the street door, asking for quiet. It is the last page in the book.
      defeat: >-
        The page stays white. She tears it out carefully, and leaves it under the lamp, in case {star} should think of a
        way.
people:
  - name: Juno Adeyemi
    about: who has the keys now
    at: The foyer
    says:
      - >-
        I don't know what's happening, but my ears have been popping since Tuesday. Tell me where to stand.
      - text: I'm not doing this for you. I want that understood. I'm doing it because she would have.
        when: [{ any: [{ remembered: frightened Juno }, { remembered: came too late for Dot }] }]
clues:
  - name: A full house
    secret: true
    text: A place that is being felt in is harder to wash away. The walls thicken like a pulse.
  - name: One light to steer by
    secret: true
    text: >-
      Deluge shies from thirty lights, and in the dark it goes everywhere. But show it just one, up high, and it will
      come in along the beam like any other vessel, and stop where it is told.
  - name: The boy has seen it
    secret: true
    text: >-
      Far out on the top of the water, somebody in a school cap lifts his head, and takes the first step that he has
      taken in seventy years.
  - name: Seen home
    secret: true
    text: >-
      The sea has delivered what it was carrying, and has no more business here. It goes out like a long breath, and
      leaves the World so thin that you can hear Juno's watch.
foes:
  - name: The Undertow
    shape: wave
    secret: true
    look: All that the sea has washed off other towns, rolled into one thing with no face.
    emotions: { Despair: 6, Loneliness: 3 }
    outranks: 1
scenes:
  - name: Holding the house
    at: The foyer
    text: >-
      The walls are going soft already. The gilt has forgotten what it was for, and a cherub has just slid off. It needs
      feeling, a great deal of it and quickly, and the dead have been living on scraps.
    choices:
      - label: Have Mr Fenn bring his Thursday people
        when: [{ remembered: befriended Fenn }]
        stakes: No roll. He has been telephoning since noon.
        success:
          text: >-
            They come in a hired coach, with sandwiches, each carrying a photograph. Fenn stands on the stairs and tells
            them that he has no message, but that he has reason to think they are needed. Mrs Okafor starts the singing.
          then: [{ reveal: A full house }]
      - label: Put the Mrs Garlands in charge
        when: [{ any: [{ remembered: both Garlands stayed }, { remembered: the Garlands keep a rota }] }]
        stakes: An easy roll, to get them to agree how.
        test: { difficulty: 4, harmless: true }
        success:
          text: >-
            Maureen does the seating and Edie does the crying. In ten minutes they have three hundred ghosts remembering
            their first kiss, by rows.
          then: [{ reveal: A full house }]
        failure: { text: "They each take half the room, and the halves cancel out." }
      - label: Give the walls your own life
        stakes: A hard roll. Failure costs Integrity.
        test: { difficulty: 8 }
        success:
          text: >-
            {actor} goes round the foyer leaving things on ledges: a kitchen, a voice on the stairs, one entire August.
            The others watch, and then begin turning out their pockets.
          then: [{ reveal: A full house }]
        failure:
          text: >-
            It soaks in like a cup of tea into a beach. The box office goes, and nobody can remember what was in that
            corner.
  - name: The man with the jars
    at: The fly floor
    when: [{ remembered: the Lamplighter is with you }]
    text: >-
      The Lamplighter has been up here since dusk, working out tides on his cuff. “I have been a fool,” he says. “I lit
      the harbour for ninety years, and never thought how a thing is brought in.” He explains it twice, with a jam jar
      for the boy and his cap for the sea. Then he asks, not looking at you, whether you think that a child would still
      come to him, after what he has done. You say that he had better go and wash his face.
    then: [{ reveal: One light to steer by }]
  - name: The man on the ladder
    at: The fly floor
    when: [{ not: [{ remembered: the Lamplighter is with you }] }]
    text: >-
      He has come for the last one. He has got as far as the rail above the stage, and is looking down at it with his
      handkerchief ready, so as not to burn his fingers. “Please do not make me go through you,” says the Lamplighter.
    choices:
      - label: Ask what the boy was told to look for
        when: [{ remembered: heard about Col }]
        stakes: A roll. If it fails, he puts out the bulb.
        test: { difficulty: 5, harmless: true }
        success:
          text: >-
            “The light,” he says. “She told him to look for the…” The handkerchief floats down to the stage. It is some
            time before he can go on, and then it is in the voice of a man who knows harbours.
          then: [{ reveal: One light to steer by }]
        failure:
          text: >-
            He has not listened to anyone for seventy years, and cannot start at this hour. Half a turn. Juno has it
            back in a moment, but in that moment the sea has crossed the road.
          then: [{ ease: -1 }]
      - label: Take his ladder away
        stakes: A hard roll. Failure costs Integrity.
        test: { difficulty: 9 }
        success:
          text: >-
            Without it he is an old man on a ledge. He tells you about the boy then, and what he knows of bringing
            things into port, since somebody will have to.
          then: [{ reveal: One light to steer by }]
        failure:
          text: >-
            It is like wrestling with your own front door. He sets {actor} aside, and says sorry, and only the sight of
            Juno with her arms round the lamp stops him.
          then: [{ ease: -1 }]
      - label: Lock him in the scenery
        stakes: No roll. It costs 2 Will, and whatever he knows stays with him.
        success:
          text: >-
            You drop the forest from Babes in the Wood on him, and he is lost in it at once. You can hear him in there,
            calling a name.
          then: [{ spend: 2 }]
  - name: Ten to midnight
    at: The roof
    text: >-
      It leans over the town, with trawlers in it, and the streets of other places. It makes no noise at all. The flex
      of the ghost light will just reach the skylight; but if the lamp comes up here, the stage is dark, and everybody
      below is in that dark.
    choices:
      - label: Raise the lamp, and send the Understudy on
        when: [{ found: One light to steer by }, { remembered: spared the Understudy }]
        stakes: No roll. It has been learning the part.
        success:
          text: >-
            “Me?” it says. It walks to the centre of the stage, and stands up straight, and glows. It is about fifteen
            watts and the performance of the century. Overhead, Juno lashes the real one to the flagpole.
          then: [{ reveal: The boy has seen it }]
      - label: Raise the lamp, and be the light below
        when: [{ found: One light to steer by }]
        stakes: A roll. Failure costs Integrity, and the lamp must come down again.
        test: { difficulty: 6 }
        success:
          text: >-
            {actor} stands in the wire cage and burns {feeling}, steadily, for eleven minutes. It is not a flattering
            light, but nobody comes undone in it.
          then: [{ reveal: The boy has seen it }]
        failure:
          text: >-
            You gutter. There is screaming from the stalls, and Juno, who cannot hear it but can feel it in her
            fillings, hauls the lamp back in.
      - label: Keep it on the stage, and hold the roof
        stakes: The house keeps its light. What swims ahead of the sea must be fought.
        success:
          text: >-
            You shut the skylight and stand on it. Something detaches itself from the wave and comes across the slates.
          then: [{ fight: The Undertow }]
  - name: Somebody to meet him
    at: The front steps
    when: [{ found: The boy has seen it }]
    text: >-
      The sea comes up the high street at a walking pace, and stops at the top step like a bus. He is standing on the
      edge of it with his socks down. He will not get off. He was told to stay where he was until he was fetched, and he
      is not going to be caught out twice.
    choices:
      - label: Stand aside for Dot
        when: [{ remembered: Dot stayed }, { found: The boy has seen it }]
        stakes: No roll. It is what she stayed for.
        success:
          text: >-
            She is eighty-three on the top step and ten by the time she reaches the water. “Where have you been?” she
            says. “You ran on,” says Col. “I know I did,” says Dot. “I know I did. Give us your hand.”
          then: [{ remember: Col came home }, { reveal: Seen home }]
      - label: Have Juno shake Dot's keys
        when: [{ remembered: Juno has the keys }]
        stakes: A whisper, to tell her when.
        test: { effect: faint }
        success:
          text: >-
            There is a tin whistle on the ring, which Juno has always wondered about. He knows it at once. “That's
            mine,” he says, and steps ashore to complain.
          then: [{ remember: Col came home }, { reveal: Seen home }]
        failure:
          text: >-
            She is looking the wrong way, at a dry street. The tide turns, as tides must, and he goes out with it, being
            good.
      - label: Lay down what you stayed for, as a gangplank
        stakes: No roll. It costs 1 Vitality for good, and every last reach will take force.
        success:
          text: >-
            It is the one solid thing that you own. {actor} lays it from the marble to the water, and the boy tests it
            with his foot, and walks across. When you pick it up again it is soaked through, and hard to read.
          then: [{ wither: true }, { ease: -8 }, { remember: Col came home }, { reveal: Seen home }]
      - label: Walk out and fetch him
        stakes: A hard roll, on the water itself. Failure costs Integrity.
        test: { difficulty: 9 }
        success:
          text: >-
            Each step takes something, a birthday, a street. {actor} arrives with just enough left to say, “Your sister
            sent me,” and a cold small hand takes hold.
          then: [{ remember: Col came home }, { reveal: Seen home }]
        failure:
          text: >-
            He has been told about strangers, too. He watches you sink to the knees, politely, and then the ebb takes
            him back.
  - name: The sea comes in
    at: The front steps
    when: [{ not: [{ found: The boy has seen it }] }]
    text: >-
      With nothing to steer by, it comes in everywhere. You watch it take the lido, the last platform and the whole of
      Capstan Row. Something small goes by on the crest, looking the other way. Then it reaches the doors.
    choices:
      - label: Let the house take the weight
        when: [{ found: A full house }]
        stakes: No roll. It is as ready as it can be.
        success:
          text: >-
            The Alhambra groans, lifts, and rides at anchor on its one flex, with everybody in it singing a different
            song.
      - label: Put your back against the doors
        stakes: A roll. Failure costs Integrity, and makes your own last reach harder.
        test: { difficulty: 7 }
        success:
          text: You hold them until the ebb, by thinking of one thing only. It has never been so clear to you.
          then: [{ ease: 1 }]
        failure:
          text: It comes under, and round, and through. When it has gone you have to ask somebody your name.
          then: [{ ease: -1 }]
  - name: An ear for you
    at: Row F
    when: [{ remembered: Juno heard you }, { not: [{ remembered: frightened Juno }] }]
    text: >-
      She has had all winter to learn your voice, and has never been given cause to dread it. That will help.
    then: [{ ease: 1 }]
  - name: The hour before
    at: The foyer
    when: [{ played: Holding the house }]
    text:
      - >-
        Then there is nothing to do but listen to the accumulator tick. Juno has put out a chair for Dot, from habit,
        and nobody will sit in it. Overhead, something creaks on a rung.
      - text: >-
          Dot goes along the rows counting heads, and gets one fewer than she would like, as she has every night for
          seventy years. Then she looks at the ceiling. “That's him on my fly floor,” she says. “You go. I should only
          say something.”
        when: [{ remembered: Dot stayed }]
  - name: Chips
    at: Row F
    when: [{ remembered: saved the chip shop light }]
    text: >-
      The man from the neon cod has kept the front row for you, and hushes everybody. He has not forgotten who turned
      round.
    then: [{ ease: 1 }]
endings:
  - name: Everybody home
    rank: 4
    outcome: fulfilled
    when: [{ remembered: Col came home }]
    text: >-
      The Lamplighter walks a small boy up Herring Loke, dawdling, and makes a tick in his book. Then he goes round with
      the ladder and puts back every light. Some of them are not needed now, and he lights those too. At the Alhambra,
      Juno has bought a box of forty-watt bulbs off the internet, enough for about sixty years. She looks round the
      stage before she locks up. “Night, all,” she says, and leaves it on.
  - name: The boy first
    rank: 3
    when: [{ remembered: Col came home }]
    text: >-
      Col Pargeter gets in at five past twelve, seventy years late, and is not told off. One by one the windows come
      back. Not everything that was stayed for has been done; but there is a town to do it in, and an old man who stops
      by each evening to ask if he can carry anything. Your seat is kept. The bulb is on.
  - name: A clean town
    rank: 2
    outcome: fulfilled
    text: >-
      Your own business is done, at least. Outside, the Id is as bare as a plate. The living go about feeling light and
      a little stupid, and pass the places where they were proposed to without a glance. It will silt up again, with
      time; somebody has already been sick with love outside the chemist's. On the harbour wall an old man is waiting
      for the next big tide.
  - name: Forty watts
    text: >-
      When the water goes down there is the Alhambra, and round it a town that nobody has ever felt anything in. You
      have kept one room, one bulb and the thing that you stayed for, which is as much as most of the dead can say. Juno
      comes on Fridays. Out past the bar, somebody is staying where he is, and looking for the light.
