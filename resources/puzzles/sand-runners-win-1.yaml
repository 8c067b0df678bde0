format: 1
seed: 16109611
players:
  - id: red
    faction: sand-runners
    hand: [sandstorm, hammer, push-back]
    pile: [sandstorm, secateur, chieftain, quicksands, sandstorm, vulture, hammer, officer-1, move, optimist, mirage, move, field-medic-lu, officer-1, quicksands, officer-2, sandstorm, trigger, caravan, secateur, caravan]
    discards: [mirage, push-back, move, sandstorm, optimist, chieftain, optimist]
  - id: blue
    faction: hegemony
    pile: [officer-1, universal-soldier, scout, officer-2, ganger, push-back, thug, move, battle, ganger, universal-soldier, battle, move, universal-soldier, boss, guard, push-back, quartermaster, ganger, transport, officer-1, runner, runner]
    discards: [battle, runner, battle, gladiator, move, sniper, battle]
board:
  - {at: a2, player: blue, tile: net-fighter, facing: south-east}
  - {at: a3, player: red, tile: vulture, facing: south}
  - {at: b2, player: red, tile: hq-other-face, facing: south-west, wounds: 2}
  - {at: b3, player: blue, tile: net-master, facing: south}
  - {at: b4, player: blue, tile: hq, facing: north, wounds: 17}
  - {at: c2, player: red, tile: field-medic-santa, facing: north-east}
  - {at: c4, player: red, tile: hammer, facing: north, wounds: 1}
  - {at: d1, player: blue, tile: ganger, facing: north-west}
  - {at: d4, player: blue, tile: net-fighter, facing: south-west}
turn: 9
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 2}
actions:
  - discard push-back
  - place hammer c5 north-east
  - play sandstorm a2
