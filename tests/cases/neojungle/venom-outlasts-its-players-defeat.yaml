format: 1
title: Venom outlasts its player's defeat
rules: [NJ2.4]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: neojungle, pile: []}
  - {id: green, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: brawler, facing: south}
  - {at: a2, player: blue, tile: hq, wounds: 19}
  - {at: e3, player: green, tile: hq, markers: [venom]}
  - {at: e1, player: red, tile: hq}
actions:
  - play battle
expect:
  out: {blue: true}
  board: {e3: {wounds: 1, markers: [venom]}}
