format: 1
title: Shots pass over a foundation and explosions spare it
rules: [F2.2, F3.1]
players:
  - {id: red, faction: moloch}
  - {id: blue, faction: neojungle}
board:
  - {at: c5, player: red, tile: hybrid}
  - {at: c3, player: blue, tile: roots}
  - {at: c1, player: blue, tile: hq}
  - {at: b3, player: red, tile: clown, facing: north-west}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
  - {destroyed: [b3], wounds: {c1: 1}}
