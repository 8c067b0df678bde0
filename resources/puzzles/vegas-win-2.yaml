format: 1
seed: 16109611
players:
  - id: red
    faction: vegas
    hand: [agitator, battle, move]
    pile: [push-back, guard, marksman, mine, castling, bodyguard, scout, rotation, medic, mine, move, battle, rotation, mercenary, battle, agitator, battle]
    discards: [battle, marksman, scout, sniper, rotation, push-back, saboteur, push-back, castling, move]
  - id: blue
    faction: hegemony
    pile: [push-back, thug, move, battle, ganger, universal-soldier, battle, move, universal-soldier, boss, guard, push-back, quartermaster, ganger, transport, officer-1, runner, runner]
    discards: [runner, battle, battle, gladiator, sniper, move, battle, scout]
board:
  - {at: a2, player: red, tile: hq, facing: north, wounds: 3}
  - {at: b1, player: red, tile: guard, facing: north}
  - {at: b3, player: blue, tile: net-master, facing: north-west}
  - {at: b4, player: blue, tile: officer-1, facing: south-east}
  - {at: c1, player: blue, tile: net-fighter, facing: south-west}
  - {at: c3, player: blue, tile: hq, facing: north, wounds: 17}
  - {at: c4, player: red, tile: bodyguard, facing: north}
  - {at: c5, player: red, tile: mercenary, facing: north-west}
  - {at: d1, player: red, tile: agitator, facing: north-west}
  - {at: d2, player: blue, tile: officer-2, facing: north-east}
  - {at: d3, player: blue, tile: net-fighter, facing: north}
  - {at: d4, player: blue, tile: universal-soldier, facing: north-west}
  - {at: e1, player: blue, tile: ganger, facing: north}
  - {at: e3, player: blue, tile: ganger, facing: north-west}
turn: 12
to-move: red
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard move
  - place agitator e2 south-west
  - accept
  - face south-east
  - play battle
