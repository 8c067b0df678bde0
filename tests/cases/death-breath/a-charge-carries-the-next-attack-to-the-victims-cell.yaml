format: 1
title: A charge carries the next attack to the victim's cell
rules: [Z4.1]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: corpse}
  - {at: c3, player: blue, tile: scout}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {}}
  - {destroyed: [c3, c4], wounds: {c2: 1}}
