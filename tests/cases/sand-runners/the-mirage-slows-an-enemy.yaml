format: 1
title: The Mirage slows an enemy
rules: [SR5.1]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: mirage}
  - {at: c4, player: blue, tile: ripper}
  - {at: c3, player: red, tile: hammer, facing: north-west}
outcomes:
  - {destroyed: [c4], wounds: {}}
