format: 1
title: A unit taken in a battle is turned when it ends
rules: [VE2.3]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c4, player: blue, tile: agitator}
  - {at: c3, player: red, tile: blocker}
  - {at: c5, player: red, tile: net-fighter, facing: north}
  - {at: a3, player: blue, tile: marksman, facing: north-east}
  - {at: c2, player: red, tile: stormtrooper, facing: north}
  - {at: c1, player: blue, tile: hq}
actions:
  - play battle
expect:
  to-move: blue
  legal: [accept, decline]
  board: {c1: {wounds: 2}, c3: {controller: blue}}
