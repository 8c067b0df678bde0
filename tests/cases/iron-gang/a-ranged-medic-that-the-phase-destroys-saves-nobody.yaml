format: 1
title: A Ranged Medic that the phase destroys saves nobody
rules: [IG5.2]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: ranged-net-fighter}
  - {at: a2, player: blue, tile: ripper}
  - {at: c3, player: red, tile: boss}
  - {at: c4, player: blue, tile: ripper}
outcomes:
  - {destroyed: [a1, c3], wounds: {}}
