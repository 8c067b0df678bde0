format: 1
seed: 9503380
players:
  - id: red
    faction: borgo
    pile: [super-mutant, mutant, brawler, battle, mutant, battle, mutant, battle, super-officer, mutant]
    discards: [move, grenade, move, officer, officer, battle, assassin, net-fighter, claws, scout, medic, move, move, claws, mutant, mutant, brawler, assassin, claws, battle, battle, net-fighter]
  - id: blue
    faction: mississippi
    hand: [battle, move, guard]
    pile: [medic, move, paralysis, mutation, boiler, boiler, move]
    discards: [battle, battle, transposition, poisoner, boiler, paralysis, medic, guard, guard, battle, push-back, smokescreen, mutation, toxic-bomb, shadow, mutant]
board:
  - {at: a1, player: blue, tile: poisoner, facing: north-west}
  - {at: a3, player: blue, tile: net-fighter, facing: north}
  - {at: b2, player: blue, tile: zone, facing: north-east}
  - {at: b3, player: blue, tile: hitman, facing: north-west}
  - {at: b4, player: blue, tile: guard, facing: north-east}
  - {at: c1, player: blue, tile: shadow, facing: north-east}
  - {at: c4, player: blue, tile: mutant, facing: north-east}
  - {at: c5, player: blue, tile: mutant, facing: north-east}
  - {at: d1, player: red, tile: scout, facing: south}
  - {at: d2, player: red, tile: claws, facing: north-east}
  - {at: e1, player: red, tile: hq, facing: north-east, wounds: 17}
  - {at: e3, player: blue, tile: hq, facing: south, wounds: 6}
turn: 20
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard move
  - place guard e2 north-east
  - play battle
  - choose e1
  - choose e1
