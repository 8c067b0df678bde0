format: 1
title: With a taken Incubator's net the Vegas HQ nets a third player's HQ
rules: [M3.5]
players:
  - {id: red, faction: vegas, pile: [move, move, move, move, move, move, move]}
  - {id: blue, faction: mephisto, pile: [move, move, move, move, move, move, move]}
  - {id: green, faction: borgo, pile: [move, move, move, move, move, move, move]}
mode: deathmatch
board:
  - {at: c4, player: red, tile: hq, facing: north}
  - {at: a2, player: red, tile: agitator, facing: north}
  - {at: a1, player: blue, tile: incubator, markers: [{marker: net, player: red, owner: blue}]}
  - {at: e1, player: blue, tile: hq}
  - {at: c3, player: green, tile: hq}
actions:
  - discard move
expect:
  board: {c3: {netted: true}}
