format: 1
title: A Bio-droid's return does not undo the ending
rules: [SM3.2]
players:
  - {id: red, faction: smart, pile: [battle]}
  - {id: blue, faction: hegemony, hand: [sniper], pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: c3, player: red, tile: bio-droid}
actions:
  - end
  - play sniper c3
  - end
expect:
  to-move: red
  hand: {red: [battle, bio-droid]}
  illegal: [play battle]
