# What bots say in any house. {resident} is a Resident, {thing} a thing of theirs, {other} another Resident, and {actor} the ghost.
# A line that would not suit a child has two forms, `grown` and `young`, and goes by the look of {resident}.

# How a scene opens. None names a season, since the story may have its own.
times:
  - A wet Monday
  - Wednesday, with the wind getting up
  - Thursday, and the boiler is sulking
  - A slow Sunday
  - The third day of fog
  - Bin day
  - A bright, blowy Saturday
  - Midweek, and nearly full moon
  - A day of small jobs
  - A Friday that smells of fish
  - A close day, with thunder about
  - A Tuesday like any other
  - Rent day
  - Washing day
  - A day that never gets properly light
  - A yellow afternoon
  - Market day
  - Early closing
  - The morning after a gale
  - One of those long days
  - Just after the rain
  - Half-term
  - A bank holiday, raining
  - Library day
  - Getting on for teatime
  - Sweep's day

# What somebody is doing in a room that an author wrote.
rooms:
  - "{resident} has come into {place} for something, and is standing still until it comes back to mind."
  - "{resident} is in {place}, doing nothing, because anything else seemed a lot of trouble."
  - "{resident} has been in {place} for an hour, with a book open at the same page."
  - "{resident} is tidying {place}, which was tidy."
  - grown: "{resident} has brought a cup of tea to {place}, and is letting it go cold there for a change."
    young: "{resident} has brought a glass of milk to {place}, and is watching it get a skin."
  - "{resident} is in {place}, turning {thing} over and over."
  - "{resident} has gone to {place} to be out of everybody's way. Nobody had asked."
  - "{resident} is in {place}, listening to the rest of the house get on with things."
  - "{resident} is counting the cracks in {place}, and has begun to have favourites."
  - "{resident} went to {place} to have a think, and wishes that it had been a different one."
  - "{resident} has got as far as {place} with one shoe on."
  - grown: "{resident} is eating cold beans out of the tin, with {place} for a view."
    young: "{resident} is eating dry cereal out of the box, with {place} for a view."
  - grown: "{resident} has chosen {place} for rehearsing a telephone call, both sides."
    young: "{resident} has chosen {place} for rehearsing an argument, both sides."
  - "{resident} is hanging about {place}, winding a thread round one finger until it goes white."
  - "{resident} has fallen asleep sitting up, and {place} has gone dark all round."
  - "{resident} is sweeping {place}, and moving the same dust from end to end."

# The same, in a house that has begun to thaw.
roomsLater:
  - "{resident} and {other} have both found a reason to be in {place}."
  - "{resident} is measuring {place} for something, and {other} is holding the end of the tape."
  - "{resident} has lost a button in {place}. {other} has been helping to look for longer than a button deserves."
  - "{resident} is telling {other} a long story in {place}, and has had to go back and put in an aunt."
  - "{resident} and {other} are in {place}, not talking, but it is the comfortable kind."
  - "{resident} has carried two mugs to {place}, on the chance of {other}."
  - "{resident} has set up skittles, using {place} and nine milk bottles. {other} is disputing the rules."
  - "{resident} is teaching {other} to whistle with two fingers, and {place} has the best echo."
  - "{resident} and {other} are painting {place}, and have got some of it on the walls."
  - "{resident} has brought {other} to {place} to hear a noise, which has naturally stopped."
  - "{resident} and {other} have carried a picnic as far as {place}, the weather being what it is."
  - "{resident} is holding wool for {other}, and they have been round {place} twice with it."
  - "{resident} and {other} are going over {place} on hands and knees, after an escaped hamster from next door."
  - "{resident} is showing {other} where a piano could go, if {place} were bigger and they had one."
  - "{resident} and {other} met on the way through {place}, and the shopping is thawing."
  - "{resident} has a splinter, and {other} has picked {place} for the operation."
  - "{resident} and {other} have taken over {place} to mend a puncture, and there are parts left."
  - "{resident} is hearing {other}'s side of an old story, and {place} is getting cold round them."
  - grown: "{resident} has {other} cornered by {place}, with a catalogue of sheds."
    young: "{resident} has {other} cornered by {place}, with a book about sharks."
  - "{resident} and {other} are shelling peas into a hat, since {place} has no bowl."

# Where somebody else is, while a scene is about one Resident.
company:
  - "{other} passes the door, slows, and does not come in."
  - "{other} can be heard somewhere, walking up and down."
  - "{other} is within earshot, being quiet too."
  - "{other} has come to borrow something, and has forgotten what."
  - "{other} is in the passage, pretending to look at the post."
  - Somewhere in the house, {other} is running a tap.
  - "{other} says “All right?” in passing, and is told “All right.”"
  - "{other} has got as far as lifting a hand to knock."
  - Not far off, {other} is eating toast as quietly as it can be done.
  - "{other} has left a cup of tea outside, and fled."
  - A light is on under {other}'s door, as it was all last night.
  - "{other} is out by the gate, staring at a drain."
  - "{other} coughs, to show that there is somebody in, and leaves it at that."
  - The floor creaks where {other} is deciding not to intrude.
  - "{other} is waiting for the coast to be clear."

# Scenes for a house that has begun to thaw.
gatherings:
  - The power is off. {resident} has found one candle, and {other} has found the matches.
  - A pigeon has got into the kitchen. {resident} has a tea towel, and {other} has a theory.
  - "{resident} and {other} have both come down for a glass of water, and neither has gone back up."
  - The roof is dripping in five places. {resident} and {other} are running out of saucepans.
  - "{resident} has started a jigsaw on the hall table. {other} was only passing, an hour ago."
  - "{resident} and {other} are folding sheets, walking together and apart like dancers."
  - A parcel has come for somebody who died in 1931. {resident} is for opening it, and {other} is not.
  - grown: "{resident} has made far too much soup, and is hovering outside {other}'s door."
    young: "{resident} has made far too much toast, and is hovering outside {other}'s door."
  - "{resident} and {other} are locked out, and sitting on the step with the shopping."
  - "{resident} has found a trunk of old clothes in the attic. {other} is already wearing the hat."
  - "{resident} is cutting {other}'s hair in the kitchen, from a diagram."
  - "{resident} and {other} have peeled back some wallpaper, and found children's heights in pencil."

# Scenes for a house that is near to sending for the exorcist.
vigils:
  - Every lamp is lit. {resident} and {other} are sitting up in the kitchen with the poker between them.
  - grown: "{resident} is on the telephone, speaking low. {other} is keeping watch on the stairs."
    young: "{resident} is under a blanket with the telephone book. {other} is keeping watch on the stairs."
  - "{resident} and {other} have dragged their mattresses into one room, and are not asleep."
  - "{resident} is turning the mirrors to the wall, while {other} holds the torch."
  - "A leaflet has come: Houses Cleared, Discreetly. {resident} has not thrown it away, and {other} has read it twice."

