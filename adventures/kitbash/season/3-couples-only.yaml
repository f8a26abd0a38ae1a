game: kitbash
kind: adventure
name: Couples Only
pitch: >-
  Two things are going round the Starlite Roller Rink in opposite directions, at about sixty miles an hour. Every lap they
  miss each other by a little less. Bev, who owns it, has done the sum on a napkin, and would like you there before midnight.
  She can go to {fee}.
notes: >-
  Two ghosts. Flo and Stan fell in the last minute of the 1934 marathon, and never spoke again. Each fell on purpose, for the
  other's sake, and each has now been billed for the other's half of the prize. The crew can take one, face both, or tell them.
client: Bev
site: the Starlite Roller Rink
fee: 4500
time: 5

places:
  - name: Skate hire
    text: Twice a lap, a wind goes by and takes the hats off the pegs. One way it smells of violets, and the other way of liniment.
    doors: [Ladies' lockers]
  - name: Ladies' lockers
    text: The violets are strongest here. Somebody has written I'M SORRY on the mirror in lipstick, and then, being proud, has wiped most of it off.
    doors: [Organ loft]
  - name: Organ loft
    text: From up here you can see two scorched rings in the maple, closing like a pair of scissors. A ladder goes down to the rink, for when you are ready.
    doors: [Rink]
  - name: Rink
    text: The mirror ball is turning both ways at once. The floor is too hot to stand still on.

people:
  - name: Bev
    about: who owns it
    at: Skate hire
    says: Fifty years they've been no bother, one on Mondays and one on Fridays. Then two lumps of clay come through the letterbox, and now look.
  - name: Miss Tull
    about: the organist, aged ninety-one
    at: Organ loft
    says: Flo Delgado and Stan Novak. Eleven hundred hours on wheels, one minute from five hundred dollars, and down they both went. I was playing a waltz. I have never been asked to finish it.

clues:
  - name: Two bills
    from: Bev
    lead: Get Bev to show you the post
    gain: motive
    text: She has been using them to level the jukebox. Both have red edges. One says that Flo cost Stan the prize, and owes him his half. The other says the same to Stan. Neither of them is angry, you realise. They are both too ashamed to stop.
    scare: She reaches under the counter just as the wind comes round. When it has gone, you are wearing skates.
  - name: Her boots
    at: Ladies' lockers
    lead: Pick the lock of number 34
    gain: leverage
    text: White boots, with a note in the toe, never delivered. "Stan, I could hear your heart over the band. One more minute would have killed you. I tripped on purpose and I would again."
    scare: The door bursts open, and fifty years of face powder goes off like a shell.
  - name: The newsreel
    at: Ladies' lockers
    lead: Climb up for the film can on the cistern
    test: { attribute: athletics, use: climb }
    gain: drop
    text: You hold the last few frames up to the bulb. Nobody bumps them. She kicks her own wheel, and in the very same frame, looking at her feet, he lets his knees go.
    scare: The film unwinds round your neck, and for a moment you are eleven hundred hours tired.
  - name: What Stan said
    from: Miss Tull
    lead: Ask Miss Tull what she saw
    gain: leverage
    text: He came up here afterwards, she says, and cried on the swell pedal. Flo's boots had been full of blood since Tuesday, and she would never have stopped. So he took a dive. He made Miss Tull swear not to tell, but she thinks that it has probably expired.
    scare: She says that she will play it for you. It is the chord that they fell on, and she holds it until your nose bleeds.
  - name: The old wiring
    at: Organ loft
    lead: Trace the hum behind the organ
    gain: drain
    text: Two skaters and a ring of copper nails make a dynamo. They have been charging each other up all week. You earth it to the radiator, and across the road a whole street's porch lights come on.
    scare: You find the live wire on the first try. The organ plays a note that is mostly you.

foes:
  - name: Flo Delgado
    at: Rink
    text: A streak of sequins leans out of the bend and becomes a small, furious woman with 34 on her back. She has not got time for you.
    designation: A skater, going clockwise
    class: 4
    description: Anchored Repeating Apparition
    intensity: Vapour
    look: dancer
    pke: 9
    ectoplasm: 4
    listens: true
    temper: wild
    abilities:
      - { name: Elbows, dice: 7, defence: athletics, text: She learned to overtake during the Depression. }
      - { name: Flat Out, dice: 6, kind: speed }
    motive: She believes that she lost her partner the prize, and cannot face him until she has paid it.
    farewell: She slows, for the first time since Roosevelt, and sits down on the rail. "Tell him," she says, and is gone before she can think what.
  - name: Stan Novak
    secret: true
    text: A long grey blur unfolds into a man with his hand pressed to his chest. He would go round you if he knew how to steer.
    designation: A skater, going the other way
    class: 4
    description: Anchored Repeating Apparition
    intensity: Mist
    look: skater
    pke: 7
    ectoplasm: 5
    slimes: true
    temper: gooey
    listens: true
    abilities:
      - { name: No Brakes, dice: 6, defence: athletics, text: He shouts a warning. It arrives just after he does. }
    motive: He believes that he lost his partner the prize, and cannot face her until he has paid it.
    farewell: He coasts to the gate and unlaces his boots. He leaves them side by side, with room for another pair.

complication:
  text: The mirror ball comes off its chain, and joins in.
  attribute: athletics
  passed: You hurdle it. Up in the loft, Miss Tull gives you a little fanfare.
  failed: For half a lap you are on top of it, running backwards, covered in stars.

clocks:
  - name: The gap
    size: 2
    text: They pass so close that her sequins strike sparks from his buttons. The rail catches fire all the way round.
    then: [{ feed: 2 }, { damage: 4 }]

scenes:
  - name: News of the hotel
    at: Skate hire
    when: [{ remembered: the Bellwether was sold }]
    text: The old man handing out skates is Otis, from the Bellwether. He asks what floor you want, and then what size. He does not appear to blame you, which is worse.
  - name: A hamper
    at: Skate hire
    when: [{ remembered: the Bellwether stayed open }]
    text: A page boy of seventy-four has followed you here with a hamper, compliments of the Bellwether. Under the cold chicken is a list of everybody that Mr. Quill knows at City Hall.
    then: [{ invest: capital }]

  - name: The catalogue
    at: Skate hire
    text: Your traps are rated for ghosts at walking pace. Bev's nephew knows a man with a wide-mouthed racing model in the boot of his car. It is three thousand dollars. Tucked under its handle is a card from Perpetual Recovery, offering easy terms.
    choices:
      - label: Pay cash
        when: [{ cash: 3000 }]
        stakes: $3,000 from the cash box, for an Equipment die for good.
        success:
          text: It has fins. You have never owned anything with fins, and you take turns carrying it.
          then: [{ cash: -3000 }, { invest: equipment }]
      - label: Take the easy terms
        stakes: An Equipment die for good, and nothing to pay. Not yet.
        success:
          text: There is nothing to fill in. The card already has your names on it, and grows slightly warm.
          then: [{ invest: equipment }, { remember: signed with Perpetual }]
      - label: Put wheels on the old one
        stakes: An edge tonight if it works. If not, the gap closes.
        test: { attribute: technology, use: trap }
        success:
          text: You bolt it to a child's size two. It corners better than the van.
          then: [{ edge: 1 }]
        failure:
          text: It rolls away across the rink by itself, and both winds swerve inward to avoid it.
          then: [{ tick: The gap }]

  - name: The birthday party
    at: Ladies' lockers
    text: There is giggling in the end cubicle. Nobody told Denise, who is nine today, that the party was cancelled. Before you can speak, she and five friends have ducked under your arm and are out on the floor in a chain, with the wind coming round.
    choices:
      - label: Skate out and crack the whip
        stakes: If you fall, it costs Bumps and the gap closes.
        test: { attribute: athletics, use: speed }
        success:
          text: You catch the end of the chain and swing six children through the gate like washing. Denise says that it is the best party she has ever had, and is sick.
          then: [{ fee: 500 }]
        failure:
          text: The children get off safely by climbing over you. Something with violets goes across your back, and something with liniment comes the other way.
          then: [{ hurt: 2 }, { tick: The gap }]
      - label: Announce cake
        stakes: If they do not believe you, the gap closes.
        test: { attribute: contact, use: talk }
        success:
          text: The floor is clear in two seconds. You now owe six children a cake, and of all the debts in this city it is the one that frightens you.
        failure:
          text: Denise asks what kind. While you are thinking, both ghosts go round her, on the inside.
          then: [{ tick: The gap }]
      - label: Shoot down the safety net
        stakes: Certain, and $600 on the bill.
        success:
          text: It drops on the whole party, along with some ceiling. You haul them in like herring.
          then: [{ damage: 6 }]

  - name: The five hundred dollars
    at: Organ loft
    text: Miss Tull lifts the lid of her stool. Under the sheet music is a canvas bag from a bank that failed. Nobody won, she says, so the promoter left it with her while he went to look at a train. She has been sitting on it ever since, and it has done her back no good. Somebody had better decide whose it is.
    choices:
      - label: Hang it over the finish line
        stakes: They will slow down to look at it, which is an edge.
        success:
          text: You lower it on the organ's bell rope. Both winds falter as they pass beneath, and each of them, very distinctly, nudges it towards the other.
          then: [{ edge: 1 }]
      - label: Call it salvage
        stakes: $500 for the cash box. They will not like it, and the gap closes.
        success:
          text: The notes are the large, old kind, and smell of camphor. Below you, two people who never wanted the money for themselves put their heads down and go faster.
          then: [{ cash: 500 }, { tick: The gap }]

  - name: Short-handed
    at: Rink
    when: [{ not: [{ crew: 2 }] }, { ghost: hidden }]
    text: Seeing you go out there alone, Bev empties a fire bucket of sand across the bend.
    then: [{ drain: 3 }]
  - name: A full house
    at: Rink
    when: [{ crew: 5 }, { ghost: hidden }]
    text: It is years since they had a crowd. They speed up.
    then: [{ feed: 3 }]

  - name: The last lap
    at: Rink
    text: One minute to midnight, and the two rings are a hand's breadth apart. Miss Tull has her hands over her eyes, and Bev has hers over the insurance. You can get in the way of one of them. The other will be left to go round alone.
    choices:
      - label: Take the microphone, and read out her note
        when: [{ found: Her boots }]
        stakes: He will hear it. What he does next is up to you.
        success:
          text: It booms round the empty seats. The grey blur wobbles. "You tripped?" it says, going by. And on the next lap, "But I tripped."
          then: [{ play: The waltz }]
      - label: Take the microphone, and tell her what Stan did
        when: [{ found: What Stan said }, { not: [{ found: Her boots }] }]
        stakes: She will hear it. What she does next is up to you.
        success:
          text: The sequins miss a stroke. "He never," she says, going by. And on the next lap, "The big lump. So did I."
          then: [{ play: The waltz }]
      - label: Step in front of Flo
        stakes: She is the stronger, and hits harder.
        success:
          text: You plant your feet on the clockwise ring, and smell violets.
          then: [{ reveal: Flo Delgado }]
      - label: Step in front of Stan
        stakes: He is the weaker, and he Slimes. Bev knocks $500 off, since he was her favourite.
        success:
          text: You turn your back on the violets, and wait for the liniment.
          then: [{ fee: -500 }, { quarry: Stan Novak }, { remember: stopped Stan }, { reveal: Stan Novak }]
  - name: The waltz
    text: Now they both know, and they are both still doing sixty. Neither has ever learned to stop without the other. One of them will have to be turned round.
    choices:
      - label: Call for the waltz, from the bar where they fell
        when: [{ found: The newsreel }]
        stakes: You have seen the film, and know the very step.
        success:
          text: You count Miss Tull in. It is a reverse turn, as it was in the last frame, and their feet remember it before they do. Stan spins on one wheel, and Flo arrives in his arms like a train into a station.
          then: [{ ghost: at-peace }, { remember: Flo and Stan finished }, { end: Eleven hundred hours and one minute }]
      - label: Ask Miss Tull to finish her tune
        when: [{ found: What Stan said }, { not: [{ found: The newsreel }] }]
        stakes: She has waited long enough, and so have they.
        success:
          text: She cracks her knuckles and comes in exactly where she left off. Stan, who never could resist a waltz, turns to face the music, and finds that Flo is in it.
          then: [{ ghost: at-peace }, { remember: Flo and Stan finished }, { end: Eleven hundred hours and one minute }]
      - label: Lasso Stan and swing him round
        stakes: If you miss, you face them both.
        test: { attribute: technology, use: wand }
        success:
          text: You dig in your heels and he goes round you like a conker. He comes off the end of the stream clockwise, with one hand out, and she takes it.
          then: [{ ghost: at-peace }, { remember: Flo and Stan finished }, { end: Eleven hundred hours and one minute }]
        failure:
          text: You lasso the hot dog stand. They both turn to see who has interrupted.
          then:
            [
              { damage: 3 },
              { gain: motive },
              { remember: faced both skaters },
              { reveal: Flo Delgado },
              { reveal: Stan Novak },
            ]
      - label: Stand between them with your arms out
        stakes: It will hurt, and then you face them both, somewhat slowed.
        success:
          text: It is like being the ham in a very fast sandwich.
          then:
            [
              { hurt: 2 },
              { drain: 3 },
              { gain: motive },
              { remember: faced both skaters },
              { reveal: Flo Delgado },
              { reveal: Stan Novak },
            ]

  - name: Midnight
    when: [{ not: [{ time: 1 }, { visited: Rink }] }]
    text: Bev holds up the napkin and taps it. You go out through the little gate.
    then: [{ go: Rink }]

endings:
  - name: Eleven hundred hours and one minute
    outcome: at-peace
    rank: 4
    text: >-
      They skate the last minute at a stroll, and fade on the final chord. Under the jukebox two slabs cancel out, with a
      pop. Pruitt is in the car park, writing it down. "That's the sort of thing that makes the chairman come in person," he
      says. Then: "Do you do dogs?"
  - name: Side by side
    when:
      [{ remembered: faced both skaters }, { any: [{ ghost: at-peace }, { ghost: trapped }, { ghost: dissipated }] }]
    rank: 3
    text: It was not graceful, but they went knowing, and within a minute of each other. Bev retires the number 34. As you load the van, Pruitt steps out from behind it and asks, as though for a friend, what you would charge for a dog.
  - name: Singles night
    when: [{ any: [{ ghost: at-peace }, { ghost: trapped }, { ghost: dissipated }] }]
    rank: 2
    text:
      - The roof stays on. Stan goes round by himself on Fridays, slower every week, looking over his shoulder. One red slab is left, and Pruitt comes for it. He lingers. He wonders whether you ever handle animals.
      - text: The roof stays on. Flo has the floor to herself now, and keeps one hand held out a little from her side. Pruitt calls for her slab, and asks on the doorstep whether you have had any experience with dogs.
        when: [{ remembered: stopped Stan }]
  - name: Open air
    text: They meet at midnight exactly. The roof of the Starlite comes down in the next county, and Bev reopens as a car park. In the wreckage you find Pruitt, collecting clay. He says that he may have some work for you, since you will be cheap now.
    then: [{ remember: the Starlite lost its roof }]
