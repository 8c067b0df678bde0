format: 1
seed: 7212778
players:
  - id: red
    faction: doomsday-machine
    hand: [main-war-processor, gauss-cannon, medic]
    pile: [main-war-processor, battle, push-back, battle, gamma-shooter, gauss-cannon, medic, doom-net-fighter, omega-shooter, delta-shooter, tripler, omega-shooter]
    discards: [officer, battle, battle, officer, medic, alpha-shooter, doom-net-fighter, trap, medic, small-bomb, fireblast]
  - id: blue
    faction: hegemony
    pile: [push-back, thug, runner, quartermaster, officer-1, transport, move, ganger, net-master, universal-soldier, runner, sniper, battle, runner, battle, gladiator]
    discards: [battle, push-back, officer-2, battle, ganger, ganger, officer-1, universal-soldier, move, battle, move]
board:
  - {at: a1, player: red, tile: omega-shooter, facing: south-east}
  - {at: a2, player: blue, tile: universal-soldier, facing: north-east}
  - {at: a3, player: blue, tile: boss, facing: south-west}
  - {at: b1, player: red, tile: tripler, facing: north}
  - {at: b2, player: blue, tile: scout, facing: north}
  - {at: b3, player: red, tile: alpha-shooter, facing: south-east}
  - {at: b4, player: red, tile: fireblast, facing: north-east}
  - {at: c1, player: blue, tile: net-fighter, facing: north-east}
  - {at: c2, player: red, tile: scout, facing: north-east}
  - {at: c3, player: blue, tile: ganger, facing: south-west}
  - {at: c4, player: red, tile: hq, facing: north, wounds: 2}
  - {at: c5, player: blue, tile: net-fighter, facing: north-west}
  - {at: d1, player: red, tile: omega-shooter, facing: south-west}
  - {at: d2, player: blue, tile: guard, facing: north-east, wounds: 1}
  - {at: d4, player: blue, tile: hq, facing: north, wounds: 18}
  - {at: e1, player: red, tile: scout, facing: north-west}
  - {at: e2, player: red, tile: medic, facing: south-west}
turn: 15
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: easy, solutions: 2}
actions:
  - discard medic
  - place main-war-processor d3 south-east
  - place gauss-cannon e3 south-west
