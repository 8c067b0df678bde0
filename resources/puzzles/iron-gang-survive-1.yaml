format: 1
seed: 5951944
players:
  - id: red
    faction: iron-gang
    hand: [order, boss, lumberjack]
    pile: [mountain, officer, order, order, biker, doubled-move, order]
    discards: [order, biker, order, biker, ranged-net-fighter, ranged-net-fighter, officer, biker, lumberjack, officer, lumberjack, order, doubled-move, officer, order, order, ranged-net-fighter, lumberjack, fanatic, fanatic]
  - id: blue
    faction: moloch
    pile: [armored-guard, air-strike, push-back, hybrid, battle, battle, guard, push-back, medic]
    discards: [move, net-fighter, push-back, push-back, officer, brain, hunter-killer, battle, battle, push-back, mother, clown, juggernaut, scout, armored-hunter, protector, blocker, medic]
board:
  - {at: a3, player: blue, tile: gauss-cannon, facing: south-west, wounds: 1}
  - {at: b2, player: red, tile: mountain, facing: north, wounds: 1}
  - {at: b3, player: red, tile: hq, facing: north, wounds: 16}
  - {at: b4, player: red, tile: fanatic, facing: south-east}
  - {at: c2, player: blue, tile: blocker, facing: south-east, wounds: 1}
  - {at: c3, player: blue, tile: armored-hunter, facing: south-east}
  - {at: c4, player: blue, tile: ripper, facing: north-west}
  - {at: d1, player: blue, tile: hybrid, facing: south}
  - {at: d2, player: blue, tile: stormtrooper, facing: south-west}
  - {at: d3, player: blue, tile: hunter-killer, facing: south-east}
  - {at: e1, player: blue, tile: hq, facing: north, wounds: 2}
  - {at: e2, player: red, tile: mountain, facing: north}
  - {at: e3, player: red, tile: lumberjack, facing: south-east}
turn: 19
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: hard, solutions: 1}
actions:
  - discard lumberjack
  - play order 2
  - use b2 chain c3
  - place boss c3 north
  - use b2 chain d3
  - end
