format: 1
seed: 8283813
players:
  - id: red
    faction: moloch
    pile: [protector, hunter-killer, ripper, hunter-killer, hybrid, air-strike, clown, scout, armored-guard, push-back, push-back, officer, brain, stormtrooper, move, guard]
    discards: [battle, juggernaut, battle, push-back, push-back, mother, hybrid, net-fighter, armored-hunter, battle, battle, push-back]
  - id: blue
    faction: death-breath
    hand: [battle, devourer, battle]
    pile: [officer, gripper, battle, zombie, battle, infected, gripper, scout, scout, medic, reappearance, mutant, battle, battle, battle]
    discards: [reappearance, move, castling-with-the-opponent, scout, move, battle, medic, move]
board:
  - {at: a1, player: blue, tile: anomaly, facing: north-east}
  - {at: a2, player: red, tile: blocker, facing: south-east, wounds: 1}
  - {at: a3, player: red, tile: medic, facing: north-east}
  - {at: b1, player: blue, tile: gripper, facing: south, markers: [{marker: zombie, player: blue, from: e3}]}
  - {at: b2, player: red, tile: gauss-cannon, facing: south-west, wounds: 1}
  - {at: b3, player: red, tile: medic, facing: south-east}
  - {at: b4, player: red, tile: armored-hunter, facing: south-west}
  - {at: c1, player: blue, tile: beast, facing: south-west}
  - {at: c2, player: blue, tile: infected, facing: south}
  - {at: c3, player: blue, tile: officer, facing: south-east}
  - {at: c5, player: blue, tile: corpse, facing: south-east, markers: [{marker: zombie, player: blue, from: e3}]}
  - {at: d3, player: blue, tile: infected, facing: south, markers: [{marker: zombie, player: blue, from: e3}]}
  - {at: d4, player: red, tile: hq, facing: north-east, wounds: 17}
  - {at: e1, player: blue, tile: anomaly, facing: south-east}
  - {at: e2, player: red, tile: blocker, facing: north-west, wounds: 1}
  - {at: e3, player: blue, tile: hq, facing: north-east, wounds: 2}
turn: 14
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard battle
  - use b1 rotation south-east
  - use b1 tentacle b2
  - play battle
  - save b2 c2 1 b3
  - accept
