format: 1
title: The player who started the battle declares last
rules: [R7.8]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: clown}
  - {at: e3, player: blue, tile: clown}
actions:
  - play battle
expect:
  to-move: blue
  legal: [accept, decline]
