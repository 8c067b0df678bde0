format: 1
title: A Claw under a Scoper works for all of the Scoper's side
rules: [M2.7]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: brawler, facing: south}
  - {at: d2, player: blue, tile: hq}
  - {at: a1, player: red, tile: claw}
  - {at: a2, player: blue, tile: scoper}
outcomes:
  - {destroyed: [c2], wounds: {c3: 6, d2: 1}}
