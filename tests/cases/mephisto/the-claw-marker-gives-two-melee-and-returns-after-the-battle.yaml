format: 1
title: The Claw marker gives two melee and returns after the battle
rules: [M5.2, M5.3]
players:
  - {id: red, faction: mephisto, hand: [move, battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
  - {at: a1, player: red, tile: incubator}
actions:
  - activate a1 2
  - play move a1 a2 north
  - play battle
expect:
  board: {c2: {wounds: 3}, a2: {markers: []}}
