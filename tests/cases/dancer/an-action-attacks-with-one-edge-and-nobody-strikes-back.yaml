format: 1
title: An Action attacks with one edge and nobody strikes back
rules: [D3.1, D3.2]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: hq}
  - {at: d2, player: blue, tile: blocker}
  - {at: c4, player: red, tile: red-object, facing: south}
actions:
  - play action c3 north
expect:
  to-move: red
  board: {c2: {wounds: 3}, d2: {wounds: 0}, c3: {wounds: 0}}
