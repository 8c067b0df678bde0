format: 1
title: A Spy gains nothing from its side's module under a Scoper
rules: [NY2.3]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: spy-cleaner}
  - {at: c4, player: red, tile: officer-1}
  - {at: c5, player: blue, tile: scoper}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c2: 2}}
