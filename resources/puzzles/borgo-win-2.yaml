format: 1
seed: 6800268
players:
  - id: red
    faction: borgo
    hand: [battle, assassin, scout]
    pile: [medic]
    discards: [battle, brawler, battle, grenade, battle, move, move, claws, mutant, claws, officer, move, battle, mutant, scout, mutant, super-officer, mutant, claws, mutant, officer, move, battle]
  - id: blue
    faction: moloch
    pile: [guard, push-back, armored-guard, ripper]
    discards: [brain, push-back, scout, armored-hunter, battle, medic, move, air-strike, armored-hunter, hybrid, net-fighter, clown, medic, mother, battle, battle, blocker, officer, push-back, battle, push-back, push-back]
board:
  - {at: a1, player: red, tile: brawler, facing: north-east}
  - {at: a2, player: red, tile: hq, facing: north}
  - {at: a3, player: blue, tile: juggernaut, facing: north}
  - {at: b1, player: blue, tile: hq, facing: north, wounds: 14}
  - {at: b2, player: red, tile: net-fighter, facing: south-west}
  - {at: b3, player: red, tile: super-mutant, facing: north}
  - {at: c1, player: blue, tile: protector, facing: south-west, wounds: 1}
  - {at: c2, player: blue, tile: stormtrooper, facing: south-west}
  - {at: c3, player: blue, tile: hybrid, facing: north-west}
  - {at: c4, player: blue, tile: hunter-killer, facing: north-west}
  - {at: c5, player: red, tile: net-fighter, facing: north-west}
  - {at: d1, player: red, tile: claws, facing: north}
  - {at: d2, player: blue, tile: hunter-killer, facing: south}
  - {at: d3, player: red, tile: mutant, facing: north-west}
  - {at: d4, player: blue, tile: gauss-cannon, facing: north-east}
  - {at: e1, player: blue, tile: blocker, facing: north-east}
  - {at: e2, player: red, tile: assassin, facing: north}
turn: 23
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard battle
  - place assassin b4 north-east
  - move e2 e3 north
  - place scout e2 south-east
