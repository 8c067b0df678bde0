format: 1
seed: 2706847
players:
  - id: red
    faction: uranopolis
    hand: [battle, mechanic, push-back]
    pile: [medic]
    discards: [move, battle, push-back, ravager, wastes, push-back, electro-net-fighter, guard, combat-generator, transport, doubler, drill, electro-net-fighter, inferno, transport, mechanic, battle, battle, inferno, inferno, hammerhead, mechanic, ray, gauss-transformer]
  - id: blue
    faction: hegemony
    pile: [runner, thug, ganger]
    discards: [battle, push-back, sniper, transport, battle, move, battle, universal-soldier, boss, ganger, officer-1, battle, runner, ganger, officer-1, net-fighter, push-back, battle, move, quartermaster, universal-soldier, net-master, universal-soldier, scout, move]
board:
  - {at: a2, player: blue, tile: runner, facing: north}
  - {at: b1, player: red, tile: guard, facing: south-east}
  - {at: b3, player: blue, tile: gladiator, facing: north-west}
  - {at: b4, player: blue, tile: net-fighter, facing: south-west}
  - {at: c1, player: blue, tile: ganger, facing: north-west}
  - {at: c2, player: red, tile: inferno, facing: south-east, wounds: 1}
  - {at: c4, player: red, tile: mercenary, facing: south-east}
  - {at: c5, player: red, tile: combat-generator, facing: north}
  - {at: d1, player: blue, tile: hq, facing: north-west, wounds: 19}
  - {at: d2, player: blue, tile: guard, facing: south-east, wounds: 1}
  - {at: d3, player: blue, tile: officer-2, facing: north}
  - {at: d4, player: red, tile: acceleration-generator, facing: south-east}
  - {at: e1, player: red, tile: hq, facing: south-east, wounds: 7}
  - {at: e2, player: red, tile: bulldozer, facing: north-east}
turn: 25
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard push-back
  - use e2 push-back d2
  - place mechanic d2 north
  - play battle
