format: 1
title: A Scoper takes an Object's grant and leaves its attack
rules: [D2.5]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: blue-object, facing: north}
  - {at: b3, player: blue, tile: scoper}
  - {at: c4, player: blue, tile: commando, facing: north-west}
  - {at: e2, player: red, tile: red-object, facing: north}
outcomes:
  - {destroyed: [b3, c4], wounds: {e2: 2}}
