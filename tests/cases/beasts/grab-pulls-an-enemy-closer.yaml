format: 1
title: Grab pulls an enemy closer
rules: [BE5.2]
players:
  - {id: red, faction: beasts, hand: [grab], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: ram}
  - {at: c3, player: blue, tile: blocker}
actions:
  - play grab c5 c3
  - face south
expect:
  board: {c4: {tile: blocker, facing: south}}
