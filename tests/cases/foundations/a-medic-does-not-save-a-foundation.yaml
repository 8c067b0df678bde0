format: 1
title: A Medic does not save a foundation
rules: [F3.2]
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c3, player: blue, tile: mine}
  - {at: c4, player: blue, tile: medic}
actions:
  - play sniper c3
expect:
  foundations: {c3: null}
  board: {c4: {tile: medic}}
