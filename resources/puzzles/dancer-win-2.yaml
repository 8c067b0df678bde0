format: 1
seed: 5951944
players:
  - id: red
    faction: dancer
    hand: [battle, move, move]
    pile: [move, battle, battle, push-back, action, push-back, move, battle, move, action]
    discards: [push-back, move, move, battle, battle, battle, move, action, battle, action, push-back, push-back, move, move, push-back, action, action, push-back, action]
  - id: blue
    faction: moloch
    pile: [medic, hunter-killer, stormtrooper, armored-guard, air-strike, push-back, hybrid, battle, battle, guard, push-back, medic]
    discards: [move, officer, clown, hunter-killer, brain, push-back, push-back, battle, push-back, net-fighter, armored-hunter, scout, battle, protector, hybrid, ripper]
board:
  - {at: a2, player: red, tile: red-object, facing: south-east, wounds: 2}
  - {at: b1, player: blue, tile: blocker, facing: north}
  - {at: b4, player: red, tile: blue-object, facing: south, wounds: 8}
  - {at: c2, player: blue, tile: armored-hunter, facing: north-west}
  - {at: c3, player: blue, tile: blocker, facing: south-west, wounds: 2}
  - {at: d1, player: blue, tile: gauss-cannon, facing: north-west, wounds: 1}
  - {at: d2, player: blue, tile: hq, facing: south-east, wounds: 19}
  - {at: d3, player: blue, tile: juggernaut, facing: south}
  - {at: d4, player: red, tile: yellow-object, facing: north, wounds: 8}
  - {at: e2, player: blue, tile: mother, facing: south-west}
turn: 17
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard move
  - play move b4 c4 north-east
  - play battle