# What a ghost sets out to do.
attempts:
  apparition:
    - I gather myself in the doorway, and try to look to {resident} like somebody who has come to help.
    - I wait until {resident} looks at the dark window, and put my face next to the reflection.
    - I borrow the steam from the kettle, and make as much of a person out of it as I can.
    - I sit down next to {resident}. I only want to be seen keeping company.
    - I try coming as a cat. {resident} might find a cat easier.
    - I have four words ready for {resident}, and I have been practising them all day.
    - I stand where the light falls through the dust, and hold out my hand to {resident}.
    - I put on the sheet from the airing cupboard. {resident} may as well know where to look.
    - I try to get into the back of a photograph, waving, where {resident} will come across me.
    - I will be only a shadow on {resident}'s wall, but a shadow of a rabbit.
    - grown: I dress as somebody from the gas company, and come to ask whether {resident} is quite well.
      young: I dress as the school nurse, and come to ask whether {resident} is quite well.
    - I try to be a figure at the far end of the passage, waving {resident} on like somebody at a station.
    - I come as a visiting aunt, because {resident} looks in need of being told to sit down.
    - I mean to turn up in {resident}'s teaspoon, upside down and cheerful.
    - I write WELL DONE on the air in marsh light. {resident} must have done something.
    - I walk in through the wall, go back, and try knocking first. {resident} deserves manners.
    - I am going to be the northern lights, on a small scale, over {resident}'s head.
    - I try to appear with my sleeves rolled up, and ask {resident} what needs doing.
    - I take my head off and tuck it under my arm, since {resident} might enjoy the classics.
    - I get into the television between two programmes, with a good forecast for {resident} personally.
    - I shall be a second shadow at {resident}'s heels, and skip.
    - I try to look at {resident} the way that somebody once looked at me. I have kept the look, though not the somebody.
  poltergeist:
    - I try to knock out a tune on the pipes, one that {resident} used to like.
    - I go for the curtain. {resident} could do with some light in here.
    - I try to lift a blanket over {resident}'s shoulders without making a thing of it.
    - I turn the dial of the wireless, hunting for something that {resident} can hum.
    - I breathe on the cold window and try to write {resident} a message in it.
    - I work at the latch of the back door, so that {resident} will smell the garden.
    - grown: I try to put the kettle on for {resident}. I remember that it used to help.
      young: I try to stir up some cocoa for {resident}. I remember that it used to help.
    - I push the letters about on the fridge door, spelling as well as I can for {resident}.
    - I mean to fold the newspaper into a boat for {resident}.
    - I ring the doorbell, so that {resident} will have to go and see the sky.
    - I pair up all of {resident}'s socks, including some that have not met for years.
    - I put the clocks back ten minutes, so that {resident} can be early for once.
    - I try to get a slice of toast to come up with a face on it for {resident}.
    - I lean on the bookshelf until the funny one falls out near {resident}.
    - I herd the warm air from the top of the stairs down to {resident}'s feet.
    - I go up and down the stairs, treading on the creaks in the order of a hornpipe, for {resident}.
    - grown: I post the worst of {resident}'s letters down the back of the dresser, until Monday.
      young: I post the worst of {resident}'s homework down the back of the dresser, until Monday.
    - I stop the tap that has been dripping on {resident}'s nerves since the spring, or try to.
    - I run a wet finger round the wine glasses, and attempt a lullaby for {resident}.
    - I let next door's cat in, and aim it at {resident}.
    - I turn {resident}'s pillow to the cool side, and lie in wait to do it again.
  possession:
    - I step into {resident}'s shoulders and try to let them down an inch.
    - I borrow {resident}'s feet. We are going outside, if only as far as the gate.
    - I get in behind {resident}'s ribs, and try for one proper, deep breath.
    - I take hold of the corners of {resident}'s mouth, as gently as I know how.
    - I try to walk {resident} along the passage to knock on somebody else's door.
    - I climb into {resident}'s throat, where there is a song stuck.
    - I take {resident}'s pen, and try to add one nice thing to the shopping list.
    - I get into {resident}'s knees. I believe that I used to know the polka.
    - I try to make {resident} run a bath, a deep one.
    - I sit behind {resident}'s eyes, to show how this place looks to somebody who would love to be alive in it.
    - I try to get {resident} to eat an apple, and to notice it.
    - grown: I take {resident}'s dialling finger, and go looking for a number that it used to know.
      young: I take {resident}'s skipping leg, and go looking for a rhyme that it used to know.
    - I stretch {resident} from the heels to the fingertips, like a sheet.
    - I want to slide {resident} down the banisters. It may be that I only want to slide down the banisters.
    - I find the voice in {resident} that keeps saying “Typical,” and sit on it.
    - I stand {resident} in front of the mirror, and try to get out one compliment.
    - I borrow {resident}'s hands for some pastry. Mine knew how.
    - I tip back {resident}'s head. There has been a ceiling rose up there all this time.
    - I try to take {resident} through a puddle, instead of round.
    - I go looking for {resident}'s ticklish place, from the inside.
    - I offer to do the worrying for a minute, so that {resident} can have the rest of the head.

# The same, with a thing of theirs.
handlings:
  apparition:
    - I try to appear beside {thing}, pointing at it and smiling as I think I used to.
    - I mean to be found admiring {thing}, so that {resident} will think me a person of taste.
    - I will be a very small light, and settle on {thing} while {resident} is looking.
    - I kneel by {thing} with my hat off. It seems the way to open a conversation with {resident}.
    - I try holding a ghost of {thing}, to show {resident} that we have something in common.
    - I plan to be a moth, and go round and round {thing} until {resident} takes the hint.
    - If I can manage one eye, I shall wink it at {resident} from behind {thing}.
    - I come as an auctioneer, to tell {resident} that {thing} cannot be had at any price.
    - I want {resident} to catch me asleep, curled up beside {thing}, and harmless.
    - I get ready to ask {resident} for the story of {thing}. People like to be asked.
    - I try for a halo round {thing}. Nothing showy, just enough to make {resident} look twice.
    - I shall stand guard over {thing} in a bearskin, and salute when {resident} goes by.
    - I am going to mime, for {resident}, the day that {thing} first came into the house.
    - I arrange myself as a patch of summer, with {thing} in the middle and room for {resident}.
    - I attempt a pair of hands only, cupped round {thing}, where {resident} cannot miss them.
    - I will be very small and hopeful for {resident}, and gaze at {thing} as if through a shop window.
    - I have a go at being a robin. It can perch on {thing} and put its head on one side at {resident}.
    - I prepare to bow to {resident}, and then, so as not to be rude, to {thing}.
    - I try to make {thing} cast the shadow of a sailing ship, right across {resident}'s lap.
    - I borrow a face from an old biscuit tin, and beam at {resident} over the top of {thing}.
    - I should like {resident} to see me dusting {thing}. Nobody runs from somebody with a duster.
    - I work up a small fall of snow, over {thing} only, for {resident} to wonder at.
    - I am hoping to say “That suits you” when {resident} next picks up {thing}.
    - I set up an easel, and let {resident} come upon me painting {thing}.
    - I go as a museum guide, to show {resident} round {thing} in a reverent whisper.
    - I try to grow a few pale primroses out of {thing}, since {resident} has had no flowers.
    - I fade in by inches next to {thing}, so that {resident} can stop me at any point.
    - I become an old dog, as near as I can, and lay my chin on {thing} for {resident}.
    - I intend to be caught by {resident} in the act of tying a ribbon on {thing}.
    - I hang a little rainbow between {resident} and {thing}. I am not sure of the order of the colours.
    - I try to show {resident} how {thing} will look in ten years, in a happier room.
    - I will be seen hunting everywhere for {thing}, so that {resident} can have the pleasure of helping.
    - I make myself one inch high, which cannot alarm {resident}, and climb {thing} with a rope.
    - I put on a nurse's cape, to take the pulse of {thing} and tell {resident} that there is every hope.
    - I aim to be a goldfish, swimming through the air from {resident} to {thing} and back.
    - I stand behind {thing} like a proud parent in a photograph, and wait for {resident} to turn round.
    - I try to whisper to {resident} that I had something like {thing} once, and loved it.
    - I come with a ghostly lantern, to light {resident} the whole four feet to {thing}.
    - I shall let {resident} see me warming my hands at {thing}, as though at a fire.
  poltergeist:
    - I put my whole weight, such as it is, behind {thing}, to slide it where {resident} will see.
    - I mean to leave {thing} on {resident}'s pillow, like a present.
    - I drum my fingers on {thing}, in a rhythm that {resident} might feel like finishing.
    - I set about polishing {thing}. It is time that somebody did something for {resident} unasked.
    - I try to waltz {thing} once round the floor, and stop in front of {resident}.
    - I want to hide {thing} somewhere very easy, and let {resident} have a small success.
    - I lay a trail of dried peas from {resident}'s feet to {thing}.
    - I have found a daisy, and I am going to get it as far as {thing} before {resident} looks up.
    - I try to tuck {thing} up in a tea towel, for {resident} to find sleeping.
    - I rub {thing} as hard as I can, to have something warm ready for {resident}'s hands.
    - I aim the shaving mirror so as to throw the sun on {thing}, and from there on {resident}.
    - I intend {thing} to follow {resident} about, at a respectful distance.
    - I start building a house of cards over {thing}, and leave the last card for {resident}.
    - I blow across {thing}, to see if I can get a note that {resident} would call music.
    - I try to draw a heart in the dust round {thing}. {resident} may take it for a turnip.
    - I mean to balance an egg on {thing}. Let {resident} be gloomy and look at that.
    - I lay a place at table for {thing}, opposite {resident}, with a napkin.
    - I go to work on a luggage label, so that {thing} can say THINKING OF YOU to {resident}.
    - I roll a marble towards {thing}, hoping that {resident} will roll it back.
    - I shall have {thing} knock at {resident}'s door, like a caller.
    - I make a paper crown for {thing}, and prepare a fanfare on the radiator for {resident}.
    - I get underneath {thing} and heave. One inch of flight might be enough to interest {resident}.
    - I have saved up a toffee from behind the dresser, and I push it out from under {thing} at {resident}.
    - I try to make {thing} purr when {resident} comes near.
    - I gather up every lost button in the house, to set out round {thing} as a gift for {resident}.
    - I tie a length of wool to {thing}, and try for a bow round {resident}'s finger with the other end.
    - I see what can be done about the scuff on {thing}, which {resident} has given up noticing.
    - I nudge {thing} towards the front door. {resident} might take the pair of them for a walk.
    - I plan a puppet show for {resident}, with a sock as the hero and {thing} as the castle.
    - I fan the smell of the baker's in at the window, past {thing} and under {resident}'s nose.
    - grown: I try to put {thing} in the place of honour on the mantelpiece, where {resident} keeps the bills.
      young: I try to put {thing} in the place of honour, where {resident} keeps the best conker.
    - I attempt a round of applause, with two spoons, as {resident} reaches for {thing}.
    - I rock {thing} as one would a cradle, in case it works on {resident} too.
    - I chalk a noughts and crosses beside {thing}, and make a bad first move for {resident}.
    - I coax the spider into spelling {resident}'s initial, just above {thing}.
    - I want {thing} to be waiting on the mat when {resident} comes in, wagging if possible.
    - I tear tomorrow off the calendar, write GOOD on it, and float it down on {thing} for {resident}.
    - I put up the umbrella over {thing}. I cannot keep the rain off {resident}, but it shows willing.
    - I try to shake loose whatever has slipped down behind {thing}, and that {resident} has missed for months.
    - I give {thing} the gentlest tap that I have in me, so that {resident} will know I am about.
  possession:
    - I slip into {resident}'s hand, and reach for {thing}.
    - I turn {resident}'s head towards {thing}, and try to keep it there long enough.
    - I lend {resident} my own astonishment, and point it at {thing}.
    - I try to get {resident}'s hands round {thing}. They are out of practice at holding.
    - I want {resident} to carry {thing} to somebody else and say, “Look.”
    - I go down into {resident}'s memory with a candle, after the best day that {thing} ever had.
    - I borrow one finger of {resident}'s, and write a hello in the dust on {thing}.
    - I mean to have {resident} wish {thing} good morning. We can work up to people.
    - I get into {resident}'s nose, and take a long sniff of {thing}, for old times' sake.
    - I try to march {resident} out into the daylight, with {thing} for company.
    - I take over {resident}'s elbows, and give {thing} the cleaning of a lifetime.
    - I shall make {resident} draw {thing}, badly, on an envelope. One has to really look, to draw.
    - I unclench {resident}'s jaw, a tooth at a time, while we both consider {thing}.
    - I have an idea that {resident} could salute {thing}, just for a second, with nobody watching.
    - I steer {resident} past {thing} without stopping, to prove that it can be done.
    - I try to have {resident} thank {thing} for long service.
    - I settle in {resident}'s chest like a cat, and think warm thoughts about {thing}.
    - I lower {resident} on to the floor, to see {thing} from where a child would.
    - I put a rhyme for {thing} on {resident}'s tongue. It is not a polite one.
    - I want to find a better place for {thing}, and I need {resident}'s legs to look for it.
    - I close {resident}'s eyes, and let the fingertips go over {thing} by themselves.
    - I try to make {resident} ask {thing} for the next dance.
    - I look for the knot in {resident}'s neck that tightens at the sight of {thing}, and pick at it.
    - I borrow {resident}'s whistle, which is rusty, and serenade {thing}.
    - I stand {resident} up very straight beside {thing}, like the winner of a cup.
    - I rummage in {resident} for one happy plan that has {thing} in it.
    - I try to get {resident} to tell {thing} the whole trouble, from the beginning.
    - I use {resident}'s thumbs to make a frame, and put {thing} in it, like a masterpiece.
    - I have {resident} by the ankles, and we are going to hop as far as {thing}.
    - I slow {resident}'s heart to a stroll, and lay one hand on {thing} to keep it there.
    - I mean {resident} to blow the dust off {thing}, and to make a wish while we are about it.
    - I try on {resident}'s eyebrows, and raise them at {thing} in a hopeful way.
    - I would like {resident} to do the voice that {thing} would have.
    - I pour what I can remember of Christmas morning into {resident}, and turn us to face {thing}.
    - I start a yawn at the bottom of {resident}, hoping for a nap with {thing} in reach.
    - I take {resident}'s good ear, and press it to {thing}, as if to hear the sea.
    - I try to make {resident} leave {thing} alone, and find out what else two hands can do.
    - I get {resident} to pace out the distance to {thing} in giant steps, for no reason at all.
    - I hunt through {resident} for the name of somebody who would love to hear about {thing}.

