format: 1
title: An Action may be played after the last tile is drawn
rules: [D3.2]
players:
  - {id: red, faction: dancer, pile: [action]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: hq}
actions:
  - play action c3 north
expect:
  board: {c2: {wounds: 2}}
