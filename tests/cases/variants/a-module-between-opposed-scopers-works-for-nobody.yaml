format: 1
title: A module between opposed Scopers works for nobody
rules: [V1.6]
players:
  - {id: red, faction: borgo}
  - {id: blue, faction: outpost}
  - {id: green, faction: outpost}
board:
  - {at: c4, player: red, tile: officer}
  - {at: c5, player: blue, tile: scoper}
  - {at: b4, player: green, tile: scoper}
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: hq}
  - {at: d3, player: blue, tile: runner, facing: south}
  - {at: e3, player: green, tile: hq}
outcomes:
  - {destroyed: [c3, d3], wounds: {c2: 2, e3: 1}}
