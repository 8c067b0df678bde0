format: 1
title: An Action needs a free Object and an enemy to hit
rules: [D3.1, D3.2]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
  - {at: e1, player: red, tile: red-object, facing: north-west}
  - {at: c1, player: blue, tile: hq}
actions: []
expect:
  legal: [play action e1 north-west]
  illegal: [play action c3 north, play action e1 south-west]
