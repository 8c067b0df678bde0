format: 1
title: A Scoper takes over an Optimist's grant, and it still fights
rules: [SR2.1]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: outpost}
board:
  - {at: c4, player: red, tile: optimist, facing: south}
  - {at: b4, player: blue, tile: scoper}
  - {at: c3, player: blue, tile: runner, facing: north-east}
  - {at: c2, player: red, tile: trigger}
  - {at: d3, player: blue, tile: hq}
outcomes:
  - {destroyed: [c2, c3, c4], wounds: {d3: 1}}
