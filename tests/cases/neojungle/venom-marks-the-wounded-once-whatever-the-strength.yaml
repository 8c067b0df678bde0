format: 1
title: Venom marks the wounded once, whatever the strength
rules: [NJ2.1]
players:
  - {id: red, faction: neojungle, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: nightshade}
  - {at: c4, player: red, tile: symbiont-alpha}
  - {at: c2, player: blue, tile: blocker}
actions:
  - play battle
expect:
  board: {c2: {wounds: 2, markers: [venom]}}
