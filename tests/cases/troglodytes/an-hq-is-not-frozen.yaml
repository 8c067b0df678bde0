format: 1
title: An HQ is not frozen
rules: [TR4.2]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: frost, facing: south}
  - {at: c4, player: blue, tile: hq}
  - {at: c3, player: blue, tile: hybrid}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [c5], wounds: {c1: 2}}
