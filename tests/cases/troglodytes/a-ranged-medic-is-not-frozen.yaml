format: 1
title: A Ranged Medic is not frozen
rules: [TR4.2]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: troglodytes}
board:
  - {at: c4, player: red, tile: ranged-net-fighter}
  - {at: c5, player: blue, tile: frost, facing: south}
  - {at: c3, player: red, tile: boss}
  - {at: c2, player: blue, tile: icicle}
outcomes:
  - {destroyed: [c3], wounds: {}}
  - {destroyed: [c4], wounds: {}}
