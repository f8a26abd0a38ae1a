game: sad-place
kind: adventure
name: The Show Home
pitch:
  - text: Fairview has the corner shop, and wants only two more signatures. It has done up Number 12 to show what the Row could be, without the people. For once, somebody has been hoping for ghosts.
    when: [{ not: [{ remembered: the shop is open }] }]
  - Fairview did not get the corner shop, and somebody is going to be blamed. It has done up Number 12 to show what the Row could be, without the people. For once, somebody has been hoping for ghosts.
notes: >
  A lying client. There is no home by the sea. Miss Crane is paid by results, has lost her flat, and sleeps in the show bed.
  Mr. Tull has known all along. The survey that condemns the Row was written before anybody looked at it.

places:
  - name: The lounge concept
    text: Everything is the colour of porridge. The books are a single block, and the lemons are glued into the bowl.
  - name: The top flat
    text: Behind a door that has been papered over are sixty years of pipe smoke, and a model railway that goes through the wall.
  - name: The master suite
    text: The bed has eleven cushions, and is three-quarters size, to make the room look bigger.
  - name: The sales office
    text: It used to be the wash-house. There is a model of the Row as it will be, with tiny people who all have somewhere to go.

people:
  - name: Miss Crane
    who: of Fairview Estates, and only here on business
    sorrow: She is perfectly all right, thank you, and has been for some years.
    look: tall
    joy: 1
    fear: 2
    at: The lounge concept
    things: [the clipboard, the packet of crackers, the one good suit]
    habits:
      - Miss Crane is practising her smile in the door of an oven that is not connected to anything.
    aches:
      - Miss Crane comes to Next of Kin on a form, and puts the firm.
      - Miss Crane says “Welcome home” to some viewers, and her voice goes on the second word.
    arc:
      - Miss Crane takes off her shoes, and stands for a while on the carpet that she has been describing.
      - Miss Crane buys a real lemon, and keeps it among the others, where only she knows.
      - Miss Crane tells a young couple that the walls are cardboard and they could do better. She feels drunk all afternoon.
      - Somebody calls “Verity!” across the street, and Miss Crane turns round before she has thought what they might want.
  - name: Mr. Tull
    who: the sitting tenant, once a signalman
    sorrow: He has not been downstairs for a year, in case they change the locks.
    look: elder
    joy: 2
    fear: 3
    at: The top flat
    things: [the green tank engine, the basket on a rope, the railway watch]
    habits:
      - Mr. Tull is running the 8.15 to time, for nobody.
    aches:
      - Mr. Tull counts the chimneys that still smoke, and it is one fewer.
      - Mr. Tull misses an old mate's funeral, and stands at the window in his black tie.
    arc:
      - Mr. Tull lets down his basket for the milk, and it comes up with a drawing of a train in it.
      - Mr. Tull opens a branch line to the landing, which is further than he has been himself.
      - Mr. Tull has six children up to work the points, and is very severe with them, and lives for it.
      - Mr. Tull walks to the pillar box and back with the door wide open behind him. He says that the line was clear.
  - name: Denny
    who: the night watchman
    sorrow: He was born at Number 10, and it was he who had to board it up.
    look: youth
    joy: 3
    fear: 4
    things: [the big torch, the ring of keys]
    habits:
      - Denny is doing his round with his cap pulled down, in case he meets anybody who knew his mother.
    aches:
      - Denny's torch goes over his own bedroom wallpaper, in the skip.
    arc:
      - Denny has been watering the geraniums at all of the empty houses. It is not in his orders either way.
      - Mrs. Oddie stops Denny in the street, and it is only to say how he has grown.
      - Denny takes one board off Number 10, so that the sun can get to the stairs as it used to.

