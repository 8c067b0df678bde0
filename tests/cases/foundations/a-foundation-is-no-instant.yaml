format: 1
title: A foundation is no instant
rules: [F1.2]
players:
  - {id: red, faction: new-york, pile: [move, battle, mine, cop], add-ons: [footballers]}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions: []
expect:
  illegal: [redraw, substitute move attacker]
