format: 1
title: A Spy takes an enemy's bonus too
rules: [NY2.1]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: borgo}
board:
  - {at: c3, player: red, tile: spy-cleaner}
  - {at: c4, player: blue, tile: officer}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3, c4], wounds: {c2: 2}}
