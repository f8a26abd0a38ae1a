# What goes wrong in the middle of the showdown.

- key: falling
  adds:
    complication:
      text: With a long creak, $hazard comes straight for you.
      attribute: athletics
      passed: It lands exactly where you were. You do not even look round.
      failed: It stops an inch from your nose. Your whole life goes by, and does not take long.
- key: slippery
  adds:
    complication:
      text: The floor is suddenly all ectoplasm, and you are heading for the stairs.
      attribute: athletics
      passed: You hook a rail, swing round it and skate back in, to a little applause.
      failed: There are nineteen steps. You count them, and climb back up.
- key: pack
  adds:
    complication:
      text: Your pack begins to make a noise that is not in the manual.
      attribute: technology
      passed: You thump it in the one right place, and it purrs.
      failed: It stops by itself, which is worse.
- key: smoke
  adds:
    complication:
      text: "Smoke pours in: $works must be shut off, now."
      attribute: technology
      passed: It was the red lever. It is always the red lever.
      failed: You find the switch with a wet hand, and briefly see your own skeleton.
- key: camera
  adds:
    complication:
      text: In wanders $witness, with a camera, and has to be talked out again.
      attribute: contact
      passed: You promise a signed photograph, and the door closes.
      failed: The flash goes off in your face. When you can see again, the ghost is very much closer.
- key: permit
  adds:
    complication:
      text: A fire marshal puts his head round the door and asks whether you have a permit.
      attribute: contact
      passed: You show him a bus pass with great confidence. He salutes it.
      failed: He writes you a ticket, and leaves through the wall.
- key: letters
  adds:
    complication:
      text: Glowing letters crawl up the wall. It would be good to know whether they are a countdown.
      attribute: academics
      passed: It is a recipe, and not a bad one.
      failed: You can make out only one word, and it is your middle name.
