format: 1
seed: 7616538
players:
  - id: red
    faction: new-york
    hand: [sniper, spy-shooter, shotgun]
    pile: [mine, battle, spy-cleaner, push-back, mine, hammer, sharpshooter, battle]
    discards: [move, move, battle, battle, battle, cop, rocket-launcher, steel-boxer, net-fighter, shooter, scout, sharpshooter, cop, officer-1, spy-shooter, officer-2]
  - id: blue
    faction: moloch
    pile: [hunter-killer, push-back, protector, brain, blocker, air-strike, scout, battle, armored-hunter, ripper]
    discards: [battle, battle, move, battle, push-back, gauss-cannon, push-back, medic, net-fighter, stormtrooper, juggernaut, officer, push-back, push-back, mother, hybrid, medic, blocker]
board:
  - {at: a3, player: red, tile: pusher, facing: north-east, wounds: 1}
  - {at: b1, player: blue, tile: armored-guard, facing: south}
  - {at: b2, player: blue, tile: hunter-killer, facing: south-west}
  - {at: b3, player: blue, tile: clown, facing: south-west, wounds: 1}
  - {at: b4, player: red, tile: scout, facing: south}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: c2, player: blue, tile: guard, facing: south-east}
  - {at: c3, player: blue, tile: hq, facing: north, wounds: 5}
  - {at: c5, player: red, tile: officer-2, facing: north-east}
  - {at: d2, player: red, tile: hq, facing: north-east, wounds: 19}
  - {at: d3, player: red, tile: hammer, facing: north-west}
  - {at: d4, player: blue, tile: armored-hunter, facing: north-east}
  - {at: e1, player: red, tile: officer-1, facing: north-east}
  - {at: e2, player: red, tile: steel-boxer, facing: north-west}
  - {at: e3, player: red, tile: sergeant, facing: south}
turn: 19
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: medium, solutions: 1}
actions:
  - discard shotgun
  - play sniper c2
  - place spy-shooter c2 north
  - end
