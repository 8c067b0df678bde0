format: 1
title: An Object's grant reaches an ally
rules: [D2.6]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: outpost}
board:
  - {at: c4, player: red, tile: red-object, facing: south}
  - {at: c3, player: green, tile: brawler}
  - {at: c2, player: blue, tile: hq}
mode: teams
outcomes:
  - {destroyed: [c3], wounds: {c2: 3}}
