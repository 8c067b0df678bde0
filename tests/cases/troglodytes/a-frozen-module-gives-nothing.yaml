format: 1
title: A frozen module gives nothing
rules: [TR4.1]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: frost, facing: south}
  - {at: c4, player: blue, tile: officer, facing: south}
  - {at: c3, player: blue, tile: hybrid}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
