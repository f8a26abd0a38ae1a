# What bots say in any house. {resident} is a Resident, {thing} a thing of theirs, {other} another Resident, and {actor} the ghost.

# How a scene opens.
times:
  - A wet Monday
  - Wednesday, with the wind getting up
  - Thursday, and the boiler is sulking
  - A slow Sunday
  - The third day of fog
  - Bin day
  - A bright, cold Saturday
  - Midweek, and nearly full moon
  - The day the clocks change
  - A Friday that smells of bonfires
  - A close day, with thunder about
  - A Tuesday like any other
  - Rent day
  - Washing day

# What somebody is doing in a room that an author wrote.
rooms:
  - "{resident} has come into {place} for something, and is standing still until it comes back to mind."
  - "{resident} is in {place}, with the light off, because it seemed a lot of trouble."
  - "{resident} has been in {place} for an hour, with a book open at the same page."
  - "{resident} is tidying {place}, which was tidy."
  - "{resident} has brought a cup of tea to {place}, and is letting it go cold there for a change."
  - "{resident} is in {place}, turning {thing} over and over."
  - "{resident} has gone to {place} to be out of everybody's way. Nobody had asked."
  - "{resident} is in {place}, listening to the rest of the house get on with things."

# The same, in a house that has begun to thaw.
roomsLater:
  - "{resident} and {other} have both found a reason to be in {place}."
  - "{resident} is measuring {place} for something, and {other} is holding the end of the tape."
  - "{resident} has lost a button in {place}. {other} has been helping to look for longer than a button deserves."
  - "{resident} is telling {other} a long story in {place}, and has had to go back and put in an aunt."
  - "{resident} and {other} are in {place}, not talking, but it is the comfortable kind."
  - "{resident} has carried two mugs to {place}, on the chance of {other}."

# Where somebody else is, while a scene is about one Resident.
company:
  - "{other} passes the door, slows, and does not come in."
  - "{other} can be heard overhead, walking up and down."
  - "{other} is a room away, being quiet too."
  - "{other} has come to borrow something, and has forgotten what."
  - "{other} is in the passage, pretending to look at the post."
  - Through the wall, {other} is running a tap.
  - "{other} says “All right?” in passing, and is told “All right.”"

# Scenes for a house that has begun to thaw.
gatherings:
  - The power is off. {resident} has found one candle, and {other} has found the matches.
  - A pigeon has got into the kitchen. {resident} has a tea towel, and {other} has a theory.
  - "{resident} and {other} have both come down for a glass of water, and neither has gone back up."
  - The roof is dripping in five places. {resident} and {other} are running out of saucepans.
  - "{resident} has started a jigsaw on the hall table. {other} was only passing, an hour ago."
  - "{resident} and {other} are folding sheets, walking together and apart like dancers."
  - A parcel has come for somebody who died in 1931. {resident} is for opening it, and {other} is not.
  - "{resident} has made far too much soup, and is hovering outside {other}'s door."
  - "{resident} and {other} are locked out, and sitting on the step with the shopping."
  - "{resident} has found a trunk of old clothes in the attic. {other} is already wearing the hat."
  - "{resident} is cutting {other}'s hair in the kitchen, from a diagram."
  - "{resident} and {other} have peeled back some wallpaper, and found children's heights in pencil."

# Scenes for a house that is near to sending for the exorcist.
vigils:
  - Every lamp is lit. {resident} and {other} are sitting up in the kitchen with the poker between them.
  - "{resident} is on the telephone, speaking low. {other} is keeping watch on the stairs."
  - "{resident} and {other} have dragged their mattresses into one room, and are not asleep."
  - "{resident} is turning the mirrors to the wall, while {other} holds the torch."
  - "A leaflet has come: Houses Cleared, Discreetly. {resident} has not thrown it away, and {other} has read it twice."

