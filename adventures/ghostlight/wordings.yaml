# What bots say in any adventure. The automated GM uses text, again, triumph, miss and defeat where a place's
# reach has none of its own. A drive is offered in a season, and a menace is how a chimera attacks.

rest:
  - The sky greys. {star} lies low in the grain of things while the living have their day.
  - >-
    Morning comes through the Id like a tide through a net. There is nothing to do but be thin, and wait.
  - The first kettles go on. {star} drifts among them, gathering what strength there is.
  - Daylight. {star} spends it in the shadow of a coat on a hook, going over it all again.
  - The town wakes, and its noise presses the dead flat. {star} waits for the lamps.
  - You get through the day inside a piano that nobody plays, being faintly in tune.
  - Sunrise. You go into the wall of a bakery, where it is warm, and listen to people choosing.
  - >-
    The milk comes, then the post, then the children. You wait under it all like a coin under a carpet.
  - >-
    There is a stopped clock in the town hall where the dead can get a few hours' peace. {star} takes ten past four.
  - All day you ride the top deck of the circular bus, and are sat in by several people.
  - >-
    Noon is the worst. {star} spends it at the bottom of an umbrella stand, thinking of nothing, on purpose.
  - You lie up in the pause before somebody answers a question, and it lasts until teatime.
  - A woman is airing a spare room that is never used. {star} takes it as an invitation.
  - The gulls start. You fold yourself into a library book, at a page that no borrower has reached.
  - Through the bright hours {star} keeps to the north side of things, moving round with the moss.
  - You doze in a greenhouse, among seedlings that take you for a cloud.
  - It is somebody's wedding day. You keep well back, and are in two of the photographs.
  - >-
    A cat makes room for you on a windowsill, without comment, and you both watch the shadows go round.
  - >-
    The day is long and full of errands. {star} follows a stranger's, for the pleasure of seeing things get done.
  - You shelter in the lining of a lollipop man's cap, and cross the same road ninety times.
text:
  - >-
    There is nothing more to find out. What is left is {person}, an arm's length away on the other side of everything,
    and the thing that {star} stayed for: “{goal}.” If ever there was a time to call on a Drive, it is now.
  - >-
    The World is thin tonight, and {person} is just behind it. {star} says it over once more: “{goal}.” A Drive would
    carry a voice a long way, now.
  - >-
    It has come down to {person}, who has stopped for a moment without knowing why. {star} has one thing left to do:
    “{goal}.” This is what a Drive is for.
again:
  - >-
    It is the next night, and {person} has come back, and stands listening. There will be no third time.
  - Something has brought {person} here again, against all good sense. It will not happen once more.
triumph:
  - >-
    It gets through. For a long moment {person} stands quite still, and then goes to see to it. The knot that has held
    {star} together slides undone.
  - >-
    To the empty air, {person} says: “All right.” Before dawn it is begun, and it cannot be stopped now.
  - There is a small sound, and {person} turns round. After so long, that is all that it took.
miss:
  - >-
    For a second {person} almost turns round. It was so near that the failure takes root in {star}'s Ego. There will be
    one more night, and no more.
  - >-
    A shiver, a turned-up collar, and {person} is gone. Something sour hatches in {star}'s Ego. But the living are
    creatures of habit, and there is tomorrow.
defeat:
  - >-
    In the end {person} goes home, and sleeps soundly. There are other nights, and the dead have all of them.
  - A door shuts behind {person}. {star} stays on for a while, keeping the place company.
drive:
  - See what comes of it
  - Watch over the one who listened
  - Find out who else is waiting to be heard
  - Leave a light on for the next lost soul
menace:
  - It comes straight in, as if it had been invited.
  - It circles, tasting the air.
  - It says something true, in the worst possible way.
  - It makes itself small and pitiful, and then springs.
  - It drinks the colour out of everything near it.
  - It shows a beloved face, turning away.
  - It leans, with the weight of every sleepless night.
  - It hums a tune from the worst week of your life.
  - It offers to forgive you, and comes closer to do it.
  - It goes for the place where you were never quite mended.
  - It waits until you think of something else.
  - It asks who you suppose still remembers you.
  - It doubles, like a thing seen through tears.
  - It comes on sideways, apologising.
  - It opens, and there is your own front hall.
  - It laughs in the voice of somebody who ought to have known better.
  - It lets you see how tired you are.
  - It gets underneath, and heaves.
  - It counts, slowly, like a parent.
  - It puts a cold thumb on an old bruise.
goodbye:
  - That will do. Leave the light on for the next one.
  - I thought it would feel like falling. It is more like putting down the shopping.
  - Tell them that I was not angry, at the end.
  - Oh. It is morning.
  - I would have liked one more winter. But this was good.
  - Do not wait up.
  - Is that the time? I had no idea that it was so early.
  - Somebody else can have my place by the radiator.
  - There. I knew that there was something.
  - I can smell toast. I am going to go and see.
