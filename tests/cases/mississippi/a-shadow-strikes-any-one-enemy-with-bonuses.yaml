format: 1
title: A Shadow strikes any one enemy, with bonuses
rules: [MI3.1]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: outpost}
board:
  - {at: a1, player: red, tile: shadow}
  - {at: a2, player: green, tile: officer}
  - {at: e3, player: blue, tile: hq}
  - {at: e1, player: blue, tile: blocker}
mode: teams
outcomes:
  - {destroyed: [], wounds: {e3: 2}}
  - {destroyed: [], wounds: {e1: 2}}
