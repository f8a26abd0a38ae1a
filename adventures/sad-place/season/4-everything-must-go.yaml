game: sad-place
kind: adventure
name: Everything Must Go
pitch: Haddad's, on the corner, owes four thousand pounds by Saturday noon. Failing that, Fairview gets the shop, and with the shop, the end of the Row that holds up the rest.
notes: >
  A deadline. The street owes Mr. Haddad far more than he owes the bank, and he is too proud to say so.
  The sure ways cost time. If the clock fills before the last scene, he signs, and only his goodbye is left to save.

places:
  - name: The shop
    text: Paraffin, halva, bootlaces and one coconut. The shelves have been arranged so that a single tin looks like a row.
  - name: The stockroom
    text: It is mostly echo. Samira has labelled three heaps KEEP, SELL and WHY.
  - name: The flat upstairs
    text: Every chair has a view of the shop door, by way of a system of mirrors.
  - name: The street
    text: From here you can see the whole Row, and count the boarded windows like missing teeth.
  - name: The empty shop
    secret: true
    text: Behind the counter the floor has two hollows in it, the size of his feet.

people:
  - name: Mr. Haddad
    who: open all hours, for forty-four years
    sorrow: He thinks that if he had been any good at it, it would have paid.
    look: elder
    joy: 1
    fear: 2
    at: The shop
    things: [the brass scales, the shop bell, the jar of aniseed balls]
    habits:
      - Mr. Haddad is writing CLOSING DOWN on a card, and cannot stop himself from adding SORRY FOR ANY INCONVENIENCE.
    aches:
      - Mr. Haddad sees a customer of thirty years go by with a supermarket bag, hiding it behind her leg.
      - Mr. Haddad starts to order the Christmas dates, and puts the receiver down.
    arc:
      - Mr. Haddad eats one of his own aniseed balls. He had always wondered.
      - A surgeon comes in to say that he stole a comic here when he was eight. Mr. Haddad tells him which one.
      - Mr. Haddad sits down during opening hours, in the sun, and the sky stays up.
      - Mr. Haddad weighs a neighbour's new baby on the brass scales, and from habit gives a little over.
  - name: Samira
    who: his daughter, home to be sensible
    sorrow: She has always come second to the shop, and now she has to be the one who kills it.
    look: tall
    joy: 2
    fear: 3
    at: The stockroom
    things: [the calculator, the roll of price stickers, the old school satchel]
    habits:
      - Samira is pricing her childhood at fifty pence an item, or three for a pound.
    aches:
      - Samira remembers the prize day when he got as far as the school gate, and somebody needed candles.
      - Samira hears herself say “going forward” to her own father.
    arc:
      - Samira finds that she can still twist a paper bag shut with one flick.
      - Behind the tea, Samira comes on all of her school reports, soft with being shown to customers.
      - Samira lets the office ring, and goes on sitting on the flour sacks, where she learned to read.
      - Samira and her father have a whole supper together. The shop bell goes, and he lets it.
  - name: Wilf
    who: the delivery boy, aged sixty-one
    sorrow: He only took the job until something turned up.
    look: round
    joy: 3
    fear: 3
    things: [the carrier bicycle, the trouser clips]
    habits:
      - Wilf is taking an empty box round the block, so that the shop will look busy.
    aches:
      - Wilf fills in a form, and under Experience there is room for much more than he has.
    arc:
      - Wilf draws the town from memory on a sugar bag, with every dog marked.
      - The district nurse borrows Wilf's map, and asks how he knows who has not taken in their milk.
      - Wilf is made the council's first Visitor of the Elderly. Something has turned up, and it is what he was doing.

clocks:
  - name: Saturday noon
    size: 4
    text: The week has gone. Miss Crane comes early, with the pen already uncapped, and Mr. Haddad signs on the lid of the freezer.
    then: [{ sadness: Mr. Haddad }, { reveal: The empty shop }]

clues:
  - name: The slate
    from: Mr. Haddad
    when: [{ played: The sale }]
    text: There are forty-four red cash books, which Mr. Haddad has always slept on. They hold everything that the Row ever had on tick, in strikes, lay-offs and bad Januaries. He has never added it up, or mentioned it.
  - name: The sum
    at: The flat upstairs
    when: [{ found: The slate }]
    text: You do it on the steamed-up window, carrying the ones. The Row owes him nineteen thousand pounds, and a pram.

