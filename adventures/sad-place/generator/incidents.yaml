# Something that befalls a house late in its story.

name: incidents
pieces:
  - key: The chip pan
    adds:
      scenes:
        - name: The chip pan
          when: [{ hauntings: 12 }]
          text: "{saddest} has left the chip pan on, and gone to look out of a window. The first flame is just feeling its way up the curtain."
          choices:
            - label: Smother it yourself
              stakes: You are mostly cold air. It will take all of you, and the next d20 is at −4.
              success:
                text: It is like swallowing a bee. They find the scorch, and the frost on top of it, and work out what they owe.
                then: [{ everybody: courage }, { luck: -4 }]
            - label: Raise the whole house
              stakes: Let them save each other, if you can be loud in the right way.
              test: { way: poltergeist, needs: faint }
              success:
                text: They form a chain with wet towels, and are magnificent. Afterwards there is bread and butter, and everybody talks at once.
                then: [{ everybody: joy }]
              failure:
                text: You sound like the end of the world. They get it out, but not one of them is sure that you did not start it.
                then: [{ everybody: fear }]

  - key: Snowed in
    adds:
      scenes:
        - name: Snowed in
          when: [{ hauntings: 12 }]
          text: Snow has come in the night, up to the letterbox. Nothing is running, and nobody is expected anywhere. They are all standing at separate windows.
          choices:
            - label: Throw the first snowball, indoors
              stakes: Somebody will have to be blamed, and it may start something.
              test: { way: poltergeist }
              success:
                text: It takes {first} behind the ear. {second} looks so innocent that war is declared, and it spreads to the garden and lasts until dark.
                then: [{ everybody: joy }]
              failure:
                text: It hangs in the middle of the room, dripping, and slowly turns to look for somebody.
                then: [{ first: fear }]
            - label: Go and lie down in it
              stakes: "{second} gains Joy, and {first} gains Fear."
              success:
                text: There is one angel on the lawn, with no footprints going to it or away. It depends how you take these things.
                then: [{ second: joy }, { first: fear }]

  - key: The tumbler
    adds:
      scenes:
        - name: The tumbler
          when: [{ hauntings: 12 }]
          text: They have cut out an alphabet, and put their fingers on a tumbler. After some argument, {second} asks the question. “What do you want from us?”
          choices:
            - label: Spell out BE HAPPY
              stakes: It is seven letters, with everybody pushing.
              test: { way: poltergeist }
              success:
                text: There is a silence. “Is that all?” says {first}, and then, “That's quite a lot.” But they leave the letters out.
                then: [{ everybody: joy }]
              failure:
                text: You get as far as BE HA, and stick, and go on. HA. HA. HA.
                then: [{ everybody: fear }]
            - label: Spell out TEA
              stakes: It is not the whole truth, but everybody gains Courage.
              success:
                text: They make you a cup, and watch it go cold with great satisfaction.
                then: [{ everybody: courage }]

  - key: Sleepwalking
    adds:
      scenes:
        - name: Sleepwalking
          when: [{ hauntings: 12 }]
          text: "{first} is walking in a dream, along the landing and towards the top of the stairs, with one hand held out for somebody who used to take it."
          choices:
            - label: Take the hand
              stakes: You may be who is wanted, for a minute. Or {first} may wake.
              test: { way: apparition }
              success:
                text: You go twice round the landing, and back to bed. In the morning {first} has had the loveliest dream, and has one cold palm.
                then: [{ first: joy }, { first: joy }]
              failure:
                text: "{first} wakes, and looks along the arm to see whose it is."
                then: [{ first: fear }, { first: fear }]
            - label: Wake {second} to do it
              stakes: "{second} gains Fear from the waking, and Joy from being needed."
              success:
                text: It is done beautifully, in a whisper, in odd slippers. {second} never mentions it, and walks taller all week.
                then: [{ second: fear }, { second: joy }]

  - key: A fever
    adds:
      scenes:
        - name: A fever
          when: [{ hauntings: 12 }]
          text: "{second} has a temperature of a hundred and three, and has told nobody, so as not to be a nuisance. The water glass has been empty since noon."
          choices:
            - label: Lay your hand on that forehead
              stakes: For once it is good to be cold. {second} gains Courage twice.
              success:
                text: You stay until it breaks, at about the time of the milk. “Don't stop,” says {second}, who knows quite well what you are.
                then: [{ second: courage }, { second: courage }]
            - label: Send {first} in, on some pretext
              stakes: Being nursed would do them both good.
              test: { way: possession }
              success:
                text: "{first} comes to borrow a stamp, takes one look, and turns out to have a gift for pillows."
                then: [{ first: joy }, { second: joy }]
              failure:
                text: "{first} arrives at the bedside with staring eyes, says “STAMP,” and falls over."
                then: [{ second: fear }]

  - key: The photograph
    adds:
      scenes:
        - name: The photograph
          when: [{ hauntings: 12 }]
          text: Somebody has one picture left on a film, and the household is lined up on the front step, with a yard between each. The timer is buzzing.
          choices:
            - label: Shove them together
              stakes: You have about four seconds.
              test: { way: poltergeist, needs: faint }
              success:
                text: It shows a heap of people, shrieking, with their arms round each other for balance. Everybody orders a copy.
                then: [{ everybody: joy }]
              failure:
                text: It shows an empty step, and several legs leaving the frame.
                then: [{ first: fear }]
            - label: Get into one of the gaps
              stakes: "{first} gains Courage, and {second} gains Fear."
              success:
                text: You come out as a smear, with its head on one side. It goes on the mantelpiece, where one of them turns it to the wall and another turns it back.
                then: [{ first: courage }, { second: fear }]

  - key: Your own things
    adds:
      scenes:
        - name: Your own things
          when: [{ hauntings: 12 }]
          text: Clearing a cupboard, {first} has found a shoe, very old and mended twice. You know it at once, though not why. It is on its way to the dustbin.
          choices:
            - label: Ask for it
              stakes: You have never wanted anything from them before.
              test: { way: apparition }
              success:
                text: "{first} sees your face, and understands. The shoe is given a polish and a shelf. It is good to be the one who does the kindness, for a change."
                then: [{ first: joy }, { first: courage }]
              failure:
                text: You had not known that you could make that sound.
                then: [{ everybody: fear }]
            - label: Let it go, and get on with the living
              stakes: You are lighter without it, and the next d20 is at +4.
              success:
                text: The lid clangs. Whoever you were, you walked a long way, and somebody thought you worth two mendings.
                then: [{ luck: 4 }]

  - key: The last bus
    adds:
      scenes:
        - name: The last bus
          when: [{ hauntings: 12 }]
          text: "{second} went out at noon, without a coat, and the last bus has been and gone. {first} is not waiting up, merely sitting in the hall in the dark."
          choices:
            - label: Go out and be a light on the road
              stakes: You are thin, so far from the house.
              test: { way: apparition, needs: faint }
              success:
                text: You find {second} on a bench, and bob ahead the whole way home. The door is open before they can knock. “I was just passing it,” says {first}.
                then: [{ first: joy }, { second: joy }]
              failure:
                text: "{second} gets home very fast indeed, with you behind."
                then: [{ second: fear }]
            - label: Put on every lamp in the house
              stakes: "{first} gains Courage, and has company."
              success:
                text: It can be seen from the top of the hill, like a liner. At one o'clock there is a key in the door, and somebody asking who is paying for all this.
                then: [{ first: courage }]
