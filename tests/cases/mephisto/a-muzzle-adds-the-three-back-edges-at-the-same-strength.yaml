format: 1
title: A Muzzle adds the three back edges at the same strength
rules: [M2.3]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: blue, tile: hq}
  - {at: d3, player: blue, tile: blocker}
  - {at: a1, player: red, tile: muzzle}
  - {at: a3, player: red, tile: claw}
outcomes:
  - {destroyed: [], wounds: {c4: 2, d3: 2}}
