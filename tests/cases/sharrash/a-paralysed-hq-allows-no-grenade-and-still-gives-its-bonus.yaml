format: 1
title: A paralysed HQ allows no Grenade and still gives its bonus
rules: [SH2.1]
players:
  - {id: red, faction: borgo, hand: [grenade, battle], pile: []}
  - {id: blue, faction: sharrash, pile: []}
board:
  - {at: c3, player: red, tile: hq, markers: [paralysis]}
  - {at: c4, player: blue, tile: beast, facing: south}
  - {at: c2, player: red, tile: brawler}
  - {at: c1, player: blue, tile: beast, facing: south}
actions:
  - play battle
  - end
expect:
  board: {c1: null, c2: {wounds: 0}, c4: {wounds: 0}, c3: {markers: []}}
  legal: [play grenade c4]
