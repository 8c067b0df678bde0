format: 1
title: Transposition trades a netted unit for one from anywhere
rules: [MI5.3]
players:
  - {id: red, faction: mississippi, hand: [transposition], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: mutant}
  - {at: c4, player: blue, tile: net-fighter}
  - {at: a1, player: red, tile: guard}
  - {at: e1, player: red, tile: hq}
actions:
  - play transposition c3 a1
  - face south
expect:
  board: {c3: {tile: guard, facing: south}, a1: null}
  discards: {red: [transposition, mutant]}
