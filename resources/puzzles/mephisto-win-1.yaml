format: 1
seed: 11890064
players:
  - id: red
    faction: moloch
    pile: []
    discards: [blocker, push-back, battle, push-back, armored-hunter, push-back, battle, gauss-cannon, hunter-killer, medic, medic, battle, air-strike, hybrid, push-back, battle, juggernaut, move, scout, ripper, armored-guard, brain, mother, clown, armored-hunter, guard, push-back]
  - id: blue
    faction: mephisto
    hand: [toughener]
    pile: []
    discards: [accelerator, claw, jaws, limbs, castling, left-quill, incubator, accelerator, battle, battle, probe, claw, claw, tentacles, transmitter, move, tail, toughener, incubator, accelerator, muzzle, limbs, castling, tail, move, battle, drill, tentacles, right-quill]
board:
  - {at: a2, player: blue, tile: probe, facing: south-west}
  - {at: a3, player: red, tile: net-fighter, facing: north-east}
  - {at: b1, player: blue, tile: hq, facing: south-east, wounds: 5}
  - {at: b3, player: blue, tile: jaws, facing: south-east}
  - {at: b4, player: blue, tile: incubator, facing: north-east}
  - {at: c3, player: red, tile: officer, facing: south-east}
  - {at: c5, player: blue, tile: claw, facing: south-west}
  - {at: d2, player: red, tile: hq, facing: north-east, wounds: 5}
  - {at: d3, player: red, tile: hybrid, facing: south}
  - {at: d4, player: red, tile: blocker, facing: north-west}
  - {at: e1, player: red, tile: stormtrooper, facing: south-west}
  - {at: e2, player: red, tile: hunter-killer, facing: south}
  - {at: e3, player: red, tile: protector, facing: south-west}
turn: 26
to-move: blue
progress: {place: 1, just-drawn: true, drawn: 1}
ending: {stage: last-turns, starter: red, owed: [blue]}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - place toughener d1 north
  - activate b4 4
  - end
  - accept
  - choose d1
