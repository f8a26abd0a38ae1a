game: new-busters
kind: adventure
name: The Hotel Belvedere
pitch: The night porter will not go above the first floor, and the bell on the desk has taken to ringing by itself.
notes: >-
  In 1962 the bellhop, Teddy Lund, was sent up to Room 13 with a guest's bags, and the gas got them both.
  Mrs. Voss, who was on the desk that night, walled the room up. He is still waiting to be told that he may go down.
client: Mrs. Voss
fee: 6000

places:
  - name: Lobby
    x: 1
    y: 0
    text: Brass, ferns, and a bell that nobody rang.
    doors: [Bar, Office, Stairs]
    things: [the desk bell]
  - name: Bar
    x: 0
    y: 0
    text: Every stool has been turned to face the stairs.
    doors: [Kitchen]
  - name: Office
    x: 2
    y: 0
    text: Sixty years of bills on a spike, and a photograph lying face down.
    locked: true
  - name: Stairs
    x: 1
    y: 1
    text: They wind round the cage of the lift. The carpet is worn on one side, as if by somebody with a heavy case.
    doors: [Landing]
  - name: Kitchen
    x: 0
    y: 1
    text: A tray has been laid for one, with a cloth over it. It is laid every night.
    doors: [Cellar]
  - name: Cellar
    x: 0
    y: 2
    text: Trunks that were never sent for, and the gas main, capped with lead.
    dark: true
    power: 4
  - name: Landing
    x: 1
    y: 2
    text: Rooms 11, 12 and 14, and a stretch of newer wallpaper.
    doors: [Room 13]
    residue: 7
  - name: Room 13
    x: 2
    y: 2
    secret: true
    text: The bed is turned down. Two suitcases stand just inside the door.
    things: [the suitcases, the gas fire]
    power: 2

people:
  - name: Mrs. Voss
    about: the manager
    at: Lobby
    says: We have no Room 13. No good hotel does.
    story: lying
    thoughts: She smelled the gas that night, and finished her tea first.
  - name: Mr. Okoro
    about: the night porter
    at: Bar
    says: I am not frightened of him. I just cannot bear to keep him waiting.
    thoughts: He has the key to the office, and would like an excuse to lend it.
  - name: Bridie
    about: the cook
    at: Kitchen
    says: The cook before me laid that tray, and the cook before her.

clues:
  - name: The wall
    from: Mrs. Voss
    tn: 5
    text: She had some work done upstairs in 1962, she admits. She paid the bricklayer in cash.
  - name: The porter's key
    from: Mr. Okoro
    tn: 3
    text: He slides a key along the bar. "The old registers are in the office. I never told you."
    then: [{ unlock: Office }]
  - name: The old register
    at: Office
    tn: 3
    text: One guest never checked out, from Room 13. His bags were taken up by T. Lund, aged sixteen.
    tells: identity
    then: [{ reveal: Room 13 }]
  - name: The tray
    from: Bridie
    text: It is the bellhop's supper. He was told to wait upstairs until he was rung for, and nobody rang.
    tells: motive
  - name: The fitter's tag
    at: Cellar
    text: The tag on the gas main says "Cut off from No. 13, after the accident. Two dead."
    then: [{ reveal: Room 13 }]

foes:
  - name: Teddy Lund
    like: Ambrose Finch
    at: Room 13
    alias: The Bellhop
    looks: A boy in a pillbox hat, with one gloved hand held out.
    mood: aching patience
    motive: to be rung for, and told that he may go down
    text: A boy in a pillbox hat is standing beside the suitcases. He has been standing there for a very long time.
    signs:
      - Your heaviest bag is suddenly lighter, and then is put down again with care.
      - Down in the lobby, the bell rings once.
    lines:
      - '"Will that be all, sir? Only I was told to wait."'
      - '"Did somebody ring?"'

clocks:
  - name: Dawn
    size: 6
    every: 90
    text: The first guests come down to breakfast, and find you.
    then: [{ end: Too late }]

scenes:
  - name: The lift
    at: Stairs
    text: The lift arrives, though nobody called it. The gate slides open, and is held.
    choices:
      - label: Ride it
        stakes: It may not stop where there is a floor.
        test: { skill: Athletics, tn: 5 }
        success:
          text: It stops between floors. Through the bars you see the back of a door, with a 13 on it.
          then: [{ reveal: Room 13 }, { remember: rode the lift }]
        failure:
          text: It drops like a stone, and lets you all out in the cellar.
          then: [{ hurt: 1 }, { go: Cellar }]
      - label: Thank it, and take the stairs
        success:
          text: It follows you up, keeping level.
          then: [{ scare: 1 }]

  - name: Mrs. Voss thinks again
    when: [{ found: The old register }]
    text: Mrs. Voss has followed you. She looks at the register, and then for somewhere to sit.
    choices:
      - label: Ask her to ring for him herself
        when: [{ found: The tray }]
        test: { skill: Cool, tn: 4 }
        success:
          text: She picks up the desk bell in both hands. "When you are ready," she says.
          then: [{ soothe: Teddy Lund }, { soothe: Teddy Lund }, { remember: Mrs. Voss owned up }]
        failure:
          text: She cannot. Upstairs, something that had begun to hope leaves off.
          then: [{ strengthen: Teddy Lund }]
      - label: Mention what silence costs
        stakes: More money, or less.
        test: { skill: Negotiation, tn: 6 }
        success: { text: She writes a second cheque without looking at you., then: [{ fee: 2000 }] }
        failure: { text: She has been threatened by experts., then: [{ fee: -1000 }] }
      - label: Leave her be
        success: { text: She is still sitting there when you look back. }

endings:
  - name: Rung for
    outcome: rested
    when: [{ remembered: Mrs. Voss owned up }]
    rank: 3
    text: The bell rings, two floors down. "Coming, Mrs. Voss," he says, and you hear him take the stairs two at a time.
  - name: Off duty
    outcome: rested
    rank: 2
    text: He touches his hat, and goes. In the morning, for the first time, the tray has been eaten.
  - name: Checked out
    outcome: trapped
    rank: 1
    text: The trap weighs exactly as much as two suitcases. Mrs. Voss has the wall put back by the weekend.
  - name: Too late
    outcome: escaped
    text: The story is in the evening paper. The hotel closes in the spring.
