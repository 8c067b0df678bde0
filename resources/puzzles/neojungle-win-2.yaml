format: 1
seed: 550400
players:
  - id: red
    faction: neojungle
    hand: [battle, net-fighter, crusher]
    pile: [wall-of-trees, castling, crusher, medic, battle, net-fighter, symbiont-beta, battle, swarm]
    discards: [battle, move, castling, roots, symbiont-alpha, roots, net-fighter, slicer, medic, crusher, slicer, medic, nightshade, vines, slicer, small-bomb, swarm, slicer, symbiont-gamma, symbiont-gamma, nightshade]
  - id: blue
    faction: borgo
    hand: [medic]
    pile: [mutant, battle, net-fighter, move, brawler, battle, assassin, grenade, mutant, battle]
    discards: [battle, officer, battle, scout, move, assassin, scout, move, mutant, super-officer, move, mutant, battle, claws, claws, mutant]
board:
  - {at: a1, player: red, tile: hq, facing: north, wounds: 9}
  - {at: b1, player: blue, tile: claws, facing: north}
  - {at: b2, player: blue, tile: net-fighter, facing: south}
  - {at: b4, player: blue, tile: super-mutant, facing: north}
  - {at: c2, player: blue, tile: claws, facing: north-east}
  - {at: d1, player: blue, tile: mutant, facing: south-east}
  - {at: d2, player: blue, tile: brawler, facing: south-east}
  - {at: d4, player: blue, tile: hq, facing: north, wounds: 14, markers: [{marker: venom, player: red}]}
  - {at: e1, player: blue, tile: officer, facing: south-east}
  - {at: e3, player: red, tile: monster, facing: south-west, wounds: 1}
turn: 19
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 2}
actions:
  - discard net-fighter
  - place crusher c5 north-east
  - play battle
