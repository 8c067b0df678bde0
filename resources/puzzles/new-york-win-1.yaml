format: 1
seed: 6953579
players:
  - id: red
    faction: moloch
    hand: [battle]
    pile: [guard, brain, medic, ripper, push-back, hybrid, blocker, push-back]
    discards: [air-strike, push-back, battle, battle, push-back, protector, medic, move, armored-hunter, push-back, battle, armored-hunter]
  - id: blue
    faction: new-york
    hand: [battle, spy-shooter, spy-shooter]
    pile: [shooter, officer-2, net-fighter, pusher, battle, officer-1, hammer, move, scout, sergeant, sharpshooter, steel-boxer]
    discards: [sniper, move, battle, mine, officer-2, scout, hammer, sharpshooter, shotgun, spy-cleaner, cop, cop, steel-boxer, battle, push-back, mine, battle, rocket-launcher, officer-1]
board:
  - {at: a1, player: red, tile: gauss-cannon, facing: north-west, wounds: 1}
  - {at: a2, player: blue, tile: hq, facing: north-east, wounds: 10}
  - {at: b1, player: red, tile: clown, facing: north-east, wounds: 1}
  - {at: b2, player: red, tile: juggernaut, facing: south-west, wounds: 1}
  - {at: c1, player: red, tile: officer, facing: north-east}
  - {at: c2, player: red, tile: scout, facing: north-west}
  - {at: c3, player: red, tile: stormtrooper, facing: north-west}
  - {at: c4, player: red, tile: hq, facing: north-east, wounds: 19}
  - {at: c5, player: red, tile: hunter-killer, facing: south-east}
  - {at: d1, player: red, tile: hybrid, facing: south-west}
  - {at: d2, player: red, tile: blocker, facing: north}
  - {at: d3, player: red, tile: mother, facing: south}
  - {at: d4, player: red, tile: armored-guard, facing: north}
  - {at: e1, player: red, tile: net-fighter, facing: south-east}
  - {at: e2, player: red, tile: hunter-killer, facing: south-west}
turn: 20
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 1}
puzzle: {goal: win, grade: easy, solutions: 1}
actions:
  - discard spy-shooter
  - place spy-shooter b3 north-east
  - play battle
  - accept
