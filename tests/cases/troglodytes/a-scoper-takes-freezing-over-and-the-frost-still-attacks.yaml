format: 1
title: A Scoper takes Freezing over, and the Frost still attacks
rules: [TR4.3]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: outpost}
board:
  - {at: c4, player: red, tile: frost, facing: south}
  - {at: d3, player: blue, tile: scoper}
  - {at: c3, player: blue, tile: officer}
  - {at: c2, player: blue, tile: commando, facing: south-west}
  - {at: c1, player: red, tile: hq}
  - {at: d4, player: blue, tile: hq}
outcomes:
  - {destroyed: [c2, c4], wounds: {d4: 1, c1: 2}}
