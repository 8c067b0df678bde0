format: 1
title: A medic cancels a hit with what Wastes add to it
rules: [UR4.1]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: borgo}
board:
  - {at: c4, player: red, tile: mercenary, facing: north-west}
  - {at: c3, player: blue, tile: hq}
  - {at: c2, player: blue, tile: medic, facing: south}
  - {at: b2, player: red, tile: wastes}
outcomes:
  - {destroyed: [c2, c4], wounds: {b2: 1}}