scenes:
  - name: The sale
    at: The shop
    when: [{ hauntings: 1 }]
    text: A dealer has offered two hundred pounds for the counter, the scales and all the little drawers, and his van is outside. If they go today, there is no shop left to save.
    then: [{ tick: Saturday noon }]
    choices:
      - label: Make the drawers breathe at him
        stakes: It is quick, if it works. If not, you lose time.
        test: { way: poltergeist, needs: faint }
        success:
          text: In and out, all sixty, gently, like something asleep. The dealer remembers an appointment. “Woodworm,” says Mr. Haddad, and pats the counter.
          then: [{ joy: Mr. Haddad }]
        failure:
          text: A haunted counter! He doubles the offer, and Samira has to spend two days getting rid of him.
          then: [{ tick: Saturday noon }]
      - label: Sit in his engine until he gives up
        stakes: It is certain, and it costs time.
        success:
          text: It is a long, oily vigil. He goes home by bus, and Samira, who has pushed the van twice round the block, laughs for the first time since she came.
          then: [{ joy: Samira }, { tick: Saturday noon }]
  - name: The books
    at: The stockroom
    when: [{ played: The sale }]
    text: Samira has been through the accounts three times. Far more has gone out of this shop than was ever sold, and she has begun to think that he gambles. She is working up to asking him.
    choices:
      - label: Drop a red cash book at her feet
        when: [{ found: The slate }]
        stakes: It is his secret, and it takes no time at all.
        success:
          text: It falls open at the winter when the mill shut. Bread, bread, bread, coal, a birthday cake. “That's where my bicycle went,” says Samira, and finds that she is not angry, or not only.
          then: [{ joy: Samira }, { remember: Samira has seen the slate }]
      - label: Search the house, board by board
        stakes: You will find where the money went, and it costs time.
        success:
          text: You go through the rafters, the cistern and the coconut. It is nearly dawn, and not the next one, when you think of trying his bed.
          then: [{ tick: Saturday noon }, { reveal: The slate }]
      - label: Soften the question as she asks it
        stakes: He may tell her himself. If it comes out hard, they lose time not speaking.
        test: { way: possession }
        success:
          text: What comes out is, “Baba, who did you give it to?” He looks at his shoes, and says, “Only people who needed it.” Then he goes and slits the mattress.
          then: [{ reveal: The slate }, { remember: Samira has seen the slate }]
        failure:
          text: What comes out is “HORSES?” in a bass voice. He is too hurt to answer, and they pass each other notes until Thursday.
          then: [{ sadness: Mr. Haddad }, { tick: Saturday noon }]
  - name: Pride
    at: The flat upstairs
    when: [{ played: The books }, { not: [{ filled: Saturday noon }] }]
    text: Mr. Haddad has lit the stove, on a mild night, and is carrying red books to it by the armful. “They were not loans,” he tells the room. “I only wrote them down so that people could hold their heads up.”
    then: [{ reveal: The slate }]
    choices:
      - label: Blow out every match
        stakes: You may save the books tonight. If not, the Row must be asked from memory, which takes time.
        test: { way: poltergeist }
        success:
          text: He gets through a box and a half. “Those are stock,” he says at last, reproachfully, and goes to bed.
          then: [{ courage: Mr. Haddad }]
        failure:
          text: You blow too hard, and it draws beautifully. Eleven years go up before he loses heart.
          then: [{ fear: Mr. Haddad }, { tick: Saturday noon }]
      - label: Let him read each one first
        stakes: He will not burn them afterwards. It gives him Joy, and it costs time.
        success:
          text: He means only to glance. But here is the Oddies' wedding ham, and here are the twins' first shoes. The stove goes out, and he is still turning pages when the milk comes, twice.
          then: [{ joy: Mr. Haddad }, { tick: Saturday noon }]
  - name: Friday night
    at: The street
    when: [{ played: Pride }, { not: [{ filled: Saturday noon }] }]
    text:
      - text: It is the last night, and every curtain on the Row is drawn. Nobody knows. Only Nell is about, with her empty newspaper bag. “You look like people who need something delivered,” she says to the cold patch.
        when: [{ remembered: Nell trusts the ghosts }]
      - It is the last night, and every curtain on the Row is drawn. They think that he is retiring, and have clubbed together for a clock.
    choices:
      - label: Get each house its own page, with its own total
        when: [{ found: The sum }]
        stakes: No demand, and no name at the bottom. Only what they had, and when.
        success:
          text: Lights come on, one after another. By seven there is a queue round the corner, with jam jars and post office books, and somebody is wheeling a pram. At ten to twelve Samira counts it on to the freezer in front of Miss Crane, who looks almost relieved.
          then: [{ everybody: joy }, { everybody: joy }, { remember: the shop is open }]
      - label: Ring the shop bell until the whole Row comes
        stakes: Samira would have to do the rest. If they only hide, the time runs out.
        test: { way: poltergeist }
        success:
          text: They come in dressing gowns, to complain. Samira gets up on a crate, and tells them the figure. A hat goes round, and then a bucket, and it is enough by eleven pounds.
          then: [{ everybody: joy }, { everybody: joy }, { remember: the shop is open }]
        failure:
          text: It tolls like a wreck. All down the Row, people put their heads under the pillow.
          then: [{ tick: Saturday noon }, { tick: Saturday noon }, { tick: Saturday noon }]
      - label: Keep his secret, and let the shop go
        stakes: It is what he wants. He gains Joy, and the time runs out.
        success:
          text: You see the books back into the mattress. He sleeps on them soundly, owed by everybody and beholden to none.
          then:
            [
              { joy: Mr. Haddad },
              { joy: Mr. Haddad },
              { tick: Saturday noon },
              { tick: Saturday noon },
              { tick: Saturday noon },
            ]
  - name: Last orders
    at: The empty shop
    when: [{ filled: Saturday noon }]
    text: The keys are to go at six. Mr. Haddad stands in his two hollows with nothing to sell, and Samira is waiting in the car. He does not seem to know how one leaves.
    choices:
      - label: Be his last customer
        stakes: He would like to serve somebody. It might be a shock.
        test: { way: apparition, needs: faint }
        success:
          text: You point at the coconut. He wraps it, and you pat your pockets, and he says, “Pay me when you can.” After that he is able to turn the sign round.
          then: [{ everybody: joy }]
        failure:
          text: You come in without the door. He leaves in a hurry, which is one way.
          then: [{ fear: Mr. Haddad }]
      - label: Fetch Samira in from the car
        stakes: It gives them both Joy, and leaves you spent, with the next d20 at −2.
        success:
          text: You lean on the horn until she gets out. She stands on the customers' side, where she has never been, and asks whether he has such a thing as a father. He says that he will look in the back.
          then: [{ joy: Samira }, { joy: Mr. Haddad }, { luck: -2 }]

