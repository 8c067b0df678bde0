format: 1
title: Agony strikes outside a battle
rules: [BE3.1, BE3.5]
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: beasts, pile: []}
board:
  - {at: c3, player: blue, tile: urchin, facing: north-east}
  - {at: c2, player: red, tile: hq}
actions:
  - play sniper c3
expect:
  board: {c3: null, c2: {wounds: 1}}
