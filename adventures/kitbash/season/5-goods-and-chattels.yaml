game: kitbash
kind: adventure
name: Goods and Chattels
pitch: >-
  Nobody calls. You are woken at five by somebody tying a label to your foot. Perpetual Recovery has bought up everything
  that {franchise} owes, down to a cup of sugar, and is collecting. Whatever is on the lorry when it is full is gone for good.
notes: >-
  A deadline that bites. Most of what the crew does loads the lorry, and a full lorry costs a Franchise Die. The Auditor has
  been told that Perpetual's books balance. They are out by eleven cents, and he will change sides if he is shown where.
client: yourselves
site: the office
fee: 0
time: 4

places:
  - name: Office
    text: The desk is going down the stairs by itself. So is the kettle, still boiling. Grey shapes in brown coats pass through the walls with their arms full, saying "Mind your backs."
    doors: [Stairs]
  - name: Stairs
    text: Your whole life is going by at shoulder height. There is less of it than you thought.
    doors: [Garage]
  - name: Garage
    text: The van is up on bricks, and the bricks have labels. In the corner hums the storage tank. Beyond the roller door is the street, and whoever is in charge.
    doors: [Street]
  - name: Street
    text: The lorry is as long as the block, and has oxen. Its tailgate opens on a desert at noon.

people:
  - name: The Auditor
    about: late of Perpetual's accounts department
    at: Office
    says: I merely verify. I have been verifying since 1928, when I was told that I might go home as soon as the books balanced. Is this your stapler?
  - name: Mrs. Papadakis
    about: in a hairnet
    at: Stairs
    says:
      - Nobody tells me you're moving. And who is going to pay for that banister?
      - text: They put a label on Harold's quarter. I have bitten one of them. Tell me what you need.
        when: [{ remembered: Osgood was forgiven }]

clues:
  - name: The schedule of debts
    at: Office
    lead: Check their arithmetic
    test: { attribute: academics, use: research }
    gain: leverage
    text: It is flawless, all the way back to the Bronze Age, except for the line at the very top. The first loan that the chairman ever made is entered at eleven cents, and has never been charged a day's interest.
    scare: You carry a one, and it is so heavy that you have to sit down.
  - name: Sixty years of overtime
    from: The Auditor
    lead: Ask the Auditor why he cannot go home
    gain: abilities
    text: Eleven cents, he says. He has been through every page but the first, which is the chairman's private affair. He adds, since you are the first to ask, that the Bailiff cannot lift a finger without his signature.
    scare: He answers by opening your file. It has a section on things that you borrowed at school.
  - name: The lease
    from: Mrs. Papadakis
    lead: Ask Mrs. Papadakis what the lease says
    gain: leverage
    text: She keeps it in her slipper. By clause nine, anything that is bolted down belongs to the landlady, and cannot be taken for a tenant's debts. She has also brought a bag of bolts.
    scare: She is about to tell you when a filing cabinet comes between you, and you go down eleven stairs in the drawer marked M to Z.
  - name: The oxen
    at: Garage
    lead: Get a reading under the roller door
    gain: drain
    text: The Bailiff is drawing his strength from the lorry, down a long brass chain. You run a jump lead from the chain to the drains, and one of the oxen sits down.
    scare: You slide the meter under the door. It comes back with a label on it, and so does your hand.

foes:
  - name: The Bailiff
    at: Street
    text: A brown coat nine feet high turns round. There is a bowler hat on top and a pencil behind where the ear would be. It looks you over for anything worth taking, and settles on the packs.
    designation: A brown coat, full of other people's things
    class: 5
    description: Roaming Servitor
    intensity: Mass
    look: bailiff
    pke: 11
    ectoplasm: 6
    solid: true
    temper: wild
    abilities:
      - { name: Distraint, dice: 7, text: It takes the piece of pavement that you were standing on. }
      - {
          name: Valuation,
          dice: 6,
          kind: fright,
          defence: contact,
          text: "It looks at you, sucks its pencil, and writes down a very low figure.",
        }
    motive: It has a list.

complication:
  text: Two porters have taken hold of your pack, with you in it, and are walking up the ramp.
  attribute: contact
  passed: You tell them that it is their tea break. They put you down in mid-air.
  failed: You get as far as the desert. Other people's pianos stretch away to the horizon.

clocks:
  - name: The lorry
    size: 4
    text: The tailgate slams on a full load. It tips into the desert, and comes back empty for more. That was the workbench, the spares and the good torch, and you will not see them again.
    then: [{ forfeit: equipment }, { remember: lost the workbench }]