endings:
  - name: Haddad and Daughter
    outcome: passed-on
    rank: 3
    when: [{ remembered: the shop is open }, { remembered: Samira has seen the slate }]
    text: The sign is repainted, and the shop shuts on Wednesdays. Samira starts a forty-fifth red book herself. Going through the old ones, she finds a page that stops thirty-one years ago. “Mrs. Ada Sallow, Number 1. Sugar, sugar, sugar.”
  - name: Paid with thanks
    outcome: passed-on
    rank: 2
    when: [{ remembered: the shop is open }]
    text: He is mortified for a month, and then orders the Christmas dates. The last to settle is Mr. Sallow, after dark, for two pounds of sugar bought thirty-one years ago. He says that it was his wife's, and that he does not take it himself.
  - name: A window box in Leeds
    outcome: passed-on
    rank: 1
    text: The shop goes, and he does not die of it. He lives with Samira, and lends her neighbours things. On the Row the corner is boarded up, and Mr. Sallow stands outside it with a basket. He has bought a pound of sugar there every month since his wife died, and never opened one.
  - name: Vacant possession
    outcome: exorcised
    text:
      - text: The shop is saved, and nobody dares to sleep over it. Mr. Sallow will not be paid for the clearing. He asks for it to be set against an old account, for sugar.
        when: [{ remembered: the shop is open }]
      - Fairview pays for the clearing, and takes it off the price. Mr. Sallow is slower than he used to be. Afterwards he finds that somebody had been halfway through a long addition on the window, and he stands there and finishes it, and wishes that he had not.
    then: [{ remember: some of us are in the book }]
