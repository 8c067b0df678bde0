format: 1
title: A Drill takes a unit anywhere or only turns it
rules: [M4.6]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: drill}
actions: []
expect:
  legal: [activate a1 c3 e3 south, activate a1 c3 c3 south]
  illegal: [activate a1 c3 c3 north]
