format: 1
title: A unit leaves in the same phase as its Toughener
rules: [M2.5]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: toughener}
  - {at: c2, player: red, tile: probe, wounds: 1}
  - {at: c4, player: blue, tile: brawler}
  - {at: a1, player: red, tile: probe}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
