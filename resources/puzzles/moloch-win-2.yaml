format: 1
seed: 11849227
players:
  - id: red
    faction: moloch
    hand: [battle, brain, hybrid]
    pile: [hunter-killer, medic, push-back]
    discards: [battle, battle, push-back, push-back, air-strike, blocker, push-back, move, mother, armored-hunter, armored-hunter, net-fighter, scout, hybrid, medic, battle, push-back, officer, stormtrooper, clown, ripper, gauss-cannon, protector, armored-guard, guard, juggernaut]
  - id: blue
    faction: borgo
    pile: [claws, scout, scout, net-fighter, super-mutant, claws]
    discards: [move, battle, move, medic, mutant, move, move, battle, battle, mutant, mutant, mutant, officer, battle, battle, officer, battle, super-officer, grenade]
board:
  - {at: a1, player: blue, tile: assassin, facing: south-east}
  - {at: a3, player: red, tile: blocker, facing: north, wounds: 2}
  - {at: b1, player: blue, tile: claws, facing: south}
  - {at: b2, player: blue, tile: brawler, facing: south-west}
  - {at: b3, player: blue, tile: claws, facing: north}
  - {at: c3, player: blue, tile: assassin, facing: south-west}
  - {at: c4, player: blue, tile: hq, facing: north, wounds: 19}
  - {at: c5, player: red, tile: hq, facing: north, wounds: 1}
  - {at: d2, player: blue, tile: mutant, facing: south-west}
  - {at: d3, player: blue, tile: brawler, facing: south}
  - {at: d4, player: blue, tile: net-fighter, facing: south-east}
  - {at: e1, player: blue, tile: mutant, facing: south-west}
  - {at: e2, player: red, tile: hunter-killer, facing: north-west}
turn: 23
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard brain
  - place hybrid b4 north-east
  - play battle
