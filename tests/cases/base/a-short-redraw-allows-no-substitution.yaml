format: 1
title: A short redraw allows no substitution
rules: [R2.5, R9.3]
players:
  - {id: red, faction: borgo, add-ons: [footballers], pile: [move, move, battle, battle, grenade]}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
actions:
  - redraw
expect:
  hand: {red: [battle, grenade]}
  legal: [end]
  illegal: [redraw, substitute battle attacker, play battle]