# What a ghost sets out to do.
attempts:
  apparition:
    - I gather myself in the doorway, and try to look to {resident} like somebody who has come to help.
    - I try to appear beside {thing}, pointing at it and smiling as I think I used to.
    - I wait until {resident} looks at the dark window, and put my face next to the reflection.
    - I borrow the steam from the kettle, and make as much of a person out of it as I can.
    - I sit down next to {resident}. I only want to be seen keeping company.
    - I try coming as a cat. {resident} might find a cat easier.
    - I have four words ready for {resident}, and I have been practising them all day.
    - I stand where the light falls through the dust, and hold out my hand to {resident}.
    - I put on the sheet from the airing cupboard. {resident} may as well know where to look.
    - I try to get into the back of a photograph, waving, where {resident} will come across me.
    - I will be only a shadow on {resident}'s wall, but a shadow of a rabbit.
    - I dress as somebody from the gas company, and come to ask whether {resident} is quite well.
  poltergeist:
    - I put my whole weight, such as it is, behind {thing}, to slide it where {resident} will see.
    - I try to knock out a tune on the pipes, one that {resident} used to like.
    - I go for the curtain. {resident} could do with some light in here.
    - I try to lift a blanket over {resident}'s shoulders without making a thing of it.
    - I turn the dial of the wireless, hunting for something that {resident} can hum.
    - I mean to leave {thing} on {resident}'s pillow, like a present.
    - I breathe on the cold window and try to write {resident} a message in it.
    - I work at the latch of the back door, so that {resident} will smell the garden.
    - I try to put the kettle on for {resident}. I remember that it used to help.
    - I push the letters about on the fridge door, spelling as well as I can for {resident}.
    - I mean to fold the newspaper into a boat for {resident}.
    - I ring the doorbell, so that {resident} will have to go and see the sky.
  possession:
    - I slip into {resident}'s hand, and reach for {thing}.
    - I step into {resident}'s shoulders and try to let them down an inch.
    - I borrow {resident}'s feet. We are going outside, if only as far as the gate.
    - I get in behind {resident}'s ribs, and try for one proper, deep breath.
    - I take hold of the corners of {resident}'s mouth, as gently as I know how.
    - I try to walk {resident} along the passage to knock on somebody else's door.
    - I turn {resident}'s head towards {thing}, and try to keep it there long enough.
    - I climb into {resident}'s throat, where there is a song stuck.
    - I take {resident}'s pen, and try to add one nice thing to the shopping list.
    - I get into {resident}'s knees. I believe that I used to know the polka.
    - I try to make {resident} run a bath, a deep one.
    - I sit behind {resident}'s eyes, to show how this room looks to somebody who would love to be alive in it.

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
  poltergeist:
    - Long after {actor} has let go, {resident} can see {thing} slowly turning.
    - The noise gets away from {actor} and goes round the house, trying each door, and {resident}'s last.
    - Every drawer in the room slides out by one inch, and {resident} hears each of them do it.
    - "{resident} finds {thing} on the ceiling."
    - The bulb over {resident} swells, sings and goes out.
    - All the knives in the kitchen swing round like compass needles, and {resident} is north.
    - Something knocks three times inside the wardrobe. {resident} had only just shut it.
  possession:
    - "{resident} says a few words in {actor}'s voice, and hears them."
    - "{actor} leaves a hand behind. For a minute {resident} has to hold it down with the other."
    - "{resident} comes to on the cellar steps, holding {thing}, with no idea why."
    - "{resident} is left with a memory of {actor}'s: the underside of a lid."
    - "{resident}'s breath smokes in the warm room for an hour after {actor} has gone."
    - "{resident} writes a list, and the last line is in somebody else's writing."
    - For a moment {resident} can feel two heartbeats, and then, worse, none.

# Fear for somebody who only sees a possession. {other} is the one possessed.
witnesses:
  - "{resident} looks up, and for a moment it is not {other} who looks back."
  - "{resident} sees {other} cross the room with somebody else's walk."
  - "{other} calls {resident} by a name that was last used here in 1908."
  - "{resident} takes {other}'s arm, and it is as cold as a tap."
  - "{resident} notices that {other} has not blinked for some time."

# What a Resident does on reaching each Fear, from 1 to 6.
dreads:
  - - "{resident} blames the draught."
    - "{resident} decides that it was tiredness."
    - "{resident} gives up cheese at bedtime."
  - - "{resident} says “Hello?” and feels foolish."
    - "{resident} starts whistling, not very well."
    - "{resident} moves a chair to face the door."
  - - "{resident} leaves the landing light on."
    - "{resident} takes the stairs two at a time."
    - "{resident} checks the locks twice."
  - - A chair goes under {resident}'s door handle.
    - "{resident} will not be alone in that room again."
    - "{resident} lies awake, listening."
  - - There is a line of salt across {resident}'s doorway by bedtime.
    - "{resident} packs a bag, and keeps it by the bed."
    - "{resident} has stopped going upstairs."
  - - "{resident} asks the vicar, in a whisper, whom one sends for."
    - "{resident} says that somebody has to be sent for, and means it."
    - "{resident} sits up all night in a coat, by the front door."

# What a Resident does on first reaching each Courage, from 1 to 6.
braveries:
  - - "{resident} comes out from under the covers, as far as the eyes."
    - "{resident} agrees to give it one more night."
    - "{resident} puts the poker back by the fire."
  - - "{resident} unpacks the bag, or at any rate the toothbrush."
    - "{resident} goes upstairs alone, singing loudly."
    - "{resident} sweeps up the salt."
  - - "{resident} looks straight at the cold corner, and nothing bad comes of it."
    - "{resident} switches the landing light off again."
    - "{resident} fetches the coal from the cellar, and walks back up."
  - - "{resident} says “Excuse me” on walking through the cold patch."
    - "{resident} has begun to think of it as the lodger."
    - "{resident} tells the wardrobe to keep it down."
  - - "{resident} says goodnight to the empty stairs, and waits a moment for the answer."
    - "{resident} tells a visitor not to mind the knocking: it means well."
    - "{resident} leaves the wireless on for the ghosts when going out."
  - - "{resident} pulls out a chair for the ghosts, and tells them about the day."
    - "{resident} would not live in an unhaunted house now for any money."
    - "{resident} counts the ghosts in, when asked who lives here."

