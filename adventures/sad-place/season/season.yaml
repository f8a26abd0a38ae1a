game: sad-place
kind: season
name: Halfpenny Row
pitch: Six houses in one street, a firm that wants it knocked down, and a tired man with a flask who puts ghosts out.
adventures:
  - 1-the-bread-bin.yaml
  - 2-genuine-article.yaml
  - 3-the-other-one.yaml
  - 4-everything-must-go.yaml
  - 5-the-show-home.yaml
  - 6-two-sugars.yaml
