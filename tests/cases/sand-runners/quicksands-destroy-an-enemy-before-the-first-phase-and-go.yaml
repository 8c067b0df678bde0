format: 1
title: Quicksands destroy an enemy before the first phase, and go
rules: [SR4.1]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: quicksands}
  - {at: c3, player: blue, tile: hybrid}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {}}
