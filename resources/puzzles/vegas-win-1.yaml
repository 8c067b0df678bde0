format: 1
seed: 231173
players:
  - id: red
    faction: outpost
    pile: [officer, move, annihilator, commando, move, medic, move, battle, scout, hmg, runner, battle, brawler, scout, commando]
    discards: [move, move, move, battle, move, battle, saboteur, battle, battle, scoper, sniper]
  - id: blue
    faction: vegas
    hand: [rotation, mine, guard]
    pile: [marksman, push-back, battle, castling, castling, battle, bodyguard, mercenary, battle, saboteur, battle]
    discards: [push-back, move, rotation, rotation, medic, push-back, sniper, battle, move, mine, move, agitator]
board:
  - {at: a1, player: blue, tile: agitator, facing: south}
  - {at: a2, player: red, tile: commando, facing: north}
  - {at: a3, player: red, tile: commando, facing: north-west}
  - {at: b1, player: red, tile: mobile-armor, facing: south-west}
  - {at: b2, player: red, tile: hq, facing: north, wounds: 14}
  - {at: b3, player: blue, tile: marksman, facing: north-west}
  - {at: b4, player: blue, tile: bodyguard, facing: north}
  - {at: c1, player: red, tile: runner, facing: south}
  - {at: c2, player: red, tile: commando, facing: south-east}
  - {at: c3, player: red, tile: annihilator, facing: north-east}
  - {at: c5, player: blue, tile: scout, facing: south}
  - {at: d1, player: blue, tile: mercenary, facing: south}
  - {at: d2, player: blue, tile: agitator, facing: north-west}
  - {at: d3, player: blue, tile: hq, facing: south}
  - {at: d4, player: red, tile: medic, facing: south-east}
  - {at: e1, player: red, tile: recon-center, facing: north-east}
  - {at: e2, player: blue, tile: guard, facing: north}
  - {at: e3, player: blue, tile: scout, facing: north-east}
turn: 18
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard mine
  - play rotation a1 north-east
  - decline
  - place guard c4 north
