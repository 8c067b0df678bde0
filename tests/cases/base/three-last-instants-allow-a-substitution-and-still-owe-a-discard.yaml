format: 1
title: Three last instants allow a substitution and still owe a discard
rules: [R2.2, R9.3]
players:
  - {id: red, faction: borgo, add-ons: [footballers], pile: [move, move, battle]}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
actions:
  - substitute battle linebacker
expect:
  reserve: {red: [attacker, defender]}
  discards: {red: [battle]}
  legal: [discard move]
  illegal: [place linebacker c3 north, end]
