format: 1
seed: 6953579
players:
  - id: red
    faction: moloch
    pile: [push-back, hybrid, blocker, push-back]
    discards: [air-strike, push-back, battle, battle, push-back, protector, net-fighter, stormtrooper, hunter-killer, move, officer, clown, medic, scout, armored-guard, armored-hunter, hunter-killer, battle, battle, push-back, brain]
  - id: blue
    faction: sharrash
    hand: [battle, landfill, mutant]
    pile: [move, transport, underworlds, rats, mortar]
    discards: [battle, paralysis, hole, mutant, medic, explosive, rats, rats, officer, battle, battle, move, battle, transport, mother, mortar, mortar, plague, explosive, medic]
board:
  - {at: a1, player: blue, tile: mutant, facing: south}
  - {at: a2, player: blue, tile: explosive, facing: north-east}
  - {at: a3, player: blue, tile: scout, facing: north-west}
  - {at: b1, player: red, tile: medic, facing: north-west}
  - {at: b2, player: red, tile: armored-hunter, facing: south}
  - {at: b3, player: red, tile: juggernaut, facing: north}
  - {at: b4, player: red, tile: mother, facing: north-west}
  - {at: c1, player: blue, tile: explosive, facing: south-east}
  - {at: c2, player: blue, tile: hq, facing: north-west, wounds: 4}
  - {at: c4, player: red, tile: hq, facing: north-east, wounds: 18}
  - {at: c5, player: red, tile: gauss-cannon, facing: south-east}
  - {at: d1, player: red, tile: guard, facing: south-west}
  - {at: d2, player: blue, tile: beast, facing: south}
  - {at: d3, player: blue, tile: plague, facing: north-west}
  - {at: d4, player: red, tile: blocker, facing: south}
  - {at: e2, player: red, tile: hybrid, facing: north-west}
  - {at: e3, player: red, tile: ripper, facing: north-west}
turn: 22
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard battle
  - place landfill e1 north
  - move d3 c3 south-east
  - place mutant d3 south-west
  - accept
  - accept
