format: 1
seed: 550400
players:
  - id: red
    faction: iron-gang
    hand: [mountain, officer, order]
    pile: [biker]
    discards: [order, order, order, ranged-net-fighter, lumberjack, fanatic, order, biker, order, doubled-move, ranged-net-fighter, officer, ranged-net-fighter, officer, biker, order, order, doubled-move, lumberjack, biker, boss, fanatic, lumberjack, order]
  - id: blue
    faction: borgo
    pile: [grenade, mutant, battle]
    discards: [battle, officer, claws, battle, claws, scout, officer, move, move, move, net-fighter, super-officer, super-mutant, mutant, medic, assassin, battle, mutant, scout, brawler, mutant, battle, move, battle]
board:
  - {at: a1, player: blue, tile: brawler, facing: south-east}
  - {at: a2, player: red, tile: mountain, facing: north, wounds: 1}
  - {at: a3, player: blue, tile: mutant, facing: north-east}
  - {at: b1, player: red, tile: lumberjack, facing: south-west}
  - {at: b2, player: red, tile: hq, facing: north, wounds: 12}
  - {at: b4, player: blue, tile: assassin, facing: south}
  - {at: c1, player: red, tile: lumberjack, facing: south-east}
  - {at: c2, player: blue, tile: net-fighter, facing: south-east}
  - {at: c3, player: red, tile: fanatic, facing: south}
  - {at: c4, player: blue, tile: hq, facing: north, wounds: 19}
  - {at: c5, player: red, tile: mountain, facing: north-east, wounds: 1}
  - {at: d2, player: blue, tile: claws, facing: south-east}
  - {at: d4, player: red, tile: officer, facing: south-west}
  - {at: e2, player: blue, tile: claws, facing: south-west}
  - {at: e3, player: blue, tile: mutant, facing: south-east}
turn: 25
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: easy, solutions: 3}
actions:
  - discard mountain
  - play order 2
  - use c1 chain c4
