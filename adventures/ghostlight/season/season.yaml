# Somebody is putting out the lights that the town leaves on for its dead. The ghosts' own Drives wait for the last evening.
game: ghostlight
kind: season
name: Leave a Light On
adventures:
  - the-one-bulb.yaml
  - an-evening-with-mr-fenn.yaml
  - the-two-mrs-garlands.yaml
  - visiting-hours.yaml
  - the-round.yaml
  - spring-tide.yaml
