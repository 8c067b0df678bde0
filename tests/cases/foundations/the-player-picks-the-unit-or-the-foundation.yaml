format: 1
title: The player picks the unit or the foundation
rules: [F3.4]
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: blue, tile: roots}
  - {at: c3, player: blue, tile: monster}
actions:
  - play sniper c3
  - choose foundation
expect:
  foundations: {c3: null}
  board: {c3: {wounds: 0}}
