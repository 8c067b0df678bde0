format: 1
title: A Quartermaster's shot passes over friends
rules: [BE2.4]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
  - {id: green, faction: hegemony}
  - {id: gold, faction: outpost}
board:
  - {at: c4, player: red, tile: alpha, facing: north-east}
  - {at: c5, player: green, tile: quartermaster}
  - {at: c3, player: red, tile: ranger, facing: north-east}
  - {at: c1, player: blue, tile: hq}
mode: teams
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
  - {destroyed: [], wounds: {c1: 1}}