# What a Resident does with new Joy, before their own story turns.
stirrings:
  - "{resident} opens a window an inch, and leaves it open."
  - "{resident} eats a proper supper, sitting down."
  - "{resident} nearly smiles, and is thoughtful about it for the rest of the day."
  - "{resident} winds the hall clock, which nobody had asked anybody to do."
  - "{resident} says good morning first."
  - "{resident} waters the fern on the landing. It may not be too late for it."
  - "{resident} sleeps a little better, and dreams of nothing worse than shopping."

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
  spread-sadness:
    - "{resident} is short with {other} at supper, and does not say why."
    - "{other} hears {resident} crying through the wall, and does not know whether to knock."
    - "{resident} tells {other} that things do not ever really get better."
    - "{other} has something to show {resident}, who says “Not now.”"
    - "{resident} sighs, and the sigh goes down the passage and under {other}'s door."
  spread-fear:
    - "{resident} wakes {other} at three to ask, “Did you hear that?”"
    - "{resident} has been finding out who died here, and tells {other} all of it."
    - "{resident} stares at a spot just over {other}'s shoulder, and will not say why."
    - "{resident} asks {other} to stop walking about in the attic. {other} has never been in the attic."
    - "{resident} shows {other} the handprint, and how high up it is."
  bad-luck:
    - The effort leaves {actor} thin as a breath, and the whole house harder to get hold of.
    - Somebody hangs a horseshoe over the door. It is like wading through treacle.
    - The church bells start, and every ghost in the house gets a headache.
    - All the lights are put on at once, and there is nowhere dim to work from.
    - The vicar calls, and stays for hours. It gets into everything.
    - Somebody burns the toast, or possibly some sage. {actor} can hardly see.
    - "{actor} gets stuck halfway through the chimney breast, and it takes everybody to pull."
  positive-harder:
    - "{resident} suspects the others of playing tricks, and goes a little cool towards them."
    - "{resident} has a kind word ready for somebody, and puts it away again."
    - "{resident} takes to eating supper upstairs, with the door shut."
  negative-easier:
    - "{resident} has not slept, and is looking for somebody to be awake with."
    - "{resident} is holding something in, and it will not take much to spill it."
    - "{resident} has started a notebook of everything that is wrong with this house."
  joy:
    - "{resident} picks up {thing}, and remembers something good about it."
    - "{resident} laughs, once, like a cough, and looks round to see who did it."
    - "{resident} feels thought about, and cannot say by whom."
    - The room is warmer when I leave it, and {resident} stays in it a while.
    - "{resident} hums three notes, then four."
    - Something that {resident} has carried all day gets put down.
    - "{resident} notices what the light is doing, and stops to watch."
    - "{resident} is suddenly hungry, and for something in particular."
    - I see {resident}'s forehead come unknotted.
    - "{resident} catches a smell of oranges, and for a moment is on holiday."
    - "{resident} says “Well, I never,” and sounds pleased to have not."
    - "{resident} takes the last stair with something very like a hop."
    - For a whole minute {resident} forgets to be unhappy, and afterwards cannot quite find the place again.
    - "{resident} gives {thing} a little pat, in passing."
    - "{resident} has an idea for tomorrow. There has not been one of those for a while."
    - "{resident} cries a bit, but it is the kind that clears the air."
    - "{resident} thinks of a very old joke, and it still works."
  courage:
    - I let {resident} feel how shy I am. It is hard to dread somebody shy.
    - I put {thing} back exactly where it was, and {resident} sees me take the trouble.
    - I trip on the stair rod. {resident} had not thought of ghosts as clumsy.
    - I keep watch by {resident}'s door all night, and somehow it is understood.
    - "{resident} whispers, “Once for yes. Are you friendly?” I manage once."
    - I stop the moment that {resident} asks me to.
    - I leave a smell of toast behind me. {resident} cannot be afraid of toast.
  spread-joy:
    - I steer {resident} towards {other} with two cups of cocoa.
    - "{resident} has to tell somebody, and {other} is nearest."
    - I see to it that {resident} and {other} reach for the same biscuit.
    - "{resident} gets out the playing cards, and goes looking for {other}."
    - "{resident} starts singing over the washing-up, and leaves a gap for {other}."
  spread-courage:
    - "{resident} offers to go up to the attic with {other}, and to go first."
    - "{resident} tells {other} that whatever it is, it folds the towels."
    - "{resident} gives me a silly name, and tries to get {other} to use it."
    - "{resident} lends {other} a torch, and says to knock on the wall at any hour."
  good-luck:
    - I find the place where the house is thinnest, and mark it for whoever goes next.
    - I leave the air warm and loose behind me. The next of us will have it easier.
    - I coax the fire down to embers. We all work better by embers.
  negative-harder:
    - "{resident} resolves not to take it out on the others."
    - I teach {resident} to count to ten. It was the only thing I could remember.
  positive-easier:
    - "{resident} props the door open, in case anybody is passing."
    - I leave {resident} with a kind word on the tip of the tongue.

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
