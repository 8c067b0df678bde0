format: 1
title: The Small Bomb wounds three cells
rules: [DM5.2]
players:
  - {id: red, faction: doomsday-machine, hand: [small-bomb], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: blocker}
  - {at: c2, player: red, tile: tripler}
  - {at: d2, player: blue, tile: hq}
actions:
  - play small-bomb c2-c3-d2
expect:
  board: {c3: {wounds: 1}, c2: {wounds: 1}, d2: {wounds: 0}}
