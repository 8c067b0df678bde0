format: 1
title: Each player's Footballer is that player's unit
rules: [R9.6, R9.7]
players:
  - {id: red, faction: borgo, add-ons: [footballers]}
  - {id: blue, faction: moloch, add-ons: [footballers]}
board:
  - {at: c3, player: red, tile: attacker}
  - {at: c2, player: blue, tile: attacker, facing: south}
  - {at: c4, player: red, tile: scout}
outcomes:
  - {destroyed: [c2], wounds: {}}
