format: 1
seed: 16704276
players:
  - id: red
    faction: hegemony
    pile: [net-master, boss, net-fighter, move, thug, push-back, gladiator, move, ganger, battle, battle, officer-1, scout]
    discards: [battle, universal-soldier, battle, runner, push-back, officer-2, ganger, battle, sniper, move, guard]
  - id: blue
    faction: new-york
    hand: [battle, spy-shooter, cop]
    pile: [sergeant, shooter, officer-1, battle, sharpshooter, net-fighter, officer-2, steel-boxer, sharpshooter, officer-1, spy-cleaner, rocket-launcher, scout, pusher, move, scout, shotgun]
    discards: [push-back, spy-shooter, sniper, battle, move, battle, mine, hammer, steel-boxer, mine, battle]
board:
  - {at: a1, player: red, tile: ganger, facing: south-east}
  - {at: a2, player: red, tile: hq, facing: north, wounds: 19}
  - {at: b1, player: red, tile: officer-1, facing: south}
  - {at: b2, player: red, tile: universal-soldier, facing: south-east}
  - {at: b3, player: red, tile: universal-soldier, facing: south}
  - {at: b4, player: red, tile: ganger, facing: north-east}
  - {at: c1, player: blue, tile: officer-2, facing: south-east}
  - {at: c2, player: blue, tile: hq, facing: north-east, wounds: 1}
  - {at: c3, player: red, tile: net-fighter, facing: north-west}
  - {at: c4, player: blue, tile: hammer, facing: north}
  - {at: d1, player: red, tile: runner, facing: south-west}
  - {at: d2, player: red, tile: runner, facing: north-west}
  - {at: d3, player: red, tile: transport, facing: north-east}
  - {at: d4, player: red, tile: quartermaster, facing: south-east}
  - {at: e2, player: blue, tile: cop, facing: south}
turn: 16
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: medium, solutions: 2}
actions:
  - discard spy-shooter
  - place cop a3 north
  - play battle
