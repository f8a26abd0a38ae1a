# How the call comes, what is agreed, how the ghost's story turns up, and the scare of a failed lead, by its attribute.

calls:
  - The phone rings at ten past two in the morning.
  - The phone rings just as the noodles arrive.
  - A telegram comes, which is odd, because nobody sends those.
  - The answering machine has nineteen messages, all from one number.
  - Somebody has been knocking since dawn, very politely.
  - The phone rings. It is not the bank, for once.
  - A taxi pulls up, and its passenger will not get out until you check the back seat.
terms:
  - You settle on {fee}, less breakages.
  - You ask for {fee}, and it is agreed so fast that you wish you had asked for more.
  - The fee is {fee}, which is about what the van needs.
  - They can find {fee}, if you do not mind some of it in stamps.
  - You name a figure, there is a silence, and you name {fee}.
  - It pays {fee}, and you are to use the back entrance.
  - There is {fee} in it, from the Christmas fund.
findings:
  - It is all there, misfiled under Plumbing, and it does not make cheerful reading.
  - Somebody has been here before you, and turned down the corner of the very page.
  - It takes an hour, and two sneezing fits, and then a cutting falls into your lap.
  - The same complaint comes up every few years, in different handwriting, and you lay them end to end.
  - One entry has been scratched out so hard that you can read it from the back.
  - The answer is in a footnote, where people put things that they are sorry about.
  - You are about to give up when the lamp leans over, by itself, and shows you where.
academics:
  - The index has an entry for you, with one page number, and it is the page that you are on.
  - All the letters slide to the bottom of the sheet and lie there, looking up.
  - You lick your finger to turn over, and somebody else's tongue gets there first.
  - A bookmark is keeping the place. It is warm, and it has a pulse.
  - The page you need is blank. Then it says your name.
  - You turn a page, and something turns it back.
  - The trail goes cold. So does the chair next to you, which creaks.
  - You find a photograph from long ago. You are in it, reading this.
technology:
  - The batteries are in backwards. So, when you look down, are your gloves.
  - You undo one screw, and every other screw in the room turns to watch.
  - The dial reads normal, normal, normal, and then, in handwriting, RUN.
  - A spark jumps to your belt buckle, and stays there, purring.
  - The needle swings round, points just behind you, and snaps off.
  - There is a bang. Your eyebrows will grow back.
  - You get nothing but static, and the static is breathing.
  - You ask for the pliers and are handed them. You came in alone.
athletics:
  - The rung that you are holding turns out to be an ankle.
  - You are nearly at the top when the top moves further off.
  - You get in easily. It is on the way out that the hole is smaller.
  - Your foot slips. Something catches you, thinks about it, and lets go.
  - You get stuck at the hips. In the dark ahead, something giggles.
  - You reach into the gap, and the gap shakes your hand.
contact:
  - You ask a simple question, and hear it answered from inside your own pack.
  - Half-way through, you both notice that neither of you is the one humming.
  - You are told that it never comes out while anybody is talking. Then you both run out of things to say.
  - You get no answers, only a stare at something over your shoulder.
  - It is going well until the answers start coming in somebody else's voice.
  - '"I have already told all this to your colleague," you hear. "The pale one."'
