game: new-busters
kind: season
name: The Ninth Stair
pitch: All over the city, staircases have one step more than they were built with. Something is coming down them.
adventures:
  - 1-not-sorry.yaml
  - 2-the-phantom-of-the-rialto.yaml
  - 3-your-end.yaml
  - 4-beware-of-the-dog.yaml
  - 5-unfit-for-occupation.yaml
  - 6-mind-the-step.yaml
