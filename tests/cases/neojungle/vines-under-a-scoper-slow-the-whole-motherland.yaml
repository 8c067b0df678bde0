format: 1
title: Vines under a Scoper slow the whole Motherland
rules: [NJ1.4]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: outpost}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: red, tile: vines}
  - {at: b2, player: red, tile: wall-of-trees}
  - {at: c3, player: red, tile: slicer, facing: south-east}
  - {at: a3, player: blue, tile: scoper}
  - {at: d3, player: blue, tile: runner, facing: north}
outcomes:
  - {destroyed: [c3], wounds: {}}
