format: 1
title: A Spy gains nothing from the Motherland
rules: [NY2.3]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: neojungle}
board:
  - {at: c3, player: red, tile: spy-cleaner}
  - {at: c2, player: blue, tile: hq}
  - {at: c1, player: blue, tile: symbiont-alpha, facing: south}
outcomes:
  - {destroyed: [c3], wounds: {c2: 1}}
