format: 1
title: Rotation turns the HQ, and a held unit can castle
rules: [VE4.1, VE4.2]
players:
  - {id: red, faction: vegas, hand: [rotation, castling], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: blocker}
actions: []
expect:
  legal: [play rotation a1 south, play castling c4 c3]