# How the GM turns each way of haunting to Fear.
frights:
  apparition:
    - "{actor} has misremembered how many joints an arm has, and {resident} sees."
    - "{actor} is gone in a moment, but the shadow stays on {resident}'s wall until morning."
    - "{resident} looks into the mirror, and {actor}'s face is slow to get out of it."
    - "{actor}'s smile arrives in front of {resident} some time before the rest."
    - "{resident} notices that {actor}'s feet stop a little short of the floor."
    - Where {actor} stood there is frost on the carpet, in two neat prints, pointing at {resident}.
    - "{actor}'s voice reaches {resident} late, and from under the floor."
    - "{actor} goes out from the feet up, and {resident} is left alone with the teeth."
    - "{resident} can see the wallpaper through {actor}, and the roses on it are wilting."
    - There is a moment when {actor} looks as one would, by now. {resident} does not miss it.
    - "{resident} shuts both eyes, and {actor} is on the inside of the lids."
    - "{actor} has come out eleven feet tall, and has to bend over {resident} to fit."
    - Water runs off {actor} and across the floor, uphill, to {resident}'s shoes.
    - "{resident} counts the people in the window's reflection, and gets one too many."
    - "{actor}'s hair moves in a wind that {resident} cannot feel."
    - Some earth falls out of {actor}'s sleeve, and {resident} has to sweep it up.
    - "{actor} turns to go, and {resident} learns that there is no back."
    - For the rest of the day, every coat on every hook looks to {resident} as if it had just stopped moving.
    - "{actor} has put the eyes on last, in a hurry, and {resident} wishes that they matched."
  poltergeist:
    - Long after {actor} has let go, {resident} can see {thing} slowly turning.
    - The noise gets away from {actor} and goes round the house, trying each door, and {resident}'s last.
    - Every drawer in the room slides out by one inch, and {resident} hears each of them do it.
    - "{resident} finds {thing} hanging in the air, from nothing."
    - The bulb over {resident} swells, sings and goes out.
    - All the knives in the kitchen swing round like compass needles, and {resident} is north.
    - Something knocks three times inside the wardrobe. {resident} had only just shut it.
    - The rocking chair starts up behind {resident}, and keeps time with {resident}'s breathing.
    - "{resident} turns round, and all the chairs have come a step closer."
    - The telephone rings for {resident}. It has not been connected for years.
    - Something heavy is dragged across the room above {resident}, where there is only sky.
    - The taps all cough together, and what comes out for {resident} has duckweed in it.
    - A crack walks down the wall, and stops level with {resident}'s face.
    - "{resident} touches {thing}, and has to peel the fingers off, for the frost."
    - The pictures turn over, one by one, in the direction that {resident} is going.
    - The key goes round in the lock, with {resident} on the wrong side of it.
    - There is a dent in the cushion next to {resident}, and it shifts to get comfortable.
    - The clock strikes nineteen, and then says {resident}'s name.
    - Soot comes down the chimney, and takes three steps towards {resident}.
  possession:
    - "{resident} says a few words in {actor}'s voice, and hears them."
    - "{actor} leaves a hand behind. For a minute {resident} has to hold it down with the other."
    - "{resident} comes to on the cellar steps, holding {thing}, with no idea why."
    - "{resident} is left with a memory of {actor}'s: the underside of a lid."
    - "{resident}'s breath smokes in the warm room for an hour after {actor} has gone."
    - "{resident} writes a list, and the last line is in somebody else's writing."
    - For a moment {resident} can feel two heartbeats, and then, worse, none.
    - "{resident} knows, all at once, where the well used to be, and who is in it."
    - "{resident} tastes pennies, and feels the weight of two more on the eyelids."
    - "{actor} leaves by the wrong way, and {resident}'s head goes some distance round to watch."
    - "{resident} has been humming a hymn, and has never heard it before."
    - Twenty minutes are missing from {resident}'s day, and there is mud on them.
    - "{resident} lies down for a rest, and finds that the arms have crossed themselves."
    - The cat looks at {resident}, and then slightly to the left, and leaves.
    - grown: "{resident} goes to sign for a parcel, and puts a date of death."
      young: "{resident} goes to put the date on some homework, and puts a date of death."
    - "{actor} sneezes on the way out, and {resident} hears it from inside."
    - "{resident}'s feet keep wanting to take the turning for the churchyard."

