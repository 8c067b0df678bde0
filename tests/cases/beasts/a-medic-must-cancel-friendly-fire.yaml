format: 1
title: A medic must cancel Friendly Fire
rules: [BE2.2]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: outpost}
board:
  - {at: c3, player: red, tile: alpha, facing: north-east}
  - {at: c2, player: green, tile: mutant}
  - {at: c1, player: green, tile: medic, facing: south}
mode: teams
outcomes:
  - {destroyed: [c1], wounds: {}}
