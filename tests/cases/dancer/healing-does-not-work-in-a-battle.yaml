format: 1
title: Healing does not work in a battle
rules: [D3.3]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: yellow-object, wounds: 3}
outcomes:
  - {destroyed: [], wounds: {c3: 3}}
