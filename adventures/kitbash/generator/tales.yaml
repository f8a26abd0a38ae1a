# What a witness has noticed of each ghost, what it has left about, and how it goes if it is talked down.

- key: draught-1
  needs: [draught]
  slots:
    habit: it cannot pass a closed window without opening it
    keepsake: a thermostat dial, worn smooth
- key: mittens-1
  needs: [mittens]
  slots:
    habit: it has never once refused a handshake
    keepsake: a pair of cufflinks, still warm
- key: usherette-1
  needs: [usherette]
  slots:
    habit: she stops dead whenever somebody tells the end of a story
    keepsake: a film can marked LAST REEL
  adds:
    foes:
      - name: $ghost
        farewell: You tell her how it ends. "Oh, good," she says, and sits down at last, and the torch goes out.
- key: usherette-2
  needs: [usherette]
  slots:
    habit: she shines her torch on every child, then looks away
    keepsake: a thank-you card from a very old man
  adds:
    foes:
      - name: $ghost
        motive: She showed a small boy to his seat in 1938, promised to come back for him, and forgot.
        farewell: So he got home all right. A face comes back under the hat, just long enough to smile.
- key: old-drip-1
  needs: [old-drip]
  slots:
    habit: he follows anybody who carries a toolbox
    keepsake: a repair docket, never signed
  adds:
    foes:
      - name: $ghost
        farewell: You give one tap a quarter turn and sign the docket. He listens to the silence, wrings out his hat, and dries away.
- key: old-drip-2
  needs: [old-drip]
  slots:
    habit: he stands by the umbrella stand for hours
    keepsake: a black umbrella with a note of apology
  adds:
    foes:
      - name: $ghost
        motive: He lent his umbrella to a stranger, who said she would be right back.
        farewell: He puts the umbrella up. For the first time in decades no rain falls on him, and he strolls off through the wall.
- key: madame-encore-1
  needs: [madame-encore]
  slots:
    habit: she curtsies at anything that sounds like clapping
    keepsake: the last page of a score
  adds:
    foes:
      - name: $ghost
        farewell: She sings the note. It is a little flat. You applaud until your hands hurt, and she bows all the way through the floor.
- key: madame-encore-2
  needs: [madame-encore]
  slots:
    habit: she tears through every newspaper that is left lying about
    keepsake: a yellowed review, four stars
  adds:
    foes:
      - name: $ghost
        motive: She died on opening night, and never saw the reviews.
        farewell: You read it aloud, and round it up to five. "Naturally," she says, and goes out like a footlight.
- key: auditor-1
  needs: [auditor]
  slots:
    habit: he cannot pass a dropped coin without counting it
    keepsake: a dime and a penny, wedged in a crack
  adds:
    foes:
      - name: $ghost
        farewell: Eleven cents. He rules two neat lines under the total, caps his pen, and is carried forward.
- key: auditor-2
  needs: [auditor]
  slots:
    habit: he asks everybody the time, then looks at his bare wrist
    keepsake: a gold watch, still in its wrapping
  adds:
    foes:
      - name: $ghost
        motive: He worked forty-nine years and eleven months, and never got the gold watch.
        farewell: You make a short speech. He checks the watch, remarks that it is past five, and goes home.
- key: gravy-1
  needs: [gravy]
  slots:
    habit: it comes at once to the sound of a dinner bell
    keepsake: a silver gravy boat
- key: dial-tone-1
  needs: [dial-tone]
  slots:
    habit: it freezes whenever somebody says "Hello, operator"
    keepsake: a telephone receiver, off the hook
- key: pigeon-king-1
  needs: [pigeon-king]
  slots:
    habit: it will cross any room for a pretzel
    keepsake: a nest woven from parking tickets
- key: biscuit-1
  needs: [biscuit]
  slots:
    habit: it drops everything at the word "walk"
    keepsake: a tennis ball, bald with love
