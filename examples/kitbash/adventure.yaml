game: kitbash
kind: adventure
name: The Case of the Early Loaves
pitch: Somebody is baking at Dunmore's between midnight and four, and it is better than Dunmore's. The fee is {fee}.
notes: Ida Dunmore died without passing on her recipe. Her son buys his dough frozen, and is ashamed of it.
client: Ted Dunmore
site: Dunmore's Bakery
fee: 3500
time: 4

places:
  - name: Shop
    text: The shelves are full of warm bread. Nobody has been in since yesterday.
    doors: [Bakehouse, Office]
  - name: Office
    text: Invoices on a spike, and a calendar that stopped last March.
  - name: Bakehouse
    text: Flour hangs in the air and does not come down.
    doors: [Old cellar]
  - name: Old cellar
    secret: true
    text: A brick oven, sealed forty years ago. It is lit.

people:
  - name: Ted Dunmore
    about: the baker
    at: Shop
    says: People keep telling me how much I have improved.

clues:
  - name: Her knock
    from: Ted Dunmore
    text: It taps each loaf twice and listens, just as his mother did.
    gain: leverage
  - name: The invoices
    at: Office
    lead: Go through the invoices
    test: { attribute: academics, use: research }
    text: Frozen dough, by the crate, ever since the funeral. Somebody has underlined it in flour.
    gain: motive
    scare: A floury hand slaps yours away from the drawer.
  - name: Footprints in the flour
    at: Bakehouse
    text: Small, flat footprints go under the big mixer. There is a hatch.
    gain: drop
    then:
      - reveal: Old cellar

foes:
  - name: Ida Dunmore
    at: Old cellar
    text: A small woman made of steam turns round, and looks at the state of your hands.
    designation: An apron, and the smell of yeast
    class: 4
    look: sheet
    pke: 8
    ectoplasm: 4
    listens: true
    temper: sly
    abilities:
      - { name: Rolling Pin, dice: 6, text: It has had sixty years of practice. }
      - { name: The Look, dice: 5, kind: fright, defence: contact }
    motive: She never wrote the recipe down, and will not go until somebody has it.
    farewell: She says it once, slowly, while you write it on a paper bag. Then she hangs up her apron.

complication:
  text: The dough has risen as far as the door, and it is still coming.
  attribute: athletics
  passed: You knock it back with both fists.
  failed: It is warm, and it closes over your head.

clocks:
  - name: Opening time
    size: 2
    text: A queue is forming outside, and she can feel it.
    then:
      - feed: 2

scenes:
  - name: The mixer
    at: Bakehouse
    text: The big mixer starts up by itself and walks towards {actor}.
    choices:
      - label: Pull its fuse
        test: { attribute: technology, use: gadgets }
        success:
          text: It sighs and stops. Something below has lost its supper.
          then: [{ drain: 2 }]
        failure:
          text: That was the fuse for the lights.
          then: [{ scare: 1 }, { tick: Opening time }]
      - label: Blast it
        stakes: It goes on the bill.
        success:
          text: It will not mix again.
          then: [{ damage: 5 }, { tick: Opening time }]

  - name: Ted owns up
    when: [{ found: The invoices }]
    text: Ted is standing in the doorway. "Does she know?" he asks.
    choices:
      - label: Talk him into facing her
        test: { attribute: contact, use: talk }
        success:
          text: He puts on a clean apron, and shows you the hatch.
          then: [{ edge: 2 }, { reveal: Old cellar }, { remember: Ted faced his mother }]
        failure:
          text: He remembers an urgent delivery.
          then: [{ tick: Opening time }]
      - label: Promise to keep it quiet, for a price
        success:
          text: He pays without looking at you.
          then: [{ fee: 500 }, { tick: Opening time }]

endings:
  - name: Dunmore and Son
    outcome: at-peace
    when: [{ remembered: Ted faced his mother }]
    rank: 3
    text: Ted's first batch is terrible. His second is nearly right.
  - name: The paper bag
    outcome: at-peace
    rank: 2
    text: You leave the recipe on the counter, under the bell.
  - name: Back to frozen
    outcome: trapped
    rank: 1
    text: The trap smells of fresh bread all the way home. The queue is shorter by Friday.
