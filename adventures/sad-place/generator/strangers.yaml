# What a new Resident is made from.

names:
  [
    Agnes,
    Amara,
    Basil,
    Cosima,
    Dermot,
    Elke,
    Farouk,
    Greta,
    Hamish,
    Imogen,
    Jonah,
    Keiko,
    Leopold,
    Maud,
    Nikos,
    Oona,
    Priya,
    Rufus,
    Sunniva,
    Teodor,
    Ulla,
    Vikram,
    Winnie,
    Yusuf,
  ]

callings:
  - { who: a retired signaller, look: elder }
  - { who: once a champion swimmer, look: elder }
  - { who: the last cobbler in town, look: elder }
  - { who: a bus driver, look: round }
  - { who: a school cook, look: round }
  - { who: a wedding photographer, look: round }
  - { who: a locksmith, look: tall }
  - { who: a museum guard, look: tall }
  - { who: a supply teacher, look: tall }
  - { who: a vet's receptionist, look: tall }
  - { who: an apprentice plumber, look: youth }
  - { who: a bicycle courier, look: youth }
  - { who: a student of the bassoon, look: youth }

sorrows:
  - "{resident} has a voice message that cannot be answered now, and cannot be deleted."
  - "{resident} came here for somebody, who has since left."
  - "{resident} has been saving for a journey for so long that the place has changed its name."
  - "{resident} said one unforgivable thing, and was forgiven, and cannot bear it."
  - "{resident} is everybody's second-best friend."
  - "{resident} sold the family house, and walks past it every day."
  - "{resident} is going slowly deaf, and has begun to avoid company rather than say so."
  - "{resident} has won the thing that was supposed to make it all worth while."
  - "{resident} owes a friend some money, and has lost the friend by hiding."
  - "{resident} has a twin who does everything first."
  - "{resident} nursed a parent for years, and does not know what the days are for now."
  - "{resident} has not been touched by anybody since a haircut in March."
  - "{resident} keeps a suitcase packed for a home that is no longer there."
  - "{resident} was the funny one, and has run out."
  - "{resident} has written the same letter every night for a year, and owns no stamps."
  - "{resident} left a gate open once."