clues:
  - name: Seaview
    at: The top flat
    text: Mr. Tull has the brochure for Seaview Lodge, and has been through it with a glass. The same gull is in every picture. The address is a gasworks.
  - name: Behind the cushions
    from: Miss Crane
    when: [{ played: A proposition }, { not: [{ played: A viewing }] }]
    text: Miss Crane says goodnight to the office, walks round the block, and lets herself in at the back. Her toothbrush is inside the block of books. She is paid by the signature, and has had no address since June.
  - name: The heating
    from: Mr. Tull
    when: [{ played: A proposition }, { not: [{ played: A viewing }] }]
    text: The only working boiler is Mr. Tull's. Every night he turns off his own radiator, and opens the valve to the bedroom downstairs. Somebody has been sleeping there, and he has known since the first frost.
  - name: The survey
    at: The master suite
    text: Under the mattress is the report that says the Row is falling down. It is dated a month before the surveyor came. She has kept it, and has not decided why.

scenes:
  - name: A proposition
    at: The lounge concept
    text: Miss Crane has put out a chair for you. “I know what goes on in this street,” she says. “You like to help. There's an old man upstairs with a lovely room waiting for him by the sea, and he's only afraid to go. A few bad nights would be a kindness. He'd thank you.”
    choices:
      - label: Knock once for yes
        stakes: Miss Crane gains Joy, and will expect results.
        success:
          text: “Good,” she says. “Good. It's got a sun lounge.” She ticks something, and goes over the tick until the paper tears.
          then: [{ joy: Miss Crane }, { remember: we took the job }]
      - label: Step inside her, and feel whether it is true
        stakes: You may learn what she is hiding. She may catch you at it.
        test: { way: possession }
        success:
          text: There is no sea in there anywhere. There is a stiff neck, and a hunger about four days old. You stay behind her until the evening.
          then: [{ reveal: Behind the cushions }]
        failure:
          text: “Do you mind,” says Miss Crane, and shuts like a filing cabinet, with some of you in it.
          then: [{ luck: -2 }]
  - name: The job
    at: The top flat
    when: [{ played: A proposition }]
    text:
      - text: Mr. Tull is asleep in his chair, with his boots on. Miss Crane has left a chain on the landing for you, still with its price tag, and is listening at the foot of the stairs.
        when: [{ remembered: we took the job }]
      - Mr. Tull is asleep in his chair, with his boots on. Since you would not promise, Miss Crane is on the landing herself, with a length of chain, trying to make her arm shake it.
    choices:
      - label: Give him his bad night
        stakes: Miss Crane gains Joy, and Mr. Tull gains Fear twice.
        success:
          text: You do the chain, and the cold hand. He does not cry out. He just gets down a suitcase, and sits with it, and begins wrapping the engines in socks.
          then: [{ joy: Miss Crane }, { fear: Mr. Tull }, { fear: Mr. Tull }, { remember: we frightened Mr. Tull }]
      - label: Run the night mail for him instead
        stakes: If it keeps to the rails, he gains Joy. A crash would do her work for her.
        test: { way: poltergeist, needs: faint }
        success:
          text: He wakes to see it come through the wall with its lamps lit, and checks it against his watch. “Tell the young lady,” he says, “that she'll catch cold on those stairs.”
          then: [{ joy: Mr. Tull }]
        failure:
          text: It leaves the viaduct at a scale speed of four hundred miles an hour. He never had an accident in his life, and he shakes until morning.
          then: [{ fear: Mr. Tull }, { remember: we frightened Mr. Tull }]
  - name: A viewing
    at: The master suite
    when: [{ played: The job }]
    text: Mr. Fairview himself has dropped in at seven in the morning, with two investors. They are on the stairs. And here is your client, who is only here on business, fast asleep across the little bed with her suit on a hanger.
    choices:
      - label: Rap on the pipe, to the man who keeps it warm
        when: [{ found: The heating }]
        stakes: She will find out who has been looking after her.
        success:
          text: A hatch opens in the ceiling, and a ladder comes down. She spends the viewing among the railways, in a blanket, being given porridge. “There isn't any Seaview,” she says at last. “No,” says Mr. Tull. “Syrup?”
          then: [{ joy: Miss Crane }, { remember: Miss Crane was taken in }]
      - label: Hold the door until she is dressed
        stakes: She keeps her secret and her job, if you can keep three men out.
        test: { way: poltergeist }
        success:
          text: She is discovered plumping a cushion. When they have gone she says, without turning round, “I lied to you about the sea. I don't know why you did that.”
          then: [{ courage: Miss Crane }, { luck: 2 }]
        failure:
          text: The door comes off, being cardboard. Mr. Fairview says that he will overlook it, if he has the old man's signature by the launch.
          then: [{ sadness: Miss Crane }, { fear: Miss Crane }]
      - label: Let her be caught
        stakes: She did lie to you. Miss Crane gains Sadness, and Mr. Tull gains Courage.
        success:
          text: Mr. Fairview tells the investors that she is a feature. She has to lie there, demonstrating the bed, while they discuss the cornice.
          then: [{ sadness: Miss Crane }, { courage: Mr. Tull }]
  - name: The launch
    at: The sales office
    when: [{ played: A viewing }]
    text:
      - text: The council has come for warm wine, and Miss Crane is to say a few words. In her clipboard is the paper for Mr. Tull's flat. He has signed it, in a very shaky hand, since the night with the chain.
        when: [{ remembered: we frightened Mr. Tull }]
      - The council has come for warm wine, and Miss Crane is to say a few words. In her clipboard is the paper for Mr. Tull's flat. He sent it down in the basket, signed, with a note. “If it gets you a roof.”
    choices:
      - label: Put the survey on top of her speech
        when: [{ found: The survey }]
        stakes: She can turn the page, or read it. It has to be her own doing.
        success:
          text: She looks at it for as long as a train takes to pass. Then she reads out both dates, twice, and spells the surveyor's name for the man from the paper. Mr. Tull's signature she tears up small, and drops in Mr. Fairview's wine.
          then: [{ joy: Miss Crane }, { everybody: joy }, { remember: Miss Crane changed sides }]
      - label: Stand in the model, life size, and look at her
        stakes: It may shame her into the truth, or only stampede the council.
        test: { way: apparition }
        success:
          text: You rise out of the little car park. Nobody else can see you. “There is nothing the matter with these houses,” says Miss Crane, and once she has started she goes on for twenty minutes, with figures.
          then: [{ joy: Miss Crane }, { everybody: joy }, { remember: Miss Crane changed sides }]
        failure:
          text: Everybody can see you. The council agrees, from the yard, that the sooner it all comes down the better.
          then: [{ everybody: fear }]
      - label: Let her hand it in, and get her roof
        stakes: Miss Crane gains Joy twice. The Row will pay for it.
        success:
          text: There is a cheque, and a handshake. That night she sleeps at full length in a hotel, and has a bath, and it is shameful how much it helps.
          then: [{ joy: Miss Crane }, { joy: Miss Crane }]

