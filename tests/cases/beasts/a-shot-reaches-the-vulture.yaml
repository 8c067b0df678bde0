format: 1
title: A shot reaches the Vulture
rules: [BE4.2]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: vulture}
  - {at: c5, player: blue, tile: hybrid}
outcomes:
  - {destroyed: [c3], wounds: {}}
