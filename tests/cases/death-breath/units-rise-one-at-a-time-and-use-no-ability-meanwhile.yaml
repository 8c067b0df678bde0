format: 1
title: Units rise one at a time, and use no ability meanwhile
rules: [Z2.3, Z2.4]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [gripper, beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: scout}
  - {at: d2, player: blue, tile: scout}
  - {at: e1, player: blue, tile: blocker}
actions:
  - play battle
  - accept
  - choose d2
  - choose gripper
  - face north
expect:
  to-move: red
  legal: [accept, decline]
  illegal: [use d2 tentacle e1, end]
  marked-cells: {c2: [kill]}
