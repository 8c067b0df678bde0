format: 1
title: An Accelerator speeds up an ally
rules: [M2.2]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: outpost}
board:
  - {at: a1, player: red, tile: accelerator}
  - {at: c3, player: green, tile: brawler}
  - {at: c2, player: blue, tile: ripper, facing: south}
mode: teams
outcomes:
  - {destroyed: [c2], wounds: {}}
