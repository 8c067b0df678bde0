format: 1
seed: 231173
players:
  - id: red
    faction: outpost
    hand: [move, move]
    pile: [scout, hmg, runner, battle, brawler, scout, commando]
    discards: [move, recon-center, move, move, move, battle, battle, battle, battle, medic, runner, sniper, officer, commando, annihilator, commando, commando, annihilator, commando, move, medic, battle]
  - id: blue
    faction: mississippi
    hand: [push-back, boiler, mutant]
    pile: [shadow, zone, hitman, medic]
    discards: [battle, move, battle, move, guard, transposition, battle, net-fighter, toxic-bomb, guard, move, mutation, battle, smokescreen]
board:
  - {at: a1, player: red, tile: scoper, facing: south-west}
  - {at: a2, player: blue, tile: shadow, facing: north}
  - {at: a3, player: blue, tile: boiler, facing: south-west}
  - {at: b1, player: blue, tile: paralysis, facing: south}
  - {at: b2, player: red, tile: hq, facing: south, wounds: 18}
  - {at: b3, player: red, tile: mobile-armor, facing: south}
  - {at: b4, player: blue, tile: hq, facing: south-west, wounds: 6}
  - {at: c1, player: blue, tile: boiler, facing: south}
  - {at: c2, player: red, tile: saboteur, facing: north-east}
  - {at: c3, player: blue, tile: guard, facing: north-west}
  - {at: c5, player: blue, tile: medic, facing: north-east}
  - {at: d1, player: blue, tile: mutation, facing: south-east}
  - {at: d2, player: blue, tile: paralysis, facing: south-east, wounds: 1}
  - {at: d3, player: blue, tile: poisoner, facing: north-east}
  - {at: d4, player: blue, tile: mutant, facing: north}
  - {at: e1, player: blue, tile: guard, facing: north-west}
  - {at: e2, player: blue, tile: poisoner, facing: north-east}
  - {at: e3, player: blue, tile: mutant, facing: north}
turn: 22
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: easy, solutions: 1}
actions:
  - discard boiler
  - play push-back a2 b3
  - place mutant b3 north-east
  - choose b2