# Fear for somebody who only sees a possession. {other} is the one possessed.
witnesses:
  - "{resident} looks up, and for a moment it is not {other} who looks back."
  - "{resident} sees {other} cross the room with somebody else's walk."
  - "{other} calls {resident} by a name that was last used here in 1908."
  - "{resident} takes {other}'s arm, and it is as cold as a tap."
  - "{resident} notices that {other} has not blinked for some time."
  - "{resident} asks {other} a question, and gets two answers at once."
  - "{other}'s shadow gets up a moment late, and {resident} is the one who sees."
  - "{resident} watches {other} walk round a table that was taken out before the war."
  - "{other} smiles at {resident} with muscles that have never been used for it."
  - "{resident} could swear that {other}'s eyes used to be a different colour."
  - "{other} asks {resident}, pleasantly, whether the old King is still alive."
  - "{resident} finds {other} facing the corner, and nodding."

# What a Resident does on reaching each Fear, from 1 to 6.
dreads:
  - - "{resident} blames the draught."
    - "{resident} decides that it was tiredness."
    - grown: "{resident} gives up cheese at bedtime."
      young: "{resident} gives up the scary comic at bedtime."
    - grown: "{resident} has a word to say about old plumbing."
      young: "{resident} has been told that it is the pipes, and tries to believe it."
    - "{resident} laughs it off, a shade too long."
  - - "{resident} says “Hello?” and feels foolish."
    - "{resident} starts whistling, not very well."
    - "{resident} moves a chair to face the door."
    - "{resident} looks behind the door, casually."
    - "{resident} puts the wireless on, for the voices."
    - grown: "{resident} thinks about getting a dog."
      young: "{resident} asks again about getting a dog."
    - grown: "{resident} buys a stronger light bulb."
      young: "{resident} puts new batteries in the torch."
  - - "{resident} leaves the landing light on."
    - "{resident} takes the stairs two at a time."
    - "{resident} checks the locks twice."
    - "{resident} has taken to announcing every room before going into it."
    - "{resident} keeps both feet well inside the blankets."
    - "{resident} washes with one eye open, soap or no soap."
    - "{resident} would rather go thirsty than go down for water."
    - "{resident} hangs a towel over the bedroom mirror."
    - grown: "{resident} asks the neighbours why the last people left."
      young: "{resident} asks the big children why the last people left."
    - "{resident} sits with a wall behind, these days."
    - "{resident} jumps at the toaster."
  - - A chair goes under {resident}'s door handle.
    - "{resident} will not be alone in that room again."
    - "{resident} lies awake, listening."
    - grown: "{resident} finds reasons to stay late at the library."
      young: "{resident} takes the very longest way home from school."
    - The rolling pin goes to bed with {resident}.
    - "{resident} can remember only half of a prayer, and says it twice."
    - "{resident} strings cotton across the stairs, with a bell on it."
    - "{resident} drops a cup, and leaves it where it fell."
    - grown: "{resident} starts reading the Rooms to Let."
      young: "{resident} asks, casually, how one gets into a boarding school."
    - "{resident} bites a thumbnail down to the pink."
    - "{resident} ropes the wardrobe shut with a dressing-gown cord."
  - - There is a line of salt across {resident}'s doorway by bedtime.
    - "{resident} packs a bag, and keeps it by the bed."
    - "{resident} has stopped going upstairs."
    - grown: "{resident} spends the night in the bus shelter, and sleeps better."
      young: "{resident} spends the night in the airing cupboard, and sleeps better."
    - "{resident} comes back from church with a lemonade bottle full of the font."
    - "{resident} speaks only in whispers now, so as not to be noticed."
    - A streak of {resident}'s hair has gone white.
    - "{resident} eats supper on the pavement, looking in."
    - "{resident} writes a note headed If Anything Happens."
    - "{resident} begs it, out loud, to want something else."
  - - "{resident} asks the vicar, in a whisper, whom one sends for."
    - "{resident} says that somebody has to be sent for, and means it."
    - "{resident} sits up all night in a coat, by the front door."
    - "{resident} looks under E in the telephone book."
    - grown: "{resident} is counting out the fee, in coins, with rattling hands."
      young: "{resident} is shaking the fee out of a piggy bank, with rattling hands."
    - "{resident} has stopped screaming, and that is not an improvement."
    - grown: "{resident} stands in the road, asking strangers if they know of a man."
      young: "{resident} asks a teacher, in front of everybody, who gets rid of ghosts."
    - "{resident} cannot be got out from under the table."

# What a Resident does on first reaching each Courage, from 1 to 6.
braveries:
  - - "{resident} comes out from under the covers, as far as the eyes."
    - "{resident} agrees to give it one more night."
    - "{resident} puts the poker back by the fire."
  - - "{resident} unpacks the bag, or at any rate the toothbrush."
    - "{resident} goes upstairs alone, singing loudly."
    - "{resident} sweeps up the salt."
    - "{resident} stops sleeping in shoes."
    - "{resident} gets as far as the bathroom without an escort."
  - - "{resident} looks straight at the cold corner, and nothing bad comes of it."
    - "{resident} switches the landing light off again."
    - grown: "{resident} fetches the coal from the cellar, and walks back up."
      young: "{resident} fetches a ball from the cellar, and walks back up."
    - "{resident} hears a thump, and finishes the sentence anyway."
    - "{resident} looks under the bed, finds a slipper, and is glad of it."
    - "{resident} says “I know you're there,” and it comes out nearly level."
    - "{resident} takes a bath with the door shut and both eyes closed."
  - - "{resident} says “Excuse me” on walking through the cold patch."
    - "{resident} has begun to think of it as the lodger."
    - "{resident} tells the wardrobe to keep it down."
    - grown: "{resident} asks the noise whether it could possibly wait until after the news."
      young: "{resident} asks the noise whether it could possibly wait until after the cartoons."
    - "{resident} has worked out that nothing here has ever actually hurt anybody."
    - "{resident} goes towards a bump in the night, with a sandwich."
    - grown: "{resident} catches a floating spoon, and stirs the tea with it."
      young: "{resident} catches a floating spoon, and eats pudding with it."
    - grown: "{resident} has started keeping the butter in the cold spot."
      young: "{resident} has started keeping a lolly in the cold spot."
    - "{resident} reads a ghost story in bed, and finds it unfair to ghosts."
    - "{resident} holds a door open for nobody, just in case."
    - "{resident} sleeps through the small hours like anybody else."
    - "{resident} tells the ceiling, “Nice try.”"
  - - "{resident} says goodnight to the empty stairs, and waits a moment for the answer."
    - "{resident} tells a visitor not to mind the knocking: it means well."
    - "{resident} leaves the wireless on for the ghosts when going out."
    - grown: "{resident} puts out a saucer of sherry, not knowing what else they take."
      young: "{resident} puts out half a biscuit, not knowing what else they take."
    - grown: "{resident} asks the dark for help with seven across."
      young: "{resident} asks the dark for help with long division."
    - grown: "{resident} sends away a man who is selling charms, with a flea in his ear."
      young: "{resident} charges a boy ten pence to see the cold spot, and tells him to be polite."
    - "{resident} can tell the ghosts apart now, by the draught."
    - "{resident} apologises for having screamed, that time."
    - "{resident} leaves a book open on the table, and turns a page every evening."
    - "{resident} has knitted something with no particular shape, and left it on the stairs."
    - grown: "{resident} warns the house before using the vacuum cleaner."
      young: "{resident} warns the house before practising the recorder."
    - "{resident} worries when it has been quiet for a day."
    - "{resident} shifts up on the sofa, without looking round."
  - - "{resident} pulls out a chair for the ghosts, and tells them about the day."
    - "{resident} would not live in an unhaunted house now for any money."
    - "{resident} counts the ghosts in, when asked who lives here."
    - "{resident} goes down to the cellar in the dark, for the peace and the company."
    - "{resident} has put the ghosts on the washing-up rota."
    - "{resident} signs a birthday card from all of us, living and otherwise."
    - "{resident} asks whether it hurt, and whether there is anything that would help."
    - "{resident} takes flowers to the churchyard, and shares them out, not knowing which."
    - "{resident} holds out a hand into the cold, and keeps it there."
    - grown: "{resident} tells the census that it depends what you mean by residing."
      young: "{resident} draws My Family for school, and uses up the white crayon."
    - "{resident} has been heard to say that the dead are no trouble, compared with some."
    - "{resident} picks a day to be the ghosts' birthday, and bakes for it."