endings:
  - name: Room to let
    outcome: passed-on
    rank: 3
    when: [{ remembered: Miss Crane changed sides }, { remembered: Miss Crane was taken in }]
    text: She is sacked by teatime, and has Mr. Tull's box room by supper, with the down line running under the bed. There is to be an inquiry. Sorting Fairview's files for it, she finds Mr. Sallow's references, and the first house that he ever cleared. It was his own.
  - name: Without a reference
    outcome: passed-on
    rank: 2
    when: [{ remembered: Miss Crane changed sides }]
    text: She leaves with the toothbrush and a box of files, and the Row finds her a sofa, a different one each week. One of the files is Mr. Sallow's. It lists every house that he has cleared, and the first is Number 1, where he lives.
  - name: Subject to contract
    outcome: passed-on
    rank: 1
    text: Mr. Tull gets a ground-floor flat with a view of the real railway, because Miss Crane sits in the housing office until he does. She visits on Sundays. They do not talk about the Row, where there is now only one freeholder left to sign, at Number 1.
  - name: Terms and conditions
    outcome: exorcised
    text: She sends for Mr. Sallow on the firm's account, and then waits outside. “Did they say anything?” she asks. He looks it up. “Eat something,” he reads. They stand there together, two people who were only doing their jobs.
    then: [{ remember: some of us are in the book }]
