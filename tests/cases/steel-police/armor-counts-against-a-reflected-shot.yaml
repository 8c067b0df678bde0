format: 1
title: Armor counts against a reflected shot
rules: [SP2.3]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: blocker, facing: north}
  - {at: c5, player: blue, tile: hybrid}
outcomes:
  - {destroyed: [], wounds: {}}
