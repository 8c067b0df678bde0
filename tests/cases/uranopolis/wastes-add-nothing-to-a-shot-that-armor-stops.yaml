format: 1
title: Wastes add nothing to a shot that armor stops
rules: [UR4.2]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: moloch}
  - {id: green, faction: outpost}
board:
  - {at: c3, player: blue, tile: blocker}
  - {at: c4, player: red, tile: wastes}
  - {at: c1, player: green, tile: hmg, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
