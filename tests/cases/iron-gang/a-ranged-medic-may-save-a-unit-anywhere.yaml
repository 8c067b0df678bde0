format: 1
title: A Ranged Medic may save a unit anywhere
rules: [IG5.1]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: ranged-net-fighter}
  - {at: c3, player: red, tile: boss}
  - {at: c4, player: blue, tile: ripper}
outcomes:
  - {destroyed: [a1], wounds: {}}
  - {destroyed: [c3], wounds: {}}
