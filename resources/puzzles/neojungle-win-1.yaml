format: 1
seed: 7212778
players:
  - id: red
    faction: neojungle
    hand: [castling, nightshade, medic]
    pile: [slicer, net-fighter, crusher, swarm, net-fighter]
    discards: [battle, battle, battle, roots, move, symbiont-beta, crusher, swarm, slicer, medic, small-bomb, roots, symbiont-alpha, slicer, medic, monster, battle, castling, nightshade, crusher, symbiont-gamma]
  - id: blue
    faction: hegemony
    pile: [sniper, battle, runner, battle, gladiator]
    discards: [battle, push-back, officer-2, battle, move, ganger, net-fighter, ganger, officer-1, battle, move, push-back, universal-soldier, guard, boss, officer-1, move, runner, net-master]
board:
  - {at: a1, player: blue, tile: runner, facing: south-east}
  - {at: a2, player: blue, tile: scout, facing: south}
  - {at: a3, player: red, tile: wall-of-trees, facing: south-west}
  - {at: b1, player: blue, tile: thug, facing: north-west}
  - {at: b2, player: blue, tile: universal-soldier, facing: south}
  - {at: b3, player: blue, tile: net-fighter, facing: north-east}
  - {at: b4, player: red, tile: vines, facing: north}
  - {at: c1, player: red, tile: symbiont-gamma, facing: north-east}
  - {at: c2, player: blue, tile: ganger, facing: south}
  - {at: c3, player: blue, tile: universal-soldier, facing: south-west}
  - {at: c4, player: red, tile: hq, facing: north, wounds: 4}
  - {at: c5, player: red, tile: net-fighter, facing: north-east}
  - {at: d3, player: blue, tile: hq, facing: north, wounds: 18, markers: [{marker: venom, player: red}]}
  - {at: d4, player: blue, tile: ganger, facing: north}
  - {at: e1, player: red, tile: slicer, facing: north-west}
  - {at: e2, player: blue, tile: quartermaster, facing: south-west}
  - {at: e3, player: blue, tile: transport, facing: north}
turn: 23
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: easy, solutions: 1}
actions:
  - discard castling
  - place nightshade d2 south
  - place medic d1 south
