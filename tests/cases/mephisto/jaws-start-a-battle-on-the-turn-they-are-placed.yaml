format: 1
title: Jaws start a battle on the turn they are placed
rules: [M3.3, M4.1]
players:
  - {id: red, faction: mephisto, hand: [jaws], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
actions:
  - place jaws a1 north
  - activate a1
expect:
  to-move: blue
  board: {c2: {wounds: 1}, a1: {tile: jaws}}
