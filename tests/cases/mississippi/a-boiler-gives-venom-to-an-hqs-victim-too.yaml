format: 1
title: A Boiler gives venom, to an HQ's victim too
rules: [MI2.1]
players:
  - {id: red, faction: mississippi, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: boiler}
  - {at: c2, player: blue, tile: blocker}
actions:
  - play battle
expect:
  board: {c2: {wounds: 1, markers: [venom]}}
