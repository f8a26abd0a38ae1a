game: new-busters
kind: adventure
name: Unfit for Occupation
pitch: >-
  Nobody rings. You come home at half past one in the morning, go down to the cellar as you have a hundred times, and fall over a step that was not there at breakfast.
  It is directly above the vault where you keep the ghosts. Under it is a card, with a gold edge. HIS DESCENT WILL PASS THROUGH THESE PREMISES AT SIX.
notes: >-
  A deadline, with no client and no fee unless the city can be made to pay. The eighth step is in the firm's own firehouse. It cannot be held, but the vault can be saved,
  and Vhorlath's footman can be made to tell where the last step is. Everything here costs either time or money.
client: The city
fee: 3000

places:
  - name: Garage
    text: Your own oil stain, your own kettle. Somebody has been round with a duster, and it makes your skin crawl.
    doors: [Front Office]
  - name: Front Office
    text: The unpaid bills have been ironed. A strip of red carpet has come in under the street door, and is feeling its way across the floor.
    doors: [Workshop]
  - name: Workshop
    text: Every tool has been laid out as if for a banquet, working inward from the sledgehammer.
    doors: [Cellar Steps]
  - name: Cellar Steps
    text: Fourteen of concrete, and one of marble. The wall beside it has begun to sweat gold leaf.
    doors: [Vault]
  - name: Vault
    text: The big red cabinet hums to itself. If a heel comes through that ceiling, everything that the city has ever been rid of will be out by breakfast.
    things: [the fuse box]

people:
  - name: Inspector Pruitt
    about: of the Department of Buildings
    at: Front Office
    official: true
    says:
      - text: I came as soon as I had worked it out. I am wearing a coat over my pyjamas, and we shall not refer to it.
        when: [{ remembered: Pruitt trusts you }]
      - A Mr. Crane has reported this building as dangerous. For once in his life he appears to be telling the truth.
  - name: Juno Baptiste
    about: who ought to be in bed
    at: Workshop
    when: [{ remembered: the Rialto stayed open }]
    says: Grandad thinks I'm at Priya's. Is that thing load-bearing? Can I have it if it isn't?

clues:
  - name: The order of ceremony
    at: Garage
    tn: 2
    text: A programme has been left under the car's wiper. It runs to forty pages. His Descent may not set foot on any step until it has been announced, in full, without interruption.
  - name: The old hose shaft
    from: Inspector Pruitt
    tn: 2
    text: Her plans show a shaft behind the workshop, where the firemen hung their hoses. It goes down beside the vault, and it still has its winch.

foes:
  - name: The Groom of the Stair
    like: The Tidy Hands
    at: Vault
    alias: The Footman
    power: 7
    traits: [Focused]
    source: ""
    figure: footman
    looks: A powdered wig, a pair of white calves, and a great deal of disapproval in between.
    mood: exquisite disdain
    motive: to have everything ready for its master
    text: A wig and a pair of silk stockings are tacking down the last yard of carpet. They straighten up, and look for somewhere to put your coats.
    signs:
      - Far underground, trumpets are tuning up.
      - Rose petals begin to fall from the ceiling. They are black, and they clink.
      - A small rope on brass posts has appeared round you, with a sign that says PUBLIC.
    lines:
      - '"Tradespeople will kindly be crushed at the rear."'

clocks:
  - name: Six o'clock
    size: 6
    every: 45
    text: Across the river a church begins to strike, and the trumpets come in on the third stroke.
    then: [{ end: Trodden on }]

