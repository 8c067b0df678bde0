format: 1
title: A unit that is netted after the move does not attack
rules: [BE5.1]
players:
  - {id: red, faction: beasts, hand: [hunt], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: ram}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
actions:
  - play hunt c4 c3 north
expect:
  board: {c2: {tile: net-fighter}}
  legal: [end]
