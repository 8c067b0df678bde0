format: 1
seed: 5351982
players:
  - id: red
    faction: moloch
    pile: [clown, blocker, scout, move, mother, blocker, net-fighter, battle, hybrid, medic, push-back, battle, push-back, hunter-killer, armored-guard, push-back, armored-hunter, push-back, medic, air-strike, gauss-cannon, battle]
    discards: [battle, ripper, juggernaut, push-back, protector, hybrid]
  - id: blue
    faction: sand-runners
    hand: [sandstorm, sandstorm, push-back]
    pile: [chieftain, optimist, move, optimist, chieftain, optimist, move, hammer, field-medic-santa, mirage, hammer, officer-1, caravan, officer-2, vulture, mirage, field-medic-lu, quicksands, move, sandstorm, trigger, quicksands]
    discards: [caravan, officer-1, sandstorm, secateur, vulture, push-back, sandstorm, secateur]
board:
  - {at: a1, player: red, tile: guard, facing: south-east}
  - {at: b1, player: red, tile: hq, facing: north, wounds: 6}
  - {at: c1, player: blue, tile: hq, facing: north, wounds: 12}
  - {at: c3, player: red, tile: hunter-killer, facing: north-east}
  - {at: c4, player: red, tile: stormtrooper, facing: north}
  - {at: c5, player: red, tile: officer, facing: north-east}
  - {at: d3, player: red, tile: brain, facing: north}
  - {at: e1, player: blue, tile: hammer, facing: north}
  - {at: e3, player: red, tile: armored-hunter, facing: south-west}
turn: 10
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: survive, grade: easy, solutions: 1}
actions:
  - discard sandstorm
  - use c1 adaptation
  - face south
  - play sandstorm c1
