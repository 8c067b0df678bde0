format: 1
seed: 4200262
players:
  - id: red
    faction: sand-runners
    hand: [officer-1, hammer, sandstorm]
    pile: [optimist, push-back, hammer, quicksands, move, caravan, chieftain, field-medic-santa, vulture]
    discards: [hammer, quicksands, officer-1, push-back, vulture, sandstorm, officer-2, move, optimist, sandstorm, optimist, sandstorm, move, mirage, sandstorm, caravan]
  - id: blue
    faction: moloch
    pile: [armored-hunter, clown, armored-hunter, battle, stormtrooper, scout, hybrid, air-strike, medic, medic]
    discards: [battle, brain, push-back, battle, push-back, mother, blocker, gauss-cannon, hunter-killer, guard, hunter-killer, armored-guard, battle, move, ripper, push-back, push-back, push-back]
board:
  - {at: a1, player: blue, tile: juggernaut, facing: south-east}
  - {at: a3, player: red, tile: hq, facing: north, wounds: 7}
  - {at: b1, player: blue, tile: officer, facing: north-east}
  - {at: b2, player: blue, tile: net-fighter, facing: south-east}
  - {at: b3, player: red, tile: mirage, facing: north}
  - {at: b4, player: blue, tile: protector, facing: north}
  - {at: c2, player: red, tile: secateur, facing: north-east}
  - {at: c3, player: red, tile: trigger, facing: north-east}
  - {at: c4, player: blue, tile: blocker, facing: north, wounds: 2}
  - {at: c5, player: blue, tile: hq, facing: north, wounds: 15}
  - {at: d2, player: red, tile: chieftain, facing: north-west}
  - {at: d3, player: blue, tile: hybrid, facing: south-east}
  - {at: d4, player: red, tile: field-medic-lu, facing: south-west}
  - {at: e3, player: red, tile: secateur, facing: south-west}
turn: 19
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard officer-1
  - place hammer a2 south
  - play sandstorm d3
