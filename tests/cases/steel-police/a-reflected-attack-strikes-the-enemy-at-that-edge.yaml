format: 1
title: A reflected attack strikes the enemy at that edge
rules: [SP2.1]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: ripper, facing: north}
outcomes:
  - {destroyed: [c4], wounds: {}}
