format: 1
title: An ally's Medic does nothing for an Object
rules: [D2.6]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: outpost}
board:
  - {at: c3, player: red, tile: yellow-object, facing: south}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: d3, player: green, tile: medic, facing: north-west}
mode: teams
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
