format: 1
title: The destroyed go to the pool and the discarded do not
rules: [Z1.1, Z1.2]
players:
  - {id: red, faction: death-breath, hand: [scout], pile: []}
  - {id: blue, faction: outpost, hand: [sniper], pile: []}
board:
  - {at: c3, player: red, tile: zombie}
  - {at: c4, player: red, tile: medic}
  - {at: e1, player: red, tile: infected}
actions:
  - discard scout
  - end
  - play sniper c3
expect:
  pool: {red: [medic]}
  discards: {red: [scout]}