# What a Resident does with new Joy, before their own story turns.
stirrings:
  - "{resident} opens a window an inch, and leaves it open."
  - "{resident} eats a proper supper, sitting down."
  - "{resident} nearly smiles, and is thoughtful about it for the rest of the day."
  - grown: "{resident} winds the hall clock, which nobody had asked anybody to do."
    young: "{resident} lays the table, which nobody had asked anybody to do."
  - "{resident} says good morning first."
  - "{resident} waters the fern on the landing. It may not be too late for it."
  - "{resident} sleeps a little better, and dreams of nothing worse than shopping."
  - grown: "{resident} changes the sheets, and it is not even the day for it."
    young: "{resident} makes the bed, and is not even told to."
  - grown: "{resident} buys the nicer kind of biscuit."
    young: "{resident} spends some pocket money that was being kept for emergencies."
  - "{resident} answers the door on the first ring."
  - "{resident} throws away a dead plant, and washes the pot for another."
  - "{resident} wears the good jumper, on a weekday."
  - "{resident} stays at the table after the plates have gone."
  - "{resident} asks somebody a question, and listens to what comes back."
  - grown: "{resident} sews on a button that has been in a saucer since Easter."
    young: "{resident} sticks a wheel back on something that has been three-wheeled since Easter."
  - "{resident} walks on the sunny side of the street, though it means crossing."
  - "{resident} puts out crumbs, and waits to see who comes."
  - grown: "{resident} gets a haircut, and looks in a shop window on the way home."
    young: "{resident} tries a new parting, and looks in a shop window on the way to school."
  - "{resident} turns the calendar to the right month."
  - "{resident} has an opinion about what to have for pudding."
  - "{resident} cleans one pane of the window, and then has to do the rest."
  - "{resident} returns a wave that was meant for somebody else, and does not mind."
  - "{resident} gets up before the alarm, out of something like curiosity."
  - grown: "{resident} takes eleven mugs down from the bedroom."
    young: "{resident} takes eleven apple cores out of the bedroom."

