format: 1
seed: 8234807
players:
  - id: red
    faction: borgo
    pile: [officer, brawler, battle, battle, grenade, battle, move, mutant, mutant, claws, move, mutant, scout, super-mutant]
    discards: [battle, battle, move, move, battle, claws, mutant, assassin, brawler, medic]
  - id: blue
    faction: neojungle
    hand: [castling, symbiont-gamma, wall-of-trees]
    pile: [move, roots, battle, medic, net-fighter, medic, roots, net-fighter, crusher, slicer, slicer, swarm, net-fighter]
    discards: [battle, battle, battle, slicer, nightshade, symbiont-alpha, crusher, medic, slicer, crusher, symbiont-beta, castling, small-bomb]
board:
  - {at: a1, player: red, tile: assassin, facing: south-west}
  - {at: a2, player: red, tile: mutant, facing: north-east}
  - {at: a3, player: blue, tile: swarm, facing: north}
  - {at: b1, player: red, tile: net-fighter, facing: north}
  - {at: b2, player: red, tile: hq, facing: north}
  - {at: b3, player: red, tile: net-fighter, facing: north-east}
  - {at: b4, player: blue, tile: hq, facing: north, wounds: 14}
  - {at: c1, player: blue, tile: symbiont-gamma, facing: south}
  - {at: c2, player: blue, tile: monster, facing: south-west}
  - {at: c3, player: red, tile: officer, facing: north-west}
  - {at: c4, player: red, tile: claws, facing: north-west}
  - {at: c5, player: red, tile: mutant, facing: north-west}
  - {at: d1, player: red, tile: super-officer, facing: south, wounds: 1, markers: [{marker: venom, player: blue, from: d2}]}
  - {at: d2, player: blue, tile: nightshade, facing: north}
  - {at: d4, player: red, tile: scout, facing: south}
  - {at: e1, player: blue, tile: vines, facing: north}
  - {at: e3, player: red, tile: claws, facing: north-east}
turn: 16
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: easy, solutions: 1}
actions:
  - discard wall-of-trees
  - place symbiont-gamma d3 south
  - play castling d2 d3
  - end
