format: 1
title: A throw spares a friend
rules: [TR3.1]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: archer}
  - {at: a2, player: red, tile: tundra}
outcomes:
  - {destroyed: [], wounds: {}}
