format: 1
title: An Air Strike may be aimed at an empty cell
rules: [R3.6]
players:
  - {id: red, faction: moloch, hand: [air-strike, air-strike], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c2, player: blue, tile: scout}
actions:
  - play air-strike c3
expect:
  board: {c2: null}
  legal: [play air-strike c4]
