format: 1
title: Poisoning is reflected
rules: [SP2.2]
players:
  - {id: red, faction: mississippi, hand: [battle], pile: []}
  - {id: blue, faction: steel-police, pile: []}
board:
  - {at: c3, player: blue, tile: judge, facing: north}
  - {at: c4, player: red, tile: poisoner}
actions:
  - play battle
expect:
  board: {c3: {markers: []}, c4: {markers: [venom]}}
