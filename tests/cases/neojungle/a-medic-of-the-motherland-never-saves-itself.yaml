format: 1
title: A Medic of the Motherland never saves itself
rules: [NJ1.3]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: red, tile: medic, facing: north}
  - {at: a3, player: blue, tile: hybrid, facing: north}
outcomes:
  - {destroyed: [a2], wounds: {}}
