format: 1
title: An Unlucky Draw replaces three picked tiles of six
rules: [V7.4]
players:
  - {id: red, faction: borgo, pile: [move, move, move, battle, battle, grenade, mutant, claws, scout, medic]}
  - {id: blue, faction: moloch, pile: []}
board: []
options: [reinforcement]
actions:
  - redraw
  - discard move
  - discard battle
  - discard move
expect:
  hand: {red: [move, battle, grenade, mutant, claws, scout]}
  illegal: [end]
