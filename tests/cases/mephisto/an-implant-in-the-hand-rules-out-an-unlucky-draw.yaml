format: 1
title: An implant in the hand rules out an Unlucky Draw
rules: [M3.1]
players:
  - {id: red, faction: mephisto, pile: [move, battle, jaws, claw]}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: hq}
actions: []
expect:
  illegal: [redraw]
