format: 1
seed: 5433678
players:
  - id: red
    faction: hegemony
    pile: [battle, move, boss, officer-2, officer-1, ganger, push-back, net-master]
    discards: [officer-1, sniper, runner, battle, move, universal-soldier, transport, scout, ganger, guard, push-back, move, battle, net-fighter, universal-soldier, battle, runner, ganger, battle]
  - id: blue
    faction: doomsday-machine
    hand: [omega-shooter, alpha-shooter, alpha-shooter]
    pile: [battle, omega-shooter, main-war-processor, officer, fireblast, push-back]
    discards: [omega-shooter, battle, main-war-processor, battle, battle, delta-shooter, gauss-cannon, medic, doom-net-fighter, tripler, scout, tripler, gauss-cannon, scout, officer, small-bomb, trap]
board:
  - {at: a1, player: red, tile: ganger, facing: south-east}
  - {at: a2, player: blue, tile: medic, facing: south-east}
  - {at: a3, player: red, tile: universal-soldier, facing: north-east}
  - {at: b1, player: blue, tile: medic, facing: north-west}
  - {at: b2, player: red, tile: thug, facing: south-east}
  - {at: b3, player: blue, tile: doom-net-fighter, facing: south}
  - {at: b4, player: red, tile: gladiator, facing: north-east, wounds: 1}
  - {at: c1, player: red, tile: quartermaster, facing: south-west}
  - {at: c3, player: blue, tile: medic, facing: south-east}
  - {at: c4, player: blue, tile: hq, facing: north, wounds: 4}
  - {at: c5, player: blue, tile: omega-shooter, facing: north}
  - {at: d1, player: red, tile: hq, facing: north, wounds: 17}
  - {at: d2, player: red, tile: net-fighter, facing: south-west}
  - {at: d3, player: blue, tile: fireblast, facing: north}
  - {at: d4, player: blue, tile: gamma-shooter, facing: north}
  - {at: e2, player: red, tile: runner, facing: south}
  - {at: e3, player: blue, tile: medic, facing: south-west}
turn: 20
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard alpha-shooter
  - place omega-shooter c2 north
  - place alpha-shooter e1 south