scenes:
  - name: The neighbours
    at: Garage
    text:
      - text: >-
          There are forty people asleep on this street, and none of them has been told. But Mrs. Dunphy has heard, as she hears everything, and has come across town in her curlers.
          She has five lodgers with her, and she has not forgotten the five hundred dollars.
        when: [{ remembered: Mrs. Dunphy owes you }]
      - >-
        There are forty people asleep on this street, including a baby, and the baker who lends you his hose. They have put up with the siren and the smell of ozone.
        It seems hard that they should be trodden on as well.
    choices:
      - label: Leave the street to Mrs. Dunphy
        when: [{ remembered: Mrs. Dunphy owes you }]
        success:
          text: She has been getting people out of bed against their will since before you were born. It takes her four minutes, and several of them have stripped their own sheets.
      - label: Knock on every door
        stakes: It uses time that you need.
        success:
          text: You carry down a parrot, a wedding dress and a man who does not wake at any point. The baker asks if it will be over by seven, since he has rolls in.
          then: [{ tick: Six o'clock }]
      - label: Ring for taxis and a hotel
        stakes: It costs the firm $2,000.
        success:
          text: The whole street goes off to the Marigold in its dressing gowns, and discovers room service. Several of them will ask, in future, whether you expect any more gods.
          then: [{ pay: 2000 }]

  - name: The notice
    at: Front Office
    text: The inspector has two forms. The pink one shuts you down. The green one declares an emergency, and makes the city your client, but it needs a reason that she can put in writing.
    choices:
      - label: Let her write what she has seen
        when: [{ found: The order of ceremony }, { remembered: Pruitt trusts you }]
        stakes: It may be the end of her career.
        success:
          text: Under "Nature of defect" she prints A GOD, and staples the programme to it. She looks ten years younger.
          then: [{ fee: 5000 }, { remember: Pruitt signed the green form }]
      - label: Argue it clause by clause
        stakes: It will take time, win or lose.
        test: { skill: Negotiation, tn: 5 }
        success:
          text: You settle on "subsidence, from above". It is the green form.
          then: [{ tick: Six o'clock }, { fee: 3000 }, { remember: Pruitt signed the green form }]
        failure:
          text: She knows the clauses better than you do, and is sorry about it. The pink form goes up on the door, with a fine.
          then: [{ tick: Six o'clock }, { pay: 1000 }]
      - label: Take the pink one, and get on
        stakes: A fine of $1,000, and no time lost.
        success:
          text: You are now trespassing in your own kitchen.
          then: [{ pay: 1000 }]

  - name: Four tons
    at: Workshop
    text: The vault weighs four tons, and must not be switched off. By six it has to be either somewhere else or under something very strong.
    choices:
      - label: Winch it up the hose shaft
        when: [{ found: The old hose shaft }]
        stakes: Slow, and it costs nothing.
        success:
          text:
            - text: Juno has the winch geared down with parts of your bicycle before you have found the handle. The vault's chain is hooked on, and ready to haul it clear.
              when: [{ remembered: Juno works for you }]
            - The winch has not turned since the horses left. It takes a pint of oil and the skin of both palms, but the chain goes down, and hooks on, and takes the strain.
          then: [{ tick: Six o'clock }, { remember: the vault is safe }]
      - label: Get a steel firm out of bed
        when: [{ funds: 6000 }]
        stakes: Quick and certain, for $6,000.
        success:
          text: Three men arrive with girders, and ask no questions. That is itemised on the bill.
          then: [{ pay: 6000 }, { remember: the vault is safe }]
      - label: Prop the ceiling with what you have
        stakes: Very slow, and it may not hold.
        test: { skill: Repair, tn: 6 }
        success:
          text: Two bunks, a ladder and the fireman's pole. It is hideous, and you could park a train on it.
          then: [{ tick: Six o'clock }, { tick: Six o'clock }, { remember: the vault is safe }]
        failure:
          text: It stands up beautifully until somebody shuts a door.
          then: [{ tick: Six o'clock }, { tick: Six o'clock }, { hurt: 1 }]
      - label: Leave it, and trust to luck
        stakes: No time lost. You may lose the vault.
        success:
          text: The guarantee, you recall, covers everything but acts of God.

  - name: A situation vacant
    at: Cellar Steps
    text: >-
      You have to step over the marble, and for a moment your head is in the same air as its owner. A voice like a vault door speaks into the roots of your teeth.
      YOU HAVE BEEN CLEARING MY WAY SO NICELY. I SHALL NEED STAFF.
    choices:
      - label: Ask what it wants down here
        stakes: You may learn its weakness. You may lose your nerve, and some time.
        test: { skill: Will, tn: 4 }
        success:
          text: TO ARRIVE, it says. You ask what it will do after that, and there is a pause. It has been coming downstairs for a century, and has never once thought about the hall.
          then: [{ remember: Vhorlath has no plans }]
        failure:
          text: It shows you. There is a great deal of kneeling, and the sky is upholstered. When you can see the cellar again, the hands of your watch have moved.
          then: [{ scare: 3 }, { tick: Six o'clock }]
      - label: Take its retainer
        stakes: $5,000 in old gold, and a long oath. It will expect something for that.
        success:
          text: The oath has forty verses, and at the end of it your pockets are heavy. The head on the coins is looking down at you, whichever way you turn them.
          then: [{ tick: Six o'clock }, { pay: -5000 }, { remember: you took Vhorlath's gold }]

  - name: The announcement
    at: Vault
    text: The footman unrolls a scroll, which reaches the far wall. "His Altitude," it begins, "Vhorlath, Lord of the Upper Landing, Treader of the Meek..."
    then: [{ reveal: The Groom of the Stair }]
    choices:
      - label: Ask it to spell that
        when: [{ found: The order of ceremony }]
        stakes: Every interruption sends it back to the start. Keep a straight face.
        test: { skill: Cool, tn: 3 }
        success:
          text: >-
            It begins again. You cough. It begins again, and you ask if that is Meek with two e's. On the nineteenth attempt it says "Vhorlath, Lord of the Lower Handrail," and hears itself,
            and dies of shame. Overhead, somebody who has never been kept waiting is being kept waiting.
          then: [{ remember: you spoiled the announcement }, { banish: The Groom of the Stair }]
        failure:
          text: You get the giggles. It rolls up the scroll, and removes one glove.
          then: [{ fight: The Groom of the Stair }]
      - label: Pull the carpet from under it
        stakes: It will fight either way, but weaker if it has fallen over.
        test: { skill: Brawn, tn: 4 }
        success:
          text: The calves go one way and the wig another.
          then: [{ weaken: The Groom of the Stair }, { fight: The Groom of the Stair }]
        failure:
          text: The carpet pulls back, and it is some time before you are unrolled.
          then: [{ tick: Six o'clock }, { fight: The Groom of the Stair }]
      - label: Show it out
        stakes: A fight, and it will play for time.
        success:
          text: It has never been shot at by the public before, and insists on going through the whole guest list for your names.
          then: [{ tick: Six o'clock }, { fight: The Groom of the Stair }]

endings:
  - name: Unannounced
    when:
      [
        { remembered: the vault is safe },
        { remembered: you spoiled the announcement },
        { gone: The Groom of the Stair },
      ]
    rank: 3
    text: >-
      It comes at twenty past nine, with no trumpets, like someone slipping late into church. The eighth step breaks, and the vault does not so much as flicker.
      You have lost some plaster, and it has lost face. The carpet, rolling itself up, points across town to the Marrable Exchange.
    then: [{ remember: Vhorlath is rattled }]
  - name: Still in business
    when: [{ remembered: the vault is safe }, { gone: The Groom of the Stair }]
    rank: 2
    text: >-
      You watch from across the street, holding the kettle. At six the firehouse bows in the middle, and straightens up. The red light on the vault is still burning.
      There is one step left, and the footman's programme gives the place as the Marrable Exchange.
  - name: The stock gets out
    when: [{ gone: The Groom of the Stair }]
    rank: 1
    text: >-
      You beat the servant, and the master comes through the ceiling. The vault splits like a chestnut. A column of everything that it ever held goes up over the rooftops,
      and streams away toward the Marrable Exchange. A new one costs $8,000, and they will not take the old in part payment.
    then: [{ pay: 8000 }, { remember: the vault burst }]
  - name: Trodden on
    outcome: escaped
    text: >-
      It is very well done, you have to admit. There is a fanfare, and a slipper the size of a barge, and then you own a flat place with a pole in it.
      The rebuilding comes to $10,000. On the rubble lies an invitation to the Marrable Exchange.
    then: [{ pay: 10000 }, { remember: the vault burst }]
  - name: Sleeping in the car
    text: >-
      You are in no position to stop it, and at six it goes through the cellar like a boot through a hatbox. The builders want $10,000.
      From the car, where you now live, you can see a light at the top of the Marrable Exchange.
    then: [{ pay: 10000 }, { remember: the vault burst }]
