format: 1
title: The Executioner may land in a net, and takes no marker over
rules: [SP3.2]
players:
  - {id: red, faction: steel-police, hand: [executioner], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: blocker, markers: [{marker: net-of-steel, from: a1}]}
  - {at: c4, player: blue, tile: net-fighter}
actions:
  - play executioner c3 south
expect:
  board: {c3: {tile: executioner, netted: true, markers: []}}