# The picks other than Fear. Sadness draws on a Resident's own aches as well.
picks:
  sadness:
    - "{actor} leaves a chill behind, and {resident} takes it for the ordinary kind: being alone."
    - "{resident} hoped for a second that somebody had come in. Nobody had."
    - It draws {resident}'s eye to {thing}, and this is not a good day for that.
    - A little of {actor}'s own homesickness rubs off on {resident}.
    - "{resident} thinks how it has come to something, when the only one who takes any trouble is dead."
    - Afterwards the house seems very quiet to {resident}, and very large.
    - It has been a good few days, and {resident} is suddenly sure that they cannot last.
    - It is just the sort of thing that somebody used to do, and {resident} had nearly stopped missing it.
    - "{resident} sees that it was meant to cheer, and feels a failure for not being cheered."
    - "{resident} looks at {thing}, and can only see the dust."
    - grown: A tune comes into {resident}'s head, from a summer that is not coming back.
      young: A tune comes into {resident}'s head, that somebody used to do the words to.
    - "{resident} decides that it was imagination, and that this is what loneliness does."
    - It gets dark early, and {resident} does not get up to see to the lamp.
    - "{resident} tries to remember last being really pleased, and has to go back a long way."
    - Somebody laughs in the street, and {resident} takes it personally.
    - "{resident} cannot bear the sight of {thing}, and puts a cloth over it."
    - grown: All that {resident} gets from {actor} is how short it all is.
      young: All that {resident} gets from {actor} is that people go away.
    - "{resident} has a good cry coming, and it will not come."
    - grown: "{resident} writes “Ring somebody” on a list, and cannot narrow it down."
      young: "{resident} starts a list of people to invite, and stops after the heading."
    - The smell of {actor}'s funeral lilies hangs about {resident} all afternoon.
    - "{resident} thinks of going to bed at seven, to get the day over."
    - "{resident} spills the sugar, and it seems to stand for everything."
  spread-sadness:
    - "{resident} is short with {other} at supper, and does not say why."
    - "{other} hears {resident} crying through the wall, and does not know whether to knock."
    - "{resident} tells {other} that things do not ever really get better."
    - "{other} has something to show {resident}, who says “Not now.”"
    - "{resident} sighs, and the sigh goes down the passage and under {other}'s door."
    - "{resident} forgets that it is {other}'s birthday, and remembers at bedtime."
    - "{other} makes a joke, and {resident} explains why it is not really funny."
    - "{resident} leaves the plate that {other} cooked, with the knife and fork together."
    - grown: "{resident} asks {other} whether this is it, do you think, from now on."
      young: "{resident} asks {other} whether it is always going to be like this."
    - "{other} saves the best chair for {resident}, who takes the hard one."
    - grown: "{resident} gets out the old photographs, and tells {other} what became of everybody."
      young: "{resident} finds the old photographs, and asks {other} why everybody is smiling."
    - “You wouldn't understand,” says {resident} to {other}, who would have.
    - grown: "{resident} plays the same slow record, over {other}'s head, until one in the morning."
      young: "{resident} kicks the wall, slowly, next to {other}'s head, until one in the morning."
    - "{other} suggests an outing, and {resident} looks up the forecast."
    - grown: "{resident} tells {other} not to bother waiting up, or at all."
      young: "{resident} tells {other} not to bother with a story tonight, or at all."
    - "{other} waves from the corner, and {resident} is looking at the ground."
    - "{resident} remarks that {other} used to be such a happy person."
    - grown: "{resident} lets the fire go out, and {other} comes home to it."
      young: "{resident} is sitting on the stairs in the dark when {other} comes home."
    - "{other} reaches for {resident}'s shoulder, and it moves."
    - grown: "{resident} says sorry to {other} for being such poor company, several times an hour."
      young: "{resident} asks {other} whose fault it is, and plainly has somebody in mind."
    - grown: "{resident} reads {other} the deaths out of the paper, with the ages."
      young: "{resident} asks {other} how long people usually last."
    - "{other} finds the present that {resident} was given, still in its wrapping."
    - "{resident} wonders aloud whether {other} would not be better off somewhere else."
    - "{resident} and {other} eat a whole meal to the sound of the clock."
    - "{other} starts a story, and {resident} has left the room before the good part."
    - "{resident} draws the curtains on the sunset that {other} was watching."
    - "{resident} gives {other} a brave little smile, and it is terrible to see."
    - "{resident} has the last of the hot water, and sits in it till it is cold, while {other} waits."
  spread-fear:
    - "{resident} wakes {other} at three to ask, “Did you hear that?”"
    - "{resident} has been finding out who died here, and tells {other} all of it."
    - "{resident} stares at a spot just over {other}'s shoulder, and will not say why."
    - "{resident} asks {other} to stop walking about in the attic. {other} has never been in the attic."
    - "{resident} shows {other} the handprint, and how high up it is."
    - "{resident} grips {other}'s wrist, and says, “Don't turn round.”"
    - grown: "{resident} thanks {other} for the goodnight kiss, and then sees {other}'s face."
      young: "{resident} thanks {other} for the tucking in, and then sees {other}'s face."
    - "{resident} has made a recording of the empty house, and wants {other} to hear the end."
    - "{resident} points out to {other} that the scratches are on the inside."
    - "{resident} asks whether {other} has been having the dream too."
    - "{other} comes round a corner, and {resident} screams the place down."
    - "{resident} makes {other} count the stairs, going up and then coming down."
    - "{resident} has marked on a plan where things happen, and they are getting nearer to {other}'s room."
    - "{resident} gives {other} a clove of garlic, and will not take it back."
    - “That's funny,” says {resident} to {other}. “I thought you were holding my hand.”
    - "{resident} wants {other} to agree on a password, so as to be sure."
    - "{resident} shows {other} a snap of the two of them, and asks who took it."
    - "{resident} tells {other} what the milkman said, and why he leaves it at the gate."
    - "{resident} stops in the middle of a word, and listens, and {other} has to listen too."
    - "{resident} has measured the house, and tells {other} that there is a room left over."
    - "{other} wakes to find {resident} at the foot of the bed, checking."
    - "{resident} mentions to {other} that birds never land on this roof."
    - "{resident} asks {other} to look and see if there is a mark, just here, like fingers."
    - "{resident} explains to {other} what it means when a candle burns blue, as it is doing."
    - "{resident} borrows {other}'s Bible, and comes back to ask if there is a bigger one."
    - "{resident} whispers to {other} to act naturally and keep eating."
    - "{resident} has noticed that it only happens when {other} is in, and says so."
    - "{resident} runs past {other} on the stairs, going down, with no explanation."
    - "{resident} tells {other} that it is almost certainly nothing, in a very high voice."
    - "{resident} leaves a library book on {other}'s chair, open at Unquiet Graves."
  bad-luck:
    - The effort leaves {actor} thin as a breath, and the whole house harder to get hold of.
    - Somebody hangs a horseshoe over the door. It is like wading through treacle.
    - The church bells start, and every ghost in the house gets a headache.
    - All the lights are put on at once, and there is nowhere dim to work from.
    - The vicar calls, and stays for hours. It gets into everything.
    - Somebody burns the toast, or possibly some sage. {actor} can hardly see.
    - "{actor} gets stuck halfway through the chimney breast, and it takes everybody to pull."
    - It is spring-cleaning, and {actor} is shaken out of the window with a rug.
    - A brass band is practising next door, and no ghost can hear itself moan.
    - "{actor} catches sight of a mirror with nobody in it, and comes over faint."
    - A cock crows on the wireless, and everybody's edges go.
    - The cat has found out where the ghosts sit, and sits there.
    - "{actor} has got tangled in the electric, and hums."
    - Somebody says firmly that there is no such thing, and it takes a while to get over.
    - A rowan branch has been brought in for the vase. It itches abominably.
    - The sun comes round to this side of the house, and it is like working in a wet coat.
    - "{actor} nearly remembers a name, and is no use to anybody for an hour."
    - A new carpet of some modern stuff goes down, and the ghosts cannot get a grip on it.
    - The washing machine starts its spin, with a corner of {actor} shut in the door.
    - Somebody is peeling onions, and it turns out that the dead are not exempt.
    - A funeral goes by, and all the ghosts have to stop and stand up straight.
  positive-harder:
    - "{resident} suspects the others of playing tricks, and goes a little cool towards them."
    - "{resident} has a kind word ready for somebody, and puts it away again."
    - "{resident} takes to eating supper upstairs, with the door shut."
    - "{resident} has decided that good moods are private, like toothbrushes."
    - "{resident} was laughed at for mentioning it, and will not be mentioning anything else."
    - grown: "{resident} puts up a notice about whose milk is whose."
      young: "{resident} puts up a notice that says KEEP OUT, THIS MEANS YOU."
    - "{resident} begins timing trips to the kitchen so as to meet nobody."
    - "{resident} has lost the knack of eye contact, and addresses people's collars."
    - "{resident} catches a cold, and everything friendly comes out as a croak."
    - "{resident} does not want to tempt fate by seeming pleased."
    - "{resident} wears earplugs against the knocking, and misses what people say as well."
  negative-easier:
    - "{resident} has not slept, and is looking for somebody to be awake with."
    - "{resident} is holding something in, and it will not take much to spill it."
    - "{resident} has started a notebook of everything that is wrong with this house."
    - grown: "{resident} has had four cups of coffee, and is ready to tell anybody anything."
      young: "{resident} has had a whole bag of sherbet, and is ready to tell anybody anything."
    - "{resident} takes up a position on the stairs, where nobody can get by without asking."
    - "{resident} is composing a few home truths, and has them nearly by heart."
    - "{resident}'s face has stopped keeping secrets."
    - "{resident} has begun slamming things, in a small way, starting with the butter dish."
    - "{resident} feels that people ought to be warned."
    - "{resident} has a headache, and thinks it only fair to share."
    - grown: "{resident} is down to the last of a lifetime's patience."
      young: "{resident} is overtired, and would deny it at the top of the voice."
  joy:
    - "{resident} picks up {thing}, and remembers something good about it."
    - "{resident} laughs, once, like a cough, and looks round to see who did it."
    - "{resident} feels thought about, and cannot say by whom."
    - The spot is warmer when I leave it, and {resident} stays there a while.
    - "{resident} hums three notes, then four."
    - Something that {resident} has carried all day gets put down.
    - "{resident} notices what the light is doing, and stops to watch."
    - "{resident} is suddenly hungry, and for something in particular."
    - I see {resident}'s forehead come unknotted.
    - "{resident} catches a smell of oranges, and for a moment is on holiday."
    - grown: "{resident} says “Well, I never,” and sounds pleased to have not."
      young: "{resident} says “Whoa,” very quietly, and then again."
    - "{resident} takes the last stair with something very like a hop."
    - For a whole minute {resident} forgets to be unhappy, and afterwards cannot quite find the place again.
    - "{resident} gives {thing} a little pat, in passing."
    - "{resident} has an idea for tomorrow. There has not been one of those for a while."
    - "{resident} cries a bit, but it is the kind that clears the air."
    - "{resident} thinks of a very old joke, and it still works."
    - "{resident} snorts, and has to pretend that it was a sneeze."
    - It is so badly done, and so well meant, that {resident} is touched.
    - "{resident} finds a pound in an old pocket, and feels chosen."
    - "{resident}'s toes uncurl, for what may be the first time this year."
    - grown: "{resident} remembers being carried in from the car, asleep, or pretending."
      young: "{resident} thinks about being carried in from the car, asleep, or pretending."
    - I catch {resident} pulling a face at {thing}, to see if I will pull one back.
    - "{resident} says “Oh, go on, then,” to nobody, and has the other biscuit."
    - A blackbird starts up outside, and {resident} lets it finish.
    - "{resident} discovers a dimple that had been given up for lost."
    - It occurs to {resident} that nothing hurts just at the moment.
    - "{resident} throws a sock at the basket from right across the room, and it goes in."
    - "{resident} takes {thing} over to the window, for a better look at an old friend."
    - grown: The tea is exactly right, and {resident} says so aloud.
      young: The toast is exactly right, and {resident} says so aloud.
    - "{resident} does a small slide on the lino, and goes back for another."
    - grown: Some old grudge of {resident}'s comes away quietly, like a milk tooth.
      young: A grudge of {resident}'s comes away quietly, like a milk tooth.
    - "{resident} has a sudden conviction of having been a nice baby."
    - "{resident} tries to stay cross, and the mouth will not cooperate."
    - It begins to rain, and {resident} thinks how good it is to be indoors.
    - "{resident} remembers all the words of something, even the third verse."
    - I get a thumbs-up from {resident}, aimed about a yard to my left.
    - "{resident} peels an apple in one piece, and holds it up for the room to see."
    - grown: For no reason, {resident} thinks of a teacher who said, “You'll do.”
      young: For no reason, {resident} thinks of the dinner lady who gives extra custard.
    - "{resident} breathes out, and there turns out to be a great deal of it."
    - "{resident} decides that {thing} can stay, and so, on the whole, can everything else."
    - Colour comes into {resident}'s ears, and spreads inward.
    - "{resident} starts saving it up to tell somebody, and improving it."
    - "{resident} sees a dog go by with a whole baguette, and is there for all of it."
    - "{resident} conducts a few bars of nothing with a fork."
    - The worry comes round at its usual time, and {resident} is out.
    - grown: "{resident} says, “You daft article,” and I have never been so proud."
      young: "{resident} says, “You're weird,” admiringly, and I have never been so proud."
    - "{resident} puts both feet up, on a thing that is not meant for feet."
    - grown: A smell of cut grass gets in from somewhere, and {resident} is nine.
      young: A smell of cut grass gets in from somewhere, and {resident} wants to roll down something.
    - "{resident} writes the date down, to remember that it was a good one."
    - grown: "{resident} laughs in the wrong place, at the news, and cannot stop."
      young: "{resident} thinks of the word “bottom,” and cannot stop."
    - I feel it land. It is like posting a letter and hearing {resident} open it.
    - "{resident} finds the warm plank where the pipe runs, and stands on it in socks."
    - grown: "{resident} thinks, “I could paint that wall,” and then, “I could paint it green.”"
      young: "{resident} thinks, “I could build a den,” and then, “It could have a drawbridge.”"
    - "{resident} looks at {thing}, and for once it is only the good part that comes back."
    - "{resident} gets the hiccups, and finds each one funnier than the last."
    - There is a new moon over the gasworks, and {resident} nods to it.
    - "{resident} licks the spoon, the bowl and one wrist."
    - It strikes {resident} that somebody has gone to a lot of bother.
    - grown: "{resident} wins an old argument at last, and magnanimously lets it drop."
      young: "{resident} thinks of the perfect thing to have said, and saves it for Monday."
    - "{resident}'s walk has developed a slight swing."
    - "{resident} draws a moustache on the man in the newspaper, and then gives him a friend."
    - "{resident} has five minutes of the sort of sleep that cats get."
    - The jar that has beaten everybody opens for {resident} with a small kiss.
    - "{resident} tells {thing}, in confidence, that things may be looking up."
    - grown: "{resident} catches somebody nice-looking in the side of the kettle."
      young: "{resident} finds a wonderful nose in the side of the kettle."
    - A stone that {resident} had taken for part of the shoe drops out.
    - "{resident} wonders what is round the corner, in the sense of wanting to know."
    - "{resident} claps, just the once, and then holds the hands still in case of more."
    - I hear {resident} trying out a harmony with the fridge.
    - "{resident} gets a whiff of somebody's bonfire, and thinks about potatoes."
    - "{resident} forgives the stair that always catches that toe."
    - Two pigeons fall off the gutter together, and it makes {resident}'s morning.
    - "{resident} wipes away a tear, inspects it, and finds it to be the other sort."
    - "{resident} sets {thing} straight, steps back, and says, “There.”"
    - "{resident} is reminded of a cousin who could do that with his ears."
    - grown: It comes to {resident} that the worst has already happened, and here is lunch.
      young: It comes to {resident} that it is very nearly Saturday.
    - "{resident} blows a bubble off the washing-up, and sees it safely to the door."
    - "{resident} rolls the word “marmalade” about for a while, for the pleasure of it."
    - Whatever was sitting on {resident}'s chest gets down, and goes to look out of the window.
    - "{resident} signs the steamed-up mirror, with a flourish."
    - "{resident} feels the way that a house does when the heating comes on."
    - I am blown a kiss by {resident}. It goes straight through, but I get the good of it.
    - "{resident} finds that the hyacinth in the cupboard has been getting on with it all this time."
    - grown: "{resident} counts blessings, sarcastically, and is put out to reach eleven."
      young: "{resident} counts good things, to prove that there are none, and is put out to reach eleven."
    - "{resident} reads the back of the sauce bottle in a grand French accent."
    - Far off a train whistles, and {resident} is content not to be on it.
    - "{resident} has a stretch that goes off like a bag of crisps."
    - grown: "{resident} recollects having once been very good at leapfrog."
      young: "{resident} does a handstand, and it very nearly stays up."
    - "{resident} shows {thing} to the empty air, this way and that, so that I can see properly."
    - A ladybird walks the whole length of {resident}'s finger, and is thanked.
    - "{resident} cuts the toast into soldiers, and inspects the troops."
    - "{resident} loses the thread of a gloomy thought, and does not go back for it."
    - grown: The corners of {resident}'s eyes crease along some very old folds.
      young: "{resident} grins, and there is a tooth coming that I had not known about."
    - "{resident} thinks of a present that would be just right for somebody."
    - "{resident} says, “Do that again,” and sounds about four."
    - "{resident} makes a wish on an eyelash, and has several to choose from."
    - Somebody is frying onions three doors down, and {resident} is glad for them.
    - grown: "{resident} balances a spoon on the nose, and the years fall away."
      young: "{resident} balances a spoon on the nose, for a record eleven seconds."
    - "{resident} puts a hand flat on the wall, as one might with a horse."
    - "{resident} has been frowning so long that stopping feels like taking off a hat."
    - A cloud goes over in the shape of a pig, and {resident} does not let it go to waste.
    - "{resident} remembers who it was that first handed over {thing}, and how they grinned."
    - "{resident} finds the end of the sticky tape at the first attempt."
    - "{resident} goes “pom, pom, pom” all the way down the passage."
    - It is a very small happiness, and {resident} carries it with both hands.
    - grown: "{resident} opens the good soap."
      young: "{resident} finds a sweet in a coat pocket, with hardly any fluff on it."
    - "{resident} imagines telling this to a doctor, and gets the giggles."
    - The street lamp comes on just as {resident} looks at it, and {resident} takes the credit.
    - "{resident} lies on the floor for a bit, and it is for fun this time."
    - grown: "{resident} decides that a certain person was simply wrong, all those years ago."
      young: "{resident} decides that a certain person at school is simply wrong."
    - I notice that {resident} has stopped sighing on the ninth stair.
    - "{resident} bites into a pear on the one day that it is ripe."
    - "{resident} drums a roll on {thing}, and finishes on the lampshade."
    - Children are skipping in the road, and {resident}'s lips know the rhyme.
    - "{resident} feels a bit of a fool, and has missed feeling it."
    - "{resident} makes up a name for the spider, and a past."
    - There is clean washing on the line, and {resident} walks through it face first.
    - "{resident} begins a sentence with “Next year.”"
    - "{resident} tries a wink, and gets both eyes, but the spirit is there."
    - The ice on {resident} gives a creak, like a pond in March.
    - "{resident} finds a feather on the stairs, and wears it until supper."
    - "{resident} scrapes the burnt part off the day, and there is quite a lot left."
    - "{resident} answers an owl, and the owl answers back."
    - "{resident} laughs so suddenly that a moth comes out of the curtain."
    - "{resident} would not swap {thing} for a gold one, and has only just realised."
    - "{resident} gets into a patch of sun, and moves along with it."
    - grown: An old postcard drops out of a book, and somebody wished that {resident} was there.
      young: A gold star turns up, stuck to {resident}'s sock, and is worn all day.
    - "{resident} takes a bow, on the landing, to a packed house."
    - I had not known that {resident} had a gap in the front teeth. It has never been on show.
    - "{resident} pours the milk from a height, like a waiter."
    - "{resident} hears the rain stop, and the gutters go on chuckling."
    - "{resident} is struck by how clever hands are, and sits working them."
    - The thing that {resident} has been dreading turns out to be next week.
    - "{resident} builds a small wall of sugar lumps, and has plans for a tower."
    - "{resident} murmurs, “Thank you, whoever,” and I have to go and stand in the chimney."
    - "{resident} races two raindrops down the pane, and backs the winner."
    - "{resident} sits with {thing} in the way that one sits with somebody who does not need talking to."
    - grown: A bus conductor once called {resident} sunshine, and it has just arrived.
      young: The lollipop man called {resident} sunshine last week, and it has just arrived.
    - "{resident} puts a cold foot on a hot pipe, and groans with bliss."
    - "{resident} tears up a list of faults, having lost interest in the subject."
    - "{resident} smells snow coming, and hopes that it will be deep."
    - "{resident} invents a sandwich, and it is a success."
    - The bells are practising across the town, and for once {resident} is on their side.
    - "{resident} makes a noise like a trombone, privately."
    - grown: "{resident} recalls a kindness done long ago, and that it was {resident} who did it."
      young: "{resident} rescues a worm, and feels that it was grateful."
    - "{resident} spins a coin, and it stays up so long that we both cheer."
    - grown: Something in {resident} that had been standing for years is offered a seat.
      young: Something in {resident} that had been holding its breath lets it go.
    - "{resident} props {thing} where the morning will get there first."
    - "{resident} crosses the hall without treading on any of the lines."
    - "{resident} looks up a word, and stays for six more."
    - grown: "{resident} lets the telephone ring, and finishes the peach."
      young: "{resident} is called, and finishes the peach first."
    - A wren shouts in the yard, and {resident} admires the attitude.
    - "{resident} has a go at yodelling, into a cushion."
    - "{resident} is surprised by a feeling, and after some thought identifies it as looking forward."
    - "{resident} gives the newel post a hug, since it is there."
    - "{resident} finds one last chocolate, under the paper, in the layer that everybody thought was finished."
    - I watch {resident} fold a sweet wrapper into a goblet, and drink my health.
    - "{resident} remembers the sea, and that it is still there, going in and out."
    - "{resident} cannot think what the matter was, for as long as it takes to boil an egg."
    - grown: "{resident} tells {thing}, “We've had some times,” and they have."
      young: "{resident} tells {thing}, “You're my best one,” and it is."
    - The floor is just the floor and the day is just the day, and {resident} likes them.
    - "{resident} puts on a paper hat from some other year, and forgets about it."
    - "{resident} hears a baby laughing through the wall, and catches it."
    - "{resident} sharpens every pencil in the house, and smells the result."
    - "{resident} says “Ha!” so firmly that it will probably last until tomorrow."
  courage:
    - I let {resident} feel how shy I am. It is hard to dread somebody shy.
    - I put {thing} back exactly where it was, and {resident} sees me take the trouble.
    - I trip on the stair rod. {resident} had not thought of ghosts as clumsy.
    - I keep watch by {resident}'s door all night, and somehow it is understood.
    - "{resident} whispers, “Once for yes. Are you friendly?” I manage once."
    - I stop the moment that {resident} asks me to.
    - I leave a smell of toast behind me. {resident} cannot be afraid of toast.
    - I get my foot stuck in the coal scuttle, and {resident} hears what I say about it.
    - I hum, so that {resident} will always know where I am.
    - I make myself scarce while {resident} is in the bath, and it is appreciated.
    - A spider runs out, and {resident} feels me get behind the sofa.
    - I catch the cup that {resident} drops, and set it down on a mat.
    - I spell SORRY for {resident} in spilt rice, with one R.
    - I go ahead of {resident} down the dark passage, putting on the lights.
    - I let {resident} make me jump. It does wonders.
    - I show {resident} that the thing in the corner is only the ironing board, and that I had wondered too.
    - I take to wiping my feet, and {resident} notices the mat move.
    - "{resident} draws a chalk line, and I stay on my side of it."
    - I have a fit of sneezing, and {resident} says “Bless you” before there is time to be scared.
    - I see off a nightmare that was making for {resident}'s door.
    - I keep regular hours for a while, and {resident} finds that one can get used to anything regular.
    - "{resident} hears me trying to do a sum, and getting it wrong."
    - I take the chill off my hands before I go anywhere near {resident}.
    - I lose to {resident} at snap, three times running.
    - "{resident} shouts “Boo!” at me, experimentally, and I have the grace to drop something."
    - I bring {resident} a glass of water in the night, and spill hardly any.
    - It dawns on {resident} that I have had every chance to be horrible.
    - I hold the stepladder, and {resident} feels how steady it is.
    - I wear the cat's bell for a day, as a favour to {resident}.
    - "{resident} catches me reading over one shoulder, and waits before turning the page."
  spread-joy:
    - I steer {resident} towards {other} with two cups of cocoa.
    - "{resident} has to tell somebody, and {other} is nearest."
    - I see to it that {resident} and {other} reach for the same biscuit.
    - "{resident} gets out the playing cards, and goes looking for {other}."
    - "{resident} starts singing over the washing-up, and leaves a gap for {other}."
    - "{resident} does an impression of me for {other}, with a tablecloth."
    - "{resident} cuts the last slice in two, and takes {other} the bigger half."
    - I jam the door, with {resident} and {other} on the same side of it and a tin of shortbread.
    - "{resident} leaves a drawing of {other} as a walrus, where {other} will find it."
    - "{resident} shouts for {other} to come quick and look at the sky."
    - "{resident} flicks a pea at {other}, and gazes innocently at the wall."
    - grown: "{resident} has warmed {other}'s gloves on the boiler, and says that they must have fallen there."
      young: "{resident} has warmed {other}'s slippers by sitting on them, and says that it was an accident."
    - "{resident} asks {other} to tell the one about the wedding and the goat."
    - I blow {resident}'s hat along the passage to {other}'s feet, and leave them to it.
    - "{resident} holds out both hands to {other}, for there is a tango on the wireless."
    - grown: "{resident} comes home with two bags of chips, and calls up the stairs for {other}."
      young: "{resident} has saved the last of the chips, in a pocket, for {other}."
    - "{resident} repeats to {other} a nice thing that was said behind {other}'s back."
    - "{resident} needs somebody to taste the jam, and will accept only {other}."
    - "{resident} challenges {other} to a race, on tea trays."
    - "{resident} catches {other}'s eye at a solemn moment, on purpose."
    - grown: "{resident} has kept the crossword's easiest clue for {other}, and pretends to be stuck."
      young: "{resident} has a joke for {other}, and only gets the end slightly wrong."
    - "{resident} knocks the first half of a rhythm on {other}'s wall, and waits."
    - "{resident} puts a marigold in {other}'s tooth mug."
    - grown: "{resident} reads {other} the horoscopes, making them up."
      young: "{resident} tells {other}'s fortune, and puts in a pony."
    - "{resident} has found a wishbone, and goes through the house looking for {other}."
  spread-courage:
    - "{resident} offers to go up to the attic with {other}, and to go first."
    - "{resident} tells {other} that whatever it is, it folds the towels."
    - "{resident} gives me a silly name, and tries to get {other} to use it."
    - "{resident} lends {other} a torch, and says to knock on the wall at any hour."
    - "{resident} walks through the cold patch and back, to show {other} that it is like paddling."
    - "{resident} asks {other} what sort of fiend would bother to water the fern."
    - grown: "{resident} drags a mattress to {other}'s doorway, and lies down across it."
      young: "{resident} lends {other} the bear that keeps things off."
    - "{resident} teaches {other} a rude song to sing on the dark part of the stairs."
    - "{resident} introduces me to {other}, formally, as a friend of the family."
    - "{resident} tells {other} about being frightened too, and how it wore off."
    - "{resident} opens every cupboard for {other}, and says “Coats” or “Jam” as the case may be."
    - "{resident} gives {other} a lucky conker, with a perfectly straight face."
    - "{resident} suggests to {other} that the poor thing is probably just bored."
    - "{resident} takes {other}'s arm, and they go and look at the noise together."
    - "{resident} bets {other} a pound that it will knock back politely."
  good-luck:
    - I find the place where the house is thinnest, and mark it for whoever goes next.
    - I leave the air warm and loose behind me. The next of us will have it easier.
    - I coax the fire down to embers. We all work better by embers.
    - I oil the hinges of the air, so to speak, and stand back for the next of us.
    - I call up a bit of mist from the canal. Everything is easier with mist.
    - I stop the hall clock at midnight, which is our best time.
    - I hold the house quite still, like a ladder, for somebody else to go up.
    - I find some old strength of ours in the attic, under the Christmas things.
    - I have a word with the cat, who agrees to look the other way.
    - I pass on a trick that I have just discovered, to do with the elbows.
  negative-harder:
    - "{resident} resolves not to take it out on the others."
    - I teach {resident} to count to ten. It was the only thing I could remember.
    - "{resident} takes the bad mood for a walk, and comes back with less of it."
    - I put a pillow where {resident} can find it to shout into.
    - grown: "{resident} writes it all down, and then lights the fire with it."
      young: "{resident} writes it all down, and then posts it down the drain."
    - "{resident} sees how tired the others look, and thinks that it can wait."
    - I get {resident} started on kneading some dough, which can take it.
  positive-easier:
    - "{resident} props the door open, in case anybody is passing."
    - I leave {resident} with a kind word on the tip of the tongue.
    - grown: "{resident} has made too many pancakes, and will need help."
      young: "{resident} has made too many paper boats, and will need help."
    - I move {resident}'s chair a foot nearer to everybody else's.
    - "{resident} has learned a card trick, and is on the prowl."
    - "{resident} is wearing a face that it would be easy to say hello to."
    - I let {resident} overhear that the others are fond of somebody, and who.

