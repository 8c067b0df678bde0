format: 1
title: The Loner plays every other turn against HQs of 13
rules: [V6.1, V6.3]
players:
  - {id: red, faction: borgo, pile: []}
  - {id: blue, faction: moloch, pile: []}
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
  health: {red: 20, blue: 13, green: 13}
