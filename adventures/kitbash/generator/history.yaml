# What the season has settled. These add nothing, and only rule other pieces out.

- { key: met-biscuit, when: [{ finished: Vacant Possession }], tags: [met-biscuit] }
- { key: met-auditor, when: [{ finished: Goods and Chattels }], tags: [met-auditor] }
- { key: hotel-sold, when: [{ remembered: the Bellwether was sold }], tags: [hotel-sold] }
- { key: rink-wrecked, when: [{ remembered: the Starlite lost its roof }], tags: [rink-wrecked] }
