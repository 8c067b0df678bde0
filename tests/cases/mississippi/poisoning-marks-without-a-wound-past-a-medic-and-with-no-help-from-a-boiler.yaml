format: 1
title: Poisoning marks without a wound, past a Medic and with no help from a Boiler
rules: [MI2.3]
players:
  - {id: red, faction: mississippi, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: poisoner}
  - {at: c4, player: red, tile: boiler}
  - {at: c2, player: blue, tile: scout}
  - {at: c1, player: blue, tile: medic, facing: south}
actions:
  - play battle
expect:
  board: {c2: {wounds: 0, markers: [venom]}, c1: {tile: medic}}