# Who a ghost was.
memories:
  - I was the cook here. I never could let anybody leave the table thin. That is all it was, all this time.
  - I delivered the coal. I came in once to get warm, and somebody gave me a chair, and I never forgot the house.
  - I was six, and I was hiding, and it was a very good place. I think that they can stop looking now.
  - "I built these stairs. The ninth one creaks on purpose: I wanted to hear my daughter come home."
  - I was a lodger, and as sad as any of them, and nobody came. I remember thinking that somebody ought to.
  - I was the midwife for this whole street. I have only ever known how to say, “Nearly there.”
  - I played the cornet, badly, in that back room. Somebody loved me enough to ask for it again. Her name was Win.
  - I was waiting for a letter from the front. It has just come to me that he will have been waiting too.
  - I kept bees on the roof. You have to tell bees all the news of the house, and I never got out of the habit.
  - I was the landlord, and a hard one. I put a family out in the snow. I think that I have paid it back now.
  - I was a doctor, and I could never sit with anybody for as long as I wanted. Well, now I have.
  - I only came to tune the piano. But it was such a nice afternoon, and I shut my eyes for a moment.
  - I was married from this house, and had fifty-one good years. I had some left over, and it seemed a waste.
  - I lit the lamps along this road. I never liked to go home while there was one window dark.
  - I was a burglar, if you must know. I came in by the scullery, and found that there was nothing here but people.
  - I taught the infants. I can remember the whole register now, and my own name at the bottom of it.
  - I drove the last horse tram. I have been waiting for everybody to get safely off.
  - I took in washing. I knew the whole street by its collars, and which ones had been cried on.
  - I was the baby's twin, and only stayed an hour. I wanted to see how it all came out.
  - I wrote the mottoes for crackers. Nobody laughed in my lifetime, so I thought that I would hang on.
  - I was a fire-watcher on this roof. Nobody ever came up to say that I could stand down.
  - I quarrelled with my sister on that doorstep, and meant to go round on the Sunday. Oh, Lil. Put the kettle on.
  - I papered these walls. There is a poem behind the third strip, and she did say yes.
  - I was a stowaway, and this was the first house where anybody asked if I had eaten.
  - I was a professor of logic, and proved that there were no ghosts. I have never enjoyed anything so much as being wrong.
  - I was the dog. I am as surprised as you are. It explains why I was so glad whenever anybody came home.
