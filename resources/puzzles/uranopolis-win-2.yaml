format: 1
seed: 16704276
players:
  - id: red
    faction: hegemony
    hand: [battle]
    pile: [officer-1, scout]
    discards: [battle, universal-soldier, ganger, battle, push-back, officer-2, ganger, battle, officer-1, sniper, move, universal-soldier, runner, runner, net-master, move, boss, push-back, move, battle]
  - id: blue
    faction: uranopolis
    hand: [mechanic, mercenary, transport]
    pile: [hammerhead, push-back, gauss-transformer, electro-net-fighter]
    discards: [push-back, mechanic, ray, move, battle, push-back, battle, electro-net-fighter, battle, mechanic, drill, transport, inferno, guard, battle, medic, combat-generator, inferno, doubler, bulldozer, combat-generator, inferno, ravager]
board:
  - {at: a1, player: red, tile: guard, facing: north-east}
  - {at: a2, player: red, tile: ganger, facing: south-west}
  - {at: a3, player: red, tile: thug, facing: north}
  - {at: b1, player: red, tile: net-fighter, facing: north}
  - {at: b2, player: red, tile: gladiator, facing: north}
  - {at: b3, player: red, tile: hq, facing: south, wounds: 18}
  - {at: b4, player: red, tile: runner, facing: north-east}
  - {at: c1, player: red, tile: net-fighter, facing: south-east}
  - {at: c2, player: blue, tile: hq, facing: north-west, wounds: 15}
  - {at: c3, player: red, tile: ganger, facing: north-east}
  - {at: c5, player: red, tile: transport, facing: south-east}
  - {at: d1, player: blue, tile: guard, facing: south}
  - {at: d3, player: blue, tile: inferno, facing: north-east}
  - {at: d4, player: blue, tile: wastes, facing: north-east}
  - {at: e1, player: blue, tile: acceleration-generator, facing: south-west}
  - {at: e2, player: red, tile: universal-soldier, facing: north}
  - {at: e3, player: red, tile: quartermaster, facing: north}
turn: 24
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 1}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard mercenary
  - place transport d2 south
  - move d3 c4 north-east
  - place mechanic d3 south
  - accept
  - choose 1
