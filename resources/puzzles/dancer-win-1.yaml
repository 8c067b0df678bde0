format: 1
seed: 5139586
players:
  - id: red
    faction: dancer
    hand: [battle, action, move]
    pile: [battle, move, push-back, push-back, action, battle, battle, move, battle]
    discards: [move, push-back, push-back, push-back, action, push-back, move, move, move, action, action, push-back, move, battle, battle, move, battle, action, move, action]
  - id: blue
    faction: moloch
    pile: [blocker, net-fighter, blocker, hybrid, push-back, armored-hunter, armored-guard, brain, officer, gauss-cannon, ripper]
    discards: [battle, medic, mother, battle, push-back, juggernaut, medic, stormtrooper, battle, push-back, guard, hunter-killer, battle, push-back, move, push-back, air-strike]
board:
  - {at: a1, player: blue, tile: scout, facing: north}
  - {at: a2, player: blue, tile: protector, facing: south-east}
  - {at: b1, player: blue, tile: clown, facing: south, wounds: 1}
  - {at: b2, player: red, tile: blue-object, facing: north, wounds: 7}
  - {at: b3, player: blue, tile: armored-hunter, facing: north}
  - {at: c1, player: red, tile: yellow-object, facing: south-east, wounds: 1}
  - {at: c5, player: red, tile: red-object, facing: north-east}
  - {at: d3, player: blue, tile: hunter-killer, facing: north-east}
  - {at: e1, player: blue, tile: hq, facing: north-east, wounds: 18}
  - {at: e2, player: blue, tile: hybrid, facing: north-west}
turn: 17
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard battle
  - play move b2 c2 south
  - play action c1 south-east
