format: 1
title: Quicksands
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: foundation, abilities: [quicksands]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c3, player: blue, tile: blocker}
  - {at: a1, player: red, tile: unit}
  - {at: a1, player: blue, tile: hq}
outcomes:
  - {destroyed: [a1, c3], wounds: {}}
