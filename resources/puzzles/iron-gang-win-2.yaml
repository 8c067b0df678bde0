format: 1
seed: 2706847
players:
  - id: red
    faction: iron-gang
    hand: [order, order, mountain]
    pile: [officer, fanatic, biker, biker, doubled-move, lumberjack, order, lumberjack, doubled-move, officer]
    discards: [order, order, ranged-net-fighter, order, order, order, ranged-net-fighter, ranged-net-fighter, fanatic, mountain, biker, order, officer]
  - id: blue
    faction: hegemony
    pile: [push-back, battle, quartermaster, move, runner, move, officer-2, scout, runner, thug, ganger]
    discards: [battle, push-back, sniper, transport, battle, runner, battle, officer-1, net-fighter, boss, officer-1, ganger, universal-soldier, move, battle]
board:
  - {at: a1, player: red, tile: lumberjack, facing: south-west}
  - {at: a2, player: red, tile: lumberjack, facing: north-west}
  - {at: a3, player: red, tile: officer, facing: south-east}
  - {at: b2, player: blue, tile: guard, facing: north-west}
  - {at: b3, player: blue, tile: universal-soldier, facing: south-east}
  - {at: b4, player: red, tile: fanatic, facing: south-east}
  - {at: c1, player: red, tile: boss, facing: north}
  - {at: c2, player: blue, tile: gladiator, facing: south-west, wounds: 1}
  - {at: c3, player: red, tile: lumberjack, facing: south}
  - {at: c4, player: blue, tile: ganger, facing: north-west}
  - {at: c5, player: blue, tile: net-master, facing: south}
  - {at: d1, player: red, tile: mountain, facing: south}
  - {at: d2, player: blue, tile: hq, facing: north, wounds: 16}
  - {at: d3, player: blue, tile: net-fighter, facing: north-east}
  - {at: d4, player: blue, tile: ganger, facing: south-east}
  - {at: e1, player: red, tile: hq, facing: north, wounds: 3}
  - {at: e2, player: red, tile: biker, facing: south-east}
  - {at: e3, player: blue, tile: universal-soldier, facing: north-east}
turn: 19
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 3}
actions:
  - discard order
  - use a2 chain c2
  - place mountain c2 south-east
  - play order 1
