format: 1
title: A Scoper does nothing to a Ranged Medic
rules: [IG5.3]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: outpost}
board:
  - {at: a1, player: red, tile: ranged-net-fighter}
  - {at: a2, player: blue, tile: scoper}
  - {at: c3, player: red, tile: boss}
  - {at: c4, player: blue, tile: brawler}
outcomes:
  - {destroyed: [a1], wounds: {}}
  - {destroyed: [c3], wounds: {}}