scenes:
  - name: Paragraph six
    at: Office
    when: [{ remembered: signed with Perpetual }]
    text: You ask by what right. The Auditor shows you your own names, on Perpetual's own terms. They were entitled to start an hour ago, and they did.
    then: [{ tick: The lorry }]
  - name: The certificate comes home
    at: Office
    when: [{ remembered: swore to the Bishop }]
    text: Pinned to the writ is a certificate for one Screaming Bishop. Perjury, it appears, is charged by the day.
    then: [{ cash: -1000 }]
  - name: A tip-off
    at: Office
    when: [{ remembered: Biscuit was called }]
    text: The telephone rings as it is carried past, and you walk beside it. "It's Lyle," it says, over barking. "Be nice to the Auditor. Ask to see page one." Then the cord runs out.
    then: [{ time: 1 }, { edge: 1 }]

  - name: The case files
    at: Office
    text: Four porters lift the bookcase, with every note that you have ever made. The cash box is leaving by the other door. You can get to one of them.
    then: [{ tick: The lorry }]
    choices:
      - label: Save the books
        stakes: You lose up to $3,000.
        success:
          text: You sit on the bookcase until they give up. The cash box goes downstairs, rattling like somebody calling for help.
          then: [{ cash: -3000 }]
      - label: Save the cash box
        stakes: You lose an Information die for good.
        success:
          text: You fall on it. When you look up, there is a clean oblong on the wall where you used to know things.
          then: [{ forfeit: information }]
      - label: Hook one with each arm
        stakes: Keep both, or be hurt while the lorry fills.
        test: { attribute: athletics, use: brawl }
        success:
          text: For a long moment you are the only thing holding the firm together. Then the porters go to look for something with less attached to it.
        failure:
          text: You keep hold of both, and are carried as far as the door frame, which is narrower than you are. They take the sofa instead.
          then: [{ hurt: 2 }, { tick: The lorry }]

  - name: The landing
    at: Stairs
    text:
      - The fridge has stuck at the turn of the stairs, and everything else is queueing behind it. A porter asks if you would mind taking the other end.
      - text: The fridge has stuck at the turn of the stairs. Mrs. Papadakis announces to the porters that these are good tenants who paid their rent, and that she is going to stand here and be old at them.
        when: [{ remembered: the rent is paid }]
    choices:
      - label: Let her
        when: [{ remembered: the rent is paid }]
        stakes: She owes you a kindness.
        success:
          text: She takes the stairs one at a time, with rests, telling them about her hip. Some of the porters start carrying things back up, just to get away.
          then: [{ untick: The lorry }]
      - label: Help, as badly as you can
        stakes: It holds them up, unless they see through it.
        test: { attribute: contact, use: talk }
        success:
          text: You say "to me" when you mean "to you". In two minutes the fridge is wedged so that it will have to be left to the next tenant.
        failure:
          text: You are accidentally very useful. The foreman asks if you have ever thought of doing it professionally.
          then: [{ tick: The lorry }]
      - label: Blast a way past
        stakes: Quick and certain. It costs $1,000 in banisters.
        success:
          text: The fridge leaves through the wall. There was half a trifle in it, and the street will be finding that for weeks.
          then: [{ cash: -1000 }]

  - name: The tank
    at: Garage
    text: They have got a trolley under the storage tank, and are looking for the plug. Everybody that you have ever caught is in there. On Perpetual's books they are all assets, and will be put to work.
    then: [{ tick: The lorry }]
    choices:
      - label: Bolt it to the floor, under clause nine
        when: [{ found: The lease }]
        stakes: It becomes the landlady's.
        success:
          text: Four bolts, and Mrs. Papadakis lays her hand on it like an explorer. The porters read the clause with their lips moving, and go and take two things back off the lorry that had screws in.
          then: [{ untick: The lorry }, { remember: kept the tank }]
      - label: Put the mains through the casing
        stakes: They cannot touch it, if you get it right. If not, it goes on the lorry.
        test: { attribute: technology, use: gadgets }
        success:
          text: The first porter lights up like a shop sign. The others agree that it is not really their department.
          then: [{ remember: kept the tank }]
        failure:
          text: Every fuse in the street goes. By the time you have found the matches, there are four clean circles on the concrete.
          then: [{ tick: The lorry }, { feed: 2 }]
      - label: Open the valve and let everybody go
        stakes: Perpetual gets nothing. Your old clients want $2,000 back.
        success:
          text: They go up through the roof in a long, astonished ribbon. One or two look back.
          then: [{ cash: -2000 }, { remember: emptied the tank }]

  - name: A porter's question
    when: [{ played: The tank }]
    at: Garage
    text: One porter has stopped work. He is holding your doormat, and reading it. He used to have one of these, he says. He borrowed a lawn mower in 1956, and one thing led to another. They are all like him, under the coats. He wonders if it is still nice, having somewhere to wipe your feet.
    choices:
      - label: Tell him to keep it, as a present
        stakes: Nothing that is given can go on the lorry.
        success:
          text: He does not know where to put it on the form. In the end he lays it on the ramp and stands on it, and the whole line behind him has to wait while he has a turn.
          then: [{ untick: The lorry }]
      - label: Ask him where the Bailiff is weakest
        stakes: An edge, if he dares. If he is overheard, the Bailiff grows.
        test: { attribute: contact, use: talk }
        success:
          text: The third button, he whispers. It is the only thing that the Bailiff owns outright, and he will always look down if you mention it.
          then: [{ edge: 2 }]
        failure:
          text: A whistle blows in the street. The porter is folded up, labelled, and put into a very large pocket.
          then: [{ feed: 2 }]

  - name: A sole trader
    at: Street
    when: [{ not: [{ crew: 2 }] }, { ghost: hidden }]
    text: For a firm of one, they have sent a Bailiff who is close to retirement.
    then: [{ drain: 4 }]
  - name: A large concern
    at: Street
    when: [{ crew: 5 }, { ghost: hidden }]
    text: Somebody counts your heads, and sends down for a bigger coat.
    then: [{ feed: 3 }]

  - name: The signature
    at: Street
    text: The Auditor stands at the tailgate with the inventory. The last item on it is "staff". Once he has signed, the Bailiff may begin. He unscrews his pen.
    choices:
      - label: Show him the line at the top of page one
        when: [{ found: The schedule of debts }]
        stakes: He has been looking for it since 1928.
        success:
          text: >-
            "One tablet, lent to a neighbour. Eleven cents. No interest." He reads it as you might read your own name on a
            statue. "It was never carried forward. Why would he not charge her?" He screws the cap back on. The Bailiff,
            unsigned, decides to proceed on its own authority, and sags.
          then: [{ drain: 5 }, { edge: 2 }, { remember: the Auditor changed sides }, { reveal: The Bailiff }]
      - label: Dare him to look at the chairman's page
        when: [{ found: Sixty years of overtime }, { not: [{ found: The schedule of debts }] }]
        stakes: It goes against everything that he was taught.
        success:
          text: >-
            He lifts one corner. "A tablet, lent to a neighbour," he whispers. "Eleven cents. And no interest. He never charged
            her any interest." The pen rolls into the gutter. With no signature, the Bailiff will have to do this by hand.
          then: [{ drain: 5 }, { edge: 1 }, { remember: the Auditor changed sides }, { reveal: The Bailiff }]
      - label: Pay something on account
        when: [{ cash: 5000 }]
        stakes: $5,000, and they go away with what they have. No fight.
        success:
          text: He counts it twice, and gives you a receipt that weighs four pounds.
          then: [{ cash: -5000 }, { end: On account }]
      - label: Snatch the pen
        stakes: The first move if you get it. If not, the lorry fills further.
        test: { attribute: athletics, use: speed }
        success:
          text: He has eleven more in his pocket, but choosing one takes him a moment, and the moment is yours.
          then: [{ gain: drop }, { reveal: The Bailiff }]
        failure:
          text: He signs round your fingers, and blots them. The van goes up the ramp.
          then: [{ tick: The lorry }, { reveal: The Bailiff }]
      - label: Stand on the ramp and switch on
        stakes: No tricks. It steadies you.
        success:
          text: It is a rotten little business, and the roof leaks, and you find that you are not going to move.
          then: [{ soothe: 1 }, { reveal: The Bailiff }]

  - name: Lot ninety
    when: [{ not: [{ time: 1 }, { visited: Street }] }, { played: A porter's question }]
    text: The roller door is lot ninety. They take it, and that puts you outside.
    then: [{ go: Street }]
  - name: Carried along
    when: [{ not: [{ time: 1 }, { visited: Garage }, { visited: Street }] }]
    text: The carpet is next, and you are standing on it. It takes you downstairs.
    then: [{ go: Garage }]

endings:
  - name: Carried forward
    when:
      [
        { remembered: the Auditor changed sides },
        { any: [{ ghost: trapped }, { ghost: dissipated }] },
        { not: [{ filled: The lorry }] },
      ]
    rank: 4
    text: The coat falls empty, and the porters put most things back, slightly to the left. The Auditor could go home now. He asks instead to see your shoebox of receipts, and finds you four thousand dollars. "The chairman comes on Friday," he says. "I should like to be there when he is asked about page one."
    then: [{ cash: 4000 }]
  - name: Written down
    when: [{ remembered: the Auditor changed sides }, { any: [{ ghost: trapped }, { ghost: dissipated }] }]
    rank: 3
    text: You have a floor, most of the walls and an accountant. He sits on a crate, claims the workbench against tax, and gets you two thousand dollars back. He also has the chairman's diary. Friday, it says. Arrive. Collect everything.
    then: [{ cash: 2000 }]
  - name: Still trading
    when: [{ any: [{ ghost: trapped }, { ghost: dissipated }] }]
    rank: 2
    text: The oxen take the lorry home by themselves. The Auditor goes with them, still adding, and drops a card as he passes. It is an invitation to a meeting of creditors, on Friday. Under "Debtor" it gives the name of the city.
  - name: On account
    rank: 1
    outcome: solved
    text: You have bought three days. You spend the first of them sitting on the floor where the chairs were, reading the receipt. The balance falls due on Friday, it says, together with everybody else's.
  - name: Everything must go
    text: They take the sign, the doormat and the number off the door. Mrs. Papadakis lets you run the firm from the bench by dryer nine, with the packs, which they dropped. On Friday, says the label on your foot, the chairman will be collecting the rest.
    then: [{ forfeit: capital }, { remember: lost the office }]
