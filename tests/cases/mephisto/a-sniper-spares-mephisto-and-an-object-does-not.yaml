format: 1
title: A Sniper spares Mephisto and an Object does not
rules: [M1.2]
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: mephisto, pile: []}
  - {id: green, faction: dancer, hand: [action], pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c2, player: green, tile: blue-object, facing: south}
actions:
  - end
  - end
  - play action c2 south
  - end
expect:
  board: {c3: {wounds: 2}}
  illegal: [play sniper c3]
  legal: [play sniper c2]
