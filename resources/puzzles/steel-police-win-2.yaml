format: 1
seed: 550400
players:
  - id: red
    faction: steel-police
    hand: [net-of-steel-launcher, saboteur, medic]
    pile: [scout, terror, officer, medic, bandog, wardog, pacifier, battle, riot-policeman, judge, predator, push-back, judge, sergeant, battle, pacifier, saboteur, battle, wardog]
    discards: [battle, battle, move, sergeant, officer]
  - id: blue
    faction: borgo
    pile: [move, move, claws, scout, mutant, mutant, move, brawler, medic, battle, mutant, mutant, battle, net-fighter, move, brawler, battle, assassin, grenade, mutant, battle]
    discards: [claws, battle, officer, battle, scout]
board:
  - {at: a1, player: blue, tile: net-fighter, facing: north}
  - {at: a2, player: red, tile: officer, facing: south-east}
  - {at: a3, player: blue, tile: mutant, facing: north-east}
  - {at: b1, player: blue, tile: assassin, facing: south-west}
  - {at: b2, player: red, tile: hq, facing: north, wounds: 2}
  - {at: b3, player: red, tile: judge, facing: north-east}
  - {at: b4, player: red, tile: sergeant, facing: north}
  - {at: c2, player: red, tile: riot-policeman, facing: north}
  - {at: c3, player: blue, tile: super-mutant, facing: south-west}
  - {at: c4, player: red, tile: executioner, facing: north-east, wounds: 1}
  - {at: c5, player: blue, tile: claws, facing: north}
  - {at: d1, player: red, tile: scout, facing: south-west}
  - {at: d2, player: blue, tile: officer, facing: south}
  - {at: d3, player: red, tile: steroid-dispenser, facing: south}
  - {at: d4, player: blue, tile: hq, facing: north, wounds: 19}
  - {at: e2, player: blue, tile: claws, facing: north}
  - {at: e3, player: blue, tile: super-officer, facing: south-west}
turn: 11
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 2}
actions:
  - discard net-of-steel-launcher
  - place medic c1 north
  - use c2 push-back d2
  - place saboteur d2 north
