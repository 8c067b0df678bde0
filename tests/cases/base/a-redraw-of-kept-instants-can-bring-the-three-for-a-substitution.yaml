format: 1
title: A redraw of kept instants can bring the three for a substitution
rules: [R2.5, R9.3, R9.5]
players:
  - {id: red, faction: borgo, add-ons: [footballers], hand: [battle], pile: [move, move, battle, battle, grenade, mutant]}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
actions:
  - redraw
  - substitute grenade defender
expect:
  hand: {red: [battle, battle, defender]}
  legal: [discard battle, discard defender]
  illegal: [redraw, substitute battle attacker, play battle, end]
