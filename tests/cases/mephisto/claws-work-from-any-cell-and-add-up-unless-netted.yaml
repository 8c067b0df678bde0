format: 1
title: Claws work from any cell and add up, unless netted
rules: [M2.1, M2.2]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
  - {at: a1, player: red, tile: claw}
  - {at: e3, player: red, tile: claw}
  - {at: a3, player: red, tile: claw}
  - {at: b4, player: blue, tile: net-fighter, facing: north-west}
outcomes:
  - {destroyed: [], wounds: {c2: 3}}
