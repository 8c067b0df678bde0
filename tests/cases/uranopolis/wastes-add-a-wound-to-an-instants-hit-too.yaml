format: 1
title: Wastes add a wound to an instant's hit too
rules: [UR4.1]
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: uranopolis, pile: []}
board:
  - {at: c3, player: blue, tile: blocker}
  - {at: c4, player: green, tile: wastes}
actions:
  - play sniper c3
expect:
  board: {c3: {wounds: 2}}
