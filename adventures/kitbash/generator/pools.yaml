# How the call comes, and the scare of a failed lead, by its attribute.

calls:
  - The phone rings at ten past two in the morning.
  - The phone rings just as the noodles arrive.
  - A telegram comes, which is odd, because nobody sends those.
  - The answering machine has nineteen messages, all from one number.
  - Somebody has been knocking since dawn, very politely.
  - The phone rings. It is not the bank, for once.
  - A taxi pulls up, and its passenger will not get out until you check the back seat.
academics:
  - The page you need is blank. Then it says your name.
  - You turn a page, and something turns it back.
  - The trail goes cold. So does the chair next to you, which creaks.
  - You find a photograph from long ago. You are in it, reading this.
technology:
  - The needle swings round, points just behind you, and snaps off.
  - There is a bang. Your eyebrows will grow back.
  - You get nothing but static, and the static is breathing.
  - You ask for the pliers and are handed them. You came in alone.
athletics:
  - Your foot slips. Something catches you, thinks about it, and lets go.
  - You get stuck at the hips. In the dark ahead, something giggles.
  - You reach into the gap, and the gap shakes your hand.
contact:
  - You get no answers, only a stare at something over your shoulder.
  - It is going well until the answers start coming in somebody else's voice.
  - '"I have already told all this to your colleague," you hear. "The pale one."'
