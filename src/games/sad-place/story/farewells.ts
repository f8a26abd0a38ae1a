/** What becomes of the house. `{name}` is one of its Residents. */
export const AFTER_PASSING: readonly string[] = [
  "One morning the cold patch on the landing is gone. {name} stands in the place for a while, and says thank you.",
  "The house creaks now only for the usual reasons. {name} still leaves a chair pulled out.",
  "That night every window is lit, and people slow down in the street without knowing why. {name} props the front door open.",
  "Years later {name} is asked whether the place was haunted, and says, “No. Looked after.”",
  "The last that anybody hears is two knocks, very soft, on each bedroom door. {name} knocks back.",
  "In spring the swallows come back to the eaves, after forty years. {name} is the first to see them.",
];

/** `{name}` came nearest to happiness, and `{other}` was furthest from it. */
export const AFTER_EXORCISM: readonly string[] = [
  "The exorcist is a tired man with a flask, and is done in twenty minutes. {name} had come nearest to being happy, and wonders afterwards why the house feels less kind. {other} sleeps soundly, and wakes as sad as ever.",
  "She brings a bell, and wipes her feet. Afterwards nothing moves unless somebody moves it. {other} is gone within the month. {name} stays, and sometimes leaves things near the edges of tables, just to see.",
  "It is done on a Tuesday, with the windows open. The house is perfectly quiet. Much later, {name} thinks over everything that the ghosts did, in order, and sees what it was for. {other} never speaks of it.",
  "Two polite men come with salt and a receipt book. The pipes never sing again. {other} goes on just as before, and {name}, who had begun to hope, puts it down to the time of year.",
];

export const MEMORIES: readonly string[] = [
  "I was the cook here. I never could let anybody leave the table thin. That is all it was, all this time.",
  "I delivered the coal. I came in once to get warm, and somebody gave me a chair, and I never forgot the house.",
  "I was six, and I was hiding, and it was a very good place. I think that they can stop looking now.",
  "I built these stairs. The ninth one creaks on purpose: I wanted to hear my daughter come home.",
  "I was a lodger, and as sad as any of them, and nobody came. I remember thinking that somebody ought to.",
  "I was the midwife for this whole street. I have only ever known how to say, “Nearly there.”",
  "I played the cornet, badly, in that back room. Somebody loved me enough to ask for it again. Her name was Win.",
  "I was waiting for a letter from the front. It has just come to me that he will have been waiting too.",
  "I kept bees on the roof. You have to tell bees all the news of the house, and I never got out of the habit.",
  "I was the landlord, and a hard one. I put a family out in the snow. I think that I have paid it back now.",
  "I was a doctor, and I could never sit with anybody for as long as I wanted. Well, now I have.",
  "I only came to tune the piano. But it was such a nice afternoon, and I shut my eyes for a moment.",
  "I was married from this house, and had fifty-one good years. I had some left over, and it seemed a waste.",
  "I lit the lamps along this road. I never liked to go home while there was one window dark.",
  "I was a burglar, if you must know. I came in by the scullery, and found that there was nothing here but people.",
  "I taught the infants. I can remember the whole register now, and my own name at the bottom of it.",
];
