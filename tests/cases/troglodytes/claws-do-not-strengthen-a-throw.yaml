format: 1
title: Claws do not strengthen a throw
rules: [TR3.2]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: archer, markers: [claws]}
  - {at: a2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {a2: 2}}
