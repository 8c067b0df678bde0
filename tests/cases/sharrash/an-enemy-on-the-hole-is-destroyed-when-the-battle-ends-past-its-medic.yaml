format: 1
title: An enemy on the Hole is destroyed when the battle ends, past its Medic
rules: [SH5.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hole}
  - {at: c3, player: blue, tile: hybrid}
  - {at: c4, player: blue, tile: medic}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c1: 1}}
