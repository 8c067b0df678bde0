format: 1
title: A Nightshade uses its Mississippi ally's markers when its own two are out
rules: [NJ2.2]
players:
  - {id: red, faction: neojungle, pile: [move, battle, move, move, move, move, move]}
  - {id: blue, faction: moloch, pile: [move, move, move, move, move, move, move]}
  - {id: green, faction: mississippi, pile: [move, move, move, move, move, move, move]}
  - {id: yellow, faction: borgo, pile: [move, move, move, move, move, move, move]}
mode: teams
board:
  - {at: a1, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
  - {at: a3, player: green, tile: hq}
  - {at: e3, player: yellow, tile: hq, markers: [{marker: venom, player: red}, {marker: venom, player: red}]}
  - {at: c3, player: red, tile: nightshade, facing: north}
actions:
  - discard move
  - play battle
expect:
  board: {c2: {wounds: 1, markers: [venom]}}
