format: 1
title: A unit that enters Quicksands during the battle is safe
rules: [SR4.3]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: death-breath}
board:
  - {at: c2, player: red, tile: quicksands}
  - {at: c2, player: red, tile: mirage}
  - {at: c3, player: blue, tile: infected}
outcomes:
  - {destroyed: [c2], wounds: {}}
  - {destroyed: [c2], wounds: {}, moved: {c3: c2}}
