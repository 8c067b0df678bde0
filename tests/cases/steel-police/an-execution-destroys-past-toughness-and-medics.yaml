format: 1
title: An Execution destroys past toughness and Medics
rules: [SP3.1]
players:
  - {id: red, faction: steel-police, hand: [executioner], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: medic}
  - {at: e3, player: blue, tile: hq}
actions:
  - play executioner c3 south
expect:
  board: {c3: {tile: executioner, facing: south}, c4: {tile: medic}, a1: {wounds: 1}}
  discards: {red: [], blue: [blocker]}
