format: 1
title: After an ally's last tile the Loner and the other ally move
rules: [V6.4]
players:
  - {id: red, faction: borgo, pile: []}
  - {id: blue, faction: moloch, pile: [guard]}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: hq}
  - {at: e3, player: green, tile: hq}
mode: loner
actions:
  - end
  - end
  - end
expect:
  to-move: green
  result: null
