format: 1
title: An Agitator that links back takes the Frost
rules: [TR4.5]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c5, player: red, tile: frost, facing: south}
  - {at: c4, player: blue, tile: agitator, facing: south}
expect:
  board: {c5: {controller: blue}}
