format: 1
title: No Medic pays for the marker
rules: [SP1.4]
players:
  - {id: red, faction: steel-police, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: red, tile: medic, facing: north-west}
  - {at: e3, player: blue, tile: ripper}
actions:
  - use a1 net-of-steel e3
expect:
  board: {a1: {wounds: 1}, a2: {tile: medic}}
