format: 1
seed: 7616538
players:
  - id: red
    faction: death-breath
    hand: [gripper, battle, beast]
    pile: [corpse, officer, medic, battle, battle, zombie, castling-with-the-opponent, infected, gripper, battle, move, infected, reappearance, battle, gripper, mutant, battle]
    discards: [battle, reappearance, move, battle, move]
    pool: [devourer, anomaly]
  - id: blue
    faction: moloch
    pile: [mother, hybrid, hunter-killer, push-back, clown, armored-hunter, guard, push-back, armored-guard, blocker, hunter-killer, push-back, protector, brain, blocker, air-strike, scout, battle, armored-hunter, ripper]
    discards: [battle, battle, move, battle, push-back, push-back]
board:
  - {at: a1, player: red, tile: scout, facing: south-east}
  - {at: a2, player: blue, tile: officer, facing: north-west}
  - {at: a3, player: red, tile: officer, facing: north-east}
  - {at: b1, player: red, tile: anomaly, facing: north-east}
  - {at: b2, player: blue, tile: medic, facing: north}
  - {at: b4, player: red, tile: scout, facing: north}
  - {at: c1, player: blue, tile: medic, facing: north-east}
  - {at: c3, player: blue, tile: gauss-cannon, facing: south}
  - {at: c4, player: blue, tile: hybrid, facing: north-west}
  - {at: c5, player: red, tile: medic, facing: north-west}
  - {at: d1, player: blue, tile: juggernaut, facing: south}
  - {at: d2, player: red, tile: hq, facing: north-east, wounds: 13}
  - {at: d3, player: blue, tile: hq, facing: north}
  - {at: d4, player: blue, tile: stormtrooper, facing: north}
  - {at: e1, player: red, tile: scout, facing: south}
  - {at: e2, player: blue, tile: net-fighter, facing: north}
  - {at: e3, player: red, tile: infected, facing: north-west}
turn: 13
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: medium, solutions: 2}
actions:
  - discard battle
  - place gripper c2 north
  - use c2 tentacle d1
  - end
