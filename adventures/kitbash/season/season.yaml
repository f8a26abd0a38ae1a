game: kitbash
kind: season
name: Overdue
pitch: Somebody is sending the city's dead their bills, on baked clay. Six jobs for a small firm over a launderette.
notes: >-
  Ummarath, a minor god, lent a clay tablet four thousand years ago and is still waiting for it. Perpetual Recovery is his
  agency, and Lyle Pruitt, who was the last to borrow the tablet, is its only living employee. The first job holds the
  answer to the last: people lend things so that somebody will have to come back.
adventures:
  - 1-one-minute-to-go.yaml
  - 2-the-screaming-bishop.yaml
  - 3-couples-only.yaml
  - 4-vacant-possession.yaml
  - 5-goods-and-chattels.yaml
  - 6-who-is-owed.yaml
