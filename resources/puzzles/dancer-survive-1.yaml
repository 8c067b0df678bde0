format: 1
seed: 6953579
players:
  - id: red
    faction: moloch
    hand: [battle]
    pile: [push-back, guard, brain, medic, ripper, push-back, hybrid, blocker, push-back]
    discards: [air-strike, push-back, scout, stormtrooper, protector, battle, battle, blocker, push-back, move, gauss-cannon, armored-hunter, battle, medic]
  - id: blue
    faction: dancer
    hand: [push-back, battle, move]
    pile: [move, battle, battle, move, action, action, battle, battle, move]
    discards: [push-back, push-back, move, battle, move, battle, battle, action, move, push-back, action, move, action, push-back, push-back, move, move, push-back, action, action]
board:
  - {at: a1, player: red, tile: hq, facing: south-west, wounds: 12}
  - {at: a2, player: red, tile: juggernaut, facing: south-east, wounds: 1}
  - {at: a3, player: red, tile: clown, facing: south-east, wounds: 1}
  - {at: b2, player: blue, tile: blue-object, facing: south, wounds: 8}
  - {at: b3, player: blue, tile: yellow-object, facing: south-west, wounds: 8}
  - {at: b4, player: red, tile: hunter-killer, facing: south}
  - {at: c3, player: red, tile: hunter-killer, facing: south-west}
  - {at: c5, player: blue, tile: red-object, facing: north-west, wounds: 1}
  - {at: d1, player: red, tile: mother, facing: south}
  - {at: d2, player: red, tile: hybrid, facing: south-west}
  - {at: d3, player: red, tile: armored-guard, facing: south-west}
  - {at: d4, player: red, tile: net-fighter, facing: north-west}
  - {at: e1, player: red, tile: officer, facing: north-east}
  - {at: e2, player: red, tile: armored-hunter, facing: south}
turn: 19
to-move: blue
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: hard, solutions: 1}
actions:
  - discard battle
  - play push-back b2 c3
  - play move b3 c3 north
  - end
