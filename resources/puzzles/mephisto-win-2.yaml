format: 1
seed: 1090829
players:
  - id: red
    faction: borgo
    hand: [officer]
    pile: [mutant, mutant, battle, scout, brawler, battle, claws]
    discards: [move, battle, move, medic, battle, move, assassin, brawler, grenade, mutant, battle, move, scout, battle]
  - id: blue
    faction: mephisto
    hand: [toughener, probe, claw]
    pile: [tail, jaws, toughener, castling, castling, limbs, probe]
    discards: [battle, incubator, move, tentacles, left-quill, right-quill, claw, incubator, move, tentacles, limbs, incubator, claw, battle, battle, muzzle, accelerator, accelerator, tail, transmitter, drill]
board:
  - {at: a1, player: red, tile: mutant, facing: south}
  - {at: a3, player: red, tile: net-fighter, facing: south-west}
  - {at: b1, player: red, tile: super-officer, facing: south-west}
  - {at: b2, player: red, tile: mutant, facing: south-east}
  - {at: b4, player: blue, tile: jaws, facing: south}
  - {at: c1, player: red, tile: claws, facing: north}
  - {at: c2, player: red, tile: super-mutant, facing: south}
  - {at: c3, player: red, tile: mutant, facing: north-east}
  - {at: c4, player: red, tile: claws, facing: north-west}
  - {at: c5, player: red, tile: claws, facing: south-east}
  - {at: d1, player: red, tile: hq, facing: north-east, wounds: 17}
  - {at: d2, player: red, tile: officer, facing: north}
  - {at: d3, player: red, tile: assassin, facing: south}
  - {at: d4, player: red, tile: net-fighter, facing: south-east}
  - {at: e1, player: blue, tile: hq, facing: north-west, wounds: 4}
  - {at: e2, player: blue, tile: claw, facing: north-east}
  - {at: e3, player: blue, tile: accelerator, facing: south-east}
turn: 20
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard toughener
  - place probe a2 north
  - place claw b3 north
