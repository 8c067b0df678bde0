format: 1
title: Transposition works under Terror
rules: [SM4.2, MI5.3]
players:
  - {id: red, faction: smart, hand: [terror], pile: []}
  - {id: blue, faction: mississippi, hand: [transposition], pile: []}
board:
  - {at: c1, player: blue, tile: guard}
  - {at: c5, player: blue, tile: mutant}
actions:
  - play terror
  - end
  - play transposition c1 c5
  - face north
expect:
  board: {c1: {tile: mutant}, c5: null}
