# The fight with a hanger-on, for a job that has room for one.

- key: hanger-on
  avoids: [direct]
  adds:
    foes:
      - name: $thing
        lesser: true
        text: $arrival It is only small fry.
        designation: Stirred up by something bigger
        class: 1
        description: Animated Object
        intensity: Mass
        look: $look
        pke: $thingPke
        ectoplasm: $thingEctoplasm
        solid: true
        temper: shy
        abilities: [{ name: $attack, dice: 5, text: $attackText }]
        motive: It is only doing what the bigger ghost's PKE tells it to.
