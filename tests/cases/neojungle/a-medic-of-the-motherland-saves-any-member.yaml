format: 1
title: A Medic of the Motherland saves any member
rules: [NJ1.3]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: red, tile: medic, facing: north}
  - {at: b2, player: red, tile: net-fighter, facing: north}
  - {at: e2, player: blue, tile: hybrid, facing: north}
  - {at: d1, player: blue, tile: hybrid, facing: south-west}
outcomes:
  - {destroyed: [a2], wounds: {}}
