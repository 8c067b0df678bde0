format: 1
title: The attacker picks who gets the last marker
rules: [NJ2.2]
players:
  - {id: red, faction: neojungle, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: nightshade}
  - {at: c2, player: blue, tile: blocker}
  - {at: b2, player: blue, tile: blocker}
  - {at: e3, player: blue, tile: hq, markers: [venom]}
actions:
  - play battle
  - choose b2
expect:
  board: {c2: {wounds: 1, markers: []}, b2: {wounds: 1, markers: [venom]}}
